#include "widgets/charts/lettering.h"
#include "widgets/report/content.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Without its buttons, and the columns that hold nothing else.
Table figuresTable(const Chart& chart)
{
    constexpr qsizetype longestFigure = 26;
    std::vector<qsizetype> longest(static_cast<std::size_t>(chart.headings.size()));
    for (const Datum& cell : chart.data)
        if (cell.choice.empty())
            longest.at(cell.column) = std::max(longest.at(cell.column), cell.text.size());

    Table table{{{{}, 0, Qt::AlignLeft}}};
    for (std::size_t column = 0; column < longest.size(); ++column)
        if (longest[column] > 0)
            table.columns.push_back({chart.headings[static_cast<qsizetype>(column)], 0,
                                     longest[column] > longestFigure ? Qt::AlignLeft : Qt::AlignRight});
    for (const Datum& cell : chart.data) {
        if (cell.column == 0)
            table.lines.push_back({.cells = {cell.label}, .shaded = cell.series == 1});
        if (longest[cell.column] == 0)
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

/// A column for each plan, and beside all but the first one for its change.
Table scoresTable(const Chart& chart)
{
    constexpr std::size_t mostWithLongChanges = 3;
    const std::size_t plans = chart.series.size();
    Table table{.columns = {{{}, 0, Qt::AlignLeft}}, .shadesBest = true};
    for (std::size_t plan = 0; plan < plans; ++plan) {
        const Series& series = chart.series[plan];
        const QString name = chart.headings[static_cast<qsizetype>(plan)].simplified();
        table.columns.push_back({.title = series.remark.isEmpty() ? name : name + "\n(" + series.remark + ')',
                                 .weight = 0,
                                 .listed = true,
                                 .titleTone = series.violates ? Tone::Violation : Tone::Plain});
        if (plan > 0)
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
        if (index % plans > 0)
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
