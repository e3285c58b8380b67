#pragma once

#include "core/editing/library.h"

namespace rackatlas::bench {

/// The atlas and the catalogue that the program ships with.
const Library& library();

/// 50 sites on six continents, with 14,000 racks of 72 GPUs and a ring of links. Each fleet is built when first asked
/// for.
const Plan& millionGpuFleet();

/// Ten times as many of each.
const Plan& tenfoldFleet();

} // namespace rackatlas::bench
