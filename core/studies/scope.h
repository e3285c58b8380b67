#pragma once

#include "core/evaluation/results.h"

namespace rackatlas {

/// The sites that a study of money covers, at full build-out: the one that is or holds `scope`, or else all.
inline std::vector<std::shared_ptr<const SiteResult>> sitesIn(const Results& results, ObjectId scope)
{
    const Results& whole = results.inFull();
    const SiteResult* around = whole.siteAround(scope);
    for (const auto& site : whole.sites)
        if (site.get() == around)
            return {site};
    return whole.sites;
}

} // namespace rackatlas
