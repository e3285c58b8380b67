#include "core/atlas/psychrometrics.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr double molarMassRatio = 0.621945; // of water to dry air
constexpr double dryAirHeat = 1.006;        // kJ/(kg K)
constexpr double vapourHeat = 1.86;         // kJ/(kg K)

/// Liquid water or ice.
struct Phase {
    /// Buck's equation: Pa = atZero · exp((a − t/b) · t/(c + t)).
    double atZero;
    double a;
    double b;
    double c;
    double latentHeat;   // kJ/kg at 0 °C
    double specificHeat; // kJ/(kg K)

    [[nodiscard]] double saturation(double t) const { return atZero * std::exp((a * b - t) * t / (b * (c + t))); }

    /// The derivative of the logarithm of `saturation`.
    [[nodiscard]] double growth(double t) const { return (a * b * c - t * (2 * c + t)) / (b * (c + t) * (c + t)); }

    /// The heat that turns a kilogram at `from` into vapour at `to`.
    [[nodiscard]] double heatToVapour(double from, double to) const
    {
        return latentHeat + vapourHeat * to - specificHeat * from;
    }
};

constexpr Phase water{611.21, 18.678, 234.5, 257.14, 2501, 4.186};
constexpr Phase ice{611.15, 23.036, 333.7, 279.82, 2830, 2.1};

const Phase& phaseAt(Temperature temperature)
{
    return temperature < 0 * celsius ? ice : water;
}

double ratioOf(double vapourPa, double totalPa)
{
    // At the boiling point there is no dry air left to divide by.
    return molarMassRatio * vapourPa / std::max(totalPa - vapourPa, 0.01 * totalPa);
}

/// The vapour pressure of air that evaporation has cooled from `dry` to `wet`.
double vapourAfterCooling(const Phase& phase, double dry, double wet, double ratio, double totalPa)
{
    const double heat = ratio * phase.heatToVapour(wet, dry) + dryAirHeat * (dry - wet);
    return totalPa * heat / (molarMassRatio * phase.heatToVapour(wet, wet) + heat);
}

} // namespace

Pressure saturationPressure(Temperature temperature)
{
    return phaseAt(temperature).saturation(temperature / celsius) * pascal;
}

Pressure pressureAt(Length elevation)
{
    return 101325 * std::pow(1 - 2.25577e-5 * (elevation / metre), 5.2559) * pascal;
}

double humidityRatio(Temperature dewPoint, Pressure pressure)
{
    return ratioOf(saturationPressure(dewPoint) / pascal, pressure / pascal);
}

double humidityRatioFromWetBulb(Temperature dryBulb, Temperature wetBulb, Pressure pressure)
{
    const double dry = dryBulb / celsius;
    const double wet = std::min(wetBulb / celsius, dry);
    const Phase& phase = phaseAt(wet * celsius);
    const double heat = humidityRatio(wet * celsius, pressure) * phase.heatToVapour(wet, wet);
    return std::max((heat - dryAirHeat * (dry - wet)) / phase.heatToVapour(wet, dry), 0.0);
}

Temperature wetBulb(Temperature dryBulb, Temperature dewPoint, Pressure pressure)
{
    if (dewPoint >= dryBulb)
        return dryBulb;
    const double dry = dryBulb / celsius;
    const double dew = dewPoint / celsius;
    const double totalPa = pressure / pascal;
    const double ratio = humidityRatio(dewPoint, pressure);
    // Just around freezing both a wet and an iced bulb can balance; the wet one is taken.
    const bool frozen = dew < 0 && (dry < 0 || vapourAfterCooling(water, dry, 0, ratio, totalPa) < water.atZero);
    const Phase& phase = frozen ? ice : water;

    // Newton's method, for the temperature at which the cooled air is just saturated.
    double wet = dry - (dry - dew) * (dry > 15 ? 0.6 : 0.3);
    for (int pass = 0; pass < 50; ++pass) {
        const double saturated = phase.saturation(wet);
        const double vapour = vapourAfterCooling(phase, dry, wet, ratio, totalPa);
        const double vapourPerKelvin = (totalPa - vapour) * dryAirHeat / (molarMassRatio * phase.latentHeat);
        const double change = (vapour - saturated) / (saturated * phase.growth(wet) + vapourPerKelvin);
        wet = std::clamp(wet + change, dew, dry);
        if (std::abs(change) < 0.02)
            break;
    }
    return wet * celsius;
}

} // namespace rackatlas
