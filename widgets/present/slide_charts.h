#pragma once

// Charts at the size of a slide.

#include "widgets/charts/chart.h"
#include "widgets/theme/theme.h"

#include <QRectF>

#include <span>

class QPainter;

namespace rackatlas {

/// How much larger than on their page the charts can be drawn, side by side and whole; zero if they cannot.
double zoomFor(std::span<const Chart> charts, QSizeF room);

/// Side by side, with their titles and notes. What is too long even when small is cut, and its note says so.
void paintCharts(QPainter& painter, const QRectF& room, std::span<const Chart> charts, const Theme& theme);

} // namespace rackatlas
