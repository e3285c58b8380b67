#pragma once

// What training and inference read alike from a GPU's entry in the catalogue.

#include "core/model/catalog.h"
#include "core/model/input.h"

namespace rackatlas {

/// Both ways.
inline Term<BitRate> scaleUpBandwidthOf(const Accelerator& chip)
{
    return input(chip, chip.scaleUpBandwidth, usual(128 * gigabytePerSecond, TR("Estimate: PCIe 5, with 16 lanes")));
}

} // namespace rackatlas
