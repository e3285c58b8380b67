#pragma once

#include "core/model/tree.h"

#include <QString>

namespace rackatlas {

/// What the inspector is looking at. It points into a plan, and lasts as long as that does.
struct Selected {
    /// With no ids, the plan itself. Ids that the plan lacks are passed over.
    Selected(const Plan& whole, const std::vector<ObjectId>& ids);

    /// Null unless there is just one object, and it is a T.
    template <typename T>
    const T* only() const
    {
        return objects.size() == 1 ? objects.front().as<T>() : nullptr;
    }

    QString heading() const;
    QString subtitle() const;

    const Plan& plan;
    std::vector<Crumb> objects;
    /// Null where the objects are of several kinds.
    const Schema* schema = nullptr;
    /// The way to the first object.
    Trail first;
};

std::vector<ObjectId> idsOf(const std::vector<Crumb>& objects);

} // namespace rackatlas
