#include "core/finance/discounting.h"
#include "widgets/charts/compare_parts.h"
#include "widgets/charts/cost_briefing.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr std::size_t mostBarCharts = 4;

QString remarkOn(const CompareFocus& focus, std::size_t plan)
{
    if (focus.plans[plan].errors > 0)
        return shown(focus.errorsOf(plan));
    const bool frozen = !focus.plans[plan].frozenOn.empty();
    if (focus.comparison.winner() == plan)
        return said(frozen ? TR("Winner, frozen") : TR("Winner"));
    return frozen ? said(TR("Frozen")) : QString();
}

/// In full, then in short.
QStringList wordsForChange(const CompareFocus& focus, Measure measure, double from, double to)
{
    if (!differ(from, to))
        return {};
    const QString change = focus.changeInWords(changeAsShown({from, measure}, {to, measure}));
    if (from <= 0 || to < 0 || measure == Measure::Share)
        return {change};
    const QString size = qt(shareOfChange(from, to));
    if (size.startsWith('<'))
        return {"≈0%"};
    const QString share = (to < from ? "−" : "+") + size;
    const bool shows = std::ranges::any_of(change, [](QChar letter) { return letter.digitValue() > 0; });
    return {shows ? change + " · " + share : share, share};
}

Datum cellOf(const CompareFocus& focus, const ComparedFigure& figure, std::size_t plan, Ledger& ledger)
{
    Datum cell{.label = shown(figure.label),
               .text = "–",
               .series = plan,
               .column = plan,
               .strong = std::ranges::count(figure.leaders, plan) > 0};
    const AnyTerm& term = figure.terms[plan];
    const QString whose = focus.marked(focus.nameOf(plan), plan) + ", " + cell.label + ": ";
    cell.tip = whose + (term.step ? translated(term.step->note) : said(TR("This plan does not have it.")));
    if (term.step)
        cell.key = focus.enter(
            ledger, plan, std::to_string(static_cast<std::uint32_t>(figure.object)) + '/' + std::string(figure.key), {},
            term);
    const std::optional<double>& value = figure.values[plan];
    if (!value)
        return cell;
    cell.value = *value;
    cell.measure = figure.measure;
    cell.text = figure.key == "gpus" ? withDecimals(*value, 0) : qt(format({*value, figure.measure}, focus.language));
    cell.tip = whose + qt(format({*value, figure.measure}, focus.language, 5));
    if (const std::optional<double>& base = figure.values.front(); base && plan > 0) {
        cell.change = differ(*base, *value) ? *value - *base : 0;
        cell.changeInWords = wordsForChange(focus, figure.measure, *base, *value);
        if (!cell.changeInWords.isEmpty())
            cell.tip += " (" + cell.changeInWords.front() + ')';
    }
    return cell;
}

bool varies(const ComparedFigure& figure)
{
    return std::ranges::any_of(figure.values, [&](const std::optional<double>& value) {
        return differ(value.value_or(0), figure.values.front().value_or(0));
    });
}

bool suitsBars(const ComparedFigure& figure)
{
    return std::ranges::max(figure.values) > 0.0 &&
           std::ranges::none_of(figure.values, [](const auto& value) { return value && *value < 0; });
}

Chart barsOf(const CompareFocus& focus, const ComparedFigure& figure, const char* note, Ledger& ledger)
{
    Chart chart{.id = compare_chart::bars + qt(std::string(figure.key)),
                .title = shown(figure.label),
                .note = said(note),
                .measure = figure.measure,
                .series = {},
                .currency = qt(focus.language.currency)};
    for (std::size_t plan = 0; plan < focus.plans.size(); ++plan) {
        chart.series.push_back({.hue = focus.seriesOf(plan).hue, .violates = focus.plans[plan].errors > 0});
        if (!figure.values[plan])
            continue;
        const Datum cell = cellOf(focus, figure, plan, ledger);
        const bool changes = !cell.changeInWords.isEmpty() && focus.plans[plan].errors == 0;
        chart.data.push_back(
            {.label = focus.nameOf(plan),
             .value = cell.value,
             .text = changes ? cell.text + " · " + cell.changeInWords.back() : focus.marked(cell.text, plan),
             .tip = cell.tip,
             .series = plan,
             .key = cell.key});
    }
    return chart;
}

/// How many months after the first plan it starts; none unless all have dates.
std::optional<int> delayOf(const CompareFocus& focus, const ComparedPlan& plan)
{
    const auto calendarOf = [](const ComparedPlan& each) { return each.whole().assumptions->terms.calendar; };
    if (!std::ranges::all_of(focus.plans,
                             [&](const ComparedPlan& each) { return calendarOf(each).start().has_value(); }))
        return std::nullopt;
    return calendarOf(focus.plans.front()).monthOf(calendarOf(plan).start());
}

/// From the plan's own month `first`.
std::vector<Money> spentBy(const ComparedPlan& plan, int first)
{
    const CashFlow& flow = plan.whole().totals.books->flow;
    const double growth = 1 + monthlyRate(*plan.whole().assumptions->terms.discountRate);
    std::vector<Money> amounts;
    Money sum;
    for (int when = first; when <= flow.horizon(); ++when) {
        if (when >= flow.first)
            sum += flow.on(when).spent() * (plan.toCommon / std::pow(growth, when));
        amounts.push_back(sum);
    }
    return amounts;
}

bool spends(const ComparedPlan& plan)
{
    return plan.whole().totals.books && plan.whole().totals.ownership.tco.si() != 0;
}

} // namespace

Chart scorecardOf(const CompareFocus& focus, Ledger& ledger)
{
    Chart chart{.id = compare_chart::figures,
                .kind = Chart::Kind::Scorecard,
                .title = said(TR("The plans side by side")),
                .note = focus.say(TR("Each figure with its change from %1. The best of a line is shaded; totals have "
                                     "a best only among plans with the same GPU-hours."),
                                  focus.called(0)),
                .series = {},
                .currency = qt(focus.language.currency)};
    for (std::size_t plan = 0; plan < focus.plans.size(); ++plan) {
        chart.series.emplace_back(focus.seriesOf(plan)).remark = remarkOn(focus, plan);
        chart.headings << shown(focus.plans[plan].name());
    }
    std::vector<const ComparedFigure*> figures;
    for (const ComparedFigure& figure : focus.comparison.figures)
        figures.insert(figure.key == decidingKey ? figures.begin() : figures.end(), &figure);
    for (const ComparedFigure* figure : figures)
        for (std::size_t plan = 0; plan < focus.plans.size(); ++plan)
            chart.data.push_back(cellOf(focus, *figure, plan, ledger));
    return chart;
}

std::vector<Chart> mainBarsOf(const CompareFocus& focus, Ledger& ledger)
{
    constexpr std::array<std::pair<std::string_view, const char*>, 8> candidates{{
        {decidingKey, TR("It decides the winner.")},
        {"tco", TR("Over the horizon, in today's money.")},
        {"gpus", TR("All that are installed.")},
        {"capex", TR("What is bought and built.")},
        {"annual_running_cost", TR("At today's prices.")},
        {"facility_peak_kw", TR("The most that is drawn at one time.")},
        {"co2_t", TR("From the energy drawn in a year.")},
        {"water_m3", TR("What cooling uses on site in a year.")},
    }};
    std::vector<Chart> charts;
    for (const auto& [key, note] : candidates) {
        const ComparedFigure* figure = focus.comparison.figure(key);
        if (charts.size() < mostBarCharts && figure && suitsBars(*figure) && (charts.size() < 2 || varies(*figure)))
            charts.push_back(barsOf(focus, *figure, note, ledger));
    }
    // They stand in pairs.
    if (charts.size() == 3)
        charts.pop_back();
    return charts;
}

Chart spendingOf(const CompareFocus& focus, Ledger& ledger)
{
    Chart chart{.id = compare_chart::spending,
                .title = said(TR("Cumulative spending")),
                .note = said(TR("Spent so far, in today's money. At the horizon the remaining value comes off, which "
                                "leaves the TCO.")),
                .currency = qt(focus.language.currency)};
    int first = 0;
    for (const ComparedPlan& plan : focus.plans)
        if (spends(plan))
            first = std::min(first, plan.whole().totals.books->flow.first + delayOf(focus, plan).value_or(0));
    std::vector<MonthlyCurve> curves;
    for (std::size_t index = 0; index < focus.plans.size(); ++index) {
        const ComparedPlan& plan = focus.plans[index];
        if (!spends(plan))
            continue;
        const Term<Money>& tco = plan.whole().totals.ownership.tco;
        const Amount closed = amount(*tco * plan.toCommon);
        curves.push_back({focus.seriesOf(index),
                          spentBy(plan, first - delayOf(focus, plan).value_or(0)),
                          {.value = closed.si,
                           .text = focus.marked(focus.say("%1", closed), index),
                           .tip = focus.say(TR("%1: a TCO of %2"), focus.nameOf(index).toStdString(), closed),
                           .key = focus.enter(ledger, index, "spending", {}, tco)}});
    }
    const ComparedPlan& base = focus.plans.front();
    if (!curves.empty())
        addMonthlyCurves(chart, curves, first,
                         delayOf(focus, base) ? base.whole().assumptions->terms.calendar : Calendar(Plan()));
    return chart;
}

} // namespace rackatlas
