#pragma once

#include "core/atlas/weather.h"

namespace rackatlas {

/// The outdoor air of one hour, or of many that are alike.
struct Air {
    double dryBulbC = 0;
    double wetBulbC = 0;
    double humidityRatio = 0;
    Pressure pressure;
};

Air airAt(Temperature dryBulb, Temperature wetBulb, Pressure pressure);

/// A weather year made ready for the cooling model: hours that are alike are simulated once.
struct BinnedWeather {
    /// The hours that one bin has in one month.
    struct Share {
        std::uint32_t bin = 0;
        std::uint32_t month = 0;
        double hours = 0;
    };

    /// Each holds the mean of its hours.
    std::vector<Air> bins;
    /// Scaled to 8,760 hours in all.
    std::vector<Share> shares;
    Monthly monthlyHours{};

    int hours = 0;
    Pressure pressure;
    Temperature mean;
    Temperature highestDryBulb;
    Temperature highestWetBulb;
    Monthly monthlyMeanC{};
};

/// Hours are alike if their dry and wet bulbs fall in the same steps of `width`. Wider steps than the default blur the
/// temperature at which the chillers start, by more than 0.1% of the outdoor plant's energy. The year must not be
/// empty.
BinnedWeather binned(const WeatherYear& weather, Temperature width = 0.3 * kelvin);

} // namespace rackatlas
