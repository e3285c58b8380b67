#pragma once

#include "core/editing/library.h"
#include "core/evaluation/results.h"
#include "widgets/canvas/camera.h"
#include "widgets/theme/theme.h"

class QPainter;

namespace rackatlas {

/// That with which paintPicture() frames an object.
Camera pictureCamera(const Results& results, ObjectId subject, QSizeF size, const Theme& theme);

/// Draws what the canvas shows of an object, framed to fill `rect`, as vector graphics with a legend and a scale bar:
/// the map for planId, the halls of a site, or the racks of a hall. Text and lines have the size that they have on
/// screen if one unit of the painter is one pixel. It may be called from any thread.
void paintPicture(QPainter& painter, const QRectF& rect, const Results& results, ObjectId subject,
                  const Library& library, const Theme& theme, bool withLegend = true);

} // namespace rackatlas
