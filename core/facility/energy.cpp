#include "core/facility/energy.h"

#include "core/model/input.h"

namespace rackatlas {

Facility::Facility(const Site& site, const ComputeLoad& load, Term<Power> network, Term<Power> storage,
                   const BinnedWeather& weather)
    : m_site(&site), m_load(&load), m_weather(&weather), m_network(std::move(network)), m_storage(std::move(storage))
{
    const bool shared = *load.otherLoad > Power{};
    m_ownDesign = named(shared ? TR("Your IT design load") : TR("IT design load"), load.design + m_network + m_storage);
    m_itDesign = shared ? named(TR("IT design load"), m_ownDesign + load.otherLoad) : m_ownDesign;
    const char* peakLabel = TR("Peak grid load");
    if (site.fixedPue || *m_itDesign == Power{}) {
        m_peak = named(peakLabel, site.fixedPue ? m_itDesign * input(site, site.fixedPue) : m_itDesign);
        return;
    }
    const ElectricalChain electrical(site, m_itDesign);
    const Term<Power> indoors = named(TR("Design load in the building"),
                                      m_itDesign + electrical.indoorLoss(m_itDesign) + electrical.houseLoad());
    const CoolingSystem cooling(
        site, weather, {named(TR("Design heat to air, with losses"), indoors - load.liquidHeat), load.liquidHeat});
    const Term<Power> carried = named(TR("Peak load on the transformers"), indoors + cooling.peakPower());
    m_peak = named(peakLabel, carried + electrical.transformerLoss(carried, carried),
                   TR("Every rack at its design load, in the design weather."));
    m_systems = Systems{electrical, cooling, carried};
}

EnergyYear Facility::yearAt(const Term<double>& utilization) const
{
    const Site& site = *m_site;
    const ComputeLoad& load = *m_load;
    const bool shared = *load.otherLoad > Power{};
    const Term<Power> compute = named(TR("Average compute load"), load.idle + (load.busy - load.idle) * utilization);
    const Term<Power> other = named(TR("Average other load"), load.otherLoad * input(site, site.otherLoadDraw));
    const Term<Power> own = compute + m_network + m_storage;
    const Term<Power> itLoad = named(TR("Average IT load"), shared ? own + other : own);

    EnergyYear result;
    result.use.compute = named(TR("Compute"), compute * oneYear());
    result.use.network = named(TR("Network"), m_network * oneYear());
    result.use.storage = named(TR("Storage"), m_storage * oneYear());
    result.use.otherLoad = named(TR("Other tenants"), other * oneYear());
    result.it = named(TR("IT energy a year"), itLoad * oneYear());
    if (m_systems) {
        const Term<Power> liquidHeat =
            named(TR("Average heat to liquid"), load.liquidIdle + (load.liquidBusy - load.liquidIdle) * utilization);
        addModelled(*m_systems, itLoad, liquidHeat, result);
    } else {
        addFixed(result);
    }
    if (site.fixedWue) {
        result.water = named(TR("Water a year"), result.it * input(site, site.fixedWue));
        for (EnergyMonth& part : result.months)
            part.water = part.it * *site.fixedWue;
    }

    result.own = result.facility;
    result.ownWater = result.water;
    if (*other > Power{}) {
        const Term<double> share = named(TR("Your share of the IT energy"), Measure::Share, own / itLoad);
        result.own = named(TR("Your energy a year"), result.facility * share);
        if (result.water.hasValue())
            result.ownWater = named(TR("Your water a year"), result.water * share);
    }
    return result;
}

void Facility::addModelled(const Systems& systems, const Term<Power>& itLoad, const Term<Power>& liquidHeat,
                           EnergyYear& result) const
{
    const ElectricalChain& electrical = systems.electrical;
    const Term<Power> indoorLoss = electrical.indoorLoss(itLoad);
    const Term<Power> indoors = named(TR("Average load in the building"), itLoad + indoorLoss + electrical.houseLoad());
    const CoolingYear cooling =
        systems.cooling.yearAt({named(TR("Average heat to air"), indoors - liquidHeat), liquidHeat});
    const Term<Energy> coolingEnergy =
        named(TR("Cooling energy"), cooling.chillers + cooling.coolerFans + cooling.roomFans + cooling.pumps);
    const Term<Power> carried = named(TR("Average load on the transformers"), indoors + coolingEnergy / oneYear());

    EnergyUse& use = result.use;
    use.electricalLosses =
        named(TR("Electrical losses and lighting"),
              (indoorLoss + electrical.transformerLoss(carried, systems.transformerPeak) + electrical.houseLoad()) *
                  oneYear());
    use.roomFans = cooling.roomFans;
    use.pumps = cooling.pumps;
    use.coolerFans = cooling.coolerFans;
    use.chillers = cooling.chillers;
    use.fixedOverhead = zero<Energy>(TR("Overhead at fixed PUE"), TR("The PUE is modelled."));
    result.facility = named(TR("Facility energy a year"), result.it + coolingEnergy + use.electricalLosses);
    result.water = cooling.water;
    result.freeCooling = cooling.freeCooling;

    const Energy steady = *result.facility - cooling.plant.fans - cooling.plant.chillers;
    for (std::size_t index = 0; index < result.months.size(); ++index) {
        const double share = m_weather->monthlyHours[index] * hour / year;
        const Energy chillers = cooling.plant.monthlyChillers[index];
        result.months[index] = {*result.it * share, steady * share + cooling.plant.monthlyFans[index] + chillers,
                                chillers, cooling.plant.monthlyWater[index]};
    }
}

void Facility::addFixed(EnergyYear& result) const
{
    const Site& site = *m_site;
    const char* why =
        site.fixedPue ? TR("A fixed PUE replaces the cooling and loss models.") : TR("There is no IT load yet.");
    EnergyUse& use = result.use;
    use.electricalLosses = zero<Energy>(TR("Electrical losses and lighting"), why);
    use.roomFans = zero<Energy>(TR("Air handlers"), why);
    use.pumps = zero<Energy>(TR("Pumps"), why);
    use.coolerFans = zero<Energy>(TR("Cooler fans"), why);
    use.chillers = zero<Energy>(TR("Chillers"), why);
    result.facility =
        named(TR("Facility energy a year"), site.fixedPue ? result.it * input(site, site.fixedPue) : result.it);
    use.fixedOverhead = named(TR("Overhead at fixed PUE"), result.facility - result.it);
    result.water = *result.it > Energy{}
                       ? absent<Volume>(TR("Water a year"),
                                        TR("A fixed PUE replaces the cooling model. Give a fixed WUE to count water."))
                       : zero<Volume>(TR("Water a year"), TR("There is no IT load yet."));
    result.freeCooling = absent<Duration>(TR("Hours without chillers"), why);
    for (std::size_t index = 0; index < result.months.size(); ++index) {
        const double share = m_weather->monthlyHours[index] * hour / year;
        result.months[index] = {*result.it * share, *result.facility * share};
    }
}

Term<Mass> emissionsOf(const Site& site, const Term<Energy>& energy)
{
    const Sourced<CarbonIntensity>& local = site.place.market.carbon;
    return named(TR("CO₂e a year"), energy * input(site, site.gridCarbon, located(site, local.value, local.source)));
}

} // namespace rackatlas
