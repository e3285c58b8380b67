#pragma once

#include "core/model/geometry.h"
#include "core/model/schema.h"

namespace rackatlas {

/// Racks of one type that stand side by side.
struct Run {
    std::string rackType;
    int count = 1;

    bool operator==(const Run&) const = default;
    static const Schema& schema();
};

/// The runs follow each other along the row's own x axis, and the racks' fronts face its −y.
struct Row {
    ObjectId uid{};
    std::string name;
    Pose pose;
    std::vector<Run> runs;

    bool operator==(const Row&) const = default;
    static const Schema& schema();
};

/// Load that is known only as a number.
struct Undrawn {
    std::optional<int> gpus;
    std::optional<std::string> rackType;
    std::optional<Power> otherLoad;

    bool operator==(const Undrawn&) const = default;
};

struct Hall {
    ObjectId uid{};
    std::string name;
    Length width;
    Length depth;
    std::optional<Power> itCapacity;
    bool existing = false;
    Pose pose;
    Undrawn undrawn;
    std::vector<Shared<Row>> rows;

    bool operator==(const Hall&) const = default;
    static const Schema& schema();

    /// On the site.
    Box box() const { return {pose, width.si, depth.si}; }
};

/// How far from its parent's centre a hall or a row may stand, and the longest side of a hall, in metres.
inline constexpr double farthestOffset = 50'000;
inline constexpr double longestHall = 5'000;
inline constexpr int longestRun = 10'000;

} // namespace rackatlas
