#pragma once

#include "core/finance/rollout.h"

namespace rackatlas {

/// From a month on, rent is due for so much load.
struct Billing {
    int from = 0;
    Power load;
};

/// A colocated site's offer, or without one the usual terms of its market.
struct Contract {
    Term<EnergyPrice> price;
    Term<double> escalator;
    Term<double> termYears;
    Term<double> freeMonths;
    Term<Money> fitOut;
    /// With every rack live and every step taken.
    Term<Power> committed;
    Term<Power> billed;
    /// A year's, at the first year's price.
    Term<Money> rent;
    /// The month in which it begins.
    int start = 0;
    /// The load that is live, or the take-or-pay share of the commitment if that is more. The first is at `start`.
    std::vector<Billing> billing;
};

Contract contractOf(const Site& site, const Term<Power>& ownDesign, const Rollout& rollout, const FinanceTerms& terms);

/// What an offer commits to by a month; none if it follows the racks.
std::optional<Power> committedIn(int monthOfPlan, const Offer& offer, const Calendar& calendar);

/// Your IT design load that is live in a month.
Power liveIn(int monthOfPlan, const Rollout& rollout);

} // namespace rackatlas
