#pragma once

// The two views of the same costs: the steady year, and the cash flow over the horizon.

#include "core/finance/cash_flow.h"

namespace rackatlas {

/// The cash flow of a fleet, a site or a hall.
struct Books {
    /// Empty for a fleet of several sites.
    Schedule schedule;
    CashFlow flow;
};

struct Ownership {
    Term<Money> capex;
    /// Of the racks that are owned already, at the plan's start.
    Term<Money> bookValue;
    /// Each asset as a year of level payments.
    CapitalCost annualCapital;
    Term<Money> opex;
    Term<Money> annualCost;
    Term<Money> tco;
};

/// The assets without those that are owned already.
CapitalCost stillToBuy(CapitalCost assets, const Schedule& schedule);

/// Adds up `capital`, `annualCapital` and `running`.
void addSums(Ownership& ownership, const CapitalCost& capital, const RunningCost& running);

/// `assets`, `capital` and `running` are those of the site or of one of its halls, and `costs` the site's.
Ownership ownershipOf(const CapitalCost& assets, const CapitalCost& capital, const RunningCost& running,
                      const SiteCosts& costs, const Books& books, const FinanceTerms& terms);

} // namespace rackatlas
