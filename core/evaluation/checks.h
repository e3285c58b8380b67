#pragma once

#include "core/evaluation/results.h"

namespace rackatlas {

/// Adds the limits and findings of a site and its halls to a result whose figures are done.
void checkSite(SiteResult& result);

void checkLink(const LinkResult& result, std::vector<Finding>& findings);

} // namespace rackatlas
