#pragma once

// What `rackatlas costs` and `rackatlas risk` print.

#include "core/studies/options.h"
#include "core/studies/risk.h"

namespace rackatlas {

/// The options, the colocation offers and the cash flow of a site, or for any other id of the fleet.
std::string costsAsJson(const Results& results, ObjectId scope);
std::string costsAsText(const Results& results, ObjectId scope);

std::string riskAsJson(const Risk& risk, const Plan& plan);
std::string riskAsText(const Risk& risk, const Plan& plan);

} // namespace rackatlas
