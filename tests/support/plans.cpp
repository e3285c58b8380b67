#include "tests/support/plans.h"

#include "core/evaluation/evaluator.h"
#include "core/exchange/plan_json.h"
#include "tests/support/files.h"

#include <algorithm>

namespace rackatlas::test {

Project projectOf(const std::string& members)
{
    std::string json = "{'version': 1, 'catalog': {'rack_types': ["
                       "{'id': 'liquid', 'gpus': 64, 'design_kw': 100, 'liquid_share': 0.85, 'price': 2000000,"
                       " 'idle_share': 0.2, 'busy_share': 0.9},"
                       "{'id': 'air', 'gpus': 16, 'design_kw': 20, 'price': 500000,"
                       " 'idle_share': 0.2, 'busy_share': 0.9}]}" +
                       further(members) + "}";
    std::ranges::replace(json, '\'', '"');
    return fromJson(json, library());
}

std::string siteJson(const std::string& members, const std::string& name)
{
    return "{'name': '" + name + "', 'lat': 39.04, 'lon': -77.49" + further(members) + "}";
}

std::string hallJson(const std::string& rackType, int count, const std::string& members)
{
    return "'halls': [{'name': 'H', 'fill': [{'rack_type': '" + rackType + "', 'count': " + std::to_string(count) +
           "}]" + further(members) + "}]";
}

Plan planOfSite(const std::string& siteMembers, const std::string& planMembers)
{
    return projectOf("'sites': [" + siteJson(siteMembers) + "]" + further(planMembers)).base;
}

std::shared_ptr<const Results> resultsOfSite(const std::string& siteMembers, const std::string& planMembers)
{
    return evaluate(planOfSite(siteMembers, planMembers));
}

ObjectId idAt(const Plan& plan, std::string_view path)
{
    return follow(plan, path).trail.last().id();
}

std::string errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        std::string message = error.what();
        std::ranges::replace(message, '"', '\'');
        return message;
    }
    return {};
}

} // namespace rackatlas::test
