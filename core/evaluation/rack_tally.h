#pragma once

#include "core/evaluation/limits.h"
#include "core/facility/load.h"
#include "core/facility/works.h"

namespace rackatlas {

/// Positions that works have upgraded, and what each then carries.
struct Provision {
    AnyTerm capacity;
    double positions = 0;
};

/// A limit that each rack must keep by itself, set against all the racks of a hall.
struct RackTally {
    Limit limit;
    /// The type that the limit shows.
    const Stock* worst = nullptr;
    /// The racks that pass the hall's own capacity and have no upgraded position.
    double unserved = 0;
    /// The most that one of those needs.
    double need = 0;
};

/// `needs` has one rack's for each item of the stock, which must not be empty. While the hall's `own` capacity is
/// unknown, a rack that needs no more than `assured` passes, and one that needs more than `impossible` fails; either
/// may be without a step.
struct RackDemand {
    LimitKind kind = LimitKind::RackFeed;
    std::vector<AnyTerm> needs;
    AnyTerm own;
    std::vector<Provision> provisions;
    AnyTerm assured;
    AnyTerm impossible;
};

RackTally tally(const ComputeLoad& load, const RackDemand& demand);

} // namespace rackatlas
