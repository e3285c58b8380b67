#include "core/evaluation/checks.h"
#include "core/exchange/money_writer.h"
#include "core/exchange/results_writer.h"

#include <algorithm>

namespace rackatlas {
namespace {

std::vector<Finding> doubtsIn(const Results& results)
{
    std::vector<Finding> doubts;
    std::ranges::copy_if(results.findings, std::back_inserter(doubts), [](const Finding& finding) {
        return finding.severity <= Severity::Unknown || finding.code == "no-price" || isAboutTiming(finding);
    });
    return doubts;
}

} // namespace

Json doubtsAsJson(const Results& results)
{
    return findingsAsJson(doubtsIn(results), results.plan);
}

std::string doubtsAsText(const Results& results)
{
    const std::vector<Finding> doubts = doubtsIn(results);
    return doubts.empty() ? "" : "\nThese findings bear on the figures:\n" + findingsAsText(doubts, results.plan);
}

} // namespace rackatlas
