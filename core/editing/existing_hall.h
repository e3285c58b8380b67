#pragma once

#include "core/editing/edits.h"

namespace rackatlas {

/// The racks that stand in a hall today, where no more is known of them than this.
struct StandingRacks {
    int count = 0;
    Power load;
    std::optional<Mass> weight;
};

/// An empty hall that stands already, beside the site's others. Its ratings are unknown.
Edited addExistingHall(Plan plan, ObjectId site, Point size);

/// Adds rows of such racks to a hall, and a type for them to the plan's catalogue unless it has one like it.
Plan withStandingRacks(Plan plan, ObjectId hall, const StandingRacks& racks, const Library& library);

} // namespace rackatlas
