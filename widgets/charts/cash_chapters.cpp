#include "core/finance/cash_table.h"
#include "core/finance/discounting.h"
#include "core/model/month_amount.h"
#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

struct Column {
    QString heading;
    /// One for each line.
    std::vector<Term<Money>> terms;
};

/// What a line's amounts follow from. The TCO leads to the dates, the lives and the changes of price.
std::vector<AnyTerm> inputsOf(const CashLine& line, const CostFocus& focus)
{
    const Figures& figures = focus.subject.figures;
    const FinanceTerms& terms = focus.terms;
    if (line.key == "revenue")
        return {figures.revenue, terms.revenue.yearlyChange};
    if (line.key == "running_costs")
        return {figures.ownership.opex, terms.powerEscalation, terms.costEscalation};
    if (line.key == "capex")
        return {figures.ownership.capex};
    if (line.key == "tax")
        return {terms.tax.rate, terms.tax.depreciation, terms.tax.losses, figures.returns.npv};
    if (line.key == "borrowed" || line.key == "repaid" || line.key == "interest_tax_saving")
        return {figures.ownership.capex, terms.debt.share, terms.debt.rate, terms.debt.years};
    return {figures.ownership.tco};
}

Column columnOf(QString heading, const std::vector<Money>& amounts, const std::vector<CashLine>& lines,
                const CostFocus& focus)
{
    Column column{std::move(heading)};
    std::vector<Term<Money>> above;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const CashLine& line = lines[index];
        const Term<Money>& term = column.terms.emplace_back(
            line.isSum ? total(line.label, std::exchange(above, {}))
                       : worked(line.label, amounts[index],
                                TR("The sum of these months in the cash flow, at the prices of each and not "
                                   "discounted. Money that comes in is positive."),
                                inputsOf(line, focus)));
        above.push_back(term);
    }
    return column;
}

QString headingOf(int number, const Calendar& calendar)
{
    if (number == 0)
        return said(TR("Before the start"));
    if (!calendar.start())
        return said(TR("Year %1"), countOf(number));
    const YearMonth from{calendar.start()->year + number - 1, calendar.start()->month};
    return from.month == 1 ? QString::number(from.year) : said(TR("From %1"), monthAmount(from));
}

/// A column for each year, and one for them all.
std::vector<Column> columnsOf(const std::vector<CashLine>& lines, const CostFocus& focus)
{
    std::vector<Column> columns;
    std::vector<Money> all(lines.size());
    for (const CashYear& part : cashYearsOf(focus.subject.figures.books->flow, lines)) {
        columns.push_back(columnOf(headingOf(part.number, focus.terms.calendar), part.amounts, lines, focus));
        std::ranges::transform(all, part.amounts, all.begin(), std::plus());
    }
    columns.push_back(columnOf(said(TR("In all")), all, lines, focus));
    return columns;
}

/// One unit for a whole table, so that its columns add up by eye.
struct TableUnit {
    explicit TableUnit(const std::vector<Column>& columns)
    {
        double largest = 0;
        for (const Column& column : columns)
            for (const Term<Money>& term : column.terms)
                largest = std::max(largest, std::abs(term.si()));
        for (; largest / size >= 1e4 * (size < 1e6 ? 1 : 10) && rank < 3; size *= 1000)
            ++rank;
        decimals = (largest / size < 1000 ? 1 : 0) + (largest / size < 100 ? 1 : 0);
    }

    Text inWords(const char* code) const
    {
        constexpr std::array names{"%1", TR("thousands of %1"), TR("millions of %1"), TR("billions of %1")};
        return text(names.at(rank), std::string(code));
    }

    QString operator()(Money money) const
    {
        const double number = money.si / size;
        return std::abs(number) * std::pow(10.0, decimals) < 0.5 ? "0" : withDecimals(number, decimals);
    }

    double size = 1;
    std::size_t rank = 0;
    int decimals = 0;
};

std::vector<Chart> cashTables(const CostFocus& focus, const std::vector<CashLine>& lines, std::size_t yearsAbreast,
                              Ledger& ledger)
{
    const std::vector<Column> columns = columnsOf(lines, focus);
    const TableUnit inUnit(columns);
    const Text unit = inUnit.inWords(currencyOf(focus.results.plan).code);
    const std::size_t count = (columns.size() + yearsAbreast) / (yearsAbreast + 1);
    std::vector<Chart> tables;
    for (std::size_t part = 0; part < count; ++part) {
        const std::size_t from = columns.size() * part / count;
        const auto shown = std::span(columns).subspan(from, columns.size() * (part + 1) / count - from);
        QStringList headings;
        for (const Column& column : shown)
            headings << column.heading;
        TableMaker table(ledger, "cash_flow:" + QString::number(part),
                         said(part == 0 ? TR("Cash flow by year") : TR("Cash flow by year, continued")),
                         said(TR("In %1, not discounted. Money that comes in is positive."), unit), headings);
        for (std::size_t index = 0; index < lines.size(); ++index) {
            table.startLine(said(lines[index].label), {}, lines[index].isSum);
            for (const Column& column : shown) {
                Datum& cell = table.addFigure(column.terms[index]);
                ledger.add(cell.key, qt(focus.subject.name) + " · " + column.heading, column.terms[index]);
                cell.text = inUnit(*column.terms[index]);
                cell.strong = lines[index].isSum;
            }
        }
        tables.push_back(table.finish());
    }
    return tables;
}

Chart netCashCurves(const CostFocus& focus, const std::vector<CashLine>& lines)
{
    const Figures& figures = focus.subject.figures;
    const CashFlow& flow = figures.books->flow;
    const CashStatement statement(flow, focus.terms);
    std::vector<MonthlyCurve> curves;
    for (const CashLine& line : lines) {
        if (!line.isSum)
            continue;
        const bool own = line.key == "equity";
        MonthlyCurve& curve =
            curves.emplace_back(MonthlyCurve{{said(line.label), own ? Hue::Green : Hue::Navy, own, !own}, line.days});
        std::partial_sum(line.days.begin(), line.days.end(), curve.amounts.begin());
        const Money closed = curve.amounts.back();
        curve.amounts.back() -= own ? statement.closing.equity() : statement.closing.net();
        curve.end = {.value = closed.si,
                     .text = shown(amount(closed)),
                     .tip = said(TR("%1: %2 in all, once the assets are sold and any loans repaid"), text(line.label),
                                 amount(closed))};
    }
    Chart chart{.id = "net_cash",
                .title = said(TR("Cumulative net cash")),
                .note = said(TR("After tax and not discounted. At the horizon the assets are sold for what remains of "
                                "their value."))};
    const std::vector<Money>& own = curves.back().amounts;
    if (const auto lowest = std::ranges::min_element(own); *lowest < Money{})
        chart.marks.push_back({static_cast<double>(flow.first + (lowest - own.begin())), said(TR("Peak cash")),
                               shown(figures.returns.peakCash), lowest->si});
    if (figures.returns.payback.hasValue()) {
        const int when = monthsIn(*figures.returns.payback);
        chart.marks.push_back({static_cast<double>(when), said(TR("Payback")), monthInWords(when, focus.terms.calendar),
                               curves.front().amounts.at(static_cast<std::size_t>(when - flow.first)).si});
    }
    addMonthlyCurves(chart, curves, flow.first, focus.terms.calendar);
    return chart;
}

QString cashInWords(const CostFocus& focus)
{
    const Returns& returns = focus.subject.figures.returns;
    QStringList words;
    if (*returns.peakCash > Money{})
        words << said(TR("At most %1 of your own cash is out at one time."), amount(*returns.peakCash));
    if (returns.payback.hasValue())
        words << said(TR("The CapEx is earned back %1 after the start, before debt and any later refresh."),
                      returns.payback.amount());
    else if (focus.hasRevenue())
        words << translated(returns.payback.step->note);
    else if (focus.subject.figures.revenue.hasValue())
        words << said(TR("No GPU-hour is sold, so there is no IRR and no payback."));
    else if (*focus.subject.figures.gpus > 0)
        words << said(TR("With a sale price there would be revenue, an IRR and a payback."));
    return words.join(' ');
}

} // namespace

std::vector<Chapter> cashChapters(const CostFocus& focus, Ledger& ledger, std::size_t yearsAbreast)
{
    std::vector<CashLine> lines = cashLinesOf(focus.subject.figures.books->flow, focus.terms);
    const bool borrows = !std::ranges::find(lines, "borrowed", &CashLine::key)->isEmpty();
    std::erase_if(lines, [borrows](const CashLine& line) {
        return line.key == "equity" ? !borrows : line.isEmpty() && line.key != "running_costs" && !line.isSum;
    });
    Chapter chapter{.title = said(TR("Cash flow")),
                    .words = cashInWords(focus),
                    .charts = cashTables(focus, lines, yearsAbreast, ledger)};
    if (focus.hasRevenue())
        chapter.charts.push_back(netCashCurves(focus, lines));
    return {chapter};
}

} // namespace rackatlas
