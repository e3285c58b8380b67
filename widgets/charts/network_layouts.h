#pragma once

// The diagrams of the network, each in a file of its own.

#include "widgets/charts/chart_layout.h"

namespace rackatlas {

int heightOfMatrix(const Chart& chart);
ChartLayout matrixLayout(const Chart& chart, QSizeF size);

inline constexpr int sweepHeight = 220;
ChartLayout sweepLayout(const Chart& chart, QSizeF size);

int heightOfTiers(const Chart& chart);
ChartLayout tiersLayout(const Chart& chart, QSizeF size);

} // namespace rackatlas
