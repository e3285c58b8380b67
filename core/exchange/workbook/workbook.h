#pragma once

// A plan's money as a spreadsheet, whose formulas give what the engine gives.

#include "core/evaluation/results.h"

#include <stop_token>

namespace rackatlas {

struct WorkbookOptions {
    std::string title;
    std::string scenario;
    std::string date;
    std::string version;
    /// Its currency does not count: the plan's does.
    Language language;
};

/// The bytes of an XLSX file of the whole horizon, even for results as of a month. None if it is stopped. Throws
/// InputError if the plan is too large for a workbook.
std::optional<std::string> workbookOf(const Results& results, const WorkbookOptions& options,
                                      const std::stop_token& stop = {});

} // namespace rackatlas
