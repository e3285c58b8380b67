#pragma once

#include "widgets/canvas/label_space.h"
#include "widgets/canvas/scene.h"

class QPainter;

namespace rackatlas {

/// Plain ground with a metric grid, which takes over from the map. `opacity` is how far it has.
void paintGround(QPainter& painter, const Scene& scene, double opacity);

/// Whether a hall with racks is in view.
bool showsRacks(const Scene& scene);

/// The grounds, halls and racks of the sites that are open.
void paintCampuses(QPainter& painter, const Scene& scene, LabelSpace& space);

/// The side of a floor tile, in metres.
inline constexpr double floorTile = 0.6;

} // namespace rackatlas
