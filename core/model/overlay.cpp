#include "core/model/overlay.h"

#include "core/model/currency.h"
#include "core/model/references.h"
#include "core/model/sources.h"
#include "core/model/tree.h"
#include "core/model/validation.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace rackatlas {
namespace {

void diffObject(const Schema& schema, const void* base, const void* edited, Overlay& overlay);

/// Additions go to the end of a list, so objects are kept only for as long as they stay in the base's order.
void diffObjects(const ChildList& list, ObjectId owner, const void* base, const void* edited, Overlay& overlay)
{
    const Schema& schema = *list.schema;
    const std::vector<Node> after = list.get(edited);
    auto next = after.begin();
    for (const Node& before : list.get(base)) {
        if (next != after.end() && schema.idOf(next->get()) == schema.idOf(before.get()))
            diffObject(schema, before.get(), (next++)->get(), overlay);
        else
            overlay.removals.push_back(schema.idOf(before.get()));
    }
    if (next != after.end())
        overlay.items.push_back({owner, &list, {next, after.end()}});
}

void diffObject(const Schema& schema, const void* base, const void* edited, Overlay& overlay)
{
    if (base == edited)
        return;
    const ObjectId id = schema.idOf(base);
    // A site's position and its copy of the atlas go together, or a later move of the base would mix two places.
    const bool moved = std::ranges::any_of(
        schema.fields, [&](const Field& field) { return field.snapshot && field.get(edited) != field.get(base); });
    for (const Field& field : schema.fields)
        if (Value value = field.get(edited); value != field.get(base) || (moved && isOfPlace(field)))
            overlay.changes.push_back({id, &field, std::move(value)});
    for (const ChildList& list : schema.lists) {
        if (list.schema->hasIds())
            diffObjects(list, id, base, edited, overlay);
        else if (Overlay::Items after{id, &list, list.get(edited)}; after != Overlay::Items{id, &list, list.get(base)})
            overlay.items.push_back(std::move(after));
    }
}

/// The base may since have taken the name of something that a scenario adds. A catalogue entry is then the base's own;
/// anything else gets a number.
void append(const Overlay::Items& items, void* owner)
{
    const Schema& schema = *items.list->schema;
    std::vector<Node> all = items.list->get(owner);
    const std::vector<std::string> taken = namesIn(*items.list, owner);
    const std::vector<std::string> added = [&] {
        std::vector<std::string> names(items.nodes.size());
        std::ranges::transform(items.nodes, names.begin(), [&](const Node& node) { return schema.nameOf(node.get()); });
        return names;
    }();
    for (Node node : items.nodes) {
        const std::string name = schema.nameOf(node.get());
        if (std::ranges::count(taken, name) > 0) {
            if (items.list->isCatalogue())
                continue;
            std::string numbered = name;
            for (int n = 2; std::ranges::count(taken, numbered) + std::ranges::count(added, numbered) > 0; ++n)
                numbered = name + ' ' + std::to_string(n);
            const std::shared_ptr<void> renamed = schema.copy(node.get());
            schema.fields.front().set(renamed.get(), numbered);
            node = renamed;
        }
        all.push_back(node);
    }
    items.list->set(owner, all);
}

void merge(Overlay& overlay, Overlay more)
{
    std::ranges::move(more.removals, std::back_inserter(overlay.removals));
    std::ranges::move(more.changes, std::back_inserter(overlay.changes));
    std::ranges::move(more.items, std::back_inserter(overlay.items));
}

/// Of the objects in a list, and of all that they hold.
void collectIds(const ChildList& list, const std::vector<Node>& nodes, std::unordered_set<ObjectId>& ids)
{
    if (!list.schema->hasIds())
        return;
    for (const Node& node : nodes) {
        ids.insert(list.schema->idOf(node.get()));
        for (const ChildList& inner : list.schema->lists)
            collectIds(inner, inner.get(node.get()), ids);
    }
}

} // namespace

bool Overlay::Items::operator==(const Items& other) const
{
    return owner == other.owner && list == other.list &&
           std::ranges::equal(nodes, other.nodes,
                              [this](const Node& a, const Node& b) { return list->schema->equal(a.get(), b.get()); });
}

bool isOfPlace(const Field& field)
{
    return field.snapshot || field.key == "lat" || field.key == "lon";
}

Overlay diff(const Plan& base, const Plan& edited)
{
    Overlay overlay{.lastId = edited.lastId};
    diffObject(Plan::schema(), &base, &edited, overlay);
    return overlay;
}

Plan resolve(const Plan& base, const Overlay& overlay)
{
    Plan plan = withRemoved(base, overlay.removals);
    for (const Overlay::Change& change : overlay.changes)
        if (locate(plan, change.object))
            plan = withEdited(plan, change.object, [&](void* object) { change.field->set(object, change.value); });
    for (const Overlay::Items& items : overlay.items) {
        if (!locate(plan, items.owner))
            continue;
        plan = withEdited(plan, items.owner, [&](void* owner) {
            if (items.list->schema->hasIds())
                append(items, owner);
            else
                items.list->set(owner, items.nodes);
        });
    }
    plan.lastId = std::max(base.lastId, overlay.lastId);
    return withoutLooseEnds(withClustersOfBase(std::move(plan), base));
}

void rebaseEntries(Overlay& overlay, const Plan& base)
{
    Overlay own;
    for (Overlay::Items& items : overlay.items) {
        if (!items.list->isCatalogue() || items.list->key == catalog_key::weatherFiles)
            continue;
        const Schema& schema = *items.list->schema;
        std::erase_if(items.nodes, [&](const Node& node) {
            const void* twin = items.list->find(&base, schema.nameOf(node.get()));
            if (!twin || std::ranges::count(overlay.removals, schema.idOf(twin)) > 0)
                return false;
            if (typedFieldsOf(schema, twin).empty() || !typedFieldsOf(schema, node.get()).empty())
                diffObject(schema, twin, node.get(), own);
            return true;
        });
    }
    merge(overlay, std::move(own));
}

void rebaseAdditions(Overlay& overlay, const Plan& base)
{
    const Plan kept = withRemoved(base, overlay.removals);
    Overlay own;
    for (Overlay::Items& items : overlay.items) {
        const Schema& schema = *items.list->schema;
        if (!schema.hasIds() || items.list->isCatalogue())
            continue;
        std::erase_if(items.nodes, [&](const Node& node) {
            const Trail twin = locate(kept, schema.idOf(node.get()));
            if (!twin || twin.last().list != items.list || twin.parent().id() != items.owner)
                return false;
            diffObject(schema, twin.last().object, node.get(), own);
            return true;
        });
    }
    merge(overlay, std::move(own));

    // A row keeps its id in another hall, so the base may hold one that the overlay has elsewhere.
    std::unordered_set<ObjectId> added;
    for (const Overlay::Items& items : overlay.items)
        collectIds(*items.list, items.nodes, added);
    walk(withRemoved(base, overlay.removals), [&](const Trail& trail) {
        if (const Row* row = trail.as<Row>(); row && added.contains(row->uid))
            overlay.removals.push_back(row->uid);
    });
}

void followRenamedClusters(Overlay& overlay, const Plan& before, const Plan& after)
{
    const auto nameIn = [](const Plan& plan, const Cluster& cluster) {
        const Trail trail = locate(plan, cluster.uid);
        return trail ? trail.last().name() : std::string();
    };
    Plan base = before;
    std::optional<Plan> own;
    for (const Shared<Site>& site : after.sites) {
        if (site->clusters.empty() || before.site(site->uid) == site.get())
            continue;
        for (const Shared<Cluster>& cluster : site->clusters) {
            const std::string old = nameIn(before, *cluster);
            // A scenario may have a name of its own for it.
            if (old.empty() || old == cluster->name || nameIn(resolve(after, overlay), *cluster) != cluster->name)
                continue;
            base = withClusterRenamed(std::move(base), site->uid, old, cluster->name);
            own = withClusterRenamed(own ? *own : resolve(before, overlay), site->uid, old, cluster->name);
        }
    }
    if (!own)
        return;
    own->lastId = overlay.lastId;
    overlay = diff(base, *own);
}

std::vector<LostOverride> takeLost(Overlay& overlay, const Plan& before, const Plan& after)
{
    std::vector<LostOverride> lost;
    const auto note = [&](ObjectId id, std::string_view key, std::string value) {
        Trail trail = locate(before, id);
        if (!trail)
            return;
        if (trail.as<Row>()) {
            key = trail.last().list->key;
            trail.crumbs.pop_back();
            value.clear();
        }
        if (LostOverride one{joinedPath(trail.path(), key), std::move(value)}; std::ranges::count(lost, one) == 0)
            lost.push_back(std::move(one));
    };
    const auto hasGone = [&](ObjectId id) { return !locate(after, id); };
    std::erase_if(overlay.removals, hasGone);
    std::erase_if(overlay.changes, [&](const Overlay::Change& change) {
        if (!hasGone(change.object))
            return false;
        const Field& field = *change.field;
        const bool isPlain = isSet(change.value) && field.type != FieldType::End && field.type != FieldType::Sites;
        if (!field.snapshot)
            note(change.object, field.key, isPlain ? field.show(change.value, languageOf(before)) : std::string());
        return true;
    });
    std::erase_if(overlay.items, [&](const Overlay::Items& items) {
        const bool gone = hasGone(items.owner);
        if (gone)
            note(items.owner, items.list->key, {});
        return gone;
    });
    for (Overlay::Items& items : overlay.items) {
        if (items.list->schema != &Link::schema())
            continue;
        const auto hasLeft = [&](ObjectId end) { return before.hasEnd(end) && !after.hasEnd(end); };
        std::erase_if(items.nodes, [&](const Node& node) {
            const auto& link = *static_cast<const Link*>(node.get());
            const bool loose = hasLeft(link.from) || hasLeft(link.to);
            if (loose)
                note(planId, joinedPath(std::string(items.list->key), escapedName(link.name)), {});
            return loose;
        });
    }
    std::erase_if(overlay.items,
                  [](const Overlay::Items& items) { return items.list->schema->hasIds() && items.nodes.empty(); });
    return lost;
}

} // namespace rackatlas
