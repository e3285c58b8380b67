#include "core/facility/energy.h"

#include "core/facility/coolant.h"
#include "core/facility/redundancy.h"
#include "core/model/input.h"

namespace rackatlas {
namespace {

constexpr const char* noWater = TR("A fixed PUE replaces the cooling model. Give a fixed WUE to count water.");

} // namespace

Term<double> fixedPueOf(const Site& site)
{
    if (const Offer* contract = site.contract(); contract && contract->billedPue)
        return input(*contract, contract->billedPue);
    return site.fixedPue ? input(site, site.fixedPue) : Term<double>();
}

Facility::Facility(const Site& site, const ComputeLoad& load, const PlantDuty& duty, const BinnedWeather& weather,
                   const RackShelf& shelf)
    : m_site(&site),
      m_load(&load),
      m_weather(&weather),
      m_network(duty.network),
      m_storage(duty.storage),
      m_designWeather(designWeatherOf(site, weather, shelf.catalog())),
      m_coolantRise(coolantRiseOf(load, site)),
      m_fixedPue(fixedPueOf(site)),
      m_exchange(shelf.exchange())
{
    const bool shared = *load.otherLoad > Power{};
    m_ownDesign = named(shared ? TR("Your IT design load") : TR("IT design load"), load.design + m_network + m_storage);
    m_itDesign = shared ? named(TR("IT design load"), m_ownDesign + load.otherLoad) : m_ownDesign;
    readMeter();
    const char* peakLabel = TR("Peak grid load");
    if (m_fixedPue.step || *m_itDesign == Power{}) {
        m_peak = named(peakLabel, m_fixedPue.step ? m_itDesign * m_fixedPue : m_itDesign);
        return;
    }
    const ElectricalChain electrical(site, m_itDesign, distributionOf(site, duty.hallLoads, m_itDesign));
    const Term<Power> indoors = named(TR("Design load in the building"),
                                      m_itDesign + electrical.indoorLoss(m_itDesign) + electrical.houseLoad());
    const Term<Power> air = named(TR("Design heat to air, with losses"), indoors - load.liquidHeat);
    const Heat heat{named(TR("Design heat to the rooms' air"), air - duty.doorHeat), duty.doorHeat, load.liquidHeat};
    const CoolingSystem cooling(site, weather,
                                {heat, duty.oversupply, m_coolantRise, Redundancies(site).cooling, m_designWeather});
    const Term<Power> carried = named(TR("Peak load on the transformers"), indoors + cooling.peakPower());
    m_peak = named(peakLabel, carried + electrical.transformerLoss(carried, carried),
                   TR("Every rack at its design load, in the design weather."));
    m_systems = Systems{electrical, cooling, carried,
                        named(TR("Rear doors' share of that"), Measure::Share, duty.doorHeat / air)};
}

void Facility::readMeter()
{
    const Site& site = *m_site;
    const ComputeLoad& load = *m_load;
    if (!site.meteredLoad)
        return;
    const Term<Power> modelled = named(TR("Modelled average IT load"),
                                       load.idle + (load.busy - load.idle) * input(site, site.utilization) + m_network +
                                           m_storage + load.otherLoad * input(site, site.otherLoadDraw));
    if (*modelled > Power{})
        m_meterFactor = named(TR("Metered over modelled load"), input(site, site.meteredLoad) / modelled);
}

Term<Flow> Facility::peakWater() const
{
    const Site& site = *m_site;
    const char* label = TR("Water on the thirstiest day");
    if (site.fixedWue)
        return named(label, Measure::DailyVolume, m_itDesign * input(site, site.fixedWue),
                     TR("At design load. A fixed WUE knows no seasons."));
    if (m_systems)
        return m_systems->cooling.peakWater();
    return *m_itDesign > Power{} ? absent<Flow>(label, noWater, Measure::DailyVolume)
                                 : zero<Flow>(label, TR("There is no IT load yet."), Measure::DailyVolume);
}

Term<Power> Facility::chillerCapacity() const
{
    if (m_systems)
        return m_systems->cooling.chillerCapacity();
    const char* label = TR("Chillers installed");
    return *m_itDesign > Power{} ? absent<Power>(label, TR("A fixed PUE replaces the cooling and loss models."))
                                 : zero<Power>(label, TR("There is no IT load yet."));
}

EnergyYear Facility::yearAt(const Term<double>& utilization) const
{
    const Site& site = *m_site;
    const ComputeLoad& load = *m_load;
    const bool shared = *load.otherLoad > Power{};
    const Term<Power> compute =
        named(TR("Average compute load"), metered(load.idle + (load.busy - load.idle) * utilization));
    const Term<Power> other =
        named(TR("Average other load"), metered(load.otherLoad * input(site, site.otherLoadDraw)));
    const Term<Power> own = compute + metered(m_network) + metered(m_storage);
    const Term<Power> itLoad = named(TR("Average IT load"), shared ? own + other : own);

    EnergyYear result;
    result.use.compute = named(TR("Compute"), compute * oneYear());
    result.use.network = named(TR("Network"), metered(m_network) * oneYear());
    result.use.storage = named(TR("Storage"), metered(m_storage) * oneYear());
    result.use.otherLoad = named(TR("Other tenants"), other * oneYear());
    result.it = named(TR("IT energy a year"), itLoad * oneYear());
    const Term<Power> liquidHeat = named(TR("Average heat to liquid"),
                                         metered(load.liquidIdle + (load.liquidBusy - load.liquidIdle) * utilization));
    result.reuse = reusedHeatOf(site, liquidHeat, m_coolantRise, *m_weather, m_designWeather.year);
    if (m_systems)
        addModelled(*m_systems, itLoad, liquidHeat, result);
    else
        addFixed(result);
    if (site.fixedWue) {
        result.water = named(TR("Water a year"), result.it * input(site, site.fixedWue));
        for (EnergyMonth& part : result.months)
            part.water = part.it * *site.fixedWue;
    }

    result.supply = supplyMixOf(site, result.facility, m_exchange);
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
    const Term<Power> air = named(TR("Average heat to air"), indoors - liquidHeat);
    const Term<Power> doors = named(TR("Average heat to rear doors"), air * systems.doorShare);
    const CoolingYear cooling = systems.cooling.yearAt(
        {named(TR("Average heat to the rooms' air"), air - doors), doors, liquidHeat, result.reuse.taken});
    const Term<Energy> coolingEnergy =
        named(TR("Cooling energy"), cooling.chillers + cooling.coolerFans + cooling.roomFans + cooling.pumps);
    const Term<Power> carried = named(TR("Average load on the transformers"), indoors + coolingEnergy / oneYear());

    EnergyUse& use = result.use;
    use.transformers =
        named(TR("Transformers"), electrical.transformerLoss(carried, systems.transformerPeak) * oneYear());
    use.distribution = named(TR("UPS and wiring"), indoorLoss * oneYear());
    use.lighting = named(TR("Lighting and standby"), electrical.houseLoad() * oneYear());
    use.electricalLosses =
        named(TR("Electrical losses and lighting"), use.distribution + use.transformers + use.lighting);
    use.cooling = coolingEnergy;
    use.roomFans = cooling.roomFans;
    use.pumps = cooling.pumps;
    use.coolerFans = cooling.coolerFans;
    use.chillers = cooling.chillers;
    use.fixedOverhead = zero<Energy>(TR("Overhead at fixed PUE"), TR("The PUE is modelled."));
    result.facility = named(TR("Facility energy a year"), result.it + coolingEnergy + use.electricalLosses);
    result.water = cooling.water;
    result.freeCooling = cooling.freeCooling;
    result.plant = cooling.running;

    const Energy steady = *result.facility - cooling.plant.fans - cooling.plant.chillers;
    for (std::size_t index = 0; index < result.months.size(); ++index) {
        const double share = m_weather->monthlyHours[index] * hour / year;
        const Energy chillers = cooling.plant.monthlyChillers[index];
        result.months[index] = {*result.it * share, steady * share + cooling.plant.monthlyFans[index] + chillers,
                                chillers, cooling.plant.monthlyWater[index], cooling.plant.monthlyFreeCooling[index]};
    }
}

void Facility::addFixed(EnergyYear& result) const
{
    const char* why =
        m_fixedPue.step ? TR("A fixed PUE replaces the cooling and loss models.") : TR("There is no IT load yet.");
    EnergyUse& use = result.use;
    use.electricalLosses = zero<Energy>(TR("Electrical losses and lighting"), why);
    use.transformers = zero<Energy>(TR("Transformers"), why);
    use.distribution = zero<Energy>(TR("UPS and wiring"), why);
    use.lighting = zero<Energy>(TR("Lighting and standby"), why);
    use.cooling = zero<Energy>(TR("Cooling energy"), why);
    use.roomFans = zero<Energy>(TR("Air handlers"), why);
    use.pumps = zero<Energy>(TR("Pumps"), why);
    use.coolerFans = zero<Energy>(TR("Cooler fans"), why);
    use.chillers = zero<Energy>(TR("Chillers"), why);
    result.facility = named(TR("Facility energy a year"), m_fixedPue.step ? result.it * m_fixedPue : result.it);
    use.fixedOverhead = named(TR("Overhead at fixed PUE"), result.facility - result.it);
    result.water = *result.it > Energy{} ? absent<Volume>(TR("Water a year"), noWater)
                                         : zero<Volume>(TR("Water a year"), TR("There is no IT load yet."));
    result.freeCooling = absent<Duration>(TR("Hours without chillers"), why);
    for (std::size_t index = 0; index < result.months.size(); ++index) {
        const double share = m_weather->monthlyHours[index] * hour / year;
        result.months[index] = {*result.it * share, *result.facility * share};
    }
}

} // namespace rackatlas
