#pragma once

// Puts servers into a cabinet, moves them and takes them out. Those in the way make room, and the stack passes the top
// only if it cannot fit. A server is named by its index in elevationOf(), and heights are in rack units from 0. A
// built-in rack type is copied into the plan by its first change.

#include "core/editing/library.h"
#include "core/model/cabinets.h"

namespace rackatlas {

/// What a cabinet's field reads while it is not set, in the field's unit. None if its devices do not decide it.
std::optional<double> valueFromDevices(const RackType& type, const Field& field, const Catalog& catalog);

/// The nearest place where a server of this height may start: a whole unit, or a half for one that has a half itself.
double snappedUnit(double bottom, double height);

struct Mounting {
    Plan plan;
    /// Where the server ended up.
    std::size_t index = 0;
};

/// Without `bottom`, in the lowest gap that holds it, or else on top.
Mounting mountServer(const Plan& plan, const std::string& rackType, const std::string& server,
                     std::optional<double> bottom, const Catalog& builtIn);

Mounting moveServer(const Plan& plan, const std::string& rackType, std::size_t index, double bottom,
                    const Catalog& builtIn);

/// One step up or down, or past the neighbour that it touches.
Mounting nudgeServer(const Plan& plan, const std::string& rackType, std::size_t index, bool up, const Catalog& builtIn);

Plan unmountServer(const Plan& plan, const std::string& rackType, std::size_t index, const Catalog& builtIn);

} // namespace rackatlas
