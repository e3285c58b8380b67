#pragma once

#include "core/model/place.h"

#include <cstdint>
#include <vector>

namespace rackatlas {

struct WeatherHour {
    float dryBulbC = 0;
    float wetBulbC = 0;
    /// 0 to 11.
    std::uint8_t month = 0;

    bool operator==(const WeatherHour&) const = default;
};

struct WeatherYear {
    std::vector<WeatherHour> hours;
    Pressure pressure;

    bool operator==(const WeatherYear&) const = default;
};

/// The 8,760 hours of a typical year from midnight on 1 January, with the climate's monthly means. Warm and cool days
/// fall on the same dates in every climate, so that a small change of climate is a small change of every hour.
WeatherYear synthesizeYear(const Climate& climate, Length elevation);

} // namespace rackatlas
