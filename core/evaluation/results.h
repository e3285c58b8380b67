#pragma once

#include "core/evaluation/figures.h"
#include "core/evaluation/finding.h"
#include "core/facility/hall_plant.h"
#include "core/network/site_network.h"
#include "core/network/wan.h"

namespace rackatlas {

/// What the whole plan gives each site's evaluation.
struct Assumptions {
    explicit Assumptions(const Plan& plan) : finance(plan.finance), catalog(plan.catalog), terms(plan) {}

    Finance finance;
    Catalog catalog;
    FinanceTerms terms;
};

struct LinkResult {
    Shared<Link> link;
    GeoPoint from;
    GeoPoint to;
    Exchange exchange;
    LinkFigures figures;
};

/// A link whose lease a site shares with others.
struct LeasedLink {
    std::shared_ptr<const LinkResult> result;
    int payers = 1;

    bool operator==(const LeasedLink&) const = default;
};

struct Coverage;
struct JobResult;

struct HallResult {
    const Hall* hall = nullptr;
    ComputeLoad load;
    /// Its compute racks and their GPUs' share of the site's network and storage.
    Term<Power> ownDesign;
    /// With other tenants' load.
    Term<Power> itDesign;
    RackFeed feed;
    HallPlant plant;
    Term<Money> worksCost;
    /// As sortLimits() leaves them.
    std::vector<Limit> limits;
    /// The hall's power that another of its limits keeps racks from using.
    Term<Power> stranded;
};

struct SiteResult {
    // All that it was computed from.
    Shared<Site> site;
    std::shared_ptr<const Assumptions> assumptions;
    std::vector<LeasedLink> links;
    std::shared_ptr<const BinnedWeather> weather;
    /// It is worked out unless it is given.
    std::shared_ptr<const Rollout> rollout;
    /// In a month of a ramp, the share of its utilisation that the site has reached; else without a step.
    Term<double> ramp;
    /// See CostBasis.
    bool onlyAtItsUse = false;

    std::vector<HallResult> halls;
    ComputeLoad load;
    SiteNetwork network;
    Term<Power> ownDesign;
    /// The part of that outside existing halls.
    Term<Power> newLoad;
    Term<double> utilization;
    /// What the meter makes of the modelled average; without a step if there is none.
    Term<double> meterFactor;
    /// Of its halls' works, before any quote for them all.
    Term<Money> works;
    SiteCosts costs;
    Figures figures;
    std::array<EnergyMonth, 12> months{};
    /// At the year's average load; none where cooling is not modelled.
    std::optional<RunningPlant> plant;
    std::vector<Limit> limits;
    std::vector<Finding> findings;

    /// Of a site that is shown as of a month, and differs then from its full build-out: that, and the month.
    std::shared_ptr<const SiteResult> whole;
    YearMonth month;
};

/// Everything that follows from a plan. Lists are in the plan's order.
struct Results {
    Plan plan;
    std::shared_ptr<const Assumptions> assumptions;
    std::vector<std::shared_ptr<const SiteResult>> sites;
    std::vector<std::shared_ptr<const LinkResult>> links;
    std::shared_ptr<const Wan> wan;
    std::vector<std::shared_ptr<const JobResult>> jobs;
    /// Never null.
    std::shared_ptr<const Coverage> coverage;
    Figures totals;
    /// The worst first.
    std::vector<Finding> findings;

    /// Of results as of a month: those of the full build-out, and the month. See resultsAt().
    std::shared_ptr<const Results> whole;
    YearMonth month;

    /// Those of the full build-out, which may be these.
    const Results& inFull() const { return whole ? *whole : *this; }

    /// Null if there is none.
    const SiteResult* site(ObjectId id) const;
    const LinkResult* link(ObjectId id) const;
    const HallResult* hall(ObjectId id) const;
    const JobResult* job(ObjectId id) const;
    /// That of a cluster, or a site's own.
    const Fabric* fabric(ObjectId owner) const;

    /// The site with this id, or the one that holds the hall with it.
    const SiteResult* siteAround(ObjectId id) const;

    /// Of a site or a hall, and for any other id of the fleet.
    Figures figuresOf(ObjectId id) const;

    /// All that can be explained of the fleet (planId), a site, a hall, a cluster, a link, a job or a demand: figures,
    /// both sides of each limit, and the room for more racks.
    std::vector<Reported> explainable(ObjectId id) const;
};

/// A hall's own figures, with its share of what the site holds in common.
Figures hallFigures(const SiteResult& site, const HallResult& hall);

} // namespace rackatlas
