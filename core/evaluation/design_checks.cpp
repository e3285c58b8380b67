#include "core/evaluation/checks.h"
#include "core/facility/supply_kinds.h"
#include "core/model/input.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// The Tier is only held to where the planner has named one.
void checkTier(SiteResult& result)
{
    const Site& site = *result.site;
    const PowerSettings& power = site.power;
    if (!power.tier)
        return;
    const Text tier = text(fieldOf(site, &power.tier).choice(*power.tier).key);
    const auto warn = [&](const Field& field, const Text& shortfall) {
        Finding& finding = report(result, "tier", Severity::Warning,
                                  text(TR("The site falls short of Tier %1: %2."), tier, shortfall));
        finding.field = &field;
        finding.fix = fixBySetting(text(TR("Follow the Tier")), field, {});
    };
    for (const auto* member : {&power.upsRedundancy, &power.generatorRedundancy, &power.coolingRedundancy}) {
        const Field& field = fieldOf(site, member);
        const Redundancy least = leastFor(*power.tier);
        if (const Redundancy given = member->value_or(least); given < least)
            warn(field, text(TR("\"%1\" is %2, and must be at least %3"), text(field.label),
                             text(field.choice(given).label), text(field.choice(least).label)));
    }
    for (const auto* member : {&power.upsShare, &power.generatorShare})
        if (const Field& field = fieldOf(site, member); member->value_or(1) < 1)
            warn(field, text(TR("\"%1\" is %2, and must be all of it"), text(field.label),
                             Amount{member->value_or(1), Measure::Share}));
    for (const Shared<Hall>& hall : site.halls)
        if (*power.tier >= Tier::III && hall->feed.sources == 1)
            report(
                result, *hall, "tier", Severity::Warning,
                text(TR("The racks have one source, and Tier %1 needs two, so that either can be maintained."), tier))
                .field = &Hall::schema().fieldOf(hall.get(), &hall->feed.sources);
}

void checkRackType(SiteResult& result, const Stock& item)
{
    constexpr Power mostOn54Volts = 200 * kilowatt;
    const Site& site = *result.site;
    const std::string& title = item.type->listing.title();
    const RackTerms& each = item.each;
    const Temperature supply = setting(site, site.coolantSupply);
    if (*item.liquidHeat > Power{} && each.warmestSupply.step && supply > *each.warmestSupply) {
        Finding& finding = report(result, "coolant-temperature", Severity::Error,
                                  text(TR("The coolant is supplied at %1, and %2 takes at most %3."), amount(supply),
                                       title, amount(*each.warmestSupply)));
        finding.field = &fieldOf(site, &site.coolantSupply);
        finding.fix = fixBySetting(text(TR("Supply it at %1"), amount(*each.warmestSupply)), *finding.field,
                                   each.warmestSupply.si());
    }
    if (item.type->bus == RackBus::Dc54 && *each.design > mostOn54Volts)
        report(result, "rack-bus", Severity::Warning,
               text(TR("%1 draws %2 through a 54 V busbar, which ends near %3. Check that it is built for that, or "
                       "plan on 800 V DC."),
                    title, amount(*each.design), amount(mostOn54Volts)));
    Power chips;
    for (const auto& [accelerator, count] : each.chips)
        chips += *count * accelerator->tdp.value_or(Power{});
    if (!item.type->cap && passes(chips.si, each.design.si()))
        report(result, "rack-rating", Severity::Warning,
               text(TR("The GPUs in %1 alone may draw %2, and its design load is %3. Check the rack type."), title,
                    amount(chips), amount(*each.design)));
}

void checkOwnAirHandlers(SiteResult& result, const HallResult& hall, const Catalog& catalog)
{
    if (!hall.hall->hasOwnAirUnits() || *hall.plant.roomHeat == Power{})
        return;
    Power capacity;
    Flow flow;
    for (const Shared<AirUnit>& unit : hall.hall->airUnits) {
        if (unit->failed)
            continue;
        const AirRating rating = ratingOf(*hall.hall, unit.get(), catalog);
        capacity += *rating.capacity;
        flow += *rating.airflow;
    }
    const Flow needed = *hall.plant.airflow / *hall.plant.oversupply;
    if (capacity < *hall.plant.roomHeat * (1 - 1e-9) || flow < needed * (1 - 1e-9))
        report(result, *hall.hall, "air-handlers", Severity::Error,
               text(TR("The working air handlers are rated for %1 and %2. The hall's load gives %3 to the air, and "
                       "draws %4."),
                    amount(capacity), Amount{flow.si, Measure::Airflow}, amount(*hall.plant.roomHeat),
                    Amount{needed.si, Measure::Airflow}));
}

void checkAisles(SiteResult& result, const HallResult& hall)
{
    constexpr Power mostWithOpenAisles = 15 * kilowatt;
    if (hall.hall->containment != Containment::None || hall.hall->airPerRack || *hall.plant.doorHeat > Power{})
        return;
    for (const Stock& item : hall.load.stock) {
        if (*item.airHeat <= mostWithOpenAisles)
            continue;
        Finding& finding = report(result, *hall.hall, "containment", Severity::Warning,
                                  text(TR("A rack of %1 gives %2 to the air. With open aisles, exhaust air reaches the "
                                          "inlets above about %3."),
                                       item.type->listing.title(), amount(*item.airHeat), amount(mostWithOpenAisles)));
        finding.field = &Hall::schema().fieldOf(hall.hall, &hall.hall->containment);
        if (!hall.hall->existing)
            finding.fix = fixBySetting(text(TR("Contain the hot aisles")), *finding.field, "hot_aisle");
        return;
    }
}

void checkSupply(SiteResult& result)
{
    const Site& site = *result.site;
    Power connection = site.gridCapacity.value_or(Power{});
    for (const GridStep& step : site.gridSteps)
        connection += step.ready ? Power{} : step.capacity;
    if (connection >= 100 * megawatt && !site.powerReady &&
        std::ranges::none_of(site.halls, [](const Shared<Hall>& hall) { return hall->existing; }))
        report(result, "grid-queue", Severity::Note,
               text(TR("A connection of %1 usually waits 3.5 to 5 years in the queue. Give the month in which the "
                       "power is ready."),
                    amount(connection)))
            .field = &fieldOf(site, &site.powerReady);
    if (site.meteredLoad > *result.figures.itDesign)
        report(result, "metered-load", Severity::Warning,
               text(TR("The metered IT load of %1 is above the design load of %2. Some racks or other load are missing "
                       "from the plan."),
                    amount(site.meteredLoad.value_or(Power{})), amount(*result.figures.itDesign)))
            .field = &fieldOf(site, &site.meteredLoad);
}

void checkCurtailment(SiteResult& result)
{
    Energy possible;
    for (const Shared<Supply>& supply : result.site->supplies)
        if (supply->kind != SupplyKind::Gas && supply->kind != SupplyKind::Nuclear)
            possible +=
                supply->capacity * supply->capacityFactor.value_or(usualFor(supply->kind).capacityFactor) * year;
    const Energy unused = possible - *result.figures.sources.renewable;
    if (unused > 0.05 * possible && *result.figures.facilityEnergy > Energy{})
        report(result, "supply-unused", Severity::Note,
               text(TR("Of the %1 that the renewable supplies could give, %2 finds no load and is not paid for. Draw "
                       "on them sooner, or make them smaller."),
                    amount(possible), amount(unused)));
}

void checkAirSupply(SiteResult& result)
{
    constexpr Temperature warmest = 35 * celsius;
    const Site& site = *result.site;
    if (site.airSupply > warmest && *result.figures.itDesign > Power{})
        report(result, "air-temperature", Severity::Warning,
               text(TR("The supply air of %1 is above the %2 that ASHRAE's class A2 allows, and most servers are built "
                       "for."),
                    amount(site.airSupply.value_or(warmest)), amount(warmest)))
            .field = &fieldOf(site, &site.airSupply);
}

void checkCondensation(SiteResult& result)
{
    constexpr Temperature dampest = 15 * celsius;
    const Site& site = *result.site;
    if (site.coolantSupply && *site.coolantSupply < dampest && *result.load.liquidHeat > Power{})
        report(result, "condensation", Severity::Warning,
               text(TR("The coolant of %1 is below the dew point of %2 that a hall's air may reach, so pipes and cold "
                       "plates may sweat."),
                    amount(*site.coolantSupply), amount(dampest)))
            .field = &fieldOf(site, &site.coolantSupply);
}

} // namespace

void checkDesign(SiteResult& result, const Catalog& catalog)
{
    checkTier(result);
    checkSupply(result);
    checkCurtailment(result);
    checkAirSupply(result);
    checkCondensation(result);
    for (const Stock& item : result.load.stock)
        checkRackType(result, item);
    for (const HallResult& hall : result.halls) {
        checkAisles(result, hall);
        checkOwnAirHandlers(result, hall, catalog);
    }
}

} // namespace rackatlas
