#include "widgets/canvas/map_tracer.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// Pixels beyond the view from which a line may still show.
constexpr double margin = 4;

MapDetail detailFor(double scale)
{
    if (scale < 14'000)
        return MapDetail::World;
    return scale < 80'000 ? MapDetail::Region : MapDetail::Local;
}

unsigned bits(bool left, bool right, bool top, bool bottom)
{
    return (left ? 1U : 0U) | (right ? 2U : 0U) | (top ? 4U : 0U) | (bottom ? 8U : 0U);
}

unsigned sidesBeyond(const QRect& view, TilePoint point)
{
    return bits(point.x<view.left(), point.x> view.right(), point.y<view.top(), point.y> view.bottom());
}

unsigned tileEdgesAt(TilePoint point)
{
    return bits(point.x == 0, point.x == MapTile::units, point.y == 0, point.y == MapTile::units);
}

int floored(double value)
{
    return static_cast<int>(std::floor(value));
}

} // namespace

MapTracer::MapTracer(const MapLayers& layers, const Camera& camera, double grain)
{
    if (camera.size.isEmpty() || !std::isfinite(camera.centre.x + camera.centre.y + camera.scale) || camera.scale < 1)
        return;
    const MapDetail detail = detailFor(camera.scale);
    const int across = layers.tilesAcross(detail);
    m_pixelsPerUnit = camera.scale / across / MapTile::units;
    m_origin = camera.viewport().center() -
               QPointF(camera.centre.x - std::floor(camera.centre.x), camera.centre.y) * camera.scale;
    // In half octaves, so that outlines hold still during a zoom.
    m_grainUnits = floored(std::exp2(std::round(2 * std::log2(grain / m_pixelsPerUnit)) / 2));

    const QRectF pixels = camera.viewport().adjusted(-margin, -margin, margin, margin).translated(-m_origin);
    const QRectF units(pixels.topLeft() / m_pixelsPerUnit, pixels.size() / m_pixelsPerUnit);
    const int lastRow = std::min(floored(units.bottom() / MapTile::units), across - 1);
    const int lastColumn = floored(units.right() / MapTile::units);
    for (int row = std::max(floored(units.top() / MapTile::units), 0); row <= lastRow; ++row) {
        for (int column = floored(units.left() / MapTile::units); column <= lastColumn; ++column) {
            const QPoint corner = QPoint(column, row) * MapTile::units;
            m_tiles.push_back({layers.tile(detail, column, row), corner, units.translated(-corner).toAlignedRect()});
        }
    }
}

void MapTracer::trace(MapLayer layer, double leastSize, MapTrace& trace) const
{
    trace.clear();
    for (const PlacedTile& placed : m_tiles) {
        for (const TileShape& shape : placed.tile->shapes(layer)) {
            const int size = std::max(shape.high.x - shape.low.x, shape.high.y - shape.low.y);
            if (size * m_pixelsPerUnit >= leastSize &&
                (sidesBeyond(placed.view, shape.low) & sidesBeyond(placed.view, shape.high)) == 0)
                append(placed, shape, trace);
        }
    }
}

void MapTracer::append(const PlacedTile& placed, const TileShape& shape, MapTrace& trace) const
{
    TilePoint kept;
    const auto keep = [&](TilePoint point, MapStep::Kind kind) {
        trace.push_back({m_origin.x() + (placed.corner.x() + point.x) * m_pixelsPerUnit,
                         m_origin.y() + (placed.corner.y() + point.y) * m_pixelsPerUnit, kind});
        kept = point;
    };
    const std::vector<TilePoint>& points = shape.points;
    keep(points.front(), MapStep::Kind::Start);
    for (std::size_t i = 1; i < points.size(); ++i) {
        const TilePoint point = points[i];
        const unsigned edges = tileEdgesAt(point);
        if (i + 1 < points.size()) {
            if (edges == 0 && std::max(std::abs(point.x - kept.x), std::abs(point.y - kept.y)) <= m_grainUnits)
                continue;
            const unsigned beyond = sidesBeyond(placed.view, point);
            if (beyond != 0 && (beyond & sidesBeyond(placed.view, kept) & sidesBeyond(placed.view, points[i + 1])) != 0)
                continue;
        }
        keep(point, edges != 0 && (edges & tileEdgesAt(kept)) != 0 ? MapStep::Kind::Seam : MapStep::Kind::Line);
    }
}

} // namespace rackatlas
