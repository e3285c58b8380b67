#pragma once

// Plans whose money can be followed by hand.

#include "tests/support/plans.h"

namespace rackatlas::test {

/// Members of a site whose IT load is that of its racks, at full use and a PUE of 1.25. Power costs $0.10, a building
/// $10M for each MW, and grid works, land and staff nothing. Ten "liquid" racks, which are 1 MW and 640 GPUs, then cost
/// $20M, their building $10M, and their energy 0.9 MW × 1.25 × 8,760 h × $0.10 = $985,500 a year, $219,000 of it when
/// idle.
inline constexpr const char* plainPrices =
    ", 'fabric': {'topology': 'none'}, 'storage': {'gb_per_s_per_gpu': 0, 'tb_per_gpu': 0}, 'utilization': 1,"
    "'fixed_pue': 1.25, 'electricity_per_kwh': 0.1, 'facility_cost_per_mw': 1e7, 'grid_works_cost': 0, 'land_cost': 0,"
    "'staff_cost_per_year': 0";
inline constexpr double plainEnergy = 985'500;
inline constexpr double plainHours = 640 * 8760;

/// The member "finance", with these members and without upkeep or insurance.
inline std::string financeJson(const std::string& members)
{
    return "'finance': {'it_maintenance_share': 0, 'facility_maintenance_share': 0, 'insurance_share': 0" +
           further(members) + "}";
}

/// One megawatt of racks at plain prices, with these further members of the site and of the plan's finance.
inline std::shared_ptr<const Results> plainMegawatt(const std::string& site, const std::string& finance)
{
    return resultsOfSite(hallJson("liquid", 10) + plainPrices + further(site), financeJson(finance));
}

/// The member "halls", with two halls "H1" and "H2" of one megawatt each and these further members.
inline std::string twoHalls(const std::string& first = {}, const std::string& second = {})
{
    const auto hall = [](const std::string& name, const std::string& members) {
        return "{'name': '" + name + "', 'fill': [{'rack_type': 'liquid', 'count': 10}]" + further(members) + "}";
    };
    return "'halls': [" + hall("H1", first) + ", " + hall("H2", second) + "]";
}

/// Null if there is none.
inline const Finding* findingOf(const Results& results, std::string_view code)
{
    for (const Finding& finding : results.findings)
        if (finding.code == code)
            return &finding;
    return nullptr;
}

} // namespace rackatlas::test
