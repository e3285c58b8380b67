#pragma once

#include "widgets/canvas/base_map.h"
#include "widgets/canvas/scene.h"

namespace rackatlas {

/// One whole frame: map or ground, links, campuses, markers, labels and legend. Labels keep out of `covered`.
void paintScene(QPainter& painter, const Scene& scene, BaseMap& baseMap, const std::vector<QRectF>& covered = {});

} // namespace rackatlas
