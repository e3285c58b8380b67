#pragma once

// Air temperatures on the floor plan.

#include "widgets/canvas/hall_view.h"
#include "widgets/canvas/label_space.h"

class QPainter;

namespace rackatlas {

/// A level slice, which goes under the rows. It is faded if it is out of date.
void paintAir(QPainter& painter, const Scene& scene, const HallView& view);

/// Marks the racks whose inlets are too warm, and names the warmest.
void paintInlets(QPainter& painter, const Scene& scene, const HallView& view, LabelSpace& space);

/// The lines of a tip on the rack or the air at a pixel; empty where no air is shown.
QStringList notesOnAirAt(const Scene& scene, QPointF pixel);

/// "Warmest inlet B07 · 29.4 °C", on a plate near a point.
void paintInletTag(QPainter& painter, const HallAir& air, std::size_t rack, QPointF at, const Theme& theme,
                   LabelSpace& space);

/// Invalid for an inlet that is within what is recommended.
QColor alarmOf(const HallAir& air, std::size_t rack, const Theme& theme);

} // namespace rackatlas
