#pragma once

#include "core/evaluation/results.h"
#include "core/exchange/json.h"

namespace rackatlas {

inline constexpr int resultsVersion = 1;

/// What `eval --json` prints.
std::string resultsAsJson(const Results& results);

/// What `eval` prints: the fleet's figures, a line for each site, link, demand and job, and the findings.
std::string resultsAsText(const Results& results);

/// Adds a figure to an object, under its key and in its unit.
void put(Json& json, const Reported& figure);

Json totalsAsJson(const Results& results);
Json findingsAsJson(std::span<const Finding> findings, const Plan& plan);

/// One line for each finding.
std::string findingsAsText(std::span<const Finding> findings, const Plan& plan);

inline std::string findingsAsText(const Results& results)
{
    return findingsAsText(results.findings, results.plan);
}

} // namespace rackatlas
