#pragma once

// Tables for spreadsheets, in which users' text stays text.

#include <string>
#include <variant>
#include <vector>

namespace rackatlas {

/// Empty, a number or text.
using SheetCell = std::variant<std::monostate, double, std::string>;
using SheetRows = std::vector<std::vector<SheetCell>>;

/// UTF-8 with a byte-order mark, commas and a decimal point. Text that a spreadsheet would take for a formula starts
/// with an apostrophe.
std::string csvOf(const SheetRows& rows);

/// Likewise with tabs and no mark, for the clipboard.
std::string tabbed(const SheetRows& rows, char decimal = '.');

} // namespace rackatlas
