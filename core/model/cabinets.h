#pragma once

#include "core/model/catalog.h"
#include "core/model/term.h"

namespace rackatlas {

/// Whether its figures come from devices, even while it has none, as against a whole system's.
bool isCabinet(const RackType& type);

/// The height of its devices together.
Term<double> unitsTaken(const RackType& type, const Catalog& catalog);

} // namespace rackatlas
