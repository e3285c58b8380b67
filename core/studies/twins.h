#pragma once

// A site's GPUs at its place, built new at the models' own prices: without quotes, links, supplies or other tenants.

#include "core/evaluation/results.h"

namespace rackatlas {

/// The IT design load of what counts as a small site.
inline constexpr Power smallSiteLoad = 1 * megawatt;

/// With all its GPUs, in its clusters. The site must have GPUs.
Site fullTwinOf(const SiteResult& result);

/// With the same mix of GPUs on one fabric, in whole racks of the main type that come near `smallSiteLoad`. None for a
/// site that is no larger.
std::optional<Site> smallTwinOf(const SiteResult& result);

/// In the weather of the original, and with the plan's assumptions.
SiteResult evaluatedTwin(const SiteResult& original, Site twin);

} // namespace rackatlas
