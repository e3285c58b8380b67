#include "widgets/charts/compare_briefing.h"

#include "core/model/currency.h"
#include "widgets/charts/compare_parts.h"

#include <algorithm>

namespace rackatlas {
namespace {

QStringList notesOn(const CompareFocus& focus)
{
    QStringList notes{said(TR("The winner is the plan without errors whose GPU-hours cost the least over the horizon, "
                              "before tax and debt."))};
    const CurrencyInfo& common = currencyOf(focus.plans.front().whole().plan);
    for (std::size_t plan = 1; plan < focus.plans.size(); ++plan)
        if (const CurrencyInfo& own = currencyOf(focus.plans[plan].whole().plan); &own != &common)
            notes << said(TR("The amounts of %1 are converted from %2 to %3, at %4 %3 to the %2."), focus.called(plan),
                          std::string(own.code), std::string(common.code),
                          format({focus.plans[plan].toCommon, Measure::Number}, focus.language, 4));
    const FinanceTerms& first = focus.plans.front().whole().assumptions->terms;
    const auto anyDiffers = [&](const auto& of) {
        return std::ranges::any_of(
            focus.plans, [&](const ComparedPlan& plan) { return of(plan.whole().assumptions->terms) != of(first); });
    };
    if (anyDiffers([](const FinanceTerms& terms) { return terms.horizonMonths(); }))
        notes << said(TR("The horizons differ, so the TCOs cover different spans of time."));
    if (anyDiffers([](const FinanceTerms& terms) { return *terms.discountRate; }))
        notes << said(TR("The discount rates differ, which shows in every step of a bridge."));
    if (anyDiffers([](const FinanceTerms& terms) { return terms.calendar.start(); }))
        notes << said(TR("The plans start at different times, and each is discounted to its own start."));
    if (focus.plans.front().results->whole)
        notes << said(TR("Errors, spending and the bridges are those of the full build-out."));
    return notes;
}

} // namespace

Briefing compareBriefing(const Comparison& comparison, Ledger& ledger, Reader reader)
{
    if (comparison.plans.size() < 2)
        return {said(TR("There is no scenario to compare with the base.")),
                said(TR("Add a scenario and change anything in it: a price, a rack type, a site. The base stays as it "
                        "is, and the two stand side by side here."))};
    const CompareFocus focus(comparison);
    Briefing briefing = verdictOn(focus);
    briefing.charts = mainBarsOf(focus, ledger);
    briefing.charts.insert(briefing.charts.begin(), scorecardOf(focus, ledger));
    briefing.charts.push_back(spendingOf(focus, ledger));
    std::erase_if(briefing.charts, [](const Chart& chart) { return chart.data.empty(); });
    for (std::size_t plan = 1; plan < comparison.plans.size(); ++plan)
        briefing.chapters.push_back(scenarioChapter(comparison, 0, plan, ledger, reader));
    briefing.notes = notesOn(focus);
    return briefing;
}

} // namespace rackatlas
