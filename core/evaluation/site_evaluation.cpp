#include "core/evaluation/site_evaluation.h"

#include "core/evaluation/checks.h"
#include "core/finance/site_costs.h"
#include "core/model/input.h"

namespace rackatlas {
namespace {

Term<Money> linkLeasesOf(const SiteResult& result)
{
    if (result.links.empty())
        return zero<Money>(TR("Link leases"), TR("The site has no links."));
    auto names = std::make_shared<std::vector<std::string>>();
    std::vector<Term<Money>> leases;
    for (const auto& link : result.links) {
        names->push_back(link->link->name);
        leases.push_back(link->figures.annualLease);
    }
    return named(TR("Link leases"), total(TR("Leases of the site's links"), leases, names) / literal(2),
                 TR("Each end carries half."));
}

Term<Money> billsAt(const char* label, double utilization, const Site& site, const Facility& facility)
{
    const EnergyYear energy = facility.yearAt(constant(TR("Utilisation"), utilization, Measure::Share, ""));
    return named(label, energyCostOf(site, energy) + waterCostOf(site, energy));
}

/// The fabric and the storage serve the GPUs alike, so each hall powers a share of them.
void addHallLoads(SiteResult& result, const Storage& storage)
{
    const Term<Power> common = named(TR("The site's network and storage load"), result.fabric.power + storage.power);
    const Term<double> siteGpus = named(TR("The site's GPUs"), Measure::Count, result.load.gpus);
    for (HallResult& hall : result.halls) {
        const ComputeLoad& load = hall.load;
        const bool shared = *load.otherLoad > Power{};
        hall.ownDesign = named(shared ? TR("Your IT design load") : TR("IT design load"),
                               *load.gpus > 0 ? load.design + common * load.gpus / siteGpus : load.design);
        hall.itDesign = shared ? named(TR("IT design load"), hall.ownDesign + load.otherLoad) : hall.ownDesign;
    }
}

} // namespace

Figures figuresOfLoad(const ComputeLoad& load)
{
    return {.gpus = load.gpus,
            .racks = load.racks,
            .h100Equivalents = load.h100Equivalents,
            .computeDesign = load.design,
            .densestRack = load.densestRack,
            .floorArea = load.floorArea,
            .airHeat = load.airHeat,
            .liquidHeat = load.liquidHeat,
            .weight = load.weight,
            .capital = {.compute = load.price},
            .hallLoad = load.hallLoad};
}

void evaluateSite(SiteResult& result)
{
    const Site& site = *result.site;
    const Catalog& catalog = result.assumptions->catalog;
    const FinanceTerms& terms = result.assumptions->terms;

    std::vector<ComputeLoad> hallLoads;
    hallLoads.reserve(site.halls.size());
    for (const Shared<Hall>& hall : site.halls)
        hallLoads.push_back(loadOf(*hall, catalog));
    result.load = loadOf(site, hallLoads, catalog);
    for (std::size_t index = 0; index < hallLoads.size(); ++index)
        result.halls.push_back({site.halls[index].get(), std::move(hallLoads[index])});
    const ComputeLoad& load = result.load;

    result.fabric = sizeFabric(site, load, catalog);
    const Storage storage = sizeStorage(site, load.gpus, catalog);
    addHallLoads(result, storage);

    const Facility facility(site, load, result.fabric.power, storage.power, *result.weather);
    result.utilization = input(site, site.utilization);
    const EnergyYear energy = facility.yearAt(result.utilization);
    result.ownDesign = facility.ownDesign();
    result.months = energy.months;

    Figures& figures = result.figures = figuresOfLoad(load);
    figures.itDesign = facility.itDesign();
    figures.facilityPeak = facility.peak();
    figures.energy = energy.use;
    figures.itEnergy = energy.it;
    figures.facilityEnergy = energy.facility;
    figures.water = energy.water;
    figures.wateredItEnergy = energy.water.hasValue()
                                  ? energy.it
                                  : zero<Energy>(TR("IT energy where water is known"), energy.water.step->note);
    figures.co2 = emissionsOf(site, energy.facility);
    figures.freeCooling = energy.freeCooling;
    figures.switches = result.fabric.switches;
    figures.bisection = result.fabric.bisection;
    figures.storageCapacity = storage.capacity;

    figures.capital = capitalCostOf(site, load, result.fabric, storage, facility);
    figures.running = runningCostOf(site, figures.capital, facility, energy, linkLeasesOf(result), terms);
    figures.ownership = ownershipOf(figures.capital, figures.running, terms);
    figures.usedGpuHours = named(TR("Used GPU-hours a year"), load.gpus * oneYear() * result.utilization);
    figures.idleBills = billsAt(TR("Energy and water when idle"), 0, site, facility);
    figures.busyBills = billsAt(TR("Energy and water when busy"), 1, site, facility);
    figures.fullRent = rentOf(load, terms);
    addRatios(figures);

    checkSite(result);
}

} // namespace rackatlas
