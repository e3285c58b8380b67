#pragma once

// The diagrams of money.

#include "widgets/charts/chart_layout.h"

namespace rackatlas {

/// These two serve histograms too.
int heightOfCurves(const Chart& chart);
ChartLayout curvesLayout(const Chart& chart, QSizeF size);

int heightOfTornado(const Chart& chart);
ChartLayout tornadoLayout(const Chart& chart, QSizeF size);

} // namespace rackatlas
