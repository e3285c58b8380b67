#include "core/model/tree.h"

#include <algorithm>
#include <unordered_set>

namespace rackatlas {
namespace {

Trail rootOf(const Plan& plan)
{
    return {{{.schema = &Plan::schema(), .object = &plan}}};
}

bool extendTo(Trail& trail, ObjectId id)
{
    const Crumb here = trail.last();
    if (here.id() == id)
        return true;
    for (const ChildList& list : here.schema->lists) {
        const std::size_t size = list.schema->hasIds() ? list.size(here.object) : 0;
        for (std::size_t index = 0; index < size; ++index) {
            trail.crumbs.push_back({list.schema, list.at(here.object, index), &list, index});
            if (extendTo(trail, id))
                return true;
            trail.crumbs.pop_back();
        }
    }
    return false;
}

void walkFrom(Trail& trail, const std::function<void(const Trail&)>& visit,
              const std::unordered_set<const void*>& skipped)
{
    if (skipped.contains(trail.last().object))
        return;
    visit(trail);
    const Crumb here = trail.last();
    for (const ChildList& list : here.schema->lists) {
        for (std::size_t index = 0, size = list.size(here.object); index < size; ++index) {
            trail.crumbs.push_back({list.schema, list.at(here.object, index), &list, index});
            walkFrom(trail, visit, skipped);
            trail.crumbs.pop_back();
        }
    }
}

/// Null if nothing under the object goes.
std::shared_ptr<void> pruned(const Schema& schema, const void* object, const std::unordered_set<ObjectId>& ids)
{
    std::shared_ptr<void> copy;
    for (const ChildList& list : schema.lists) {
        if (!list.schema->hasIds())
            continue;
        std::vector<Node> items = list.get(object);
        bool changed =
            std::erase_if(items, [&](const Node& item) { return ids.contains(list.schema->idOf(item.get())); }) > 0;
        for (Node& item : items) {
            if (Node smaller = pruned(*list.schema, item.get(), ids)) {
                item = std::move(smaller);
                changed = true;
            }
        }
        if (changed) {
            copy = copy ? copy : schema.copy(object);
            list.set(copy.get(), items);
        }
    }
    return copy;
}

Crumb childNamed(const Crumb& parent, const ChildList& list, const std::string& name)
{
    std::vector<std::string> names;
    for (std::size_t index = 0; index < list.size(parent.object); ++index) {
        const Crumb child{list.schema, list.at(parent.object, index), &list, index};
        if (names.emplace_back(child.name()) == name)
            return child;
    }
    throw unknown(list.schema->noun, name, names);
}

} // namespace

std::string unescapedName(std::string_view step)
{
    std::string name;
    for (std::size_t i = 0; i < step.size(); ++i) {
        if (step.substr(i, 2) == "~0" || step.substr(i, 2) == "~1")
            name += step[++i] == '0' ? '~' : '/';
        else
            name += step[i];
    }
    return name;
}

std::string escapedName(std::string_view name)
{
    std::string step;
    for (const char letter : name) {
        if (letter == '~' || letter == '/')
            step += letter == '~' ? "~0" : "~1";
        else
            step += letter;
    }
    return step;
}

std::string joinedPath(const std::string& path, std::string_view step)
{
    return path + (path.empty() || step.empty() ? "" : "/") + std::string(step);
}

std::string Trail::path() const
{
    std::string result;
    for (const Crumb& crumb : crumbs) {
        if (!crumb.list)
            continue;
        result += result.empty() ? "" : "/";
        result += crumb.list->key;
        result += '/' + (crumb.schema->hasIds() ? escapedName(crumb.name()) : std::to_string(crumb.index));
    }
    return result;
}

std::string Trail::title() const
{
    std::string result;
    for (const Crumb& crumb : crumbs)
        if (crumb.list && crumb.schema->hasIds())
            result += (result.empty() ? "" : " › ") + crumb.name();
    return result;
}

Trail locate(const Plan& plan, ObjectId id)
{
    Trail trail = rootOf(plan);
    // Sites, links and the like are asked for most, and are found without a look at any site's rows.
    for (const ChildList& list : Plan::schema().lists) {
        for (std::size_t index = 0, size = list.size(&plan); index < size && id != planId; ++index) {
            if (const void* object = list.at(&plan, index); list.schema->idOf(object) == id) {
                trail.crumbs.push_back({list.schema, object, &list, index});
                return trail;
            }
        }
    }
    return extendTo(trail, id) ? trail : Trail();
}

void walk(const Plan& plan, const std::function<void(const Trail&)>& visit,
          const std::unordered_set<const void*>& skipped)
{
    Trail trail = rootOf(plan);
    walkFrom(trail, visit, skipped);
}

Followed follow(const Plan& plan, std::string_view path)
{
    Trail trail = rootOf(plan);
    path.remove_prefix(path.starts_with('/') ? 1 : 0);
    while (true) {
        const std::vector<ChildList>& lists = trail.last().schema->lists;
        const auto list = std::ranges::find_if(lists, [&](const ChildList& candidate) {
            return candidate.schema->hasIds() && path.starts_with(std::string(candidate.key) + '/');
        });
        if (list == lists.end())
            return {trail, std::string(path)};
        path.remove_prefix(list->key.size() + 1);
        const std::size_t end = std::min(path.find('/'), path.size());
        trail.crumbs.push_back(childNamed(trail.last(), *list, unescapedName(path.substr(0, end))));
        path.remove_prefix(std::min(end + 1, path.size()));
    }
}

Plan withEdited(const Plan& plan, ObjectId id, const std::function<void(void*)>& edit)
{
    const Trail trail = locate(plan, id);
    if (!trail)
        throw InputError(text(TR("the object no longer exists")));
    std::shared_ptr<void> changed = trail.last().schema->copy(trail.last().object);
    edit(changed.get());
    for (std::size_t depth = trail.crumbs.size() - 1; depth > 0; --depth) {
        const Crumb& child = trail.crumbs[depth];
        const Crumb& parent = trail.crumbs[depth - 1];
        std::vector<Node> items = child.list->get(parent.object);
        items[child.index] = changed;
        changed = parent.schema->copy(parent.object);
        child.list->set(changed.get(), items);
    }
    return std::move(*static_cast<Plan*>(changed.get()));
}

Plan withAdded(const Plan& plan, ObjectId parent, const ChildList& list, const Node& object)
{
    return withEdited(plan, parent, [&](void* owner) {
        std::vector<Node> items = list.get(owner);
        items.push_back(object);
        list.set(owner, items);
    });
}

Plan withRemoved(const Plan& plan, std::span<const ObjectId> ids)
{
    const std::shared_ptr<void> smaller =
        ids.empty() ? nullptr : pruned(Plan::schema(), &plan, {ids.begin(), ids.end()});
    return smaller ? *static_cast<const Plan*>(smaller.get()) : plan;
}

Node withNewIds(const Schema& schema, const void* object, Plan& plan)
{
    const std::shared_ptr<void> copy = schema.copyWithId(object, plan.newId());
    for (const ChildList& list : schema.lists) {
        if (!list.schema->hasIds())
            continue;
        std::vector<Node> items = list.get(object);
        for (Node& item : items)
            item = withNewIds(*list.schema, item.get(), plan);
        list.set(copy.get(), items);
    }
    return copy;
}

} // namespace rackatlas
