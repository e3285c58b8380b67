#include "core/atlas/weather.h"

#include "core/atlas/psychrometrics.h"
#include "core/atlas/sampled_weather.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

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

/// Shifted by so many days, `warmth` is unrelated to itself, and serves for damp and dry spells.
constexpr double dampSpellShift = 19;

/// Standard deviations of daily means, in kelvin.
struct Spread {
    double dryBulb = 0;
    double dewPoint = 0;
};

/// The spread grows with the seasons. Cool summers also have dry heat waves, far above their mean.
Spread spreadOf(const Climate& climate)
{
    constexpr double most = 3.5;
    const auto [coldest, warmest] = std::ranges::minmax(climate.meanC);
    const double seasons = warmest - coldest;
    const double airMasses = 0.7 + 0.09 * seasons;
    const double heatWaves = 0.035 * seasons * std::max(25 - warmest, 0.0);
    return {.dryBulb = std::min(airMasses + heatWaves, most), .dewPoint = std::min(airMasses, most)};
}

/// Runs in straight lines between the middles of months. `days` counts from the start of month `m`.
double seasonal(const Monthly& values, std::size_t m, double days)
{
    const double part = days / static_cast<double>(daysInMonth[m]);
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

/// An hour of a month, in any climate.
struct Moment {
    double days = 0;
    double warmth = 0;
    double damp = 0;
    double cycle = 0;
};

struct Moments {
    std::vector<Moment> all;
    /// So many, from the first on, have the month's means.
    std::size_t typical = 0;
};

Moments everyHourOf(std::size_t m)
{
    const std::array<double, hoursInDay> cycle = dailyCycle();
    Moments moments{.typical = daysInMonth[m] * hoursInDay};
    for (std::size_t h = 0; h < moments.typical; ++h) {
        const double days = static_cast<double>(h) / hoursInDay;
        moments.all.push_back({days, warmthAt(days), warmthAt(days + dampSpellShift), cycle[h % hoursInDay]});
    }
    return moments;
}

Moments someHoursOf(std::size_t m)
{
    constexpr std::size_t stride = 12;
    // They are ranked as in a middling climate, with a spread of 2.5 K and a daily range of 10 K.
    const auto heat = [](const Moment& at) { return 2.5 * at.warmth + 10 * at.cycle; };
    std::vector<Moment> ranked = everyHourOf(m).all;
    std::ranges::stable_sort(ranked, {}, heat);
    Moments moments{.typical = ranked.size() / stride};
    for (std::size_t index = stride / 2 - m % 2; index < ranked.size(); index += stride)
        moments.all.push_back(ranked[index]);
    for (const double withDamp : {0.0, 2.0, 5.0})
        moments.all.push_back(
            std::ranges::max(ranked, {}, [&](const Moment& at) { return heat(at) + withDamp * at.damp; }));
    return moments;
}

std::array<Moments, 12> monthsOf(Moments (*hoursOf)(std::size_t))
{
    std::array<Moments, 12> months;
    for (std::size_t m = 0; m < months.size(); ++m)
        months[m] = hoursOf(m);
    return months;
}

/// What the typical values lack of a mean.
double shortfall(const std::vector<double>& values, const Moments& moments, double mean)
{
    const auto count = static_cast<std::ptrdiff_t>(moments.typical);
    return mean - std::accumulate(values.begin(), values.begin() + count, 0.0) / static_cast<double>(count);
}

std::vector<double> dryBulbsIn(const Climate& climate, std::size_t m, const Moments& moments, double spread)
{
    std::vector<double> dry(moments.all.size());
    for (std::size_t h = 0; h < dry.size(); ++h) {
        const Moment& at = moments.all[h];
        dry[h] = seasonal(climate.meanC, m, at.days) + spread * at.warmth + climate.dailyRangeK[m] * at.cycle;
    }
    const double shift = shortfall(dry, moments, climate.meanC[m]);
    for (double& value : dry)
        value += shift;
    return dry;
}

/// In a humid month the warm days are the muggy ones. In a dry month damp spells come and go on their own.
std::vector<double> dewPointsIn(const Climate& climate, std::size_t m, const Moments& moments, double spread,
                                const std::vector<double>& dry)
{
    const double depression = std::max(climate.meanC[m] - climate.dewPointC[m], 0.0);
    const double withWarmth = spread * std::clamp(1.1 - depression / 20, 0.0, 1.0);
    const double onItsOwn = 0.35 * std::min(depression, 12.0);
    std::vector<double> dew(dry.size());
    for (std::size_t h = 0; h < dew.size(); ++h) {
        const Moment& at = moments.all[h];
        dew[h] = seasonal(climate.dewPointC, m, at.days) + withWarmth * at.warmth + onItsOwn * at.damp;
    }
    // Cool nights hold the dew point down, which the other hours make up for.
    for (int pass = 0; pass < 5; ++pass) {
        const double shift = shortfall(dew, moments, climate.dewPointC[m]);
        for (std::size_t h = 0; h < dew.size(); ++h)
            dew[h] = std::min(dew[h] + shift, dry[h]);
    }
    return dew;
}

SampledWeather weatherAt(const std::array<Moments, 12>& months, const Climate& climate, Length elevation)
{
    const Spread spread = spreadOf(climate);
    SampledWeather weather{.typical = {.pressure = pressureAt(elevation)}};
    weather.typical.hours.reserve(months.size() * months.front().typical);
    for (std::size_t m = 0; m < months.size(); ++m) {
        const std::vector<double> dry = dryBulbsIn(climate, m, months[m], spread.dryBulb);
        const std::vector<double> dew = dewPointsIn(climate, m, months[m], spread.dewPoint, dry);
        for (std::size_t h = 0; h < dry.size(); ++h) {
            const Temperature wet = wetBulb(dry[h] * celsius, dew[h] * celsius, weather.typical.pressure);
            (h < months[m].typical ? weather.typical.hours : weather.extreme)
                .push_back(
                    {static_cast<float>(dry[h]), static_cast<float>(wet / celsius), static_cast<std::uint8_t>(m)});
        }
    }
    return weather;
}

} // namespace

WeatherYear synthesizeYear(const Climate& climate, Length elevation)
{
    static const std::array<Moments, 12> months = monthsOf(everyHourOf);
    return weatherAt(months, climate, elevation).typical;
}

SampledWeather sampleYear(const Climate& climate, Length elevation)
{
    static const std::array<Moments, 12> months = monthsOf(someHoursOf);
    return weatherAt(months, climate, elevation);
}

} // namespace rackatlas
