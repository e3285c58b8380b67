#include "core/finance/ownership.h"

#include <algorithm>

namespace rackatlas {
namespace {

std::vector<AnyTerm> joined(std::vector<AnyTerm> inputs, const Schedule& schedule, const FinanceTerms& terms)
{
    inputs.insert(inputs.end(), schedule.inputs.begin(), schedule.inputs.end());
    inputs.insert(inputs.end(), {terms.horizonYears, terms.discountRate});
    return inputs;
}

Term<Money> bookValueOf(const CapitalCost& assets, const Wear& it, const Schedule& schedule)
{
    const char* label = TR("Book value of owned racks");
    if (std::ranges::none_of(schedule.outlays, &Outlay::owned))
        return zero<Money>(label, TR("No rack was delivered before the plan's start."));
    Money value;
    for (const Outlay& outlay : schedule.outlays)
        value += outlay.bookValue();
    std::vector<AnyTerm> inputs{assets.compute, assets.network, assets.storage, it.life, it.residualShare};
    inputs.insert(inputs.end(), schedule.inputs.begin(), schedule.inputs.end());
    return worked(label, value,
                  TR("As typed, or else their price, written down in a straight line to its resale value."), inputs);
}

Term<Money> tcoOf(const Ownership& ownership, const Term<Money>& asNew, const SiteCosts& costs, const Books& books,
                  const FinanceTerms& terms)
{
    const Schedule& schedule = books.schedule;
    const PresentValues present(books.flow, *terms.discountRate);
    const bool atOnce = std::ranges::all_of(
        schedule.outlays, [](const Outlay& outlay) { return outlay.paidFrom == 0 && outlay.paidMonths == 1; });
    const Term<Money> purchases =
        atOnce ? ownership.capex
               : worked(TR("CapEx, discounted"), present.sum.purchases,
                        TR("Racks are paid for on delivery, and a building in equal parts while it is built. What is "
                           "paid before the start gathers interest, and what is paid after the horizon is left out."),
                        joined({ownership.capex}, schedule, terms));
    const Term<Money> operation =
        worked(TR("Running costs, discounted"), present.sum.running,
               TR("Each month's bills, paid at its end, for the racks that are live and at that year's prices."),
               joined({ownership.opex}, schedule, terms));
    const std::vector<AnyTerm> assets =
        joined({asNew, costs.it.life, terms.facility.life, costs.it.residualShare}, schedule, terms);
    const Term<Money> refreshes = worked(
        TR("Refreshes, discounted"), present.sum.refreshes - present.sum.resale,
        TR("An asset whose life ends before the horizon does is sold and bought again at the same price."), assets);
    const Term<Money> remaining = worked(TR("Remaining value, discounted"), present.remaining,
                                         TR("At the horizon each asset that the plan buys is worth its price, written "
                                            "down in a straight line to its resale value. Land keeps its price."),
                                         assets);
    return named(TR("TCO"), purchases + operation + refreshes - remaining,
                 TR("The present cost of a monthly cash flow, before tax and debt."));
}

} // namespace

CapitalCost stillToBuy(CapitalCost assets, const Schedule& schedule)
{
    for (const CapitalLine& line : capitalLines()) {
        Money owned;
        Money all;
        for (const Outlay& outlay : schedule.outlays) {
            if (outlay.line == &line) {
                all += outlay.amount();
                owned += outlay.owned ? outlay.amount() : Money{};
            }
        }
        if (owned == Money{})
            continue;
        const Term<double> share =
            worked(TR("Share still to buy"), 1 - owned / all,
                   TR("What was delivered before the plan's start is yours already."), schedule.inputs, Measure::Share);
        Term<Money>& cost = assets.*line.member;
        cost = named(line.label, named(TR("Price as new"), same(cost)) * share);
    }
    return assets;
}

void addSums(Ownership& ownership, const CapitalCost& capital, const RunningCost& running)
{
    ownership.capex = totalOf(TR("CapEx"), capital);
    ownership.opex = totalOf(TR("Running cost a year"), running);
    ownership.annualCost =
        named(TR("Annual cost"), totalOf(TR("Capital cost a year"), ownership.annualCapital) + ownership.opex,
              TR("A steady year, in which each asset is paid off over its own life."));
}

Ownership ownershipOf(const CapitalCost& assets, const CapitalCost& capital, const RunningCost& running,
                      const SiteCosts& costs, const Books& books, const FinanceTerms& terms)
{
    Ownership result;
    for (const CapitalLine& line : capitalLines())
        result.annualCapital.*line.member =
            named(line.annualLabel, assets.*line.member * costs.wearOf(line.kind, terms).charge);
    addSums(result, capital, running);
    result.bookValue = bookValueOf(assets, costs.it, books.schedule);
    const bool owns = std::ranges::any_of(books.schedule.outlays, &Outlay::owned);
    result.tco = tcoOf(result, owns ? totalOf(TR("All assets, as new"), assets) : result.capex, costs, books, terms);
    return result;
}

} // namespace rackatlas
