#include "widgets/charts/chart_cells.h"

#include "widgets/charts/lettering.h"

#include <algorithm>
#include <map>

namespace rackatlas {
namespace {

using Row = std::vector<SheetCell>;

/// The one in which several values are written.
class CellUnit {
public:
    CellUnit(const Chart& chart, Measure measure, double largest) : m_rung(rungFor({largest, measure}, uiLanguage()))
    {
        if (measure == Measure::Money || measure == Measure::Count || measure == Measure::Volume ||
            measure == Measure::Hours)
            m_rung = ladderOf(measure, uiLanguage().usUnits).front();
        m_symbol = measure == Measure::HourlyPrice ? "/h" : translated(m_rung.symbol).trimmed();
        if (isPrice(measure))
            m_symbol.prepend(qt(languageIn(chart.currency).currency));
    }

    SheetCell operator()(double si) const { return m_rung.of(si); }
    std::string symbol() const { return m_symbol.toStdString(); }

    std::string heading(const QString& name) const
    {
        return (m_symbol.isEmpty() ? name : name + " (" + m_symbol + ')').toStdString();
    }

private:
    Rung m_rung;
    QString m_symbol;
};

double largestOf(std::span<const Datum> data, double Datum::* member = &Datum::value)
{
    double largest = 0;
    for (const Datum& datum : data)
        largest = std::max(largest, std::abs(datum.*member));
    return largest;
}

CellUnit unitOfValues(const Chart& chart)
{
    return {chart, chart.measure, largestOf(chart.data)};
}

CellUnit unitAcross(const Chart& chart)
{
    return {chart, chart.acrossMeasure, largestOf(chart.data, &Datum::at)};
}

std::string word(const char* words)
{
    return uiLanguage().translate(words);
}

SheetCell wordsOf(const QString& words)
{
    return words.isEmpty() || words == "–" ? SheetCell() : words.toStdString();
}

bool isNumber(const Datum& cell)
{
    return cell.measure && cell.measure != Measure::Date && cell.measure != Measure::Grade;
}

/// A bar that floats is a step, or a range where the axis does not start at zero.
SheetCell cellOfBar(const Datum& bar, double origin, const CellUnit& unit)
{
    if (bar.change)
        return unit(*bar.change);
    if (bar.from == origin)
        return unit(bar.end());
    return origin == 0 ? unit(bar.value) : wordsOf(bar.text);
}

SheetRows barCells(const Chart& chart)
{
    const CellUnit unit = unitOfValues(chart);
    const bool grouped = !chart.series.front().name.isEmpty();
    const bool flawed = std::ranges::any_of(chart.series, &Series::violates);
    SheetRows rows{{word(TR("Name")), unit.heading(chart.title)}};
    if (grouped || flawed)
        rows[0].emplace_back(word(grouped ? TR("Group") : TR("Remark")));
    for (const Datum& bar : chart.data) {
        const Series& series = chart.series.at(bar.series);
        Row& row = rows.emplace_back(Row{wordsOf(bar.label), cellOfBar(bar, chart.origin, unit)});
        if (grouped || flawed)
            row.push_back(wordsOf(series.violates ? said(TR("Has errors")) : series.name));
    }
    return rows;
}

SheetRows flowCells(const Chart& chart)
{
    const CellUnit unit = unitOfValues(chart);
    SheetRows rows{{word(TR("From")), word(TR("To")), unit.heading(chart.title)}};
    for (const Ribbon& ribbon : chart.ribbons)
        rows.push_back(
            {wordsOf(chart.data[ribbon.from].label), wordsOf(chart.data[ribbon.to].label), unit(ribbon.value)});
    return rows;
}

SheetRows hourCells(const Chart& chart)
{
    const CellUnit degrees(chart, Measure::Temperature, 1);
    // The cells are floats, whose further digits would be noise.
    const auto tidy = [](double value) { return std::round(1e4 * value) / 1e4; };
    const auto inDegrees = [&](float valueC) { return tidy(std::get<double>(degrees(valueC))); };
    SheetRows rows{{word(TR("Month")), word(TR("Day")), word(TR("Hour")), wordsOf(chart.headings.value(0)),
                    degrees.heading(said(TR("Dry bulb"))), degrees.heading(said(TR("Wet bulb")))}};
    for (const Datum& part : chart.data) {
        const std::size_t first = static_cast<std::size_t>(part.from) * Chart::hoursInDay;
        for (std::size_t index = 0; index < static_cast<std::size_t>(part.value) * Chart::hoursInDay; ++index) {
            const Cell& cell = chart.cells.at(first + index);
            const std::size_t date = index / Chart::hoursInDay + 1;
            rows.push_back({wordsOf(part.label), static_cast<double>(date),
                            static_cast<double>(index % Chart::hoursInDay), tidy(cell.value), inDegrees(cell.dryBulbC),
                            inDegrees(cell.wetBulbC)});
        }
    }
    return rows;
}

/// Adds a cell to every row, and a second with its unit if they differ in theirs.
void addColumn(SheetRows& rows, const Chart& chart, const QString& heading, const std::vector<Datum>& cells)
{
    std::map<Measure, double> largest;
    for (const Datum& cell : cells)
        if (cell.measure && isNumber(cell))
            largest[*cell.measure] = std::max(largest[*cell.measure], std::abs(cell.value));
    const auto unitOf = [&](Measure measure) { return CellUnit(chart, measure, largest[measure]); };
    const bool mixed = largest.size() > 1;
    rows[0].push_back(largest.size() == 1 ? unitOf(largest.begin()->first).heading(heading) : wordsOf(heading));
    if (mixed)
        rows[0].emplace_back(word(TR("Unit")));
    for (std::size_t line = 0; line < cells.size(); ++line) {
        const Datum& cell = cells[line];
        const CellUnit unit = unitOf(cell.measure.value_or(Measure::Number));
        rows[line + 1].push_back(isNumber(cell) ? unit(cell.value) : wordsOf(cell.choice.empty() ? cell.text : ""));
        if (mixed)
            rows[line + 1].push_back(wordsOf(qt(unit.symbol())));
    }
}

SheetRows tableCells(const Chart& chart)
{
    std::vector<std::vector<Datum>> columns(static_cast<std::size_t>(chart.headings.size()));
    for (const Datum& cell : chart.data)
        columns[cell.column].push_back(cell);
    SheetRows rows(columns.front().size() + 1);
    if (chart.kind == Chart::Kind::Table) {
        rows[0].emplace_back(word(TR("Name")));
        for (std::size_t line = 0; line < columns.front().size(); ++line)
            rows[line + 1].push_back(wordsOf(columns.front()[line].label));
    }
    for (std::size_t column = 0; column < columns.size(); ++column)
        if (const QString& heading = chart.headings[static_cast<qsizetype>(column)]; !heading.isEmpty())
            addColumn(rows, chart, heading, columns[column]);
    return rows;
}

SheetRows tierCells(const Chart& chart)
{
    SheetRows rows{{word(TR("Name"))}};
    std::vector<Datum> figures;
    for (const Datum& datum : chart.data) {
        // A figure may be written over two lines.
        if (!figures.empty() && figures.back().tip == datum.tip)
            continue;
        figures.push_back(datum);
        rows.push_back({wordsOf(datum.label)});
    }
    addColumn(rows, chart, said(TR("Value")), figures);
    return rows;
}

SheetRows matrixCells(const Chart& chart)
{
    const CellUnit unit = unitOfValues(chart);
    const auto count = static_cast<std::size_t>(chart.headings.size());
    SheetRows rows{{word(TR("From")), word(TR("To")), unit.heading(said(TR("Value"))), word(TR("Remark"))}};
    for (std::size_t index = 0; index < chart.data.size(); ++index) {
        const Datum& cell = chart.data[index];
        if (cell.column > index / count)
            rows.push_back({wordsOf(chart.headings[static_cast<qsizetype>(index / count)]),
                            wordsOf(chart.headings[static_cast<qsizetype>(cell.column)]), unit(cell.value),
                            wordsOf(cell.series == 1 ? said(TR("Estimate")) : "")});
    }
    return rows;
}

SheetRows sweepCells(const Chart& chart)
{
    const CellUnit across = unitAcross(chart);
    const CellUnit unit = unitOfValues(chart);
    SheetRows rows{{across.heading(chart.across), unit.heading(said(TR("Value"))), word(TR("Remark"))}};
    for (const Datum& point : chart.data)
        rows.push_back({across(point.at), unit(point.value), wordsOf(point.label)});
    return rows;
}

/// Points with labels are named by them. A row of ends comes last.
SheetRows curveCells(const Chart& chart)
{
    const CellUnit across = unitAcross(chart);
    const CellUnit unit = unitOfValues(chart);
    SheetRows rows{{across.heading(chart.across)}};
    for (const Series& series : chart.series)
        rows[0].emplace_back(
            unit.heading(series.violates ? said(TR("%1, with errors"), series.name.toStdString()) : series.name));
    std::map<double, Row> lines;
    for (std::size_t index = 0; index < chart.data.size(); ++index) {
        const Datum& point = chart.data[index];
        const bool last = index + 1 == chart.data.size() || chart.data[index + 1].series != point.series;
        Row& row = lines[last && !point.label.isEmpty() ? HUGE_VAL : point.at];
        row.resize(rows[0].size());
        row[0] = point.label.isEmpty() ? across(point.at) : wordsOf(point.label);
        row[point.series + 1] = unit(point.value);
    }
    for (auto& [at, row] : lines)
        rows.push_back(std::move(row));
    return rows;
}

SheetRows binCells(const Chart& chart)
{
    const CellUnit across = unitAcross(chart);
    const CellUnit unit = unitOfValues(chart);
    const double half = (chart.ticks.back().at - chart.ticks.front().at) / static_cast<double>(2 * chart.data.size());
    SheetRows rows{{across.heading(said(TR("%1 from"), chart.across.toStdString())),
                    across.heading(said(TR("%1 to"), chart.across.toStdString())), unit.heading(said(TR("Samples")))}};
    for (const Datum& bin : chart.data)
        rows.push_back({across(bin.at - half), across(bin.at + half), unit(bin.value)});
    return rows;
}

SheetRows tornadoCells(const Chart& chart)
{
    const CellUnit unit = unitOfValues(chart);
    SheetRows rows{{word(TR("Input")), word(TR("Range")), unit.heading(chart.series.at(0).name),
                    unit.heading(said(TR("Planned"))), unit.heading(chart.series.at(1).name)}};
    for (std::size_t index = 0; index + 1 < chart.data.size(); index += 2)
        rows.push_back({wordsOf(chart.data[index].label),
                        wordsOf(chart.headings.value(static_cast<qsizetype>(index / 2))), unit(chart.data[index].value),
                        unit(chart.origin), unit(chart.data[index + 1].value)});
    return rows;
}

SheetRows splitCells(const Chart& chart)
{
    const CellUnit unit = unitOfValues(chart);
    SheetRows rows{{word(TR("Name")), unit.heading(chart.series.at(0).name), unit.heading(chart.series.at(1).name)}};
    for (std::size_t index = 0; index + 1 < chart.data.size(); index += 2)
        rows.push_back(
            {wordsOf(chart.data[index].label), unit(chart.data[index].value), unit(chart.data[index + 1].value)});
    return rows;
}

SheetRows bridgeCells(const Chart& chart)
{
    const CellUnit unit = unitOfValues(chart);
    SheetRows rows{{word(TR("Step")), unit.heading(said(TR("Change"))), unit.heading(said(TR("Total")))}};
    for (const Datum& bar : chart.data) {
        const bool total = &bar == &chart.data.front() || &bar == &chart.data.back();
        const bool flawed = chart.series.at(bar.series).violates;
        rows.push_back({wordsOf(flawed ? said(TR("%1, with errors"), bar.label.toStdString()) : bar.label),
                        total ? SheetCell() : unit(bar.value), unit(bar.end())});
    }
    return rows;
}

Row scoreLine(const Chart& chart, std::span<const Datum> line)
{
    const Measure measure = std::ranges::max(line, {}, &Datum::measure).measure.value_or(Measure::Number);
    const CellUnit unit(chart, measure, largestOf(line));
    Row row{wordsOf(line.front().label), wordsOf(qt(unit.symbol()))};
    for (const Datum& cell : line)
        row.push_back(cell.measure ? unit(cell.value) : SheetCell());
    for (const Datum& cell : line.subspan(1))
        row.push_back(cell.change ? unit(*cell.change) : SheetCell());
    return row;
}

SheetRows scoreCells(const Chart& chart)
{
    const std::size_t count = chart.series.size();
    SheetRows rows{{word(TR("Figure")), word(TR("Unit"))}};
    for (std::size_t plan = 0; plan < count; ++plan) {
        const QString& name = chart.headings[static_cast<qsizetype>(plan)];
        const QString& remark = chart.series[plan].remark;
        rows[0].push_back(wordsOf(remark.isEmpty() ? name : name + " (" + remark + ')'));
    }
    for (const QString& name : chart.headings.mid(1))
        rows[0].push_back(wordsOf(said(TR("Change in %1"), name.toStdString())));
    for (std::size_t index = 0; index < chart.data.size(); index += count)
        if (!chart.data[index].label.isEmpty())
            rows.push_back(scoreLine(chart, std::span(chart.data).subspan(index, count)));
    return rows;
}

} // namespace

SheetRows cellsOf(const Chart& chart)
{
    using Kind = Chart::Kind;
    switch (chart.kind) {
    case Kind::Bars:
    case Kind::Columns:
    case Kind::Line:
        break;
    case Kind::Flows:
        return flowCells(chart);
    case Kind::HeatMap:
        return hourCells(chart);
    case Kind::Table:
    case Kind::List:
        return tableCells(chart);
    case Kind::Matrix:
        return matrixCells(chart);
    case Kind::Sweep:
        return sweepCells(chart);
    case Kind::Tiers:
        return tierCells(chart);
    case Kind::Curves:
        return curveCells(chart);
    case Kind::Histogram:
        return binCells(chart);
    case Kind::Tornado:
        return tornadoCells(chart);
    case Kind::Bridge:
        return bridgeCells(chart);
    case Kind::Scorecard:
        return scoreCells(chart);
    case Kind::Split:
        return splitCells(chart);
    }
    return barCells(chart);
}

} // namespace rackatlas
