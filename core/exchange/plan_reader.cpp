#include "core/exchange/object_reader.h"
#include "core/exchange/plan_json.h"
#include "core/exchange/presentation_json.h"
#include "core/exchange/scenario_reader.h"
#include "core/model/validation.h"

#include <algorithm>

namespace rackatlas {
namespace {

std::uint32_t highestIdIn(const Json& json)
{
    std::uint32_t highest = 0;
    if (const auto* array = json.as<Json::Array>()) {
        for (const Json& item : *array)
            highest = std::max(highest, highestIdIn(item));
    } else if (const auto* object = json.as<Json::Object>()) {
        for (const auto& [key, value] : *object) {
            const auto* number = key == "uid" || key == "last_uid" ? value.as<double>() : nullptr;
            const bool isId = number && *number >= 0 && *number <= highestSavedId;
            highest = std::max(highest, isId ? static_cast<std::uint32_t>(*number) : highestIdIn(value));
        }
    }
    return highest;
}

void checkVersion(const Json& json)
{
    if (!json.as<Json::Object>())
        throw InputError(text(TR("it is not a RackAtlas plan, which is an object in curly brackets")));
    const Json* version = json.find("version");
    if (!version)
        throw InputError(
            text(TR("the key \"version\" is missing; a RackAtlas plan has \"version\": %1"), countOf(planVersion)));
    const auto* number = version->as<double>();
    if (number && *number > planVersion)
        throw InputError(
            text(TR("version: the plan is for a newer RackAtlas; this one reads version %1"), countOf(planVersion)));
    if (!number || *number != planVersion)
        throw InputError(text(TR("version: it must be the number %1"), countOf(planVersion)));
}

/// The plan's lists are in an order in which each names only those before it. `extras` are keys to pass over.
Plan readPlan(const Json& json, const Catalog& builtIn, WeatherPaths& weather, const std::vector<std::string>& extras,
              std::uint32_t lastId = 0)
{
    const Schema& schema = Plan::schema();
    Members members;
    for (const Json::Member& member : objectIn(json, {}))
        gather(schema, member.key, member.value, {}, extras, members);

    Plan plan{.lastId = std::max(lastId, highestIdIn(json))};
    ObjectReader reader(plan, builtIn, weather);
    for (const Field& field : schema.fields)
        if (const auto found = members.find(field.key); found != members.end())
            field.set(&plan, reader.readValue(schema, field, *found->second, {}));
    for (const ChildList& list : schema.lists) {
        if (list.schema == &Site::schema())
            reader.completeCatalog();
        if (const auto found = members.find(list.key); found != members.end())
            list.set(&plan, reader.readList(list, *found->second, std::string(list.key)));
    }
    if (const std::optional<std::string> type = plan.placement.rackType)
        reading("placement/rack_type", [&] { adopt(plan, catalog_key::rackTypes, *type, builtIn); });
    checkPlan(plan);
    return plan;
}

} // namespace

Project fromJson(std::string_view bytes, const Library& library, const std::optional<std::string>& folder)
{
    WeatherPaths weather(folder);
    const Json json = parseJson(bytes);
    checkVersion(json);
    const std::vector<std::string> extras{"version", "last_uid", "scenarios",   "views",
                                          "pins",    "cover",    "floor_plans", "landmarks"};
    Project project{withPlaces(readPlan(json, library.catalog, weather, extras), library.atlas)};
    const auto readWhole = [&](const Json& whole) {
        return withPlaces(readPlan(whole, library.catalog, weather, {}, project.base.lastId), library.atlas);
    };
    if (const Json* scenarios = json.given("scenarios"))
        for (const Json& scenario : arrayIn(*scenarios, "scenarios"))
            project = withScenarioFrom(scenario, project, library, weather, readWhole);
    readPresentation(json, project);
    checkPresentation(project);
    return project;
}

Catalog catalogFromJson(std::string_view bytes)
{
    WeatherPaths none;
    return readPlan(parseJson(bytes), {}, none, {"version", "last_uid"}).catalog;
}

} // namespace rackatlas
