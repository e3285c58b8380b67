#pragma once

// Small plans with demand, in JSON with single quotes; see plans.h.

#include "core/evaluation/evaluator.h"
#include "tests/support/plans.h"

namespace rackatlas::test {

inline constexpr const char* paris = "'lat': 48.86, 'lon': 2.35";
inline constexpr const char* london = "'lat': 51.51, 'lon': -0.13";
inline constexpr const char* warsaw = "'lat': 52.23, 'lon': 21.01";
inline constexpr const char* madrid = "'lat': 40.42, 'lon': -3.7";
inline constexpr const char* stockholm = "'lat': 59.33, 'lon': 18.07";

/// A site or a demand.
inline std::string placed(const std::string& name, const char* where, const std::string& members)
{
    return "{'name': '" + name + "', " + where + further(members) + "}";
}

inline std::shared_ptr<const Results> resultsWith(const std::vector<std::string>& sites,
                                                  const std::vector<std::string>& demand,
                                                  const std::string& members = {})
{
    const auto listOf = [](const std::vector<std::string>& items) {
        std::string list;
        for (const std::string& item : items)
            list += (list.empty() ? "" : ", ") + item;
        return '[' + list + ']';
    };
    return evaluate(projectOf("'sites': " + listOf(sites) + ", 'demand': " + listOf(demand) + further(members)).base);
}

} // namespace rackatlas::test
