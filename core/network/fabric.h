#pragma once

#include "core/facility/load.h"
#include "core/network/clos.h"

namespace rackatlas {

/// The scale-out fabric that joins all the GPUs of a site, one port each.
struct Fabric {
    /// For a rail-only fabric, all the rails together.
    Clos clos;
    /// Null where there is no fabric.
    const Switch* model = nullptr;
    Term<double> switches;
    Term<BitRate> bisection;
    Term<Power> power;
    Term<Money> price;
};

Fabric sizeFabric(const Site& site, const ComputeLoad& load, const Catalog& catalog);

} // namespace rackatlas
