#include "core/exchange/scenario_reader.h"

#include "core/exchange/object_reader.h"
#include "core/model/references.h"
#include "core/model/validation.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Edits a copy of the base as a scenario says, in an order in which each step finds what it names.
class ScenarioReader {
public:
    ScenarioReader(const Plan& base, const Library& library) : m_base(base), m_library(library), m_plan(base) {}

    Plan read(const Json& json, WeatherPaths& weather)
    {
        if (const Json* paths = json.given("remove"))
            remove(arrayIn(*paths, "remove"));
        Json::Object sets = membersOf(json, "set");
        Json::Object adds = membersOf(json, "add");
        ObjectReader reader(m_plan, m_library.catalog, weather);
        const auto apply = [&](Json::Object& members, auto step, const auto& isDue) {
            for (const Json::Member& member : members)
                if (isDue(member.key))
                    (this->*step)(member, reader);
            std::erase_if(members, [&](const Json::Member& member) { return isDue(member.key); });
        };
        const auto always = [](const std::string&) { return true; };
        apply(adds, &ScenarioReader::add, [](const std::string& path) { return path.starts_with("catalog/"); });
        reader.completeCatalog();
        const auto namesSites = [](const std::string& path) {
            return path.starts_with("links") || path.starts_with("jobs") || path.starts_with("demand");
        };
        apply(sets, &ScenarioReader::set, [&](const std::string& path) { return !namesSites(path) && inBase(path); });
        apply(adds, &ScenarioReader::add, [&](const std::string& path) { return !namesSites(path); });
        apply(adds, &ScenarioReader::add, always);
        apply(sets, &ScenarioReader::set, always);

        checkClustersNamed();
        m_plan = withoutLooseEnds(withClustersOfBase(std::move(m_plan), m_base));
        const Plan edited = m_plan;
        walk(edited, [&](const Trail& trail) {
            reading(trail.path(), [&] { adoptFor(m_plan, trail.last(), m_library.catalog); });
        });
        checkPlan(m_plan);
        return withPlaces(m_plan, m_library.atlas);
    }

private:
    struct Target {
        ObjectId id;
        const Schema* schema;
        std::string path;
        std::string key;
    };

    static Json::Object membersOf(const Json& json, const std::string& key)
    {
        const Json* object = json.given(key);
        return object ? objectIn(*object, key) : Json::Object();
    }

    /// Whether the path names an object of the base that the scenario has kept.
    bool inBase(const std::string& path) const
    {
        try {
            return static_cast<bool>(locate(m_plan, follow(m_base, path).trail.last().id()));
        } catch (const InputError&) {
            return false;
        }
    }

    /// A cluster that the scenario removes lets go of its rows, but one that never was is a slip.
    void checkClustersNamed() const
    {
        walk(m_plan, [this](const Trail& trail) {
            const Field* field = trail.last().schema->field("cluster");
            const Value name = field && field->type == FieldType::Cluster ? field->get(trail.last().object) : Value();
            if (!isSet(name))
                return;
            const Site& site = *trail.within<Site>();
            if (const Site* before = m_base.site(site.uid);
                !before || !hasCluster(*before, std::get<std::string>(name)))
                reading(joinedPath(trail.path(), field->key), [&] { checkCluster(site, std::get<std::string>(name)); });
        });
    }

    Target targetOf(const std::string& path) const
    {
        const Followed found = reading(excerpt(path), [&] { return follow(inBase(path) ? m_base : m_plan, path); });
        return {found.trail.last().id(), found.trail.last().schema, found.trail.path(), found.rest};
    }

    void remove(const Json::Array& paths)
    {
        std::vector<ObjectId> ids;
        for (const Json& path : paths) {
            if (!path.as<std::string>())
                throw InputError(text(TR("remove: each entry must be a path in quotes")));
            const Target target = targetOf(*path.as<std::string>());
            if (!target.key.empty() || target.id == planId)
                throw InputError(text(TR("remove: \"%1\" is not an object; to reset a field, set it to null"),
                                      excerpt(*path.as<std::string>())));
            ids.push_back(target.id);
        }
        m_plan = withRemoved(m_plan, ids);
    }

    void set(const Json::Member& member, ObjectReader& reader)
    {
        const Target target = targetOf(member.key);
        Members members;
        gather(*target.schema, target.key, member.value, target.path, {}, members);
        for (const auto& [key, json] : members) {
            if (const Field* field = target.schema->field(key)) {
                const Value value = reader.readValue(*target.schema, *field, *json, target.path);
                m_plan = withEdited(m_plan, target.id, [&](void* object) { field->set(object, value); });
            } else {
                const ChildList& list = *target.schema->list(key);
                const std::vector<Node> items = reader.readList(list, *json, joinedPath(target.path, key));
                m_plan = withEdited(m_plan, target.id, [&](void* object) { list.set(object, items); });
            }
        }
    }

    void add(const Json::Member& member, ObjectReader& reader)
    {
        const Target target = targetOf(member.key);
        const ChildList* list = target.schema->list(target.key);
        if (!list) {
            std::vector<std::string> keys;
            keys.reserve(target.schema->lists.size());
            for (const ChildList& candidate : target.schema->lists)
                keys.emplace_back(candidate.key);
            throw unknown(TR("list"), target.key, keys).at(joinedPath("add", target.path));
        }
        const Node owner = target.schema->copy(locate(m_plan, target.id).last().object);
        const Json items = member.value.as<Json::Object>() ? Json{Json::Array{member.value}} : member.value;
        for (const Node& item : reader.readList(*list, items, joinedPath(target.path, target.key), owner.get()))
            m_plan = withAdded(m_plan, target.id, *list, item);
    }

    const Plan& m_base;
    const Library& m_library;
    Plan m_plan;
};

std::string textAt(const Json& json, const std::string& key)
{
    const Json* member = json.given(key);
    const Value value = member ? plainValue(*member) : std::string();
    reading(key, [&] { notesField().check(value); });
    return std::get<std::string>(value);
}

void readDetails(const Json& json, Scenario& scenario)
{
    scenario.notes = textAt(json, "notes");
    if (const Json* compared = json.given("compared")) {
        if (!compared->as<bool>())
            throw InputError(text(TR("it must be true or false"))).at("compared");
        scenario.compared = *compared->as<bool>();
    }
    if (const Json* losses = json.given("lost")) {
        for (const Json& lost : arrayIn(*losses, "lost")) {
            checkKeys(lost, "lost", {"path", "value"});
            scenario.lost.push_back(
                reading("lost", [&] { return LostOverride{textAt(lost, "path"), textAt(lost, "value")}; }));
        }
    }
}

} // namespace

Project withScenarioFrom(const Json& json, const Project& project, const Library& library, WeatherPaths& weather,
                         const std::function<Plan(const Json&)>& readWhole)
{
    const Json* name = json.find("name");
    const std::string path =
        "scenarios/" + (name && name->as<std::string>() ? escapedName(excerpt(*name->as<std::string>()))
                                                        : std::to_string(project.scenarios.size()));
    checkKeys(json, path, {"name", "notes", "compared", "frozen", "set", "add", "remove", "plan", "lost"});
    return reading(path, [&] {
        if (!name || !name->as<std::string>() || name->as<std::string>()->empty())
            throw InputError(text(TR("it needs a \"name\" in quotes")));
        const Json* whole = json.given("plan");
        const Json* frozen = json.given("frozen");
        if (whole && (!frozen || json.given("set") || json.given("add") || json.given("remove")))
            throw InputError(text(TR("a whole \"plan\" is for a frozen scenario, in place of \"set\", \"add\" and "
                                     "\"remove\"")));
        Plan plan = whole ? reading("plan", [&] { return readWhole(*whole); })
                          : ScenarioReader(project.base, library).read(json, weather);
        Project result = project.withScenario(*name->as<std::string>(), plan);
        Scenario& scenario = result.scenarios.back();
        readDetails(json, scenario);
        if (frozen) {
            const std::string date = frozen->as<std::string>() ? *frozen->as<std::string>() : std::string();
            reading("frozen", [&] { checkDate(date); });
            plan.lastId = 0;
            scenario.overlay = {};
            scenario.frozen = Frozen{date, std::move(plan)};
        }
        return result;
    });
}

} // namespace rackatlas
