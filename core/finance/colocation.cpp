#include "core/finance/colocation.h"

#include "core/model/month_amount.h"

#include <algorithm>
#include <set>

namespace rackatlas {
namespace {

/// Without an offer, its field's default.
template <typename T>
Term<double> termOf(const Offer* offer, std::optional<T> Offer::* member)
{
    if (offer)
        return input(*offer, offer->*member);
    static const Offer blank;
    const Field& field = Offer::schema().fieldOf(&blank, &(blank.*member));
    return constant(field.label, std::get<double>(field.fallback), field.unit.measure,
                    TR("Usual terms; an offer replaces them"));
}

Term<EnergyPrice> marketRent(const Site& site, const Exchange& exchange)
{
    static const Term<EnergyPrice> american =
        constant(TR("Wholesale rent in the United States"), 160 * dollar / (kilowatt * month), Measure::CapacityRent,
                 TR("Estimate for several MW; CBRE gives $184 as the mean asking rent for 250 to 500 kW in primary "
                    "markets, second half of 2024"));
    static const Term<PowerPrice> building =
        constant(TR("Building cost in the United States"), 11.7e6 * dollar / megawatt,
                 TR("Cushman & Wakefield's mean of 19 markets, 2025, second-hand"));
    const Sourced<PowerPrice>& local = site.place.market.building;
    return exchange(named(TR("Market rent"), Measure::CapacityRent,
                          american * (located(site, local.value, local.source) / building)));
}

Term<Power> commitmentOf(const Offer& offer, const Term<Power>& ownDesign)
{
    if (offer.steps.empty())
        return input(offer, offer.committed, same(ownDesign));
    std::vector<Term<Power>> parts{input(offer, offer.committed, usual(Power{}, TR("There are only later steps")))};
    for (const OfferStep& step : offer.steps)
        parts.push_back(typedFor(step.from, TR("Commitment step"), step.capacity));
    return total(TR("Committed in the end"), parts);
}

std::vector<Billing> billingOf(const Offer* offer, double takeOrPay, int start, const Rollout& rollout,
                               const Calendar& calendar)
{
    std::set<int> changes{start};
    for (const Batch& batch : rollout.batches)
        changes.insert(std::max(start, batch.when.live));
    if (offer)
        for (const OfferStep& step : offer->steps)
            changes.insert(std::max(start, calendar.monthOf(step.from)));
    std::vector<Billing> billing;
    for (const int from : changes) {
        const Power committed = offer ? committedIn(from, *offer, calendar).value_or(Power{}) : Power{};
        const Power load = std::max(liveIn(from, rollout), takeOrPay * committed);
        if (billing.empty() || load != billing.back().load)
            billing.push_back({from, load});
    }
    return billing;
}

} // namespace

Contract contractOf(const Site& site, const Term<Power>& ownDesign, const Rollout& rollout, const FinanceTerms& terms)
{
    static const Term<PowerPrice> fitOut =
        constant(TR("Fit-out for each MW"), 300 * dollar / kilowatt, TR("Estimate; an offer should replace it"));
    const Offer* offer = site.contract();
    const Term<double> takeOrPay = termOf(offer, &Offer::takeOrPay);
    Contract contract{.price = marketRent(site, terms.exchange),
                      .escalator = termOf(offer, &Offer::escalator),
                      .termYears = termOf(offer, &Offer::termYears),
                      .freeMonths = termOf(offer, &Offer::freeMonths),
                      .fitOut = ownDesign * terms.exchange(fitOut),
                      .committed = ownDesign,
                      .billed = ownDesign,
                      .start = rollout.opens == always ? 0 : rollout.opens};
    if (offer) {
        contract.price = input(*offer, offer->price, contract.price);
        contract.fitOut = input(*offer, offer->fitOut, contract.fitOut);
        contract.committed = commitmentOf(*offer, ownDesign);
        contract.billed = named(TR("Load billed"), larger(ownDesign, takeOrPay * contract.committed));
        if (offer->start)
            contract.start = terms.calendar.monthOf(offer->start);
    }
    contract.rent = contract.billed * contract.price * oneYear();
    contract.billing = billingOf(offer, *takeOrPay, contract.start, rollout, terms.calendar);
    return contract;
}

std::optional<Power> committedIn(int monthOfPlan, const Offer& offer, const Calendar& calendar)
{
    if (!offer.committed && offer.steps.empty())
        return std::nullopt;
    Power committed = offer.committed.value_or(Power{});
    for (const OfferStep& step : offer.steps)
        if (calendar.monthOf(step.from) <= monthOfPlan)
            committed += step.capacity;
    return committed;
}

Power liveIn(int monthOfPlan, const Rollout& rollout)
{
    Power load;
    for (const Batch& batch : rollout.batches)
        if (batch.when.live <= monthOfPlan)
            load += batch.load;
    return load;
}

} // namespace rackatlas
