#include "core/evaluation/results.h"

#include "core/evaluation/coverage.h"
#include "core/evaluation/job_result.h"
#include "core/evaluation/spare_racks.h"

#include <algorithm>

namespace rackatlas {

const SiteResult* Results::site(ObjectId id) const
{
    for (const auto& result : sites)
        if (result->site->uid == id)
            return result.get();
    return nullptr;
}

const LinkResult* Results::link(ObjectId id) const
{
    for (const auto& result : links)
        if (result->link->uid == id)
            return result.get();
    return nullptr;
}

const JobResult* Results::job(ObjectId id) const
{
    for (const auto& result : jobs)
        if (result->job->uid == id)
            return result.get();
    return nullptr;
}

const Fabric* Results::fabric(ObjectId owner) const
{
    for (const auto& result : sites)
        if (const Fabric* found = result->network.fabricOf(owner))
            return found;
    return nullptr;
}

const SiteResult* Results::siteAround(ObjectId id) const
{
    for (const auto& result : sites)
        if (result->site->uid == id ||
            std::ranges::any_of(result->halls, [id](const HallResult& part) { return part.hall->uid == id; }))
            return result.get();
    return nullptr;
}

const HallResult* Results::hall(ObjectId id) const
{
    if (const SiteResult* around = siteAround(id))
        for (const HallResult& part : around->halls)
            if (part.hall->uid == id)
                return &part;
    return nullptr;
}

Figures Results::figuresOf(ObjectId id) const
{
    const SiteResult* around = siteAround(id);
    if (!around)
        return totals;
    const HallResult* part = hall(id);
    return part ? hallFigures(*around, *part) : around->figures;
}

std::vector<Reported> Results::explainable(ObjectId id) const
{
    if (const LinkResult* found = link(id))
        return reported(found->figures);
    if (const JobResult* found = job(id))
        return reported(*found);
    if (const DemandResult* found = coverage->demand(id))
        return reported(*found, *this);
    const Fabric* wiring = fabric(id);
    if (wiring && wiring->cluster)
        return reported(*wiring);
    const SiteResult* around = siteAround(id);
    if (!around && id != planId)
        return {};
    std::vector<Reported> all = reported(figuresOf(id));
    if (!around) {
        std::ranges::copy(reportedCoverage(*this), std::back_inserter(all));
        return all;
    }
    if (wiring)
        std::ranges::copy(reported(*wiring), std::back_inserter(all));
    const HallResult* part = hall(id);
    if (!part)
        std::ranges::copy(reportedCoverage(*this, *around), std::back_inserter(all));
    for (const Limit& limit : part ? part->limits : around->limits) {
        const LimitInfo& info = infoOf(limit.kind);
        all.push_back({info.usedKey, limit.used.step->label, info.unit, limit.used});
        all.push_back({info.capacityKey, limit.capacity.step->label, info.unit, limit.capacity});
    }
    std::ranges::copy(spareRacksIn(*around, part), std::back_inserter(all));
    return all;
}

} // namespace rackatlas
