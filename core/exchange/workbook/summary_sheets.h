#pragma once

#include "core/exchange/workbook/cash_sheets.h"
#include "core/exchange/workbook/workbook.h"

namespace rackatlas::workbook {

/// `changed` is the count of assumptions that are no longer as they were exported.
void addSummary(Model& model, const WorkbookOptions& options, const Months& months, const std::vector<CashRow>& cash,
                const Formula& changed);
void addSites(Model& model);

/// Build, colocate or rent, and the offers. It leaves the sheet unfinished if it is stopped.
void addOptions(Model& model, const std::stop_token& stop);
void addAbout(Model& model);

/// Writes a figure as RackAtlas gave it, or "None".
Formula addGiven(RowWriter& row, const AnyTerm& term, const Unit& unit);
Digits digitsOf(const Unit& unit);

} // namespace rackatlas::workbook
