#pragma once

#include "core/exchange/csv.h"
#include "widgets/charts/chart.h"

namespace rackatlas {

/// A header row, then the data, in rows as long as it. Numbers are not rounded, and are in the unit that the header
/// names; where the lines of a table differ in theirs, a column names them. Buttons are left out.
SheetRows cellsOf(const Chart& chart);

} // namespace rackatlas
