#include "core/atlas/territories.h"

#include "core/atlas/byte_reader.h"
#include "core/atlas/packed.h"
#include "core/model/geometry.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

namespace rackatlas {
namespace {

constexpr Length offshoreDistance = 20 * kilometre;
constexpr Length unitOfLatitude = 111.2 * kilometre / packedUnitsPerDegree;
constexpr double fullTurn = 360 * packedUnitsPerDegree;
constexpr std::size_t edgesPerStretch = 64;

/// Longitude and latitude in packed units.
struct Vertex {
    int x = 0;
    int y = 0;
};

/// Consecutive points of a ring, with their bounds, so that a search can pass over most of them.
struct Stretch {
    std::span<const Vertex> points;
    Vertex low;
    Vertex high;
    std::size_t territory = 0;
};

Stretch stretchOf(std::span<const Vertex> points, std::size_t territory)
{
    Stretch stretch{points, points.front(), points.front(), territory};
    for (const Vertex point : points) {
        stretch.low = {std::min(stretch.low.x, point.x), std::min(stretch.low.y, point.y)};
        stretch.high = {std::max(stretch.high.x, point.x), std::max(stretch.high.y, point.y)};
    }
    return stretch;
}

/// Whether a line due east from the point crosses the stretch an odd number of times.
bool crossesOddly(const Stretch& stretch, Point from)
{
    if (from.y < stretch.low.y || from.y > stretch.high.y || from.x > stretch.high.x)
        return false;
    bool odd = false;
    for (std::size_t i = 1; i < stretch.points.size(); ++i) {
        const Vertex a = stretch.points[i - 1];
        const Vertex b = stretch.points[i];
        if ((a.y > from.y) != (b.y > from.y) && from.x < a.x + (from.y - a.y) * (b.x - a.x) / (b.y - a.y))
            odd = !odd;
    }
    return odd;
}

/// Squared distances from a point, in units of latitude, on a plane that is true near that point.
class Ruler {
public:
    explicit Ruler(Point from) : m_from(from), m_narrowing(std::cos(from.y / fullTurn * 2 * std::numbers::pi)) {}

    double toBounds(const Stretch& stretch) const
    {
        const double x = nearestLongitude(stretch);
        const double east = std::max({stretch.low.x - x, x - stretch.high.x, 0.0}) * m_narrowing;
        const double north = std::max({stretch.low.y - m_from.y, m_from.y - stretch.high.y, 0.0});
        return east * east + north * north;
    }

    double toEdges(const Stretch& stretch) const
    {
        const double x = nearestLongitude(stretch);
        const auto offset = [&](Vertex to) { return Point{(to.x - x) * m_narrowing, to.y - m_from.y}; };
        const auto dot = [](Point a, Point b) { return a.x * b.x + a.y * b.y; };
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t i = 1; i < stretch.points.size(); ++i) {
            const Point start = offset(stretch.points[i - 1]);
            const Point edge = offset(stretch.points[i]) - start;
            const double share = dot(edge, edge) > 0 ? std::clamp(-dot(start, edge) / dot(edge, edge), 0.0, 1.0) : 0;
            const Point nearest = start + edge * share;
            least = std::min(least, dot(nearest, nearest));
        }
        return least;
    }

private:
    double nearestLongitude(const Stretch& stretch) const
    {
        const double apart = (stretch.low.x + stretch.high.x) / 2.0 - m_from.x;
        return std::abs(apart) > fullTurn / 2 ? m_from.x + std::copysign(fullTurn, apart) : m_from.x;
    }

    Point m_from;
    double m_narrowing;
};

} // namespace

struct Territories::Outlines {
    std::vector<Territory> territories;
    std::vector<std::vector<Vertex>> rings;
    /// In the order of their territories.
    std::vector<Stretch> stretches;

    explicit Outlines(const std::string& bytes)
    {
        ByteReader reader(bytes);
        territories.resize(reader.count());
        for (std::size_t index = 0; index < territories.size(); ++index) {
            Territory& territory = territories[index];
            for (std::string* text :
                 {&territory.country, &territory.countryName, &territory.state, &territory.stateName})
                *text = reader.text();
            for (std::vector<Vertex>& ring : reader.shapes<Vertex>()) {
                const std::span<const Vertex> points = rings.emplace_back(std::move(ring));
                for (std::size_t first = 0; first + 1 < points.size(); first += edgesPerStretch) {
                    const std::size_t size = std::min(edgesPerStretch + 1, points.size() - first);
                    stretches.push_back(stretchOf(points.subspan(first, size), index));
                }
            }
        }
        ByteReader::require(!stretches.empty());
    }

    const Territory* around(Point point) const
    {
        std::size_t current = 0;
        bool inside = false;
        for (const Stretch& stretch : stretches) {
            if (inside && stretch.territory != current)
                break;
            current = stretch.territory;
            inside = inside != crossesOddly(stretch, point);
        }
        return inside ? &territories[current] : nullptr;
    }

    Territory nearest(Point point) const
    {
        const Ruler ruler(point);
        std::vector<double> toBounds(stretches.size());
        std::ranges::transform(stretches, toBounds.begin(), [&](const Stretch& each) { return ruler.toBounds(each); });
        auto best = static_cast<std::size_t>(std::ranges::min_element(toBounds) - toBounds.begin());
        double least = ruler.toEdges(stretches[best]);
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            if (const double squared = toBounds[i] < least ? ruler.toEdges(stretches[i]) : least; squared < least) {
                least = squared;
                best = i;
            }
        }
        Territory territory = territories[stretches[best].territory];
        territory.offshore = std::sqrt(least) * unitOfLatitude > offshoreDistance;
        return territory;
    }
};

Territories::Territories(Resources resources)
    : m_outlines([read = std::move(resources)] {
          return std::make_shared<const Outlines>(inflated(read("atlas/territories.bin")));
      })
{
}

Territory Territories::at(GeoPoint point) const
{
    const Outlines& outlines = *m_outlines;
    const Point packed =
        Point{std::remainder(point.lon, 360), std::clamp(point.lat, -90.0, 90.0)} * packedUnitsPerDegree;
    const Territory* around = outlines.around(packed);
    return around != nullptr ? *around : outlines.nearest(packed);
}

} // namespace rackatlas
