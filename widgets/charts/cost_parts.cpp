#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Small parts of a GPU-hour would all read "0.00".
QString perHourInWords(MoneyRate rate)
{
    constexpr MoneyRate finest = 0.001 * dollar / hour;
    if (rate < finest / 2)
        return "<" + qt(format(amount(finest), uiLanguage(), 4));
    return qt(format(amount(rate), uiLanguage(), rate < 9.5 * finest ? 4 : 3));
}

bool isRunningCost(std::string_view part)
{
    return std::ranges::find(capitalLines(), part, &CapitalLine::key) == capitalLines().end();
}

/// By the GPU-hour where any is used, else by the year.
Chart costParts(const Subject& subject)
{
    Chart chart{.id = "cost_parts",
                .title = said(TR("What a year costs")),
                .note = said(TR("Each asset is paid off over its own life, with interest.")),
                .measure = Measure::Money,
                .series = {{said(TR("Capital")), Hue::Navy}, {said(TR("Running costs")), Hue::Amber}},
                .data = barsOf(subject, "annual_cost_by", isRunningCost)};
    if (!subject.figures.costPerGpuHour.hasValue())
        return chart;

    chart.title = said(TR("What a GPU-hour costs"));
    chart.note = said(TR("A steady year's cost of each part ÷ the GPU-hours used."));
    chart.measure = Measure::HourlyPrice;
    for (Datum& bar : chart.data) {
        const Money yearly{bar.value};
        const MoneyRate rate = yearly / *subject.figures.usedGpuHours;
        bar.value = rate.si;
        bar.text = perHourInWords(rate);
        bar.tip = said(TR("%1: %2 per GPU-hour, or %3 a year"), bar.label.toStdString(), bar.text.toStdString(),
                       amount(yearly));
    }
    return chart;
}

/// Where the prices behind a figure come from.
struct Pricing {
    void add(const Step& step)
    {
        const bool price = isPrice(step.measure);
        if (step.value == 0 || (*step.label != '\0' && !price))
            return;
        if (price && step.origin != Origin::Computed)
            (step.origin == Origin::Typed ? typed : other) = true;
        else
            for (const StepPtr& operand : step.operands)
                add(*operand);
    }

    bool typed = false;
    bool other = false;
};

Chart capexParts(const Subject& subject)
{
    const bool ownsSome = *subject.figures.ownership.bookValue > Money{};
    Chart chart{.id = "capex_parts",
                .title = said(TR("CapEx by part")),
                .note = said(ownsSome ? TR("Not discounted, and without refreshes or the racks that are owned already.")
                                      : TR("Not discounted, and without refreshes.")),
                .measure = Measure::Money,
                .series = {{said(TR("Not quoted")), Hue::Navy},
                           {said(TR("Partly quoted")), Hue::Violet},
                           {said(TR("Quoted")), Hue::Green}},
                .data = barsOf(subject, "capex_by")};
    for (Datum& bar : chart.data) {
        Pricing pricing;
        pricing.add(*figure(bar.key).of(subject.figures).step);
        if (pricing.typed)
            bar.series = pricing.other ? 1 : 2;
        bar.tip += '\n' + chart.series[bar.series].name;
    }
    return chart;
}

Chart tcoSteps(const CostFocus& focus, Ledger& ledger)
{
    const Subject& subject = focus.subject;
    const Ownership& ownership = subject.figures.ownership;
    const FinanceTerms& terms = focus.terms;
    const PresentValues present(subject.figures.books->flow, *terms.discountRate);
    Chart chart{.id = "tco_steps",
                .title = said(TR("From CapEx to TCO")),
                .note = *ownership.tco < *ownership.capex
                            ? said(TR("The TCO is below the CapEx because discounting and the value that remains at "
                                      "the horizon outweigh the running costs."))
                            : said(TR("What is spent over %1 in today's money, less what the assets are then worth."),
                                   focus.horizon()),
                .measure = Measure::Money,
                .series = {{{}, Hue::Navy}, {{}, Hue::Amber}, {{}, Hue::Green}}};
    Money sum;
    const auto addTotal = [&](const char* label, const char* key, Money whole) {
        sum = whole;
        chart.data.push_back({.label = said(label),
                              .value = std::max(0.0, whole.si),
                              .text = shown(amount(whole)),
                              .tip = said(label) + ": " + shown(amount(whole)),
                              .object = subject.id,
                              .key = key,
                              .change = whole.si});
    };
    const auto addStep = [&](const char* label, Money change, const char* how, const AnyTerm& input) {
        if (std::abs(change.si) < 0.5)
            return;
        const QString words = qt(formatChange(amount(change), uiLanguage()));
        const AnyTerm term = worked(label, change, how, {input, terms.horizonYears, terms.discountRate});
        const double from = std::max(0.0, std::min(sum, sum + change).si);
        chart.data.push_back({.label = said(label),
                              .value = std::max(from, std::max(sum, sum + change).si) - from,
                              .text = words,
                              .tip = said(label) + ": " + words + '\n' + said(how),
                              .series = change > Money{} ? 1U : 2U,
                              .from = from,
                              .key = ledger.add(std::string("tco_steps/") + label, qt(subject.name), term),
                              .change = change.si});
        sum += change;
    };
    addTotal(TR("CapEx"), "capex", *ownership.capex);
    addStep(TR("Timing of CapEx"), present.sum.purchases - *ownership.capex,
            TR("What is paid after the start is discounted, what is paid before it gathers interest, and what is paid "
               "after the horizon is left out."),
            ownership.capex);
    addStep(TR("Running costs"), present.sum.running, TR("Each month's bills at that year's prices, discounted."),
            ownership.opex);
    addStep(TR("Refreshes"), present.sum.refreshes - present.sum.resale,
            TR("Assets that are bought again before the horizon, less what the old ones sell for, discounted."),
            ownership.tco);
    addStep(TR("Remaining value"), Money{} - present.remaining,
            TR("What the assets are worth at the horizon, written down in a straight line and discounted."),
            ownership.tco);
    addTotal(TR("TCO"), "tco", *ownership.tco);
    return chart;
}

} // namespace

std::vector<Chart> costCharts(const CostFocus& focus, Ledger& ledger)
{
    const Subject& subject = focus.subject;
    std::vector<Chart> charts{costParts(subject)};
    if (*subject.figures.ownership.capex > Money{})
        charts.insert(charts.end(), {capexParts(subject), tcoSteps(focus, ledger)});
    if (Chart sites =
            subject.bySite("cost_per_gpu_hour", said(TR("Cost per GPU-hour by site")),
                           said(TR("Sites may differ in their GPUs, and a faster GPU does more in an hour.")));
        sites.data.size() > 1)
        charts.push_back(std::move(sites));
    return charts;
}

} // namespace rackatlas
