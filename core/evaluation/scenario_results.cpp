#include "core/evaluation/scenario_results.h"

#include "core/model/tree.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool isAboutLost(const Finding& finding)
{
    return finding.code == lostOverrideCode;
}

/// "sites/Ashburn/halls/H1/width_m" gives "Ashburn › H1 › Width". What is no path stays as it is.
Text placeInWords(std::string_view path)
{
    const Schema* schema = &Plan::schema();
    std::string names;
    while (true) {
        const auto list = std::ranges::find_if(
            schema->lists, [&](const ChildList& one) { return path.starts_with(std::string(one.key) + '/'); });
        if (list == schema->lists.end())
            break;
        path.remove_prefix(list->key.size() + 1);
        const std::size_t end = std::min(path.find('/'), path.size());
        names += (names.empty() ? "" : " › ") + unescapedName(path.substr(0, end));
        path.remove_prefix(std::min(end + 1, path.size()));
        schema = list->schema;
    }
    if (const Field* field = schema->field(path))
        return text("%1 › %2", names, text(field->label));
    if (const ChildList* list = schema->list(path))
        return text(TR("the %1s of %2"), text(list->schema->noun), names);
    return text("%1", names + std::string(path));
}

Finding findingOf(const LostOverride& lost)
{
    return {lostOverrideCode, Severity::Warning, planId, lost.path,
            lost.value.empty()
                ? text(TR("This scenario changed %1, which went with an edit of the base."), placeInWords(lost.path))
                : text(TR("This scenario set %1 to %2, but the object has left the base."), placeInWords(lost.path),
                       lost.value)};
}

} // namespace

std::shared_ptr<const Results> withLostOverrides(std::shared_ptr<const Results> results, const Scenario* scenario)
{
    if ((!scenario || scenario->lost.empty()) && std::ranges::none_of(results->findings, isAboutLost))
        return results;
    auto marked = std::make_shared<Results>(*results);
    std::erase_if(marked->findings, isAboutLost);
    if (scenario)
        std::ranges::transform(scenario->lost, std::back_inserter(marked->findings), findingOf);
    std::ranges::stable_sort(marked->findings, {}, &Finding::severity);
    return marked;
}

std::shared_ptr<const Results> ScenarioResults::of(const Project& project, const std::string& scenario)
{
    const Plan plan = project.plan(scenario);
    std::shared_ptr<const Results> results = find(scenario, plan);
    if (!results) {
        const std::scoped_lock lock(m_evaluatorMutex);
        keep(scenario, results = m_evaluator.evaluate(plan));
    }
    return withLostOverrides(std::move(results), project.find(scenario));
}

std::shared_ptr<const Results> ScenarioResults::find(const std::string& scenario, const Plan& plan) const
{
    const std::scoped_lock lock(m_keptMutex);
    const auto found = m_kept.find(scenario);
    if (found == m_kept.end())
        return nullptr;
    // An object that is made in one plan raises the count of ids in all.
    Plan kept = found->second->plan;
    kept.lastId = plan.lastId;
    return kept == plan ? found->second : nullptr;
}

void ScenarioResults::keep(const std::string& scenario, std::shared_ptr<const Results> results)
{
    const std::scoped_lock lock(m_keptMutex);
    m_kept[scenario].swap(results);
}

void ScenarioResults::keepOnly(const Project& project)
{
    const std::scoped_lock lock(m_keptMutex);
    std::erase_if(m_kept, [&](const auto& item) { return !item.first.empty() && !project.find(item.first); });
}

} // namespace rackatlas
