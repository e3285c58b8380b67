#pragma once

// A plan as of a month.

#include "core/evaluation/results.h"

namespace rackatlas {

enum class WithJobs : std::uint8_t { No, Yes };

/// `whole` must be of the full build-out. The plan that they carry has every site and hall, but only the racks that are
/// live in that month and the power that is there. What has no date is there in every month. CapEx is what has been
/// paid by then, and a year's costs are twelve times that month's, at the prices of the plan's start. The TCO and the
/// returns stay those of the whole horizon. If `known` are of the same month, the sites that an edit left alone are
/// taken from them.
std::shared_ptr<const Results> resultsAt(const std::shared_ptr<const Results>& whole, YearMonth date,
                                         WithJobs jobs = WithJobs::Yes, const Results* known = nullptr);

/// Gives the figures of what stands in a month their money, from those of the full build-out.
void showMoneyAt(YearMonth date, const Figures& whole, const FinanceTerms& terms, Figures& figures);

} // namespace rackatlas
