#pragma once

#include "core/atlas/weather.h"

namespace rackatlas {

/// The outdoor air of one hour, or of many that are alike.
struct Air {
    double dryBulbC = 0;
    double wetBulbC = 0;
    double humidityRatio = 0;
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
    /// For each hour of the weather, in order.
    std::vector<std::uint32_t> binOfHour;
    /// 0 to 11, for each 24 of those hours.
    std::vector<std::uint8_t> monthOfDay;
    /// Scaled to 8,760 hours in all.
    std::vector<Share> shares;
    std::vector<double> binHours;
    Monthly monthlyHours{};

    int hours = 0;
    Pressure pressure;
    Temperature mean;
    Temperature highestDryBulb;
    Temperature highestWetBulb;
    /// From the dry bulb down to the wet bulb, in the hour with the most vapour.
    Temperature dampestDepression;
    Monthly monthlyMeanC{};
};

/// Hours are alike if their dry and wet bulbs fall in the same steps of `width`. Wider steps blur the temperature at
/// which the chillers start. The year must not be empty.
BinnedWeather binned(const WeatherYear& weather, Temperature width = 0.3 * kelvin);

/// Bins straight from the monthly normals, for a year's sums and the design weather. They know no order of hours, so
/// nothing that is of one day or hour can be read from them.
BinnedWeather binnedNormals(const Climate& climate, Length elevation);

} // namespace rackatlas
