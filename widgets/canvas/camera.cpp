#include "widgets/canvas/camera.h"

#include <cmath>

namespace rackatlas {

// Both the map and the screen count y downwards, so turning by +rotationDeg brings that direction to the right.

QPointF Camera::toScreen(MapPoint point) const
{
    const Point offset = rotated({(point.x - centre.x) * scale, (point.y - centre.y) * scale}, rotationDeg);
    return {size.width() / 2 + offset.x, size.height() / 2 + offset.y};
}

MapPoint Camera::toMap(QPointF pixel) const
{
    const Point offset = rotated({pixel.x() - size.width() / 2, pixel.y() - size.height() / 2}, -rotationDeg);
    return {centre.x + offset.x / scale, centre.y + offset.y / scale};
}

MapPoint Camera::nearestCopy(MapPoint point) const
{
    return {point.x + std::round(centre.x - point.x), point.y};
}

double Camera::metresPerPixel() const
{
    return 1 / (scale * mapUnitsPerMetre(unproject(centre).lat));
}

QTransform Camera::siteTransform(GeoPoint origin) const
{
    const QPointF at = toScreen(origin);
    const double pixelsPerMetre = scale * mapUnitsPerMetre(origin.lat);
    return QTransform::fromTranslate(at.x(), at.y()).rotate(rotationDeg).scale(pixelsPerMetre, -pixelsPerMetre);
}

} // namespace rackatlas
