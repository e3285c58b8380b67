#pragma once

#include "core/evaluation/results.h"

namespace rackatlas {

/// Fills in a result whose site, assumptions, links and weather are set. It makes one pass: rack loads, switches and
/// storage, power and cooling, cost, then limits and findings.
void evaluateSite(SiteResult& result);

/// Those that the compute racks give by themselves.
Figures figuresOfLoad(const ComputeLoad& load);

} // namespace rackatlas
