#pragma once

#include "core/model/place.h"

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rackatlas {

/// A figure that varies over the world, read from a table with the columns region, area, value and source.
///
/// The region is "world", a country ("SE") or a state ("US-AZ"). The area is empty for the whole region, or narrows it
/// to "circle LAT LON KM" or "box SOUTH WEST NORTH EAST". An area never reaches beyond its region.
class RegionalTable {
public:
    /// Throws if a row is malformed or repeated, or if there is none for the world.
    explicit RegionalTable(std::string_view text);

    /// Areas come first, in the order listed; then the state, the country and the world.
    const Sourced<double>& at(GeoPoint point, const Territory& territory) const;

private:
    struct Circle {
        GeoPoint centre;
        Length radius;

        bool holds(GeoPoint point) const;
    };

    struct Box {
        GeoPoint southWest;
        GeoPoint northEast;

        bool holds(GeoPoint point) const;
    };

    using Shape = std::variant<Circle, Box>;

    struct Part {
        std::string region;
        Shape shape;
        Sourced<double> figure;
    };

    static Shape shapeIn(std::string_view cell);

    std::vector<Part> m_parts;
    std::map<std::string, Sourced<double>> m_regions;
};

} // namespace rackatlas
