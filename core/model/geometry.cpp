#include "core/model/geometry.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace rackatlas {
namespace {

/// Half the width of a box's shadow on a unit axis.
double reach(const Box& box, Point axis)
{
    const Point local = rotated(axis, -box.pose.rotationDeg);
    return (std::abs(local.x) * box.width + std::abs(local.y) * box.depth) / 2;
}

} // namespace

double normalizedDegrees(double degrees)
{
    const double angle = std::remainder(degrees, 360.0);
    return angle == -180 ? 180 : angle + 0.0;
}

Point rotated(Point point, double degrees)
{
    if (degrees == 0)
        return point;
    const double angle = normalizedDegrees(degrees);
    if (angle == 90)
        return {-point.y, point.x};
    if (angle == -90)
        return {point.y, -point.x};
    if (angle == 180)
        return {-point.x, -point.y};
    const double sine = std::sin(angle * std::numbers::pi / 180);
    const double cosine = std::cos(angle * std::numbers::pi / 180);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Bounds Bounds::united(const Bounds& other) const
{
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
}

std::array<Point, 4> Box::corners() const
{
    const double x = width / 2;
    const double y = depth / 2;
    return {pose.toParent({-x, -y}), pose.toParent({x, -y}), pose.toParent({x, y}), pose.toParent({-x, y})};
}

Bounds Box::bounds() const
{
    const Point half{reach(*this, {1, 0}), reach(*this, {0, 1})};
    return {pose.centre - half, pose.centre + half};
}

double Box::excess(Point point) const
{
    const Point local = pose.toLocal(point);
    return std::max(std::abs(local.x) - width / 2, std::abs(local.y) - depth / 2);
}

double overlapDepth(const Box& a, const Box& b)
{
    const Point apart = b.pose.centre - a.pose.centre;
    double depth = std::numeric_limits<double>::infinity();
    for (const double degrees :
         {a.pose.rotationDeg, a.pose.rotationDeg + 90, b.pose.rotationDeg, b.pose.rotationDeg + 90}) {
        const Point axis = rotated({1, 0}, degrees);
        depth = std::min(depth, reach(a, axis) + reach(b, axis) - std::abs(apart.x * axis.x + apart.y * axis.y));
    }
    return depth;
}

} // namespace rackatlas
