#pragma once

#include "widgets/charts/chart_layout.h"
#include "widgets/theme/theme.h"

#include <memory>

class QChart;
class QPainter;

namespace rackatlas {

/// The series and the grid, in the units of the layout's scale.
std::unique_ptr<QChart> plotOf(const Chart& chart, const ChartLayout& layout, const Theme& theme);

/// Draws all of a chart but its title and note, as vector graphics. Call it on the UI thread.
void paintChart(QPainter& painter, const QRectF& rect, const Chart& chart, const Theme& theme);

} // namespace rackatlas
