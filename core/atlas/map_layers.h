#pragma once

#include "core/atlas/geodesy.h"
#include "core/model/resources.h"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

namespace rackatlas {

enum class MapDetail { World, Region, Local };

/// The first three hold rings, which repeat their first point and run clockwise, or anticlockwise round a hole. The
/// others hold lines.
enum class MapLayer { Land, Lakes, Urban, Roads, StateBorders, CountryBorders };

/// From 0 to MapTile::units, east and south from a tile's corner.
struct TilePoint {
    std::int16_t x = 0;
    std::int16_t y = 0;
};

struct TileShape {
    std::vector<TilePoint> points;
    TilePoint low;
    TilePoint high;
};

/// A square of the map. Where its edge cuts a ring, the ring follows the edge.
struct MapTile {
    static constexpr int units = 8192;

    std::array<std::vector<TileShape>, 6> layers;

    const std::vector<TileShape>& shapes(MapLayer layer) const { return layers.at(static_cast<std::size_t>(layer)); }
};

/// The name of a country or state, and the widths of the world, in pixels, between which it suits the map.
struct MapName {
    std::string text;
    bool isState = false;
    MapPoint at;
    double leastScale = 0;
    double greatestScale = 0;
};

/// The more important first.
std::vector<MapName> mapNames(const Resources& resources);

/// The shapes of the base map. Tiles are decoded on demand, from any thread, and those last used are kept.
class MapLayers {
public:
    static constexpr std::size_t tilesKept = 192;

    explicit MapLayers(Resources resources);

    int tilesAcross(MapDetail detail) const;

    /// Rows count from the north and columns from 180° W. Columns wrap round, and rows beyond the map are empty.
    std::shared_ptr<const MapTile> tile(MapDetail detail, int column, int row) const;

private:
    struct Level {
        int across = 0;
        std::vector<std::string_view> streams;
    };
    struct Kept {
        std::shared_ptr<const MapTile> tile;
        std::uint64_t lastUse = 0;
    };

    const Level& levelOf(MapDetail detail) const;

    Resources m_resources;
    mutable std::mutex m_mutex;
    mutable std::array<Level, 3> m_levels;
    mutable std::map<std::tuple<MapDetail, int, int>, Kept> m_kept;
    mutable std::uint64_t m_uses = 0;
};

} // namespace rackatlas
