#pragma once

// Finding and replacing objects anywhere in a plan, by their schemas alone.

#include "core/model/plan.h"

#include <span>
#include <unordered_set>

namespace rackatlas {

/// An object, and where it stands in its parent. It points into a plan, and lasts as long as that does.
struct Crumb {
    const Schema* schema = nullptr;
    const void* object = nullptr;
    const ChildList* list = nullptr;
    std::size_t index = 0;

    ObjectId id() const { return schema->idOf(object); }
    std::string name() const { return schema->nameOf(object); }

    /// Null if it is of another kind.
    template <typename T>
    const T* as() const
    {
        return schema == &T::schema() ? static_cast<const T*>(object) : nullptr;
    }
};

/// The way from the plan down to an object, both included. It is empty for an object that was not found.
struct Trail {
    std::vector<Crumb> crumbs;

    explicit operator bool() const { return !crumbs.empty(); }
    const Crumb& last() const { return crumbs.back(); }
    const Crumb& parent() const { return crumbs[crumbs.size() - 2]; }

    /// The object if it is a T, else null.
    template <typename T>
    const T* as() const
    {
        return crumbs.empty() ? nullptr : last().as<T>();
    }

    /// The object or the ancestor that is a T, else null.
    template <typename T>
    const T* within() const
    {
        for (const Crumb& crumb : crumbs)
            if (const T* found = crumb.as<T>())
                return found;
        return nullptr;
    }

    /// Such as "sites/Ashburn/halls/H1".
    std::string path() const;

    /// Such as "Ashburn › H1".
    std::string title() const;
};

Trail locate(const Plan& plan, ObjectId id);

/// Calls `visit` with every object, plain values too, parents first. It passes over those in `skipped`, and all under
/// them.
void walk(const Plan& plan, const std::function<void(const Trail&)>& visit,
          const std::unordered_set<const void*>& skipped = {});

/// A name as one step of a path: "~" becomes "~0" and "/" becomes "~1".
std::string escapedName(std::string_view name);
std::string unescapedName(std::string_view step);

std::string joinedPath(const std::string& path, std::string_view step);

/// Follows a path for as long as it names objects. Throws InputError at a name that does not exist.
struct Followed {
    Trail trail;
    /// What is left: the key of a field, a list or a figure.
    std::string rest;
};
Followed follow(const Plan& plan, std::string_view path);

/// A plan in which `edit` has changed a copy of one object. Throws InputError if there is no such object.
Plan withEdited(const Plan& plan, ObjectId id, const std::function<void(void* object)>& edit);

template <typename T, typename Edit>
Plan withChanged(const Plan& plan, ObjectId id, const Edit& edit)
{
    if (!locate(plan, id).as<T>())
        throw InputError(text(TR("the %1 no longer exists"), text(T::schema().noun)));
    return withEdited(plan, id, [&](void* object) { edit(*static_cast<T*>(object)); });
}

Plan withAdded(const Plan& plan, ObjectId parent, const ChildList& list, const Node& object);

/// Ids that are not in the plan are passed over. References to what goes are left as they are.
Plan withRemoved(const Plan& plan, std::span<const ObjectId> ids);

/// A deep copy in which every object has a new id from `plan`.
Node withNewIds(const Schema& schema, const void* object, Plan& plan);

} // namespace rackatlas
