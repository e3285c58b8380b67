#pragma once

// Floor plans, and the points of the reference layer.

#include "core/model/backdrop.h"
#include "widgets/canvas/hall_view.h"
#include "widgets/canvas/label_space.h"
#include "widgets/theme/stored_picture.h"

class QPainter;

namespace rackatlas {

/// At 4,096 pixels, a hall of 100 m has one every 2.5 cm.
inline constexpr PictureLimits floorPlanLimits{4096, longestFloorPlan};

/// If the hall has one. Gives whether it has.
bool paintFloorPlan(QPainter& painter, const Scene& scene, const HallView& view);

/// Those that are in view.
std::vector<const Landmark*> landmarksIn(const Scene& scene);
void paintLandmarks(QPainter& painter, const Scene& scene, const std::vector<const Landmark*>& landmarks);
/// Of the largest, as far as there is room.
void paintLandmarkNames(QPainter& painter, const Scene& scene, std::vector<const Landmark*> landmarks,
                        LabelSpace& space);

/// What is known of the one under the pointer, if there is one.
void paintLandmarkTip(QPainter& painter, const Scene& scene, QPointF pointer);

} // namespace rackatlas
