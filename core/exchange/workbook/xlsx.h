#pragma once

#include "core/exchange/workbook/sheet.h"

#include <stop_token>

namespace rackatlas::workbook {

struct Book {
    std::string title;
    /// The sign of the currency that amounts are shown in.
    std::string currency;
    std::vector<const Sheet*> sheets;
    std::vector<DefinedName> names;
};

/// The bytes of an XLSX file, or none if it is stopped. Throws InputError if the folder for temporary files fails it.
std::optional<std::string> xlsxOf(const Book& book, const std::stop_token& stop);

} // namespace rackatlas::workbook
