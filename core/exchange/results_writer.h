#pragma once

#include "core/evaluation/results.h"
#include "core/exchange/json.h"

namespace rackatlas {

inline constexpr int resultsVersion = 1;

/// What `eval --json` prints.
std::string resultsAsJson(const Results& results);

/// What `eval` prints: the fleet's figures, a line for each site and link, and the findings.
std::string resultsAsText(const Results& results);

Json totalsAsJson(const Results& results);
Json findingsAsJson(const Results& results);

/// One line for each finding.
std::string findingsAsText(const Results& results);

} // namespace rackatlas
