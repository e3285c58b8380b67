#pragma once

#include "core/studies/comparison.h"

namespace rackatlas {

/// What `compare --json` prints.
std::string comparisonAsJson(const Comparison& comparison);

/// What `compare` prints: the figures side by side, then what differs in each scenario and what that does to the TCO.
std::string comparisonAsText(const Comparison& comparison);

} // namespace rackatlas
