#pragma once

#include "tests/support/plans.h"

namespace rackatlas::test {

/// Site "A" with 10 liquid racks in the hall "H", site "B" with 4, and the link "L". Both pay $0.10 for a kWh. The
/// plan has these further members.
inline Project twoSites(const std::string& members = {})
{
    const std::string price = "'electricity_per_kwh': 0.1, 'grid_mw': 5, ";
    return projectOf("'sites': [" + siteJson(price + hallJson("liquid", 10)) + ", " +
                     siteJson(price + hallJson("liquid", 4), "B") +
                     "], 'links': [{'name': 'L', 'from': 'A', 'to': 'B'}]" + further(members));
}

} // namespace rackatlas::test
