#include "core/exchange/object_reader.h"

#include "core/editing/demand_edits.h"
#include "core/editing/fill.h"
#include "core/model/countries.h"
#include "core/model/references.h"
#include "core/model/validation.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

ObjectId endIn(const Json& json, const Plan& plan)
{
    if (const auto* name = json.as<std::string>())
        return endNamed(plan, *name);
    throw InputError(text(TR("it must be the name of a site or a hub")));
}

std::vector<ObjectId> sitesIn(const Json& json, const Plan& plan)
{
    const auto* items = json.as<Json::Array>();
    if (!items || !std::ranges::all_of(*items, [](const Json& item) { return item.as<std::string>() != nullptr; }))
        throw InputError(text(TR("it must be a list of the names of sites")));
    const Plan sitesAlone{.sites = plan.sites};
    std::vector<ObjectId> ids(items->size());
    std::ranges::transform(*items, ids.begin(), [&](const Json& item) { return endIn(item, sitesAlone); });
    return ids;
}

std::string countriesFrom(const Json& json)
{
    const auto* items = json.as<Json::Array>();
    if (!items || !std::ranges::all_of(*items, [](const Json& item) { return item.as<std::string>() != nullptr; }))
        throw InputError(text(TR("it must be a list of country codes, such as [\"DE\", \"FR\"]")));
    std::string list;
    for (const Json& item : *items) {
        if (codesIn(*item.as<std::string>()).empty())
            throw InputError(text(TR("a country code must not be empty")));
        list += *item.as<std::string>() + ' ';
    }
    return list;
}

/// The keys that may follow a prefix, up to their next slash.
std::vector<std::string> keysAfter(const Schema& schema, const std::string& prefix)
{
    std::vector<std::string> keys;
    const auto add = [&](std::string_view key) {
        if (key.starts_with(prefix))
            keys.emplace_back(key.substr(prefix.size(), key.find('/', prefix.size()) - prefix.size()));
    };
    for (const Field& field : schema.fields)
        add(field.key);
    for (const ChildList& list : schema.lists)
        add(list.key);
    return keys;
}

const Json* given(const Members& members, std::string_view key)
{
    const auto found = members.find(key);
    return found == members.end() || found->second->isNull() ? nullptr : found->second;
}

bool hasPosition(const Json& json)
{
    return json.given("x_m") || json.given("y_m");
}

/// By its name where it has one, else by its index.
std::string pathOfItem(const Schema& schema, const Json& json, const std::string& listPath, std::size_t index)
{
    const Json* name = schema.hasIds() ? json.find(schema.fields.front().key) : nullptr;
    const bool named = name && name->as<std::string>() && !name->as<std::string>()->empty();
    return joinedPath(listPath, named ? escapedName(excerpt(*name->as<std::string>())) : std::to_string(index));
}

/// Halls without a position go beside those that have one.
void placeHalls(const std::vector<std::shared_ptr<void>>& halls, const Json::Array& json, const Site* owner)
{
    std::optional<Bounds> standing = owner ? boundsOf(*owner) : std::nullopt;
    std::vector<Hall*> unplaced;
    for (std::size_t index = 0; index < halls.size(); ++index) {
        auto* hall = static_cast<Hall*>(halls[index].get());
        if (hasPosition(json[index]))
            standing = standing.value_or(hall->box().bounds()).united(hall->box().bounds());
        else
            unplaced.push_back(hall);
    }
    arrange(unplaced, standing);
}

/// Rows without a position stand one behind the other, around the hall's centre.
void placeRows(const std::vector<std::shared_ptr<void>>& rows, const Json::Array& json, const Catalog& catalog)
{
    std::vector<Row*> unplaced;
    double pitch = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!hasPosition(json[index]))
            pitch =
                std::max(pitch, aisle::cold +
                                    boxOf(*unplaced.emplace_back(static_cast<Row*>(rows[index].get())), catalog).depth);
    }
    double y = pitch * (static_cast<double>(unplaced.size()) + 1) / 2;
    for (Row* row : unplaced)
        row->pose.centre = tidied(Point{0, y -= pitch});
}

} // namespace

void checkKeys(const Json& json, const std::string& path, const std::vector<std::string>& keys)
{
    for (const Json::Member& member : objectIn(json, path))
        if (std::ranges::count(keys, member.key) == 0)
            throw unknown(TR("key"), member.key, keys).at(path);
}

const Json::Array& arrayIn(const Json& json, const std::string& path)
{
    if (const auto* array = json.as<Json::Array>())
        return *array;
    throw InputError(text(TR("it must be a list in square brackets"))).at(path);
}

const Json::Object& objectIn(const Json& json, const std::string& path)
{
    if (const auto* object = json.as<Json::Object>())
        return *object;
    throw InputError(text(TR("it must be an object in curly brackets"))).at(path);
}

void gather(const Schema& schema, const std::string& key, const Json& json, const std::string& path,
            const std::vector<std::string>& extras, Members& members)
{
    if (schema.field(key) || schema.list(key) || std::ranges::count(extras, key) > 0) {
        members[key] = &json;
    } else if (const std::vector<std::string> inner = keysAfter(schema, key + '/'); !inner.empty()) {
        if (json.isNull())
            for (const std::string& name : inner)
                gather(schema, joinedPath(key, name), json, path, extras, members);
        else
            for (const Json::Member& member : objectIn(json, joinedPath(path, key)))
                gather(schema, key + '/' + member.key, member.value, path, extras, members);
    } else {
        std::string prefix = key.substr(0, key.rfind('/') + 1);
        if (keysAfter(schema, prefix).empty())
            prefix.clear();
        std::vector<std::string> known = keysAfter(schema, prefix);
        if (prefix.empty())
            known.insert(known.end(), extras.begin(), extras.end());
        reading(joinedPath(path, prefix.substr(0, prefix.size() - 1)),
                [&] { throw unknown(TR("key"), key.substr(prefix.size()), known); });
    }
}

ObjectReader::ObjectReader(Plan& plan, const Catalog& builtIn, WeatherPaths& weather)
    : m_plan(plan), m_builtIn(builtIn), m_weather(weather)
{
    walk(plan, [this](const Trail& trail) {
        if (trail.last().schema->hasIds())
            m_ids.insert(trail.last().id());
    });
}

Value ObjectReader::readValue(const Schema& schema, const Field& field, const Json& json, const std::string& path) const
{
    return reading(joinedPath(path, field.key), [&] {
        Value value = json.isNull() ? Value() : plainValue(json);
        if (json.isNull() && !field.optional && !field.required)
            value = field.get(schema.blank.get());
        if (field.type == FieldType::End && isSet(value))
            value = valueOf(endIn(json, m_plan));
        if (field.type == FieldType::Sites && !json.isNull())
            value = valueOf(sitesIn(json, m_plan));
        if (field.listsCountries && !json.isNull())
            value = countriesFrom(json);
        field.check(value);
        if (field.refersTo == catalog_key::weatherFiles && isSet(value)) {
            if (value == Value(std::string()))
                throw InputError(text(TR("it must not be empty; for the atlas's climate, leave it out")));
            value = m_weather.idOf(std::get<std::string>(value), m_plan);
        }
        return value;
    });
}

std::vector<Node> ObjectReader::readList(const ChildList& list, const Json& json, const std::string& path,
                                         const void* owner)
{
    if (json.isNull())
        return {};
    const Json::Array& items = arrayIn(json, path);
    if (items.size() > list.limit)
        throw InputError(text(TR("there are more than the limit of %1"), countOf(static_cast<double>(list.limit))))
            .at(path);
    std::vector<std::shared_ptr<void>> objects;
    for (const Json& item : items) {
        const std::string itemPath = pathOfItem(*list.schema, item, path, objects.size());
        objects.push_back(readObject(*list.schema, item, itemPath));
        if (!list.isCatalogue())
            reading(itemPath, [&] { adoptFor(m_plan, {list.schema, objects.back().get()}, m_builtIn); });
    }
    if (list.schema == &Hall::schema())
        placeHalls(objects, items, static_cast<const Site*>(owner));
    if (list.schema == &Row::schema())
        placeRows(objects, items, m_plan.catalog);
    return {objects.begin(), objects.end()};
}

void ObjectReader::completeCatalog()
{
    const Plan own{.catalog = m_plan.catalog};
    walk(own,
         [this](const Trail& trail) { reading(trail.path(), [&] { adoptFor(m_plan, trail.last(), m_builtIn); }); });
}

std::shared_ptr<void> ObjectReader::readObject(const Schema& schema, const Json& json, const std::string& path)
{
    std::vector<std::string> extras;
    if (schema.hasIds())
        extras.emplace_back("uid");
    if (&schema == &Hall::schema())
        extras.emplace_back("fill");
    Members members;
    for (const Json::Member& member : objectIn(json, path))
        gather(schema, member.key, member.value, path, extras, members);

    std::shared_ptr<void> object = schema.copy(schema.blank.get());
    readFields(schema, object.get(), members, path);
    if (schema.hasIds())
        schema.setId(object.get(), idFrom(given(members, "uid"), path));
    for (const ChildList& list : schema.lists)
        if (const Json* items = given(members, list.key))
            list.set(object.get(), readList(list, *items, joinedPath(path, list.key)));
    if (&schema == &Hall::schema())
        layOut(*static_cast<Hall*>(object.get()), members, path);
    if (&schema == &Demand::schema())
        completeDemand(*static_cast<Demand*>(object.get()), m_plan, m_builtIn);
    if (schema.checkWhole)
        reading(path, [&] { schema.checkWhole(object.get()); });
    return object;
}

void ObjectReader::readFields(const Schema& schema, void* object, const Members& members, const std::string& path) const
{
    // The copy of the atlas is there whole or not at all.
    const bool hasSnapshot = std::ranges::any_of(
        schema.fields, [&](const Field& field) { return field.snapshot && given(members, field.key); });
    for (const Field& field : schema.fields) {
        if (const Json* json = given(members, field.key))
            field.set(object, readValue(schema, field, *json, path));
        else if (field.required || (field.snapshot && hasSnapshot && !field.optional))
            throw InputError(text(TR("the key \"%1\" is missing"), std::string(field.key))).at(path);
    }
}

/// An object that was copied in a text editor brings its original's id, and gets one of its own.
ObjectId ObjectReader::idFrom(const Json* json, const std::string& path)
{
    if (!json)
        return m_plan.newId();
    const auto* number = json->as<double>();
    if (!number || *number < 1 || *number > highestSavedId || *number != std::floor(*number))
        throw InputError(
            text(TR("it must be a whole number from 1 to %1, or be left out"), std::to_string(highestSavedId)))
            .at(joinedPath(path, "uid"));
    return m_ids.insert(idIn(*number)).second ? idIn(*number) : m_plan.newId();
}

std::vector<Run> ObjectReader::readFill(const Json& json, const std::string& path)
{
    Field count = *Run::schema().field("count");
    count.min = 0;
    count.max = mostRacksInOneFill;
    Schema fill = Run::schema();
    fill.fields.back() = count;

    std::vector<Run> runs;
    std::size_t index = 0;
    for (const Json& item : arrayIn(json, path)) {
        const std::string itemPath = joinedPath(path, std::to_string(index++));
        const Run run = *static_cast<const Run*>(readObject(fill, item, itemPath).get());
        reading(itemPath, [&] {
            adopt(m_plan, catalog_key::rackTypes, run.rackType, m_builtIn);
            m_racksFilled += run.count;
            if (m_racksFilled > mostRacks || index > 100)
                throw InputError(text(TR("it is over the limit of 100 entries in a fill, or %1 racks in a plan"),
                                      countOf(mostRacks)));
        });
        if (run.count > 0)
            runs.push_back(run);
    }
    return runs;
}

void ObjectReader::layOut(Hall& hall, const Members& members, const std::string& path)
{
    const Json* json = given(members, "fill");
    const std::vector<Run> wanted = json ? readFill(*json, joinedPath(path, "fill")) : std::vector<Run>();
    if (!wanted.empty() || hall.width == Length{} || hall.depth == Length{})
        reading(path, [&] { fillRows(m_plan, hall, wanted, m_builtIn); });
}

} // namespace rackatlas
