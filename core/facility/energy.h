#pragma once

#include "core/facility/cooling.h"
#include "core/facility/electrical.h"
#include "core/facility/heat_reuse.h"
#include "core/facility/supply.h"

namespace rackatlas {

/// Where a year's energy goes. The parts add up to the facility's.
struct EnergyUse {
    Term<Energy> compute;
    Term<Energy> network;
    Term<Energy> storage;
    Term<Energy> otherLoad;
    Term<Energy> electricalLosses;
    Term<Energy> roomFans;
    Term<Energy> pumps;
    Term<Energy> coolerFans;
    Term<Energy> chillers;
    /// All that a fixed PUE adds to the IT energy.
    Term<Energy> fixedOverhead;

    /// The sum of the four cooling parts.
    Term<Energy> cooling;
    // What the electrical losses are made of.
    Term<Energy> transformers;
    Term<Energy> distribution;
    Term<Energy> lighting;
};

/// One month of the weather year.
struct EnergyMonth {
    Energy it;
    Energy facility;
    Energy chillers;
    Volume water;
    Duration freeCooling;
};

struct EnergyYear {
    EnergyUse use;
    Term<Energy> it;
    Term<Energy> facility;
    /// The facility's energy without other tenants' share of it.
    Term<Energy> own;
    Term<Volume> water;
    Term<Volume> ownWater;
    Term<Duration> freeCooling;
    SupplyMix supply;
    ReusedHeat reuse;
    /// None where cooling is not modelled.
    std::optional<RunningPlant> plant;
    std::array<EnergyMonth, 12> months{};
};

/// What a site's halls and the other models ask of its plant, beside the compute load.
struct PlantDuty {
    Term<Power> network;
    Term<Power> storage;
    /// Each hall's IT design load, in the site's order.
    std::vector<Term<Power>> hallLoads;
    Term<Power> doorHeat;
    Term<double> oversupply;
};

/// The PUE that a site's contract bills, or else its own fixed one. Without a step where the PUE is modelled.
Term<double> fixedPueOf(const Site& site);

/// A site's power and cooling, sized for its design load.
class Facility {
public:
    /// The site, the load and the weather must outlive the facility.
    Facility(const Site& site, const ComputeLoad& load, const PlantDuty& duty, const BinnedWeather& weather,
             const RackShelf& shelf);

    /// Compute, network and storage.
    const Term<Power>& ownDesign() const { return m_ownDesign; }
    /// With other tenants' load.
    const Term<Power>& itDesign() const { return m_itDesign; }
    /// From the grid, at design load in the design weather.
    const Term<Power>& peak() const { return m_peak; }

    /// It has no value where a fixed PUE leaves the water unknown.
    Term<Flow> peakWater() const;
    Term<Power> chillerCapacity() const;
    const DesignWeather& designWeather() const { return m_designWeather; }

    /// A load as the site's meter corrects it, if it has one.
    Term<Power> metered(const Term<Power>& load) const { return m_meterFactor.step ? load * m_meterFactor : load; }
    const Term<double>& meterFactor() const { return m_meterFactor; }

    EnergyYear yearAt(const Term<double>& utilization) const;

private:
    struct Systems {
        ElectricalChain electrical;
        CoolingSystem cooling;
        Term<Power> transformerPeak;
        /// Of the heat that is not liquid.
        Term<double> doorShare;
    };

    void readMeter();

    void addModelled(const Systems& systems, const Term<Power>& itLoad, const Term<Power>& liquidHeat,
                     EnergyYear& result) const;
    void addFixed(EnergyYear& result) const;

    const Site* m_site;
    const ComputeLoad* m_load;
    const BinnedWeather* m_weather;
    Term<Power> m_network;
    Term<Power> m_storage;
    Term<Power> m_ownDesign;
    Term<Power> m_itDesign;
    Term<Power> m_peak;
    DesignWeather m_designWeather;
    Term<Temperature> m_coolantRise;
    Term<double> m_meterFactor;
    Term<double> m_fixedPue;
    Exchange m_exchange;
    /// None where the PUE is fixed or there is no load.
    std::optional<Systems> m_systems;
};

} // namespace rackatlas
