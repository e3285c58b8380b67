// The part of forces.h that finds what holds a site back.

#include "core/facility/site_layout.h"
#include "core/model/input.h"
#include "core/studies/forces.h"
#include "core/studies/twins.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Sites = std::span<const SiteResult* const>;

/// A limit of which so much is used leaves no room worth building in.
constexpr double fullShare = 0.95;

bool isFull(const Limit* limit)
{
    return limit &&
           (limit->state == LimitState::Over ||
            (limit->state == LimitState::Within && (limit->share() >= fullShare || limit->spareRacks.value_or(1) < 1)));
}

/// Empty unless racks would go live sooner but for their power.
std::optional<Text> waitForPower(const SiteResult& result)
{
    double gpus = 0;
    int last = 0;
    for (const Batch& batch : result.rollout->batches) {
        const Calendar& calendar = result.assumptions->terms.calendar;
        const int hallReady = batch.hall ? calendar.monthOf(result.site->halls[*batch.hall]->ready) : always;
        const int couldStart = std::max({0, hallReady, batch.datedBy ? batch.when.delivered : 0});
        if (batch.gpus > 0 && batch.powered == batch.when.live && batch.powered > couldStart) {
            gpus += batch.gpus;
            last = std::max(last, batch.powered);
        }
    }
    if (gpus == 0)
        return std::nullopt;
    return text(TR("%1 of its GPUs wait for power, the last until %2"), countOf(gpus),
                result.assumptions->terms.calendar.inWords(last));
}

bool lacksLand(const SiteResult& result)
{
    if (!result.figures.parcelArea.hasValue() || result.halls.empty())
        return false;
    if (const Limit* halls = findLimit(result.limits, LimitKind::Halls); halls && !isFull(halls))
        return false;
    const HallResult& largest =
        *std::ranges::max_element(result.halls, {}, [](const HallResult& hall) { return *hall.itDesign; });
    const Point size{largest.hall->width.si, largest.hall->depth.si};
    return placesInParcel(*result.site, size, 1, clearanceFor(size, *largest.itDesign)).empty();
}

std::pair<Condition, Text> limitAt(const SiteResult& result)
{
    if (const Limit* grid = findLimit(result.limits, LimitKind::Grid); isFull(grid))
        return {Condition::GridFull,
                text(TR("its peak load is %1, and it has %2"), grid->usedAmount(), grid->capacityAmount())};
    if (const std::optional<Text> wait = waitForPower(result))
        return {Condition::GridLate, *wait};
    if (lacksLand(result))
        return {Condition::Land, text(TR("its parcel of %1 has no room for another hall like its largest"),
                                      amount(*result.figures.parcelArea))};
    if (const Limit* water = findLimit(result.limits, LimitKind::Water); isFull(water))
        return {Condition::Water,
                text(TR("its thirstiest day takes %1, and it has %2"), water->usedAmount(), water->capacityAmount())};
    return {Condition::None, {}};
}

AnyTerm powerPriceOf(const SiteResult& result)
{
    return supplyMixOf(*result.site, result.figures.facilityEnergy, result.assumptions->terms.exchange).price;
}

/// A fixed PUE says nothing of the climate.
AnyTerm modelledPueOf(const SiteResult& result)
{
    return fixedPueOf(*result.site).step ? AnyTerm() : AnyTerm(result.figures.pue);
}

AnyTerm buildingPriceOf(const SiteResult& result)
{
    const Site& site = *result.site;
    const Sourced<PowerPrice>& market = site.place.market.building;
    const Term<PowerPrice> local = result.assumptions->terms.exchange(located(site, market.value, market.source));
    return isBuilt(site.heldAs()) ? input(site, site.facilityCost, same(local)) : local;
}

AnyTerm remotenessOf(const SiteResult& result)
{
    const Site& site = *result.site;
    return site.place.toLargeCity ? AnyTerm(located(site, *site.place.toLargeCity, "GeoNames")) : AnyTerm();
}

/// A cost that follows a local rate, against the lowest rate at any site that is not rented.
class Excess {
public:
    Excess(const SiteResult& site, Sites sites, AnyTerm (*rateOf)(const SiteResult&))
        : m_site(site), m_own(rateOf(site))
    {
        for (const SiteResult* other : sites) {
            if (isRented(other->site->heldAs()))
                continue;
            const AnyTerm rate = rateOf(*other);
            if (rate.hasValue() && (!m_bestSite || rate.si() < m_best.si()))
                std::tie(m_bestSite, m_best) = std::pair(other, rate);
        }
    }

    Term<Money> on(const char* label, const Term<Money>& cost) const
    {
        if (const char* why = whyNone())
            return zero<Money>(label, why);
        return named(label, cost * (literal(1) - Term<double>{best()} / Term<double>{m_own}));
    }

    /// The rate is the distance from a large city, and the staff model prices it.
    Term<Money> onStaff(const char* label) const
    {
        if (const char* why = whyNone())
            return zero<Money>(label, why);
        if (m_site.site->quotes.staff)
            return zero<Money>(label, TR("Its staff cost is typed."));
        Site twin = fullTwinOf(m_site);
        const Term<Money> here = evaluatedTwin(m_site, twin).figures.running.staff;
        twin.place.toLargeCity = m_bestSite->site->place.toLargeCity;
        return named(label, here - named(TR("Staff as near a large city as the fleet's best"),
                                         same(evaluatedTwin(m_site, twin).figures.running.staff)));
    }

    Text inWords(const char* pattern, const Term<Money>& excess) const
    {
        return text(pattern, m_own.amount(), m_best.amount(), m_bestSite->site->name, amount(*excess));
    }

private:
    const char* whyNone() const
    {
        if (isRented(m_site.site->heldAs()))
            return TR("It is in the rent.");
        if (!m_own.hasValue())
            return TR("It is not modelled at this site.");
        return m_own.si() <= m_best.si() ? TR("No site of the fleet is better off.") : nullptr;
    }

    AnyTerm best() const
    {
        return {steps::named(TR("The fleet's best"), steps::combined(Operation::Same, m_best.step),
                             m_best.step->measure, "", m_bestSite->site->name)};
    }

    const SiteResult& m_site;
    AnyTerm m_own;
    const SiteResult* m_bestSite = nullptr;
    AnyTerm m_best;
};

} // namespace

const char* labelOf(Condition condition)
{
    constexpr std::array labels{TR("Full grid"), TR("Late grid"),     TR("Land"),  TR("Water"),  TR("Power price"),
                                TR("Climate"),   TR("Building cost"), TR("Staff"), TR("Nothing")};
    return labels.at(static_cast<std::size_t>(condition));
}

Conditions conditionsOf(const SiteResult& site, Sites sites)
{
    const Figures& figures = site.figures;
    const std::array rates{Excess(site, sites, powerPriceOf), Excess(site, sites, modelledPueOf),
                           Excess(site, sites, buildingPriceOf), Excess(site, sites, remotenessOf)};
    Conditions conditions{.excess = {rates[0].on(TR("Excess cost of power"), figures.running.energy),
                                     rates[1].on(TR("Excess cost of the climate"), figures.running.energy),
                                     rates[2].on(TR("Excess cost of building"),
                                                 figures.ownership.annualCapital.facility + figures.running.colocation),
                                     rates[3].onStaff(TR("Excess cost of staff"))}};
    std::tie(conditions.binding, conditions.why) = limitAt(site);
    if (conditions.binding != Condition::None)
        return conditions;
    const auto largest = std::ranges::max_element(conditions.excess, {}, &AnyTerm::si);
    if (largest->si() <= 0) {
        conditions.why = text(isRented(site.site->heldAs()) ? TR("its provider bears the local conditions")
                                                            : TR("no limit binds, and no other site is better off"));
        return conditions;
    }
    constexpr std::array patterns{TR("power costs %1 against %2 at %3, which is %4 a year"),
                                  TR("its PUE is %1 against %2 at %3, which costs %4 a year"),
                                  TR("building costs %1 against %2 at %3, which is %4 a year"),
                                  TR("a large city is %1 away against %2 at %3, which costs %4 a year in staff")};
    const auto index = static_cast<std::size_t>(largest - conditions.excess.begin());
    conditions.binding = static_cast<Condition>(static_cast<std::size_t>(Condition::PowerPrice) + index);
    conditions.why = rates.at(index).inWords(patterns.at(index), *largest);
    return conditions;
}

} // namespace rackatlas
