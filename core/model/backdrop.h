#pragma once

// What the map shows under the plan, in every scenario. None of it changes a figure.

#include "core/model/geometry.h"
#include "core/model/place.h"
#include "core/model/schema.h"

namespace rackatlas {

/// A drawing that lies under a hall, and moves and turns with it.
struct FloorPlan {
    ObjectId hall = planId;
    /// What the whole picture spans, from left to right.
    Length width;
    /// Of the picture's middle, in the hall's frame.
    Pose pose;
    /// A PNG or a JPEG file, in Base64.
    std::string picture;

    bool operator==(const FloorPlan&) const = default;
    static const Schema& schema();
};

/// A point of the reference layer, such as someone else's data centre.
struct Landmark {
    std::string name;
    GeoPoint position;
    std::optional<Power> power;
    std::optional<int> gpus;
    /// The list that it came from.
    std::string source;

    bool operator==(const Landmark&) const = default;
    static const Schema& schema();
};

struct Backdrop {
    /// At most one for a hall.
    std::vector<Shared<FloorPlan>> floorPlans;
    std::vector<Landmark> landmarks;

    bool operator==(const Backdrop&) const = default;

    /// Null if it has none.
    const Shared<FloorPlan>* floorPlanOf(ObjectId hall) const;
};

inline constexpr std::size_t mostFloorPlans = 200;
inline constexpr std::size_t mostLandmarks = 10'000;
/// In bytes, as they are stored. The second keeps a project well under the size that can be opened.
inline constexpr std::size_t longestFloorPlan = 6'000'000;
inline constexpr std::size_t longestFloorPlans = 40'000'000;

} // namespace rackatlas
