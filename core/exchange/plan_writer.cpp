#include "core/exchange/plan_json.h"
#include "core/exchange/presentation_json.h"
#include "core/exchange/value_json.h"
#include "core/model/countries.h"
#include "core/model/references.h"

namespace rackatlas {
namespace {

/// Sites and hubs are named as `plan` names them.
Json jsonOf(const Field& field, const Value& value, const Plan& plan)
{
    if (field.type == FieldType::End)
        return {spellingOfEnd(plan, idIn(value))};
    if (field.type == FieldType::Sites) {
        Json::Array names;
        for (const ObjectId id : idsIn(value))
            names.push_back({plan.end(id).name});
        return {names};
    }
    if (field.listsCountries) {
        Json::Array codes;
        for (const std::string& code : codesIn(std::get<std::string>(value)))
            codes.push_back({code});
        return {codes};
    }
    return plainJson(value);
}

Json jsonOf(const ChildList& list, const std::vector<Node>& items, const Plan& plan);

void addMembers(Json& json, const Schema& schema, const void* object, const Plan& plan)
{
    for (const Field& field : schema.fields)
        if (const Value value = field.get(object); isSet(value) && (field.snapshot || value != Value(std::string())))
            json.put(field.key, jsonOf(field, value, plan));
    for (const ChildList& list : schema.lists)
        if (list.size(object) > 0)
            json.put(list.key, jsonOf(list, list.get(object), plan));
}

Json jsonOf(const ChildList& list, const std::vector<Node>& items, const Plan& plan)
{
    Json::Array array;
    for (const Node& item : items) {
        Json& json = array.emplace_back();
        if (list.schema->hasIds())
            json.add("uid", {std::get<double>(valueOf(list.schema->idOf(item.get())))});
        addMembers(json, *list.schema, item.get(), plan);
    }
    return {std::move(array)};
}

void addOverlay(Json& json, const Scenario& scenario, const Plan& base)
{
    const Plan plan = resolve(base, scenario.overlay);
    const auto pathOf = [&](ObjectId id, std::string_view key) { return joinedPath(locate(base, id).path(), key); };
    Json::Array removals;
    Json sets;
    Json adds;
    for (const ObjectId id : scenario.overlay.removals)
        removals.push_back({pathOf(id, {})});
    for (const Overlay::Change& change : scenario.overlay.changes)
        sets.add(pathOf(change.object, change.field->key), jsonOf(*change.field, change.value, plan));
    for (const Overlay::Items& items : scenario.overlay.items)
        (items.list->schema->hasIds() ? adds : sets)
            .add(pathOf(items.owner, items.list->key), jsonOf(*items.list, items.nodes, plan));

    if (!removals.empty())
        json.add("remove", {std::move(removals)});
    if (!sets.isNull())
        json.add("set", std::move(sets));
    if (!adds.isNull())
        json.add("add", std::move(adds));
}

Json jsonOf(const Scenario& scenario, const Plan& base)
{
    Json json;
    json.add("name", {scenario.name});
    if (!scenario.notes.empty())
        json.add("notes", {scenario.notes});
    if (!scenario.compared)
        json.add("compared", {false});
    if (scenario.frozen) {
        Json plan{Json::Object()};
        addMembers(plan, Plan::schema(), &scenario.frozen->plan, scenario.frozen->plan);
        json.add("frozen", {scenario.frozen->date});
        json.add("plan", std::move(plan));
    } else {
        addOverlay(json, scenario, base);
    }
    Json::Array losses;
    for (const LostOverride& lost : scenario.lost)
        losses.push_back({Json::Object{{"path", {lost.path}}, {"value", {lost.value}}}});
    if (!losses.empty())
        json.add("lost", {std::move(losses)});
    return json;
}

} // namespace

std::string toJson(const Project& project)
{
    Json json;
    json.add("version", {double{planVersion}});
    addMembers(json, Plan::schema(), &project.base, project.base);
    const Project tidy = project.tidied();
    Json::Array scenarios;
    for (const Scenario& scenario : tidy.scenarios)
        scenarios.push_back(jsonOf(scenario, project.base));
    if (!scenarios.empty())
        json.add("scenarios", {std::move(scenarios)});
    addPresentation(json, tidy);
    json.add("last_uid", {static_cast<double>(project.base.lastId)});
    return toText(json);
}

} // namespace rackatlas
