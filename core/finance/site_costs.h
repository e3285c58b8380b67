#pragma once

#include "core/facility/energy.h"
#include "core/finance/colocation.h"
#include "core/finance/cost_lines.h"
#include "core/network/site_network.h"

namespace rackatlas {

/// All that the other models give a site's costs.
struct CostBasis {
    const Site& site;
    const ComputeLoad& load;
    const SiteNetwork& network;
    const Facility& facility;
    const Rollout& rollout;
    const Term<double>& utilization;
    /// At that utilisation.
    const EnergyYear& energy;
    /// Your IT design load outside existing halls, for which a building must be built.
    Term<Power> newLoad;
    Term<Money> works;
    /// The site's parts of its links' costs.
    Term<Money> linkLeases;
    Term<Money> linkSetup;
    /// For a sample of which only the steady year is read. Its bills when idle and when busy are then those at its
    /// utilisation, which spares two of the three years of cooling.
    bool onlyAtItsUse = false;
};

/// The parts of a line that are for IT equipment and for the facility.
struct Upkeep {
    Term<Money> it;
    Term<Money> facility;
};

/// What a site costs and earns with every rack live, at the prices of the plan's start.
struct SiteCosts {
    /// As new, with what is owned already.
    CapitalCost assets;
    /// The part of the grid works that is estimated on the load outside existing halls. It has no step where there is
    /// no such estimate.
    Term<Money> newConnection;
    RunningCost running;
    Term<Money> revenue;
    Term<Duration> usedGpuHours;

    Wear it;
    /// Of a colocated site.
    std::optional<Contract> contract;
    Wear fitOut;
    /// Of a site whose GPUs are reserved.
    Term<double> rentYears;

    Upkeep maintenance;
    Upkeep insurance;
    /// The shares of energy and water that idle GPUs would cost too.
    double idleEnergy = 0;
    double idleWater = 0;
    /// The lines that follow use, at the site's utilisation, with every GPU idle, and with every GPU busy.
    Term<Money> bills;
    Term<Money> idleBills;
    Term<Money> busyBills;

    const Wear& wearOf(AssetKind kind, const FinanceTerms& terms) const;
};

SiteCosts costsOf(const CostBasis& basis, const FinanceTerms& terms);

} // namespace rackatlas
