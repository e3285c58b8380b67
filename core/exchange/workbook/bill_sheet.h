#pragma once

#include "core/exchange/workbook/model.h"

namespace rackatlas::workbook {

void openBill(Model& model);

/// Lists what a site buys, and pins each line of its assets to that line's total.
void addToBill(Model& model, const SiteResult& site);

} // namespace rackatlas::workbook
