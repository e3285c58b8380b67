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

/// A place where links meet, with no GPUs of its own.
struct Hub {
    ObjectId uid{};
    std::string name;
    GeoPoint position;

    bool operator==(const Hub&) const = default;
    static const Schema& schema();
};

enum class LinkKind : std::uint8_t { Dedicated, Backbone };

struct Link {
    ObjectId uid{};
    std::string name;
    /// Each a site or a hub.
    ObjectId from{};
    ObjectId to{};
    std::optional<LinkKind> kind;
    std::optional<BitRate> bandwidth;
    std::optional<Length> route;
    std::optional<Duration> rtt;
    std::optional<Money> monthlyPrice;
    std::vector<Waypoint> via;
    std::optional<int> waves;
    std::optional<BitRate> waveRate;
    std::optional<Money> wavePrice;
    std::string conduit;
    bool cut = false;
    std::optional<Money> setupCost;

    bool operator==(const Link&) const = default;
    static const Schema& schema();
};

} // namespace rackatlas
