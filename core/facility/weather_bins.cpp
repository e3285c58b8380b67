#include "core/facility/weather_bins.h"

#include "core/atlas/psychrometrics.h"
#include "core/atlas/sampled_weather.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace rackatlas {
namespace {

struct Sums {
    double dryBulb = 0;
    double wetBulb = 0;
    Monthly hours{};
};

void summarize(const WeatherYear& weather, BinnedWeather& result)
{
    Monthly hours{};
    result.hours = static_cast<int>(weather.hours.size());
    result.pressure = weather.pressure;
    result.highestDryBulb = std::ranges::max(weather.hours, {}, &WeatherHour::dryBulbC).dryBulbC * celsius;
    result.highestWetBulb = std::ranges::max(weather.hours, {}, &WeatherHour::wetBulbC).wetBulbC * celsius;
    for (const WeatherHour& now : weather.hours) {
        result.monthlyMeanC[now.month] += now.dryBulbC;
        hours[now.month] += 1;
    }
    for (std::size_t index = 0; index < hours.size(); ++index) {
        result.mean += result.monthlyMeanC[index] / result.hours * celsius;
        result.monthlyMeanC[index] /= std::max(hours[index], 1.0);
        result.monthlyHours[index] = hours[index] * (year / hour) / result.hours;
    }
}

} // namespace

Air airAt(Temperature dryBulb, Temperature wetBulb, Pressure pressure)
{
    return {dryBulb.si, wetBulb.si, std::max(0.0, humidityRatioFromWetBulb(dryBulb, wetBulb, pressure))};
}

BinnedWeather binned(const WeatherYear& weather, Temperature width)
{
    BinnedWeather result;
    summarize(weather, result);

    const auto stepOf = [&](float degrees) { return static_cast<std::int64_t>(std::floor(degrees / width.si)); };
    std::unordered_map<std::int64_t, std::size_t> indexOf;
    std::vector<Sums> sums;
    result.binOfHour.reserve(weather.hours.size());
    for (const WeatherHour& now : weather.hours) {
        const auto [found, isNew] =
            indexOf.try_emplace(stepOf(now.dryBulbC) * (1LL << 32) + stepOf(now.wetBulbC), sums.size());
        Sums& bin = isNew ? sums.emplace_back() : sums[found->second];
        if (result.binOfHour.size() % 24 == 0)
            result.monthOfDay.push_back(now.month);
        result.binOfHour.push_back(static_cast<std::uint32_t>(found->second));
        bin.dryBulb += now.dryBulbC;
        bin.wetBulb += now.wetBulbC;
        bin.hours[now.month] += 1;
    }
    for (const Sums& bin : sums) {
        const double hours = std::accumulate(bin.hours.begin(), bin.hours.end(), 0.0);
        for (std::uint32_t index = 0; index < bin.hours.size(); ++index)
            if (bin.hours[index] > 0)
                result.shares.push_back({static_cast<std::uint32_t>(result.bins.size()), index,
                                         bin.hours[index] * (year / hour) / result.hours});
        result.bins.push_back(airAt(bin.dryBulb / hours * celsius, bin.wetBulb / hours * celsius, weather.pressure));
        result.binHours.push_back(hours * (year / hour) / result.hours);
    }
    const Air dampest = std::ranges::max(result.bins, {}, &Air::humidityRatio);
    result.dampestDepression = (dampest.dryBulbC - dampest.wetBulbC) * kelvin;
    return result;
}

BinnedWeather binnedNormals(const Climate& climate, Length elevation)
{
    const SampledWeather weather = sampleYear(climate, elevation);
    BinnedWeather result;
    summarize(weather.typical, result);
    const auto airOf = [&](const WeatherHour& now) {
        return airAt(now.dryBulbC * celsius, now.wetBulbC * celsius, result.pressure);
    };
    const std::size_t count = weather.typical.hours.size();
    result.binHours.assign(count, year / hour / result.hours);
    result.bins.reserve(count);
    result.shares.reserve(count);
    for (const WeatherHour& now : weather.typical.hours) {
        result.shares.push_back({static_cast<std::uint32_t>(result.bins.size()), now.month, result.binHours.front()});
        result.bins.push_back(airOf(now));
    }
    Air dampest = std::ranges::max(result.bins, {}, &Air::humidityRatio);
    for (const WeatherHour& now : weather.extreme) {
        const Air air = airOf(now);
        result.highestDryBulb = std::max(result.highestDryBulb, air.dryBulbC * celsius);
        result.highestWetBulb = std::max(result.highestWetBulb, air.wetBulbC * celsius);
        dampest = air.humidityRatio > dampest.humidityRatio ? air : dampest;
    }
    result.dampestDepression = (dampest.dryBulbC - dampest.wetBulbC) * kelvin;
    return result;
}

} // namespace rackatlas
