#include "widgets/charts/lettering.h"
#include "widgets/report/content.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Without its buttons, and the columns that hold nothing else.
Table figuresTable(const Chart& chart)
{
    std::vector<bool> filled(static_cast<std::size_t>(chart.headings.size()));
    std::size_t firstOfFigures = filled.size();
    for (const Datum& cell : chart.data) {
        if (cell.choice.empty() && !cell.text.isEmpty())
            filled.at(cell.column) = true;
        if (cell.measure)
            firstOfFigures = std::min(firstOfFigures, cell.column);
    }

    Table table{{{{}, 0, Qt::AlignLeft}}};
    for (std::size_t column = 0; column < filled.size(); ++column)
        if (filled[column])
            table.columns.push_back({chart.headings[static_cast<qsizetype>(column)], 0,
                                     column < firstOfFigures ? Qt::AlignLeft : Qt::AlignRight});
    for (const Datum& cell : chart.data) {
        if (cell.column == 0)
            table.lines.push_back({.cells = {cell.label}, .shaded = cell.series == 1});
        if (!filled[cell.column])
            continue;
        Table::Line& line = table.lines.back();
        if (cell.strong)
            line.best << line.cells.size();
        line.cells << (cell.choice.empty() ? cell.text : QString());
    }
    return table;
}

Table wordsTable(const Chart& chart)
{
    Table table;
    for (const QString& heading : chart.headings)
        table.columns.push_back({heading, 0, Qt::AlignLeft});
    for (const Datum& cell : chart.data) {
        if (cell.column == 0)
            table.lines.emplace_back();
        table.lines.back().cells << cell.text;
    }
    return table;
}

/// A column for each plan, and beside each that differs from the first one for its changes.
Table scoresTable(const Chart& chart)
{
    constexpr std::size_t mostWithLongChanges = 3;
    const std::size_t plans = chart.series.size();
    std::set<std::size_t> changed;
    for (std::size_t index = 0; index < chart.data.size(); ++index)
        if (!chart.data[index].changeInWords.isEmpty())
            changed.insert(index % plans);
    Table table{.columns = {{{}, 0, Qt::AlignLeft}}, .shadesBest = true};
    for (std::size_t plan = 0; plan < plans; ++plan) {
        const Series& series = chart.series[plan];
        const QString name = chart.headings[static_cast<qsizetype>(plan)].simplified();
        table.columns.push_back({.title = series.remark.isEmpty() ? name : name + "\n(" + series.remark + ')',
                                 .weight = 0,
                                 .listed = true,
                                 .titleTone = series.violates ? Tone::Violation : Tone::Plain});
        if (changed.contains(plan))
            table.columns.push_back({.title = said(TR("Change")), .weight = 0, .tone = Tone::Muted});
    }
    for (std::size_t index = 0; index < chart.data.size(); ++index) {
        const Datum& cell = chart.data[index];
        if (index % plans == 0)
            table.lines.push_back({.cells = {cell.label}});
        Table::Line& line = table.lines.back();
        if (cell.strong)
            line.best << line.cells.size();
        line.cells << cell.text;
        if (changed.contains(index % plans))
            line.cells << cell.changeInWords.value(plans > mostWithLongChanges ? cell.changeInWords.size() - 1 : 0);
    }
    return table;
}

} // namespace

std::optional<Table> tableIn(const Chart& chart)
{
    switch (chart.kind) {
    case Chart::Kind::Table:
        return figuresTable(chart);
    case Chart::Kind::List:
        return wordsTable(chart);
    case Chart::Kind::Scorecard:
        return scoresTable(chart);
    default:
        return std::nullopt;
    }
}

} // namespace rackatlas
