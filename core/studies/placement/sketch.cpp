// The part of a Question that evaluates solutions.

#include "core/evaluation/checks.h"
#include "core/evaluation/site_evaluation.h"
#include "core/model/parallel.h"
#include "core/studies/placement/question.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {

void Question::evaluate(const solver::Solution& solution)
{
    constexpr std::size_t mostKept = 400;
    if (m_grown.size() > mostKept)
        m_grown.clear();
    std::vector<decltype(m_grown)::iterator> missing;
    for (std::size_t index = 0; index < m_candidates.size(); ++index)
        if (solution.units[index] > 0)
            if (const auto [place, isNew] = m_grown.try_emplace({index, solution.units[index]}); isNew)
                missing.push_back(place);
    inParallel(missing.size(), [&](std::size_t at) {
        const auto [index, racks] = missing[at]->first;
        missing[at]->second = sketched(*m_candidates[index].now, racks, m_candidates[index].layout, m_stock);
    });
}

const std::shared_ptr<const SiteResult>& Question::grown(std::size_t candidate, int racks) const
{
    return racks > 0 ? m_grown.at({candidate, racks}) : m_candidates[candidate].now;
}

double Question::added(Brought what, const solver::Solution& solution) const
{
    double sum = 0;
    for (std::size_t index = 0; index < m_candidates.size(); ++index)
        sum += addedBy(what, *grown(index, solution.units[index]), *m_candidates[index].now);
    return sum;
}

/// Without its totals and findings.
Results Question::sketchOf(const solver::Solution& solution)
{
    evaluate(solution);
    Results sketch{.plan = m_stock.plan,
                   .assumptions = m_stock.assumptions,
                   .sites = m_asked->sites,
                   .links = m_asked->links,
                   .wan = m_asked->wan};
    sketch.plan.demands = m_asked->plan.demands;
    sketch.plan.jobs.clear();
    for (std::size_t index = 0; index < m_candidates.size(); ++index) {
        const std::size_t site = m_candidates[index].site;
        sketch.sites[site] = grown(index, solution.units[index]);
        sketch.plan.sites[site] = sketch.sites[site]->site;
    }
    Coverage coverage = reassigned(m_before, m_before.month, poolsOf(sketch, sketch.plan.placement.by));
    coverage.sites = sketch.plan.sites;
    sketch.coverage = std::make_shared<const Coverage>(std::move(coverage));
    return sketch;
}

Coverage Question::coverageWith(const solver::Solution& solution)
{
    return *sketchOf(solution).coverage;
}

Proposal Question::proposalOf(const solver::Solution& solution)
{
    auto sketch = std::make_shared<Results>(sketchOf(solution));
    sketch->totals = totalsOf(sketch->sites, sketch->assumptions->terms);
    checkCoverage(*sketch->coverage, sketch->findings);

    Proposal proposal{.rackType = m_stock.type->listing.id,
                      .rackTitle = m_stock.type->listing.title(),
                      .month = m_before.month ? m_before.month : m_asked->plan.placement.by,
                      .addedItLoad = {added(Brought::ItLoad, solution)},
                      .neededGpus = m_before.needed,
                      .unservedGpus = m_before.needed - sketch->coverage->served,
                      .annualCost = *sketch->totals.ownership.annualCost,
                      .addedAnnualCost = {added(Brought::Cost, solution)},
                      .addedCapex = {added(Brought::Capex, solution)},
                      .addedCo2 = {added(Brought::Co2, solution)},
                      .addedWater = {added(Brought::Water, solution)},
                      .asked = m_asked,
                      .sketch = sketch};
    if (solution.servesMost && std::isfinite(solution.gap()))
        proposal.gap = solution.gap();
    for (const DemandResult& result : sketch->coverage->demands)
        for (const Service& service : result.services)
            proposal.haulCost += service.gpus * result.haulTo(service.site);
    for (const Shared<Site>& site : m_asked->plan.sites)
        proposal.sites.push_back({site->uid, site->name, site->candidate});
    const double size = m_stock.gpusPerRack;
    for (std::size_t index = 0; index < m_candidates.size(); ++index) {
        const Prospect& candidate = m_candidates[index];
        Placed& placed = proposal.sites[candidate.site];
        const auto brought = [&](Brought what) {
            return addedBy(what, *sketch->sites[candidate.site], *candidate.now);
        };
        placed.racks = solution.units[index];
        placed.gpus = placed.racks * size;
        placed.racksPerHall = candidate.layout.racksPerHall;
        placed.joined = candidate.layout.joined;
        placed.itLoad = {brought(Brought::ItLoad)};
        placed.annualCost = {brought(Brought::Cost)};
        placed.capex = {brought(Brought::Capex)};
        placed.mostGpus = candidate.mostRacks * size;
        placed.ceiling = candidate.ceiling;
        placed.fixedCost = {candidate.charge(Brought::Cost).fixed};
        placed.costOfGpu = {candidate.charge(Brought::Cost).each / size};
        proposal.addedGpus += placed.gpus;
    }
    return proposal;
}

} // namespace rackatlas
