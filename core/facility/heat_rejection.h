#pragma once

// The outdoor plant, hour by hour: dry coolers or towers, and chillers for the heat that those cannot take.

#include "core/facility/weather_bins.h"
#include "core/model/site.h"

#include <span>

namespace rackatlas {

struct Plant {
    HeatRejection kind = HeatRejection::DryCooler;
    Temperature approach;
    /// Of the facility's water, from supply to return.
    Temperature rise;
    double fanShare = 0;
    double carnotShare = 0;
    double maxCop = 0;
    double towerCycles = 0;
};

/// One circuit of facility water, with its own coolers and chillers.
struct Loop {
    Temperature supply;
    Power heat;
    Power designHeat;
};

/// What the plant needs in one hour.
struct PlantDraw {
    Power fans;
    Power chillers;
    /// In cubic metres a second.
    double water = 0;
    /// The heat that the chillers lift.
    Power chilled;
};

/// Compressors alone. `outdoor` is the dry bulb for an air-cooled chiller, and the wet bulb for one on towers.
double chillerCop(const Plant& plant, Temperature leavingWater, Temperature outdoor);

PlantDraw plantDraw(const Plant& plant, std::span<const Loop> loops, const Air& air);

struct PlantYear {
    Energy fans;
    Energy chillers;
    Volume water;
    /// The time in which no chiller runs.
    Duration freeCooling;
    std::array<Energy, 12> monthlyFans{};
    std::array<Energy, 12> monthlyChillers{};
    std::array<Volume, 12> monthlyWater{};
};

PlantYear plantYear(const Plant& plant, std::span<const Loop> loops, const BinnedWeather& weather);

} // namespace rackatlas
