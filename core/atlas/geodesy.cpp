#include "core/atlas/geodesy.h"

#include <GeographicLib/Ellipsoid.hpp>
#include <GeographicLib/Geodesic.hpp>
#include <GeographicLib/GeodesicLine.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rackatlas {
namespace {

using GeographicLib::Ellipsoid;
using GeographicLib::Geodesic;

constexpr double edgeLatitude = 85.084;

} // namespace

Length distance(GeoPoint from, GeoPoint to)
{
    Length length;
    Geodesic::WGS84().Inverse(from.lat, from.lon, to.lat, to.lon, length.si);
    return length;
}

std::vector<GeoPoint> geodesic(GeoPoint from, GeoPoint to, Length step)
{
    const GeographicLib::GeodesicLine line = Geodesic::WGS84().InverseLine(from.lat, from.lon, to.lat, to.lon);
    const int legs = std::max(1, static_cast<int>(std::ceil(line.Distance() / step.si)));
    std::vector<GeoPoint> points{from};
    for (int leg = 1; leg <= legs; ++leg) {
        GeoPoint point = to;
        if (leg < legs)
            line.Position(line.Distance() * leg / legs, point.lat, point.lon);
        point.lon += 360 * std::round((points.back().lon - point.lon) / 360);
        points.push_back(point);
    }
    return points;
}

GeoPoint displaced(GeoPoint origin, Point metres)
{
    GeoPoint point;
    Geodesic::WGS84().Direct(origin.lat, origin.lon, std::atan2(metres.x, metres.y) * 180 / std::numbers::pi,
                             std::hypot(metres.x, metres.y), point.lat, point.lon);
    return point;
}

MapPoint project(GeoPoint point)
{
    const double lat = std::clamp(point.lat, -edgeLatitude, edgeLatitude);
    return {0.5 + point.lon / 360, 0.5 - Ellipsoid::WGS84().IsometricLatitude(lat) / 360};
}

GeoPoint unproject(MapPoint point)
{
    const double lat = Ellipsoid::WGS84().InverseIsometricLatitude((0.5 - point.y) * 360);
    return {std::clamp(lat, -edgeLatitude, edgeLatitude), std::remainder((point.x - 0.5) * 360, 360.0)};
}

double mapUnitsPerMetre(double lat)
{
    return 1 / (2 * std::numbers::pi * Ellipsoid::WGS84().CircleRadius(std::clamp(lat, -edgeLatitude, edgeLatitude)));
}

} // namespace rackatlas
