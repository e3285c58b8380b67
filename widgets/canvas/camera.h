#pragma once

#include "core/atlas/geodesy.h"

#include <QRectF>
#include <QTransform>

namespace rackatlas {

/// What a view shows of the map, in double precision from the whole world to a single rack. The map repeats east and
/// west.
struct Camera {
    MapPoint centre{0.5, 0.42};
    /// The width of the whole world, in pixels.
    double scale = 1200;
    /// The direction, anticlockwise from east, that points to the right of the screen.
    double rotationDeg = 0;
    QSizeF size;

    bool operator==(const Camera&) const = default;
    QRectF viewport() const { return {QPointF(), size}; }

    QPointF toScreen(MapPoint point) const;
    MapPoint toMap(QPointF pixel) const;
    /// Of a point's repeats, the one nearest the centre.
    MapPoint nearestCopy(MapPoint point) const;
    QPointF toScreen(GeoPoint point) const { return toScreen(nearestCopy(project(point))); }
    GeoPoint toGeo(QPointF pixel) const { return unproject(toMap(pixel)); }

    /// At the centre of the view.
    double metresPerPixel() const;

    /// From metres east and north of `origin` to pixels.
    QTransform siteTransform(GeoPoint origin) const;
};

} // namespace rackatlas
