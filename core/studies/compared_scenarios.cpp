#include "core/studies/compared_scenarios.h"

#include "core/studies/comparison.h"

#include <algorithm>

namespace rackatlas {

bool isCompared(const Project& project, const std::string& scenario)
{
    return std::ranges::count(comparedIn(project), scenario) > 0;
}

Project withCompared(Project project, const std::string& scenario, bool compared)
{
    const std::vector<std::string> names = comparedIn(project);
    if (compared && names.size() == mostCompared && !isCompared(project, scenario))
        throw InputError(text(TR("at most %1 scenarios are compared with the base, so leave another out first"),
                              countOf(static_cast<double>(mostCompared - 1))));
    for (Scenario& own : project.scenarios)
        own.compared = own.name == scenario ? compared : std::ranges::count(names, own.name) > 0;
    return project;
}

} // namespace rackatlas
