#pragma once

#include "core/exchange/workbook/model.h"

namespace rackatlas::workbook {

/// Writes the bill of materials and the costs, and finds the assets, the streams and the figures of a steady year.
void addCosts(Model& model);

/// One line of the Costs sheet, over all sites.
Formula capexOf(const Model& model, const Formula& line);
Formula annualCostOf(const Model& model, const Formula& line);

} // namespace rackatlas::workbook
