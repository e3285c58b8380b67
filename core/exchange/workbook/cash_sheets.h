#pragma once

#include "core/exchange/workbook/schedule_sheets.h"

namespace rackatlas::workbook {

/// A line of the fleet's cash flow, which can be added up by year.
struct CashRow {
    const char* label;
    Range amounts;
    /// The year in which each amount counts.
    Range years;
    bool isSum = false;
};

/// The rows of one site's statement.
inline constexpr std::size_t rowsOfStatement = 34;

/// Each adds its returns to the model's outcomes. The first gives the lines of cashLinesOf().
std::vector<CashRow> addCashFlow(Model& model, const Months& months, const Grids& grids);
void addCashBySite(Model& model, const Months& months, const Grids& grids);

} // namespace rackatlas::workbook
