#include "core/atlas/weather.h"

#include "core/atlas/psychrometrics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace rackatlas {
namespace {

constexpr std::size_t hoursInDay = 24;
constexpr std::array<std::size_t, 12> daysInMonth{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

/// A month of warm and cool spells, in standard deviations: 31 quantiles of the normal distribution. The average days
/// come last, so that a short month keeps the extremes.
constexpr std::array<double, 31> warmth{-0.25, -0.93, -1.21, -0.60, 0.25,  0.81, 1.21, 0.60,  -0.33, -1.06, -2.14,
                                        -0.81, -0.16, 0.70,  1.66,  2.14,  1.06, 0.16, -0.70, -1.66, -1.40, -0.42,
                                        0.51,  1.40,  0.93,  0.42,  -0.51, 0.33, 0.08, -0.08, 0.00};

/// From −0.5 at 05:00 to 0.5 at 15:00, rising faster than it falls.
std::array<double, hoursInDay> dailyCycle()
{
    std::array<double, hoursInDay> cycle{};
    for (std::size_t h = 0; h < hoursInDay; ++h) {
        const auto sinceDawn = static_cast<double>((h + hoursInDay - 5) % hoursInDay);
        const double phase = sinceDawn < 10 ? sinceDawn / 10 : 1 + (sinceDawn - 10) / 14;
        cycle[h] = -0.5 * std::cos(std::numbers::pi * phase);
    }
    return cycle;
}

/// The standard deviation of daily means: small where the seasons are weak.
double spreadOf(const Climate& climate)
{
    const auto [coldest, warmest] = std::ranges::minmax(climate.meanC);
    return std::min(3.5, 0.7 + 0.09 * (warmest - coldest));
}

/// Runs in straight lines between the middles of months. `part` goes from 0 to 1 through month `m`.
double seasonal(const Monthly& values, std::size_t m, double part)
{
    const double neighbour = values[(part < 0.5 ? m + 11 : m + 1) % 12];
    return values[m] + (neighbour - values[m]) * std::abs(part - 0.5);
}

/// The warmth at a time in days, which changes from one afternoon to the next.
double warmthAt(double days)
{
    const double sinceAfternoon = days + static_cast<double>(warmth.size()) - 15.0 / hoursInDay;
    const auto day = static_cast<std::size_t>(sinceAfternoon);
    const double before = warmth[day % warmth.size()];
    return before + (warmth[(day + 1) % warmth.size()] - before) * (sinceAfternoon - static_cast<double>(day));
}

void shiftToMean(std::span<double> values, double mean)
{
    const double shift = mean - std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    for (double& value : values)
        value += shift;
}

} // namespace

WeatherYear synthesizeYear(const Climate& climate, Length elevation)
{
    const std::array<double, hoursInDay> cycle = dailyCycle();
    const double spread = spreadOf(climate);
    WeatherYear weather{.pressure = pressureAt(elevation)};
    weather.hours.reserve(365 * hoursInDay);
    for (std::size_t m = 0; m < 12; ++m) {
        const std::size_t hours = daysInMonth[m] * hoursInDay;
        std::vector<double> dry(hours);
        std::vector<double> dew(hours);
        for (std::size_t h = 0; h < hours; ++h) {
            const double part = static_cast<double>(h) / static_cast<double>(hours);
            const double anomaly = spread * warmthAt(static_cast<double>(h) / hoursInDay);
            dry[h] = seasonal(climate.meanC, m, part) + anomaly + climate.dailyRangeK[m] * cycle[h % hoursInDay];
            dew[h] = seasonal(climate.dewPointC, m, part) + 0.7 * anomaly;
        }
        shiftToMean(dry, climate.meanC[m]);
        shiftToMean(dew, climate.dewPointC[m]);
        for (std::size_t h = 0; h < hours; ++h) {
            const Temperature wet = wetBulb(dry[h] * celsius, dew[h] * celsius, weather.pressure);
            weather.hours.push_back(
                {static_cast<float>(dry[h]), static_cast<float>(wet / celsius), static_cast<std::uint8_t>(m)});
        }
    }
    return weather;
}

} // namespace rackatlas
