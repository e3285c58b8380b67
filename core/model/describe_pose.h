#pragma once

#include "core/model/describe.h"
#include "core/model/hall.h"

namespace rackatlas {

/// The fields of whatever has a `pose`.
template <typename T>
void addPose(Describer<T>& d, const char* xHelp, const char* yHelp)
{
    const Pose& pose = d.sample.pose;
    d.add(pose.centre.x, {.key = "x_m",
                          .label = TR("X"),
                          .help = xHelp,
                          .unit = unit::m,
                          .min = -farthestOffset,
                          .max = farthestOffset});
    d.add(pose.centre.y, {.key = "y_m",
                          .label = TR("Y"),
                          .help = yHelp,
                          .unit = unit::m,
                          .min = -farthestOffset,
                          .max = farthestOffset});
    d.add(pose.rotationDeg, {.key = "rotation_deg",
                             .label = TR("Rotation"),
                             .help = TR("Anticlockwise."),
                             .unit = unit::degrees,
                             .min = -360,
                             .max = 360});
}

} // namespace rackatlas
