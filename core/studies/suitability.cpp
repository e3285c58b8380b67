#include "core/studies/suitability.h"

#include "core/editing/demand_edits.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/site_evaluation.h"
#include "core/facility/weather_bins.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// 64 racks of 72.
constexpr int usualGpus = 4608;

Hall builtAnew(Hall hall)
{
    hall.existing = false;
    hall.undrawn.otherLoad.reset();
    hall.bookValue.reset();
    return hall;
}

/// It names what is kept, so that an input which is added later stays behind unless someone decides otherwise.
Site portable(const Site& site)
{
    const Quotes& quotes = site.quotes;
    Site design{.uid = site.uid,
                .name = "Design",
                .heatRejection = site.heatRejection,
                .utilization = site.utilization,
                .tenure = site.tenure == Tenure::Modular ? site.tenure : std::nullopt,
                .undrawn = {site.undrawn.gpus, site.undrawn.rackType},
                .power = site.power,
                .airSupply = site.airSupply,
                .coolantSupply = site.coolantSupply,
                .plant = site.plant,
                .fabric = site.fabric,
                .storage = site.storage,
                .frontEnd = site.frontEnd,
                .egress = site.egress,
                .quotes = {.compute = quotes.compute,
                           .network = quotes.network,
                           .storage = quotes.storage,
                           .works = quotes.works,
                           .software = quotes.software},
                .itLife = site.itLife,
                .clusters = site.clusters};
    for (const Shared<Hall>& hall : site.halls)
        design.halls.emplace_back(builtAnew(*hall));
    return design;
}

bool hasRacks(const Plan& plan)
{
    RackShelf shelf(plan.catalog, Exchange(plan));
    const Site& site = *plan.sites.front();
    return site.undrawn.gpus > 0 || std::ranges::any_of(site.halls, [&](const Shared<Hall>& hall) {
               return *loadOf(*hall, shelf).design > Power{};
           });
}

std::optional<double> quotient(const AnyTerm& part, const AnyTerm& whole)
{
    return part.hasValue() && whole.si() > 0 ? std::optional(part.si() / whole.si()) : std::nullopt;
}

} // namespace

Amount amountOf(Criterion by, double value)
{
    constexpr std::array measures{Measure::Number, Measure::WaterIntensity, Measure::CarbonIntensity,
                                  Measure::HourlyPrice};
    return {value, measures.at(static_cast<std::size_t>(by))};
}

Design designOf(const Plan& plan, ObjectId site, const Library& library)
{
    const Site* original = plan.site(site);
    Site copy = portable(original ? *original : Site{.uid = static_cast<ObjectId>(highestSavedId)});
    Design design{{.finance = plan.finance, .catalog = plan.catalog, .sites = {copy}, .lastId = highestSavedId}};
    design.usual = !hasRacks(design.plan);
    if (design.usual) {
        copy.undrawn = {usualGpus, rackTypeToPlace(plan)};
        copy.halls.clear();
        copy.clusters.clear();
        copy.quotes = {};
        adoptFor(design.plan, {&Site::schema(), &copy}, library.catalog);
        design.plan.sites = {copy};
    }
    return design;
}

Relocator::Relocator(const Design& design) : m_home(evaluate(design.plan)->sites.front()), m_duty(dutyOf(*m_home)) {}

Suitability Relocator::at(const Place& place) const
{
    return at(place, binnedNormals(place.climate, place.elevation));
}

Suitability Relocator::at(const Place& place, const BinnedWeather& weather) const
{
    const SiteResult& home = *m_home;
    const FinanceTerms& terms = home.assumptions->terms;
    Site site = *home.site;
    site.position = place.at;
    site.place = place;
    const Facility facility(site, home.load, m_duty, weather, RackShelf(home.assumptions->catalog, terms.exchange));
    const EnergyYear energy = facility.yearAt(home.utilization);
    const SiteCosts costs =
        costsOf({site, home.load, home.network, facility, *home.rollout, home.utilization, energy, home.newLoad,
                 home.works, home.costs.running.links, home.costs.assets.linkSetup, true},
                terms);
    // The steady year reads nothing from the books, so those of the first place will do.
    const Ownership ownership =
        ownershipOf(costs.assets, costs.assets, costs.running, costs, *home.figures.books, terms);
    return {{quotient(energy.facility, energy.it), quotient(energy.water, energy.it),
             quotient(energy.facility * energy.supply.carbon, energy.it),
             quotient(ownership.annualCost, costs.usedGpuHours)}};
}

} // namespace rackatlas
