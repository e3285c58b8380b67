#include "core/atlas/map_layers.h"

#include "core/atlas/byte_reader.h"
#include "core/atlas/packed.h"

#include <algorithm>

namespace rackatlas {
namespace {

TileShape bounded(std::vector<TilePoint> points)
{
    TilePoint low = points.front();
    TilePoint high = low;
    for (const TilePoint point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {std::move(points), low, high};
}

MapTile decoded(std::string_view stream)
{
    MapTile tile;
    if (stream.empty())
        return tile;
    const std::string bytes = inflated(stream);
    ByteReader reader(bytes);
    for (std::vector<TileShape>& layer : tile.layers)
        for (std::vector<TilePoint>& points : reader.shapes<TilePoint>())
            layer.push_back(bounded(std::move(points)));
    return tile;
}

} // namespace

std::vector<MapName> mapNames(const Resources& resources)
{
    const std::string bytes = inflated(resources("atlas/map-names.bin"));
    ByteReader reader(bytes);
    std::vector<MapName> names(reader.count());
    for (MapName& name : names) {
        name.text = reader.text();
        name.isState = reader.number() != 0;
        const double lon = reader.signedNumber() / packedUnitsPerDegree;
        name.at = project({reader.signedNumber() / packedUnitsPerDegree, lon});
        name.leastScale = reader.number();
        name.greatestScale = reader.number();
    }
    return names;
}

MapLayers::MapLayers(Resources resources) : m_resources(std::move(resources)) {}

int MapLayers::tilesAcross(MapDetail detail) const
{
    const std::scoped_lock lock(m_mutex);
    return levelOf(detail).across;
}

std::shared_ptr<const MapTile> MapLayers::tile(MapDetail detail, int column, int row) const
{
    const std::scoped_lock lock(m_mutex);
    const Level& level = levelOf(detail);
    if (row < 0 || row >= level.across)
        return std::make_shared<const MapTile>();
    column = (column % level.across + level.across) % level.across;

    Kept& kept = m_kept[{detail, column, row}];
    kept.lastUse = ++m_uses;
    if (!kept.tile)
        kept.tile = std::make_shared<const MapTile>(decoded(level.streams.at(row * level.across + column)));
    if (m_kept.size() > tilesKept)
        m_kept.erase(std::ranges::min_element(m_kept, {}, [](const auto& entry) { return entry.second.lastUse; }));
    return kept.tile;
}

const MapLayers::Level& MapLayers::levelOf(MapDetail detail) const
{
    static constexpr std::array files{"atlas/map-world.bin", "atlas/map-region.bin", "atlas/map-local.bin"};
    const auto index = static_cast<std::size_t>(detail);
    Level& level = m_levels.at(index);
    if (level.across == 0) {
        ByteReader reader(m_resources(files.at(index)));
        const std::size_t across = reader.count();
        ByteReader::require(across > 0);
        std::vector<std::uint32_t> sizes;
        while (sizes.size() < across * across)
            sizes.push_back(reader.number());
        std::vector<std::string_view> streams(sizes.size());
        std::ranges::transform(sizes, streams.begin(), [&](std::uint32_t size) { return reader.bytes(size); });
        level = {static_cast<int>(across), std::move(streams)};
    }
    return level;
}

} // namespace rackatlas
