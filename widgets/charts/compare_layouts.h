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

/// Wraps words to two lines around the level of `at`; see labelAt().
void addWrapped(ChartLayout& layout, const QString& words, ChartLayout::Label::Role role, double width, QPointF at,
                double share, int mostLines = 2);

} // namespace rackatlas
