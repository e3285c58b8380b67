#pragma once

#include "widgets/charts/chart_layout.h"
#include "widgets/theme/theme.h"

class QPainter;

namespace rackatlas {

/// Draws all of a chart but its title and note, as vector graphics. Call it on the UI thread.
void paintChart(QPainter& painter, const QRectF& rect, const Chart& chart, const Theme& theme);

} // namespace rackatlas
