#pragma once

#include "core/evaluation/results.h"

namespace rackatlas {

/// Fills in a result whose site, assumptions, links and weather are set. It makes one pass: rack loads, switches and
/// storage, power and cooling, cost, then limits and findings.
void evaluateSite(SiteResult& result);

/// A changed site with the assumptions, links, weather and ramp of its result before the change.
SiteResult evaluatedLike(const SiteResult& before, Shared<Site> changed);

/// What the halls and the network of a site, once they are sized, ask of its plant.
PlantDuty dutyOf(const SiteResult& result);

/// Those that the compute racks give by themselves.
Figures figuresOfLoad(const ComputeLoad& load);

/// The part of evaluateSite() that dates and prices it.
void addSiteMoney(SiteResult& result, const Facility& facility, const EnergyYear& energy);

/// The cash flow and all that follows from it, for a site or a hall whose running costs, revenue and hours are done.
void addBooks(Figures& figures, const CapitalCost& assets, Schedule schedule, const SiteCosts& costs,
              const FinanceTerms& terms);

/// Those of a fleet of these sites.
Figures totalsOf(const std::vector<std::shared_ptr<const SiteResult>>& sites, const FinanceTerms& terms);

} // namespace rackatlas
