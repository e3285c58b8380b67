#pragma once

// Edits of what lies under the plan.

#include "core/model/project.h"

namespace rackatlas {

/// Two pixels of a picture that lie on a hall's front wall, with y counting downwards, and how far apart they are.
struct WallMarks {
    /// The hall's corner with the lowest x and y.
    Point corner;
    Point along;
    Length apart;
};

/// Scales, turns and moves a picture of this size so that the marks come to lie on the wall. Throws InputError if they
/// are too close together to tell a scale.
FloorPlan floorPlanFor(const Hall& hall, std::string picture, Point size, const WallMarks& marks);

/// The way back, with the second mark at the wall's far end.
WallMarks marksOf(const FloorPlan& drawing, const Hall& hall, Point size);

/// In place of the one that its hall has.
Project withFloorPlan(Project project, FloorPlan drawing);
Project withoutFloorPlan(Project project, ObjectId hall);

/// In place of those from the same source.
Project withLandmarks(Project project, const std::string& source, const std::vector<Landmark>& landmarks);

} // namespace rackatlas
