#pragma once

// What training and inference read alike from a GPU's entry in the catalogue.

#include "core/model/catalog.h"
#include "core/model/input.h"

namespace rackatlas {

/// Makers' gigabytes of GPU memory are binary.
inline constexpr double binaryGigabyte = 1.073741824;

inline double bytesOfGpuMemory(DataSize asSold)
{
    return asSold * binaryGigabyte / oneByte;
}

/// Both ways.
inline Term<BitRate> scaleUpBandwidthOf(const Accelerator& chip)
{
    return input(chip, chip.scaleUpBandwidth, usual(128 * gigabytePerSecond, TR("Estimate: PCIe 5, with 16 lanes")));
}

} // namespace rackatlas
