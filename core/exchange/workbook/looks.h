#pragma once

#include "core/exchange/workbook/sheet.h"

struct lxw_format;

namespace rackatlas::workbook {

void setFont(lxw_format* format);
void applyStyle(lxw_format* format, Style style, const std::string& currency);

/// In digits, with room for a number to grow when an assumption changes.
double widthOf(const Cell& cell, const std::string& currency);

/// Those that its text takes in a column of that width.
double linesOf(const Cell& cell, double width);

} // namespace rackatlas::workbook
