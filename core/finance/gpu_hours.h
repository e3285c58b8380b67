#pragma once

// What GPU-hours rent and sell for.

#include "core/facility/load.h"
#include "core/finance/terms.h"

namespace rackatlas {

/// What renting as many GPUs on demand would cost for every hour of a year.
Term<Money> fullRentOf(const Site& site, const ComputeLoad& load, const FinanceTerms& terms);

/// What a rented site pays in a year, at the first year's price.
Term<Money> rentOf(const Site& site, const ComputeLoad& load, const Term<double>& utilization,
                   const FinanceTerms& terms);

/// A year's, at the first year's price. It has no value without a sale price.
Term<Money> revenueOf(const Site& site, const ComputeLoad& load, const Term<double>& utilization,
                      const FinanceTerms& terms);

} // namespace rackatlas
