#include "core/facility/heat_rejection.h"

#include "core/atlas/psychrometrics.h"

#include <algorithm>

namespace rackatlas {
namespace {

// Estimates of usual design practice, in kelvin.
/// Across the plate heat exchanger that keeps glycol or tower water out of the building.
constexpr double exchangerApproach = 1.5;
/// From the leaving water down to the evaporating refrigerant.
constexpr double evaporatorApproach = 2;
/// From the entering air up to the condensing refrigerant.
constexpr double airCondenserApproach = 15;
/// From the entering tower water up to the condensing refrigerant.
constexpr double waterCondenserApproach = 7;

// Where chillers are rated, in °C: the leaving water, and the air or the tower water that enters the condenser.
constexpr double ratedLeavingWater = 6.67;
constexpr double ratedAir = 35;
constexpr double ratedTowerWater = 26.67;

constexpr double slowestFan = 0.25;
constexpr double latentHeat = 2.43e6;      // J/kg, of water at 30 °C
constexpr double airHeatCapacity = 1006;   // J/(kg·K)
constexpr double waterHeatCapacity = 4180; // J/(kg·K)
constexpr double waterDensity = 1000;      // kg/m³
/// Of the circulating water; an estimate for modern drift eliminators.
constexpr double driftShare = 2e-5;

/// Air in a tower tends towards saturation at the water's temperature, so evaporation and warming share the heat as
/// the two gaps do. Hot, dry air is cooled on its way, and the share passes 1.
double evaporatedShare(double waterC, const Air& air)
{
    const double saturated = humidityRatio(waterC * celsius, air.pressure);
    const double latent = latentHeat * std::max(saturated - air.humidityRatio, 1e-6);
    const double sensible = airHeatCapacity * (waterC - air.dryBulbC);
    return latent / std::max(latent + sensible, latent / 4);
}

/// Evaporation, the blowdown that carries its salts away, and drift.
double towerWater(const Plant& plant, Power rejected, double waterC, const Air& air)
{
    const double evaporated = rejected.si * evaporatedShare(waterC, air) / latentHeat;
    const double drift = driftShare * rejected.si / (waterHeatCapacity * plant.rise.si);
    return (evaporated * plant.towerCycles / (plant.towerCycles - 1) + drift) / waterDensity;
}

/// What an ideal machine needs for each unit of heat that it lifts.
double carnotWork(double leavingWaterC, double condensingC)
{
    const double evaporating = leavingWaterC - evaporatorApproach;
    return std::max(condensingC - evaporating, 0.0) / (evaporating + 273.15);
}

void addLoop(const Plant& plant, const Loop& loop, const Air& air, PlantDraw& draw)
{
    const bool tower = plant.kind == HeatRejection::Tower;
    const double outdoor = tower ? air.wetBulbC : air.dryBulbC;
    const double reach = outdoor + plant.approach.si + exchangerApproach;
    const double returning = loop.supply.si + plant.rise.si;
    const double freeShare = std::clamp((returning - reach) / plant.rise.si, 0.0, 1.0);

    const Power chilled = loop.heat * (1 - freeShare);
    const Power compressors = freeShare < 1 ? chilled / chillerCop(plant, loop.supply, outdoor * celsius) : Power{};
    const Power rejected = loop.heat + compressors;

    // Colder air than the plant was built for takes the same heat with less flow, and fan power goes with its cube.
    const double designGap = plant.rise.si + plant.approach.si + exchangerApproach;
    const double flow =
        std::max(slowestFan, loop.heat / loop.designHeat * designGap / std::max(designGap, returning - outdoor));
    draw.fans += plant.fanShare * loop.designHeat * (rejected / loop.heat) * (flow * flow * flow);
    draw.chillers += compressors;
    draw.chilled += chilled;
    if (tower)
        draw.water +=
            towerWater(plant, rejected, std::max(loop.supply.si, reach) - exchangerApproach + plant.rise.si / 2, air);
}

} // namespace

double chillerCop(const Plant& plant, Temperature leavingWater, Temperature outdoor)
{
    const bool tower = plant.kind == HeatRejection::Tower;
    const double ideal = carnotWork(
        leavingWater.si, outdoor.si + (tower ? plant.approach.si + waterCondenserApproach : airCondenserApproach));
    const double rated = carnotWork(ratedLeavingWater,
                                    tower ? ratedTowerWater + waterCondenserApproach : ratedAir + airCondenserApproach);
    // Friction, throttling and motor losses do not shrink when the lift falls below the one that the machine is built
    // for.
    const double losses = std::max(ideal, rated) * (1 / plant.carnotShare - 1);
    return std::min(plant.maxCop, 1 / (ideal + losses));
}

PlantDraw plantDraw(const Plant& plant, std::span<const Loop> loops, const Air& air)
{
    PlantDraw draw;
    for (const Loop& loop : loops)
        if (loop.heat > Power{} && loop.designHeat > Power{})
            addLoop(plant, loop, air, draw);
    return draw;
}

PlantYear plantYear(const Plant& plant, std::span<const Loop> loops, const BinnedWeather& weather)
{
    std::vector<PlantDraw> draws(weather.bins.size());
    std::ranges::transform(weather.bins, draws.begin(), [&](const Air& air) { return plantDraw(plant, loops, air); });

    PlantYear result;
    for (const BinnedWeather::Share& share : weather.shares) {
        const PlantDraw& draw = draws[share.bin];
        const Duration time = share.hours * hour;
        result.monthlyFans[share.month] += draw.fans * time;
        result.monthlyChillers[share.month] += draw.chillers * time;
        result.monthlyWater[share.month] += draw.water * time.si * cubicMetre;
        result.freeCooling += draw.chilled > Power{} ? Duration{} : time;
    }
    for (std::size_t index = 0; index < result.monthlyFans.size(); ++index) {
        result.fans += result.monthlyFans[index];
        result.chillers += result.monthlyChillers[index];
        result.water += result.monthlyWater[index];
    }
    return result;
}

} // namespace rackatlas
