#include "core/editing/entries.h"

#include "core/model/validation.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace rackatlas {
namespace {

constexpr std::size_t mostUsersNamed = 3;

Crumb existing(const Catalog& catalog, const EntryKey& key)
{
    const Crumb found = entryAt(catalog, key);
    if (!found.object)
        throw InputError(text(TR("the %1 no longer exists"), text(found.schema->noun)));
    return found;
}

/// Such as "rack-type-37". The number is the object's own, so no scenario has it, and it says nothing that a new name
/// would make untrue.
std::string freeId(const Catalog& offered, const ChildList& list, ObjectId uid)
{
    std::string id = list.schema->noun + ('-' + std::to_string(static_cast<std::uint32_t>(uid)));
    for (char& letter : id)
        letter = letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
    while (entryAt(offered, {list.key, id}).object)
        id += 'b';
    return id;
}

std::string freeName(const Catalog& offered, const ChildList& list, const std::string& wish)
{
    const Plan shelf{.catalog = offered};
    std::set<std::string> taken;
    for (const Node& other : list.get(&shelf))
        taken.insert(titleOfEntry({list.schema, other.get()}));
    const std::string stem = wish.size() + 10 > longestText ? excerpt(wish) : wish;
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

Edited addCopy(Plan plan, const ChildList& list, const void* original, const std::string& name, const Catalog& builtIn)
{
    const Schema& schema = *list.schema;
    const Catalog offered = offeredCatalog(plan, builtIn);
    const ObjectId uid = plan.newId();
    const std::shared_ptr<void> copy = schema.copyWithId(original, uid);
    schema.field("id")->set(copy.get(), freeId(offered, list, uid));
    schema.field("name")->set(copy.get(), freeName(offered, list, name));
    adoptForAll(plan, {&schema, copy.get()}, builtIn);
    return {withAdded(plan, planId, list, copy), {uid}};
}

template <typename T>
std::pair<std::string_view, Node> starting(std::string_view list, T entry)
{
    entry.listing.source = "Estimate";
    return {list, std::make_shared<T>(std::move(entry))};
}

std::pair<std::string_view, Node> startingEntry(NewEntry kind)
{
    using namespace catalog_key;
    switch (kind) {
    case NewEntry::Cabinet:
        break;
    case NewEntry::WholeSystem:
        return starting(rackTypes, RackType{.gpus = 64, .design = 100 * kilowatt});
    case NewEntry::Server:
        return starting(servers, Server{.gpus = 8, .rackUnits = 8, .design = 10 * kilowatt});
    case NewEntry::Accelerator:
        return starting(accelerators, Accelerator{.bf16Flops = 1e15});
    case NewEntry::Switch:
        return starting(switches, Switch{.ports = 64, .portRate = 400 * gigabitPerSecond});
    case NewEntry::StorageServer:
        return starting(storageServers, StorageServer{.throughput = 40 * gigabytePerSecond,
                                                      .capacity = 400 * terabyte,
                                                      .power = 1.5 * kilowatt,
                                                      .price = Money{150'000}});
    case NewEntry::Cdu:
        return starting(cdus, Cdu{.capacity = 1000 * kilowatt, .flow = 1200 * litrePerMinute});
    case NewEntry::AirHandler:
        return starting(airHandlers, AirHandler{.capacity = 300 * kilowatt, .airflow = Flow{20}});
    }
    return starting(rackTypes, RackType{.rackUnits = 48});
}

std::string userAt(Trail trail)
{
    if (trail.crumbs.size() > 1 && trail.crumbs[1].list->isCatalogue())
        return excerpt(titleOfEntry(trail.crumbs[1]));
    while (trail.within<Row>())
        trail.crumbs.pop_back();
    return trail.title();
}

void forEachUser(const Plan& plan, const EntryKey& key, const std::function<void(const std::string&)>& visit)
{
    walk(plan, [&](const Trail& trail) {
        for (const Field& field : trail.last().schema->fields)
            if (field.refersTo == key.list && referencedEntry(trail.last(), field) == key.id)
                visit(userAt(trail));
    });
}

} // namespace

Crumb entryAt(const Catalog& catalog, const EntryKey& key)
{
    const Plan shelf{.catalog = catalog};
    const ChildList& list = *Plan::schema().list(key.list);
    for (std::size_t index = 0; index < list.size(&shelf); ++index)
        if (const void* object = list.at(&shelf, index); list.schema->nameOf(object) == key.id)
            return {list.schema, object, &list, index};
    return {list.schema, nullptr, &list};
}

std::string titleOfEntry(const Crumb& entry)
{
    const auto name = std::get<std::string>(entry.schema->field("name")->get(entry.object));
    return name.empty() ? entry.name() : name;
}

Edited addEntry(Plan plan, NewEntry kind, const std::string& name, const Catalog& builtIn)
{
    const auto [list, entry] = startingEntry(kind);
    return addCopy(std::move(plan), *Plan::schema().list(list), entry.get(), name, builtIn);
}

Edited duplicateEntry(Plan plan, const EntryKey& key, const std::string& name, const Catalog& builtIn)
{
    const Catalog offered = offeredCatalog(plan, builtIn);
    const Crumb original = existing(offered, key);
    return addCopy(std::move(plan), *original.list, original.object, name, builtIn);
}

std::vector<Text> usersOf(const Project& project, const EntryKey& key)
{
    std::vector<Text> users;
    std::set<std::string> seen;
    forEachUser(project.base, key, [&](const std::string& user) {
        if (seen.insert(user).second)
            users.push_back(text("%1", user));
    });
    for (const Scenario& scenario : project.scenarios) {
        forEachUser(project.plan(scenario.name), key, [&](const std::string& user) {
            if (seen.insert(user).second)
                users.push_back(text(TR("%1 (scenario \"%2\")"), user, excerpt(scenario.name)));
        });
    }
    return users;
}

Plan removeEntry(const Plan& plan, const EntryKey& key, const Project& project)
{
    const Crumb entry = existing(plan.catalog, key);
    if (const std::vector<Text> users = usersOf(project, key); !users.empty())
        throw InputError(text(TR("the %1 cannot be deleted while it is used by %2"), text(entry.schema->noun),
                              listInWords(users, mostUsersNamed)));
    const ObjectId id = entry.id();
    return withRemoved(plan, {&id, 1});
}

bool isChanged(const Plan& plan, const EntryKey& key, const Catalog& builtIn)
{
    const Crumb own = entryAt(plan.catalog, key);
    const Crumb original = entryAt(builtIn, key);
    if (!own.object || !original.object)
        return false;
    return !own.schema->equal(own.schema->copyWithId(original.object, own.id()).get(), own.object);
}

Plan restoreEntry(Plan plan, const EntryKey& key, const Catalog& builtIn)
{
    const Crumb own = existing(plan.catalog, key);
    const Crumb original = existing(builtIn, key);
    std::vector<Node> entries = own.list->get(&plan);
    entries[own.index] = own.schema->copyWithId(original.object, own.id());
    own.list->set(&plan, entries);
    adoptForAll(plan, original, builtIn);
    return plan;
}

} // namespace rackatlas
