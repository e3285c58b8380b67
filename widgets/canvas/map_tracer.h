#pragma once

#include "core/atlas/map_layers.h"
#include "widgets/canvas/camera.h"

namespace rackatlas {

/// A point of an outline in pixels, and how the outline gets there.
struct MapStep {
    /// A seam closes a ring along a tile's edge: it bounds the fill, but is not drawn.
    enum class Kind : std::uint8_t { Start, Line, Seam };

    double x = 0;
    double y = 0;
    Kind kind = Kind::Start;
};

using MapTrace = std::vector<MapStep>;

/// Gives the base map's shapes as an upright camera sees them, without what is out of view or too small to see.
class MapTracer {
public:
    /// `grain` is the least step worth drawing, in pixels.
    MapTracer(const MapLayers& layers, const Camera& camera, double grain);

    /// Replaces the contents of `trace`. Shapes less than `leastSize` pixels across are left out.
    void trace(MapLayer layer, double leastSize, MapTrace& trace) const;

private:
    struct PlacedTile {
        std::shared_ptr<const MapTile> tile;
        /// Its corner, and the corners of the view from there, in tile units.
        QPoint corner;
        QRect view;
    };

    void append(const PlacedTile& placed, const TileShape& shape, MapTrace& trace) const;

    std::vector<PlacedTile> m_tiles;
    QPointF m_origin;
    double m_pixelsPerUnit = 0;
    int m_grainUnits = 0;
};

} // namespace rackatlas
