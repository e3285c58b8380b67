#pragma once

#include "core/model/place.h"
#include "core/model/schema.h"

namespace rackatlas {

/// A point that a route passes.
struct Waypoint {
    GeoPoint position;

    bool operator==(const Waypoint&) const = default;
    static const Schema& schema();
};

enum class LinkKind : std::uint8_t { Dedicated, Backbone };

struct Link {
    ObjectId uid{};
    std::string name;
    ObjectId from{};
    ObjectId to{};
    std::optional<LinkKind> kind;
    std::optional<BitRate> bandwidth;
    std::optional<Length> route;
    std::optional<Duration> rtt;
    std::optional<Money> monthlyPrice;
    std::vector<Waypoint> via;

    bool operator==(const Link&) const = default;
    static const Schema& schema();
};

} // namespace rackatlas
