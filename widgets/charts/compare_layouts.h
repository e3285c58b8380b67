#pragma once

// The diagrams of a comparison, each in a file of its own.

#include "widgets/charts/chart_layout.h"

namespace rackatlas {

int heightOfBridge(const Chart& chart);
/// Where the steps are small beside the totals, the axis and the totals' bars are broken, and show it.
ChartLayout bridgeLayout(const Chart& chart, QSizeF size);

int heightOfScorecard(const Chart& chart);
ChartLayout scorecardLayout(const Chart& chart, QSizeF size);

int heightOfList(const Chart& chart);
ChartLayout listLayout(const Chart& chart, QSizeF size);

/// Whether the bridge's axis leaves out a stretch after zero.
bool hasBrokenAxis(const Chart& bridge);

} // namespace rackatlas
