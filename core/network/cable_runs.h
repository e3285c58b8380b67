#pragma once

// How long a fabric's cables are, from the floor plan. Lengths are in metres.

#include "core/model/plan.h"

#include <span>

namespace rackatlas {

/// A rack with its share of the aisles, where it is not drawn. An estimate.
inline constexpr Area floorOfRack = 2.5 * squareMetre;

/// Cables of one length, and the GPUs that they serve.
struct CableRun {
    double length = 0;
    double gpus = 0;
};

struct CablingRequest {
    /// None for the rows that are in no cluster.
    std::optional<std::string> cluster;
    /// The GPUs under one group of each tier's switches, from the leaves up.
    std::vector<double> spans;
    /// Otherwise the leaves stand in the rows' network positions.
    bool topOfRack = false;
};

/// For each tier, the cables that go down from it. Racks that follow each other in the plan share a group of switches,
/// which stands beside the middlemost of them. Cables rise to a tray, and follow it at right angles.
std::vector<std::vector<CableRun>> cableRunsOf(const Site& site, const CablingRequest& request, const Catalog& catalog);

} // namespace rackatlas
