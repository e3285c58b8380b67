#pragma once

#include "core/facility/energy.h"
#include "core/finance/ownership.h"
#include "core/network/fabric.h"
#include "core/network/storage.h"

namespace rackatlas {

CapitalCost capitalCostOf(const Site& site, const ComputeLoad& load, const Fabric& fabric, const Storage& storage,
                          const Facility& facility);

Term<Money> energyCostOf(const Site& site, const EnergyYear& energy);
Term<Money> waterCostOf(const Site& site, const EnergyYear& energy);

/// `links` is the site's part of its links' leases.
RunningCost runningCostOf(const Site& site, const CapitalCost& capital, const Facility& facility,
                          const EnergyYear& energy, const Term<Money>& links, const FinanceTerms& terms);

/// What renting as many GPUs on demand would cost, for every hour of a year.
Term<Money> rentOf(const ComputeLoad& load, const FinanceTerms& terms);

} // namespace rackatlas
