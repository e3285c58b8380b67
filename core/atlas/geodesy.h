#pragma once

#include "core/model/geometry.h"
#include "core/model/place.h"

#include <vector>

namespace rackatlas {

/// The shortest way over the WGS84 ellipsoid.
Length distance(GeoPoint from, GeoPoint to);

/// Points along that way, ends included, at most `step` apart. Longitudes run on past ±180° rather than jump.
std::vector<GeoPoint> geodesic(GeoPoint from, GeoPoint to, Length step);

/// The point so many metres east and north of an origin.
GeoPoint displaced(GeoPoint origin, Point metres);

/// A point of the map: Mercator on the ellipsoid, which keeps shapes true, so that a floor plan can be drawn on it.
/// x runs from 0 at 180° W to 1 at 180° E, and y from 0 near 85° N to 1 near 85° S. Never measure in it.
struct MapPoint {
    double x = 0;
    double y = 0;

    bool operator==(const MapPoint&) const = default;
};

/// Latitudes beyond the map land on its edge.
MapPoint project(GeoPoint point);

/// The longitude comes back within ±180°.
GeoPoint unproject(MapPoint point);

/// The length on the map of one metre at a latitude.
double mapUnitsPerMetre(double lat);

} // namespace rackatlas
