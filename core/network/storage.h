#pragma once

#include "core/model/plan.h"
#include "core/model/term.h"

namespace rackatlas {

struct Storage {
    Term<double> servers;
    Term<DataSize> capacity;
    Term<Power> power;
    Term<Money> price;
};

/// Whole servers, enough for both the throughput and the capacity that the GPUs need.
Storage sizeStorage(const Site& site, const Term<double>& gpus, const Catalog& catalog);

} // namespace rackatlas
