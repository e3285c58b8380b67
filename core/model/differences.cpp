#include "core/model/differences.h"

#include "core/model/overlay.h"
#include "core/model/references.h"
#include "core/model/tree.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace rackatlas {
namespace {

using Kind = Difference::Kind;

bool isOfPosition(const Field& field)
{
    return isOfPlace(field) || field.key == "x_m" || field.key == "y_m";
}

bool isSame(const ChildList& list, const void* a, const void* b)
{
    if (list.size(a) != list.size(b))
        return false;
    for (std::size_t index = 0; index < list.size(a); ++index)
        if (!list.schema->equal(list.at(a, index), list.at(b, index)))
            return false;
    return true;
}

void compareObject(const Schema& schema, const void* base, const void* own, std::vector<Difference>& found);

void compareObjects(const ChildList& list, const void* base, const void* own, std::vector<Difference>& found)
{
    const Schema& schema = *list.schema;
    std::unordered_map<ObjectId, const void*> unmatched;
    for (std::size_t index = 0; index < list.size(base); ++index)
        unmatched.emplace(schema.idOf(list.at(base, index)), list.at(base, index));
    for (std::size_t index = 0; index < list.size(own); ++index) {
        const void* object = list.at(own, index);
        if (const auto twin = unmatched.extract(schema.idOf(object)))
            compareObject(schema, twin.mapped(), object, found);
        else if (!list.isCatalogue())
            found.push_back({Kind::Added, schema.idOf(object)});
    }
    for (std::size_t index = 0; index < list.size(base) && !list.isCatalogue(); ++index)
        if (const ObjectId id = schema.idOf(list.at(base, index)); unmatched.contains(id))
            found.push_back({Kind::Removed, id});
}

void compareObject(const Schema& schema, const void* base, const void* own, std::vector<Difference>& found)
{
    if (base == own)
        return;
    const ObjectId id = schema.idOf(base);
    bool moved = false;
    for (const Field& field : schema.fields) {
        if (field.get(base) == field.get(own))
            continue;
        if (!isOfPosition(field))
            found.push_back({Kind::Changed, id, &field});
        else if (!std::exchange(moved, true))
            found.push_back({Kind::Moved, id});
    }
    for (const ChildList& list : schema.lists) {
        if (list.schema->hasIds() && list.schema != &Row::schema())
            compareObjects(list, base, own, found);
        else if (!isSame(list, base, own))
            found.push_back({Kind::Relisted, id, nullptr, &list});
    }
}

/// After the last of the objects that came before it in the base.
Plan withPutBack(const Plan& plan, const Trail& inBase)
{
    const Crumb& gone = inBase.last();
    const std::vector<Node> siblings = gone.list->get(inBase.parent().object);
    std::unordered_set<ObjectId> earlier;
    for (std::size_t index = 0; index < gone.index; ++index)
        earlier.insert(gone.schema->idOf(siblings[index].get()));
    return withEdited(plan, inBase.parent().id(), [&](void* owner) {
        std::vector<Node> items = gone.list->get(owner);
        const auto last = std::ranges::find_if(items.rbegin(), items.rend(), [&](const Node& item) {
            return earlier.contains(gone.schema->idOf(item.get()));
        });
        items.insert(last.base(), siblings[gone.index]);
        gone.list->set(owner, items);
    });
}

Plan withEntriesOf(const Plan& base, Plan plan)
{
    for (const ChildList& list : Plan::schema().lists) {
        if (!list.isCatalogue())
            continue;
        for (const Node& entry : list.get(&base))
            if (const ObjectId id = list.schema->idOf(entry.get());
                !list.find(&plan, list.schema->nameOf(entry.get())) && !locate(plan, id))
                plan = withPutBack(plan, locate(base, id));
    }
    return plan;
}

} // namespace

std::vector<Difference> differences(const Plan& base, const Plan& plan)
{
    std::vector<Difference> found;
    compareObject(Plan::schema(), &base, &plan, found);
    return found;
}

Plan reverted(const Plan& base, const Plan& plan, const Difference& difference)
{
    if (difference.kind == Kind::Added)
        return withoutLooseEnds(withRemoved(plan, std::array{difference.object}));
    const Trail inBase = locate(base, difference.object);
    if (!inBase)
        throw InputError(text(TR("the object is not in the base")));
    const Crumb& original = inBase.last();
    if (const Link* link = original.as<Link>(); link && !(plan.hasEnd(link->from) && plan.hasEnd(link->to)))
        throw InputError(text(TR("first bring back the ends of the link %1"), link->name));
    const Plan stocked = withEntriesOf(base, plan);
    if (difference.kind == Kind::Removed)
        return withoutLooseEnds(withPutBack(stocked, inBase));
    Plan result = withEdited(stocked, difference.object, [&](void* object) {
        if (difference.list)
            difference.list->set(object, difference.list->get(original.object));
        for (const Field& field : original.schema->fields)
            if (&field == difference.field || (difference.kind == Kind::Moved && isOfPosition(field)))
                field.set(object, field.get(original.object));
    });
    if (const auto* cluster = original.as<Cluster>(); cluster && difference.field == &original.schema->fields.front())
        result = withClusterRenamed(std::move(result), inBase.parent().id(), locate(plan, cluster->uid).last().name(),
                                    cluster->name);
    return withoutLooseEnds(std::move(result));
}

std::string pathOf(const Difference& difference, const Plan& base, const Plan& plan)
{
    const std::string path = locate(difference.kind == Kind::Added ? plan : base, difference.object).path();
    if (difference.field)
        return joinedPath(path, difference.field->key);
    return difference.list ? joinedPath(path, difference.list->key) : path;
}

} // namespace rackatlas
