#include "core/facility/supply.h"

#include "core/facility/supply_kinds.h"
#include "core/model/input.h"
#include "core/model/month_amount.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rackatlas {
namespace {

constexpr const char* byKind = TR("Estimate for the kind");

template <typename T>
Term<T> of(const Supply& supply, const char* label, const Term<T>& term, Measure measure = measureOf(T{}))
{
    return namedFor(supply.name, label, measure, term);
}

Term<Power> firmPowerOf(const Supply& supply)
{
    return of(supply, TR("Firm power"),
              input(supply, supply.capacity) *
                  input(supply, supply.firmShare, usual(usualFor(supply.kind).firmShare, byKind)));
}

/// The mean of the lesser of `wanted` and an output that, in the active hours, has the duration curve rated × u^k.
Power usedOf(Power rated, double capacityFactor, double activeShare, Power wanted)
{
    if (activeShare == 0)
        return std::min(rated * capacityFactor, wanted);
    if (wanted >= rated)
        return rated * capacityFactor;
    const double active = std::max(activeShare, capacityFactor);
    const double exponent = active / capacityFactor - 1;
    const double unclipped = exponent > 0 ? std::pow(wanted / rated, 1 / exponent) : 0;
    return active * wanted * (unclipped / (exponent + 1) + 1 - unclipped);
}

Term<Energy> energyFrom(const Supply& supply, const Term<Energy>& wanted)
{
    const UsualSupply& defaults = usualFor(supply.kind);
    const Term<Power> rated = input(supply, supply.capacity);
    const Term<double> factor = input(supply, supply.capacityFactor, usual(defaults.capacityFactor, byKind));
    const char* how = defaults.activeShare > 0
                          ? TR("Its output follows a duration curve with that capacity factor, and what passes the "
                               "load still unmet is not used.")
                          : TR("What it can give in a year, or what is still unmet if that is less.");
    const Energy used = std::min(*wanted, usedOf(*rated, *factor, defaults.activeShare, *wanted / year) * year);
    return of(supply, TR("Energy supplied"),
              worked(TR("Output used"), used, how, {rated, factor, input(supply, supply.kind), wanted}));
}

} // namespace

Connection connectionOf(const Site& site, const Term<Power>& peak)
{
    const char* contracted = TR("Contracted power");
    const char* energised = TR("Energised at the start");
    if (!site.gridCapacity && site.gridSteps.empty()) {
        const char* why = TR("No grid connection is given, so it is sized to fit.");
        return {named(contracted, peak, why), named(energised, peak, why)};
    }
    std::vector<Term<Power>> all;
    if (site.gridCapacity)
        all.push_back(input(site, site.gridCapacity));
    std::vector<Term<Power>> first = all;
    const auto isEarly = [&](const YearMonth& ready) { return site.powerReady && ready <= *site.powerReady; };
    for (const GridStep& step : site.gridSteps) {
        all.push_back(typedFor(step.ready, TR("Grid step"), step.capacity));
        if (step.ready && isEarly(*step.ready))
            first.push_back(all.back());
    }
    for (const Shared<Supply>& supply : site.supplies) {
        all.push_back(firmPowerOf(*supply));
        if (!supply->ready || isEarly(*supply->ready))
            first.push_back(all.back());
    }
    return {total(contracted, all), total(energised, first)};
}

std::vector<PowerStep> powerStepsOf(const Site& site)
{
    const Power endless{std::numeric_limits<double>::infinity()};
    std::vector<PowerStep> steps;
    if (site.gridCapacity || site.gridSteps.empty())
        steps.push_back({site.powerReady, site.gridCapacity.value_or(endless)});
    std::optional<YearMonth> last = site.powerReady;
    for (const GridStep& step : site.gridSteps)
        last = std::max(last, step.ready);
    for (const GridStep& step : site.gridSteps)
        steps.push_back({step.ready ? step.ready : last, step.capacity});
    for (const Shared<Supply>& supply : site.supplies)
        if (const Power firm = *firmPowerOf(*supply); firm > Power{})
            steps.push_back({supply->ready, firm});
    std::ranges::stable_sort(steps, {}, &PowerStep::ready);
    return steps;
}

SupplyMix supplyMixOf(const Site& site, const Term<Energy>& energy, const Exchange& exchange)
{
    const Market& market = site.place.market;
    SupplyMix mix{.price = input(site, site.electricityPrice,
                                 exchange(located(site, market.electricity.value, market.electricity.source))),
                  .carbon = input(site, site.gridCarbon, located(site, market.carbon.value, market.carbon.source))};
    if (const Offer* contract = site.contract(); contract && contract->electricityPrice)
        mix.price = input(*contract, contract->electricityPrice);
    std::array<std::vector<Term<Energy>>, 3> groups;
    std::vector<Term<Money>> costs;
    std::vector<Term<Mass>> emissions;
    Term<Energy> unmet = energy;
    for (const Shared<Supply>& supply : site.supplies) {
        const UsualSupply& defaults = usualFor(supply->kind);
        const Term<Energy> given = energyFrom(*supply, unmet);
        groups.at(std::min<std::size_t>(static_cast<std::size_t>(supply->kind), 2)).push_back(given);
        costs.push_back(given * input(*supply, supply->price,
                                      exchange.usual(TR("Usual price"), defaults.dollarsPerKWh * dollar / kilowattHour,
                                                     Measure::EnergyPrice, byKind)));
        emissions.push_back(given *
                            input(*supply, supply->carbon, usual(defaults.gramsPerKWh * gram / kilowattHour, byKind)));
        unmet = of(*supply, TR("Energy left after a supply"), unmet - given);
    }
    mix.sources = {named(TR("From the grid"), unmet), total(TR("From gas"), groups[0]),
                   total(TR("From nuclear"), groups[1]), total(TR("From renewables"), groups[2])};
    if (site.supplies.empty() || *energy == Energy{})
        return mix;
    costs.push_back(mix.sources.grid * mix.price);
    emissions.push_back(mix.sources.grid * mix.carbon);
    mix.price = named(TR("Price of the mix"), total(TR("Cost of all sources"), costs) / energy);
    mix.carbon = named(TR("Carbon of the mix"), total(TR("CO₂e of all sources"), emissions) / energy);
    return mix;
}

Swing swingOf(const Site& site, const ComputeLoad& load)
{
    static const Term<double> usable = constant(TR("Usable part of a battery"), 0.8, Measure::Share, TR("Estimate"));
    static const Term<Duration> quickest =
        constant(TR("Quickest discharge"), hour / 4, TR("Estimate for lithium cells built for power"));
    std::vector<Term<Power>> ranges;
    for (const Stock& item : load.stock)
        if (*item.gpus > 0)
            ranges.push_back(item.racks * (item.each.busy - item.each.idle));
    const PowerSettings& power = site.power;
    const Term<Power> size =
        named(TR("Training swing"), total(TR("GPU racks' range from idle to busy"), ranges) *
                                        input(site, power.trainingShare, same(input(site, site.utilization))) *
                                        input(site, power.swingShare));
    const Term<Duration> ramping = named(TR("Time to ramp"), size / input(site, power.ramp));
    return {size, named(TR("Smoothing battery"), size * larger(ramping / literal(2) / usable, quickest),
                        TR("It gives or takes the whole swing at once, and less as the grid ramps."))};
}

} // namespace rackatlas
