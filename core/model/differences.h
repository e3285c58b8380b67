#pragma once

// How two plans differ, as a planner would list it. An Overlay says the same for storage.

#include "core/model/plan.h"

namespace rackatlas {

struct Difference {
    enum class Kind : std::uint8_t {
        /// A field of the object.
        Changed,
        /// The object stands elsewhere.
        Moved,
        /// The object, with all that it holds.
        Added,
        Removed,
        /// A list of the object that is told as a whole: a hall's rows, or plain values such as a site's grid steps.
        Relisted,
    };

    Kind kind = Kind::Changed;
    ObjectId object = planId;
    /// Of one that is Changed.
    const Field* field = nullptr;
    /// Of one that is Relisted.
    const ChildList* list = nullptr;

    bool operator==(const Difference&) const = default;
};

/// In the plan's order, whatever the order of its lists. A catalogue entry that only one of them holds is left out,
/// since it shows where it is used.
std::vector<Difference> differences(const Plan& base, const Plan& plan);

/// The plan with the base's side of one difference. What comes back brings the catalogue entries that it needs; a link
/// whose end is still missing cannot, and throws InputError.
Plan reverted(const Plan& base, const Plan& plan, const Difference& difference);

/// Such as "sites/Ashburn/grid_mw".
std::string pathOf(const Difference& difference, const Plan& base, const Plan& plan);

} // namespace rackatlas
