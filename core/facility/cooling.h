#pragma once

#include "core/facility/heat_rejection.h"
#include "core/model/term.h"

namespace rackatlas {

/// What must be carried out of the building.
struct Heat {
    Term<Power> air;
    Term<Power> liquid;
};

struct CoolingYear {
    Term<Energy> roomFans;
    Term<Energy> pumps;
    Term<Energy> coolerFans;
    Term<Energy> chillers;
    Term<Volume> water;
    Term<Duration> freeCooling;
    PlantYear plant;
};

/// A site's air loop and liquid loop, sized for a design heat.
class CoolingSystem {
public:
    /// The weather must outlive the system. The design heat to air must be above zero.
    CoolingSystem(const Site& site, const BinnedWeather& weather, Heat design);

    /// At design heat, in the design weather.
    Term<Power> peakPower() const;

    /// With the same heat all year.
    CoolingYear yearAt(const Heat& heat) const;

private:
    /// Fans and pumps, and the loops' heat with what they add.
    struct Indoor {
        Term<Power> fans;
        Term<Power> pumps;
        std::array<Loop, 2> loops;
        std::vector<AnyTerm> inputs;
    };

    void readPlant(const Site& site);
    void readWeather(const Site& site);
    void sizeFansAndPumps(const Site& site);
    Indoor indoorAt(const Heat& heat) const;

    const BinnedWeather* m_weather;
    Heat m_design;
    Plant m_plant;
    std::vector<AnyTerm> m_plantInputs;
    Term<Temperature> m_rise;
    Term<Temperature> m_airLoopSupply;
    Term<Temperature> m_liquidLoopSupply;
    Term<Temperature> m_year;
    Term<Temperature> m_designDryBulb;
    Term<Temperature> m_designWetBulb;
    Term<Power> m_designFans;
    Term<Power> m_designPumps;
};

} // namespace rackatlas
