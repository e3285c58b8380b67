#pragma once

#include "core/exchange/workbook/model.h"

namespace rackatlas::workbook {

/// The yearly IRR of monthly flows, or why there is none. A spreadsheet's IRR finds any root near its guess, so a row
/// of trial rates first looks for the root that RackAtlas would take.
Formula irrOf(Model& model, const std::string& owner, const char* label, const Range& flows);

} // namespace rackatlas::workbook
