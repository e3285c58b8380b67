#pragma once

#include "tests/support/plans.h"

namespace rackatlas::test {

/// Site A has two halls, each with one row R of ten racks, 640 GPUs and 1 MW, and each built in a year. The 1.8 MW of
/// 2028-01 carry H1 alone, so the racks that reach H2 in 2028-07 wait for the step of 2029-01. They are all replaced
/// after four years, and the horizon is seven.
inline Plan phasedPlan(const std::string& finance = "'start': '2027-01', ")
{
    const std::string floor = "'width_m': 20, 'depth_m': 12, 'rows': [{'name': 'R', 'x_m': 0, 'y_m': 0, 'runs': "
                              "[{'rack_type': 'liquid', 'count': 10}]}]";
    return planOfSite("'grid_mw': 1.8, 'power_ready': '2028-01', 'grid_steps': [{'mw': 2, 'ready': '2029-01'}], "
                      "'construction_months': 12, 'halls': [{'name': 'H1', 'x_m': -20, 'y_m': 0, " +
                          floor + "}, {'name': 'H2', 'x_m': 20, 'y_m': 0, 'delivery': '2028-07', " + floor + "}]" +
                          computeAlone,
                      "'finance': {" + finance + "'horizon_years': 7, 'it_life_years': 4}");
}

} // namespace rackatlas::test
