#include "core/atlas/raster.h"

#include "core/atlas/byte_reader.h"
#include "core/atlas/packed.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>

namespace rackatlas {
namespace {

constexpr std::size_t headerWords = 4;

std::size_t wordAt(std::string_view file, std::size_t index)
{
    ByteReader::require(4 * index + 4 <= file.size());
    std::size_t word = 0;
    for (std::size_t byte = 0; byte < 4; ++byte)
        word |= std::size_t{static_cast<std::uint8_t>(file[4 * index + byte])} << (8 * byte);
    return word;
}

std::vector<std::int16_t> tileAt(std::string_view file, std::size_t index)
{
    const std::size_t start = wordAt(file, headerWords + index);
    const std::size_t end = wordAt(file, headerWords + index + 1);
    ByteReader::require(start <= end && end <= file.size());
    const std::string bytes = inflated(file.substr(start, end - start));
    std::vector<std::int16_t> values(bytes.size() / 2);
    std::int16_t value = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const int low = static_cast<std::uint8_t>(bytes[i]);
        const int high = static_cast<std::uint8_t>(bytes[values.size() + i]);
        value = static_cast<std::int16_t>(value + low + 256 * high);
        values[i] = value;
    }
    return values;
}

} // namespace

std::vector<double> sampleRaster(std::string_view file, GeoPoint point)
{
    if (!std::isfinite(point.lat) || !std::isfinite(point.lon))
        throw std::invalid_argument("a latitude or longitude is not a number");
    const std::size_t rows = wordAt(file, 0);
    const std::size_t side = wordAt(file, 1);
    const std::size_t layers = wordAt(file, 2);
    const double step = static_cast<double>(wordAt(file, 3)) / 1000;
    ByteReader::require(side > 0 && rows >= side);

    const double cellsPerDegree = static_cast<double>(rows) / 180;
    const double y = std::max((90 - std::max(point.lat, -90.0)) * cellsPerDegree - 0.5, 0.0);
    // One turn is added, to keep x positive just east of 180°.
    const double x = (std::remainder(point.lon, 360) + 180 + 360) * cellsPerDegree - 0.5;
    const auto row = static_cast<std::size_t>(y);
    const std::size_t column = static_cast<std::size_t>(x) % (2 * rows);
    const double south = y - std::floor(y);
    const double east = x - std::floor(x);

    const std::vector<std::int16_t> tile = tileAt(file, row / side * (2 * rows / side) + column / side);
    const std::size_t width = side + 1;
    ByteReader::require(tile.size() == layers * width * width);
    const auto along = [&](std::size_t at) { return std::lerp(tile[at], tile[at + 1], east); };
    std::vector<double> values(layers);
    for (std::size_t layer = 0; layer < layers; ++layer) {
        const std::size_t corner = (layer * width + row % side) * width + column % side;
        values[layer] = step * std::lerp(along(corner), along(corner + width), south);
    }
    return values;
}

} // namespace rackatlas
