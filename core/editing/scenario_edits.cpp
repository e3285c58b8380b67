#include "core/editing/scenario_edits.h"

#include "core/editing/naming.h"

#include <algorithm>

namespace rackatlas {
namespace {

void checkNewName(const Project& project, const std::string& name)
{
    Site::schema().fields.front().check(name);
    if (name == baseName || project.find(name))
        throw InputError(text(TR("the name \"%1\" is taken"), excerpt(name)));
}

void redirectViews(Project& project, const std::string& from, const std::string& to)
{
    for (View& view : project.views)
        if (view.scenario == from)
            view.scenario = to;
}

} // namespace

std::string freeScenarioName(const Project& project, const std::string& wish)
{
    std::string name = wish;
    for (int number = 2; name == baseName || project.find(name); ++number)
        name = stemOf(wish) + ' ' + std::to_string(number);
    return name;
}

Project addScenario(const Project& project, const std::string& name, const std::string& from)
{
    checkNewName(project, name);
    return project.withScenario(name, project.plan(from));
}

Project renameScenario(Project project, const std::string& name, const std::string& newName)
{
    if (name != newName)
        checkNewName(project, newName);
    redirectViews(project, name, newName);
    project.scenario(name).name = newName;
    return project;
}

Project removeScenario(Project project, const std::string& name)
{
    project.scenarios.erase(project.scenarios.begin() + (&project.scenario(name) - project.scenarios.data()));
    std::erase_if(project.views, [&](const View& view) { return view.scenario == name; });
    return project;
}

Project freezeScenario(Project project, const std::string& name, const std::string& date)
{
    checkDate(date);
    Plan plan = project.plan(name);
    plan.lastId = 0;
    Scenario& scenario = project.scenario(name);
    scenario.frozen = Frozen{date, std::move(plan)};
    scenario.overlay = {};
    return project;
}

Project unfreezeScenario(Project project, const std::string& name)
{
    Plan plan = project.plan(name);
    project.scenario(name).frozen.reset();
    return project.with(std::move(plan), name);
}

Project promoteScenario(const Project& project, const std::string& name, const std::string& formerName)
{
    Project result = project;
    if (!project.scenario(name).frozen) {
        redirectViews(result, name, {});
        result = removeScenario(std::move(result), name);
    }
    Plan promoted = project.plan(name);
    for (Scenario& other : result.scenarios)
        rebaseAdditions(other.overlay, promoted);
    result = result.with(std::move(promoted));
    if (formerName.empty())
        return result;
    checkNewName(result, formerName);
    return result.withScenario(formerName, project.base);
}

} // namespace rackatlas
