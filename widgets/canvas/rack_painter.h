#pragma once

#include "widgets/canvas/label_space.h"
#include "widgets/canvas/scene.h"

class QPainter;

namespace rackatlas {

/// A hall's rows at the detail that the zoom warrants: bars, then racks, then labelled racks. `toScreen` is the hall's.
void paintRows(QPainter& painter, const Scene& scene, const Hall& hall, const QTransform& toScreen, LabelSpace& space);

/// Fills a rectangle of a frame: snapped to pixels where it is square to the screen, and smooth where it is not.
void fillInFrame(QPainter& painter, const Scene& scene, const QTransform& toScreen, const QRectF& rect,
                 const QColor& colour);

} // namespace rackatlas
