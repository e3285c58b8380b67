#pragma once

#include "core/finance/ownership.h"

namespace rackatlas {

/// What a cash flow earns and needs. Those that do not exist say why.
struct Returns {
    /// The TCO over the GPU-hours of the horizon, discounted alike.
    Term<MoneyRate> levelizedCost;
    /// These three are after tax and before debt.
    Term<Money> npv;
    Term<double> irr;
    /// From the plan's start.
    Term<Duration> payback;
    Term<double> equityIrr;
    Term<Money> peakCash;
};

Returns returnsOf(const Books& books, const Ownership& ownership, const Term<Money>& revenue,
                  const Term<Duration>& usedGpuHours, const FinanceTerms& terms);

} // namespace rackatlas
