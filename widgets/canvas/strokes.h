#pragma once

// Small things that the canvas and its tools draw.

#include "widgets/theme/theme.h"

#include <QPolygonF>
#include <QRectF>

class QPainter;

namespace rackatlas {

/// The parts of a line that lie in a rectangle. Qt is slow to stroke or dash what lies far outside the view.
std::vector<QPolygonF> clippedTo(const QPolygonF& line, const QRectF& rect);

/// With the painter's pen.
void strokeInView(QPainter& painter, const QPolygonF& line, const QRectF& viewport);

/// The same polygon with its first point at the end too.
QPolygonF closed(QPolygonF outline);

void paintCard(QPainter& painter, const QRectF& rect, const Theme& theme, double radius = 8);

/// A dark note beside the pointer, kept in view. Its first line is bold.
void paintTip(QPainter& painter, QPointF pointer, const QStringList& lines, const QRectF& viewport, const Theme& theme);

/// A small grip.
void paintHandle(QPainter& painter, QPointF centre, bool round, const Theme& theme);

} // namespace rackatlas
