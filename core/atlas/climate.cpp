#include "core/atlas/climate.h"

#include "core/atlas/geodesy.h"
#include "core/atlas/packed.h"
#include "core/atlas/psychrometrics.h"
#include "core/atlas/raster.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace rackatlas {
namespace {

constexpr Length reachOfNormals = 100 * kilometre;
constexpr double lapseKPerKm = 6.5;
/// How the dew point of well-mixed air falls with height.
constexpr double dewLapseKPerKm = 1.8;
/// No month is saturated from end to end.
constexpr double leastDewDepressionK = 1;

struct Metro {
    GeoPoint at;
    Length elevation;
    Climate climate;
};

std::vector<Metro> metrosIn(std::string_view table)
{
    std::vector<Metro> metros;
    for (const auto& row : tableRows(table)) {
        Climate climate{.level = ClimateLevel::Normals, .source = std::string(row.at(0))};
        if (!row.at(4).empty())
            climate.designDryBulb = numberIn(row.at(4)) * celsius;
        for (std::size_t m = 0; m < 12; ++m) {
            climate.meanC[m] = numberIn(row.at(5 + m));
            climate.dailyRangeK[m] = numberIn(row.at(17 + m));
            climate.dewPointC[m] = numberIn(row.at(29 + m));
        }
        metros.push_back({{numberIn(row.at(1)), numberIn(row.at(2))}, numberIn(row.at(3)) * metre, std::move(climate)});
    }
    return metros;
}

const Metro* nearestInReach(const std::vector<Metro>& metros, GeoPoint point)
{
    const Metro* nearest = nullptr;
    Length least = reachOfNormals;
    for (const Metro& metro : metros) {
        if (const Length away = distance(point, metro.at); away <= least) {
            nearest = &metro;
            least = away;
        }
    }
    return nearest;
}

Climate normalsAt(const Metro& metro, Length elevation)
{
    const double riseKm = (elevation - metro.elevation) / kilometre;
    Climate climate = metro.climate;
    for (std::size_t m = 0; m < 12; ++m) {
        climate.meanC[m] -= lapseKPerKm * riseKm;
        climate.dewPointC[m] =
            std::min(climate.dewPointC[m] - dewLapseKPerKm * riseKm, climate.meanC[m] - leastDewDepressionK);
    }
    if (climate.designDryBulb)
        *climate.designDryBulb -= lapseKPerKm * riseKm * kelvin;
    return climate;
}

/// The regression in docs/climate.md, on the layers that tools/atlas/climate.py lists.
Climate estimateFrom(const std::vector<double>& layers, double lat, Length elevation)
{
    const double km = elevation / kilometre;
    const double coastal = std::exp(-100 * layers.at(36) / 300);
    const double desertBelt = std::exp(-std::pow((std::abs(lat) - 26) / 9, 2));
    const double annual = std::accumulate(layers.begin(), layers.begin() + 12, 0.0) / 12 - lapseKPerKm * km;
    Climate climate;
    for (std::size_t m = 0; m < 12; ++m) {
        const double simulated = layers[m] - lapseKPerKm * km;
        const double seaAir = layers[12 + m] - lapseKPerKm * km;
        const double seaDew = layers[24 + m];
        const double mean = 0.58 + 0.99 * annual + 1.02 * (simulated - annual) + 0.56 * coastal * (seaAir - simulated);
        const double dew = -3.93 + 0.95 * simulated + 0.03 * seaDew + 0.59 * coastal * (seaDew - simulated) -
                           0.38 * std::max(simulated - seaAir, 0.0) - 0.93 * km - 6.84 * (1 - coastal) * desertBelt;
        climate.meanC[m] = mean;
        climate.dewPointC[m] = std::min(dew, mean - leastDewDepressionK);
        const double humidity = saturationPressure(climate.dewPointC[m] * celsius) / saturationPressure(mean * celsius);
        climate.dailyRangeK[m] = 20.1 - 13.9 * humidity;
    }
    return climate;
}

double toTenths(double value)
{
    return static_cast<double>(std::lround(value * 10)) / 10;
}

Climate rounded(Climate climate)
{
    for (Monthly* values : {&climate.meanC, &climate.dailyRangeK, &climate.dewPointC})
        std::ranges::transform(*values, values->begin(), toTenths);
    if (climate.designDryBulb)
        climate.designDryBulb = toTenths(*climate.designDryBulb / celsius) * celsius;
    return climate;
}

} // namespace

struct Climates::Metros {
    std::vector<Metro> all;
};

Climates::Climates(Resources resources)
    : m_resources(std::move(resources)), m_metros([read = m_resources] {
          return std::make_shared<const Metros>(Metros{metrosIn(read("atlas/normals.tsv"))});
      })
{
}

Climate Climates::at(GeoPoint point, Length elevation) const
{
    if (const Metro* metro = nearestInReach(m_metros->all, point))
        return rounded(normalsAt(*metro, elevation));
    return rounded(estimateFrom(sampleRaster(m_resources("atlas/climate.bin"), point), point.lat, elevation));
}

} // namespace rackatlas
