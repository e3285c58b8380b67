#pragma once

// What `rackatlas costs` and `rackatlas risk` print.

#include "core/exchange/json.h"
#include "core/studies/options.h"
#include "core/studies/risk.h"

namespace rackatlas {

/// The options, the colocation offers and the cash flow of a site, or for any other id of the fleet.
std::string costsAsJson(const Results& results, ObjectId scope);
std::string costsAsText(const Results& results, ObjectId scope);

std::string riskAsJson(const Risk& risk, const Results& results);
std::string riskAsText(const Risk& risk, const Results& results);

// Both end with the findings that put the money in doubt: errors, unknowns, and those about dates and contracts.
Json doubtsAsJson(const Results& results);
std::string doubtsAsText(const Results& results);

} // namespace rackatlas
