#include "core/evaluation/site_evaluation.h"

#include "core/evaluation/checks.h"
#include "core/facility/coolant.h"
#include "core/facility/parcel.h"
#include "core/finance/works_costs.h"
#include "core/model/input.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// The fabric and the storage serve the GPUs alike, so each hall powers a share of them.
void addHallLoads(SiteResult& result)
{
    const Storage& storage = result.network.storage;
    const Term<Power> common = named(TR("The site's network and storage load"), result.network.power + storage.power);
    const Term<double> siteGpus = named(TR("The site's GPUs"), Measure::Count, result.load.gpus);
    for (HallResult& hall : result.halls) {
        const ComputeLoad& load = hall.load;
        const bool shared = *load.otherLoad > Power{};
        hall.ownDesign = named(shared ? TR("Your IT design load") : TR("IT design load"),
                               *load.gpus > 0 ? load.design + common * load.gpus / siteGpus : load.design);
        hall.itDesign = shared ? named(TR("IT design load"), hall.ownDesign + load.otherLoad) : hall.ownDesign;
    }
}

void addHalls(SiteResult& result, RackShelf& shelf)
{
    const Site& site = *result.site;
    std::vector<ComputeLoad> loads;
    loads.reserve(site.halls.size());
    for (const Shared<Hall>& hall : site.halls)
        loads.push_back(loadOf(*hall, shelf));
    result.load = loadOf(site, loads, shelf);
    for (std::size_t index = 0; index < loads.size(); ++index)
        result.halls.push_back({site.halls[index].get(), std::move(loads[index])});
}

void addNetwork(SiteResult& result, RackShelf& shelf)
{
    const SiteNetwork& network = result.network = sizeNetwork(*result.site, result.load, shelf);
    Figures& figures = result.figures;
    figures.switches = network.switches;
    figures.optics = network.optics;
    figures.bisection = network.largest().bisection;
    figures.networkLoad = network.power;
    figures.networkRacks = network.networkRacks;
    figures.networkRoom = network.room;
    figures.storageCapacity = network.storage.capacity;
    figures.storageReads = network.storage.reads;
    figures.storageServers = network.storage.servers;
    figures.storageRacks = network.storageRacks;
}

void addHallPlant(SiteResult& result)
{
    const Site& site = *result.site;
    for (HallResult& hall : result.halls) {
        hall.feed = feedOf(site, *hall.hall, hall.load);
        hall.plant =
            plantOf(site, *hall.hall, hall.load, hall.itDesign, result.assumptions->catalog, result.weather->pressure);
        hall.worksCost = worksCostOf(*hall.hall, result.assumptions->terms.exchange);
    }
}

/// Adds up the halls' figures.
class OverHalls {
public:
    explicit OverHalls(const SiteResult& result) : m_halls(result.halls)
    {
        auto names = std::make_shared<std::vector<std::string>>();
        for (const HallResult& hall : m_halls)
            names->push_back(hall.hall->name);
        m_names = std::move(names);
    }

    template <typename Each>
    auto sum(const char* label, Measure measure, const Each& each) const
    {
        std::vector<decltype(each(m_halls.front()))> parts(m_halls.size());
        std::ranges::transform(m_halls, parts.begin(), each);
        return total(label, parts, m_names, measure);
    }

private:
    const std::vector<HallResult>& m_halls;
    Subjects m_names;
};

void addHallSums(SiteResult& result)
{
    const OverHalls halls(result);
    Figures& figures = result.figures;
    figures.doorHeat = halls.sum(TR("Design heat to rear doors"), Measure::Power,
                                 [](const HallResult& hall) { return hall.plant.doorHeat; });
    figures.airflow = halls.sum(TR("Airflow in the halls"), Measure::Airflow,
                                [](const HallResult& hall) { return hall.plant.airflow; });
    figures.cdus = halls.sum(TR("CDUs"), Measure::Count, [](const HallResult& hall) { return hall.plant.cdus.count; });
    figures.airHandlers = halls.sum(TR("Air handlers installed"), Measure::Count,
                                    [](const HallResult& hall) { return hall.plant.airHandlers.count; });
    result.works =
        halls.sum(TR("Upgrade works"), Measure::Money, [](const HallResult& hall) { return hall.worksCost; });
    figures.coolantFlow = coolantFlowOf(result.load, *result.site);
}

/// Load that is in no hall counts as contained.
Term<double> oversupplyOf(const SiteResult& result, const Term<Power>& common)
{
    const double usualFactor = *usualOversupply();
    std::vector<AnyTerm> inputs{usualOversupply()};
    Power inHalls;
    Power extra;
    for (const HallResult& hall : result.halls) {
        inHalls += *hall.plant.roomHeat;
        if (*hall.plant.oversupply != usualFactor) {
            extra += *hall.plant.roomHeat * (*hall.plant.oversupply - usualFactor);
            inputs.push_back(namedFor(hall.hall->name, hall.plant.oversupply.step->label, hall.plant.oversupply));
        }
    }
    const Power all = *result.load.airHeat + *result.load.otherLoad + *common - *result.figures.doorHeat;
    if (extra == Power{})
        return usualOversupply();
    return worked(TR("Air supplied over air needed, site"), usualFactor + extra / std::max(all, inHalls),
                  TR("Each hall's, weighted by its heat to air."), inputs);
}

/// The part of a load that is outside existing halls.
Term<Power> newPartOf(const char* label, const Term<Power>& load, const SiteResult& result,
                      Term<Power> HallResult::* member)
{
    std::vector<Term<Power>> standing;
    for (const HallResult& hall : result.halls)
        if (hall.hall->existing)
            standing.push_back(namedFor(hall.hall->name, hall.*member));
    if (standing.empty())
        return load;
    const Term<Power> rest = load - total(TR("Load in existing halls"), standing);
    return *rest > 1e-9 * *load ? named(label, rest) : zero<Power>(label, TR("All of it is in existing halls."));
}

void addPower(SiteResult& result, const Facility& facility)
{
    const Site& site = *result.site;
    Figures& figures = result.figures;
    figures.itDesign = facility.itDesign();
    figures.facilityPeak = facility.peak();
    figures.apparentPeak =
        named(TR("Peak apparent load"), Measure::ApparentPower, facility.peak() / input(site, site.power.powerFactor));
    const Connection connection = connectionOf(site, facility.peak());
    figures.contracted = connection.contracted;
    figures.energised = connection.energised;
    const Term<Power> backed =
        newPartOf(TR("IT load outside existing halls"), facility.itDesign(), result, &HallResult::itDesign);
    figures.backup =
        sizeBackup(site, backed,
                   *backed < *facility.itDesign() ? facility.peak() * backed / facility.itDesign() : facility.peak());
    figures.swing = swingOf(site, result.load);
}

void addEnergy(SiteResult& result, const Facility& facility, const EnergyYear& energy)
{
    Figures& figures = result.figures;
    result.months = energy.months;
    result.plant = energy.plant;
    figures.energy = energy.use;
    figures.sources = energy.supply.sources;
    figures.itEnergy = energy.it;
    figures.facilityEnergy = energy.facility;
    figures.drawn = named(TR("Average draw"), energy.facility / oneYear());
    figures.water = energy.water;
    figures.peakWater = facility.peakWater();
    figures.chillerCapacity = facility.chillerCapacity();
    figures.coolantReturn = energy.reuse.returning;
    figures.reusableHeat = energy.reuse.reusable;
    figures.reusedHeat = energy.reuse.reused;
    figures.heatPump = energy.reuse.heatPump;
    figures.wateredItEnergy = energy.water.hasValue()
                                  ? energy.it
                                  : zero<Energy>(TR("IT energy where water is known"), energy.water.step->note);
    figures.co2 = named(TR("CO₂e a year"), energy.facility * energy.supply.carbon);
    figures.freeCooling = energy.freeCooling;
    figures.designDryBulb = facility.designWeather().dryBulb;
    figures.designWetBulb = facility.designWeather().wetBulb;
}

} // namespace

PlantDuty dutyOf(const SiteResult& result)
{
    const Storage& storage = result.network.storage;
    PlantDuty duty{result.network.power,
                   storage.power,
                   {},
                   result.figures.doorHeat,
                   oversupplyOf(result, result.network.power + storage.power)};
    for (const HallResult& hall : result.halls)
        duty.hallLoads.push_back(hall.itDesign);
    return duty;
}

Figures figuresOfLoad(const ComputeLoad& load)
{
    return {.gpus = load.gpus,
            .racks = load.racks,
            .h100Equivalents = load.h100Equivalents,
            .memory = load.memory,
            .acceleratorPower = load.acceleratorPower,
            .computeDesign = load.design,
            .densestRack = load.densestRack,
            .floorArea = load.floorArea,
            .airHeat = load.airHeat,
            .liquidHeat = load.liquidHeat,
            .weight = load.weight,
            .hallLoad = load.hallLoad};
}

void evaluateSite(SiteResult& result)
{
    const Site& site = *result.site;
    const Catalog& catalog = result.assumptions->catalog;

    RackShelf shelf(catalog, result.assumptions->terms.exchange);
    addHalls(result, shelf);
    const ComputeLoad& load = result.load;
    Figures& figures = result.figures = figuresOfLoad(load);
    figures.parcelArea = parcelAreaOf(site);

    addNetwork(result, shelf);
    addHallLoads(result);
    addHallPlant(result);
    addHallSums(result);
    const Facility facility(site, load, dutyOf(result), *result.weather, shelf);
    result.utilization = input(site, site.utilization);
    if (result.ramp.step)
        result.utilization = named(TR("Utilisation in the ramp"), Measure::Share, result.utilization * result.ramp);
    result.meterFactor = facility.meterFactor();
    result.ownDesign = facility.ownDesign();
    result.newLoad =
        newPartOf(TR("Your IT load outside existing halls"), result.ownDesign, result, &HallResult::ownDesign);
    const EnergyYear energy = facility.yearAt(result.utilization);
    addPower(result, facility);
    addEnergy(result, facility, energy);

    addSiteMoney(result, facility, energy);
    addRatios(figures);

    checkSite(result);
}

SiteResult evaluatedLike(const SiteResult& before, Shared<Site> changed)
{
    SiteResult result{std::move(changed), before.assumptions, before.links, before.weather};
    result.ramp = before.ramp;
    evaluateSite(result);
    return result;
}

} // namespace rackatlas
