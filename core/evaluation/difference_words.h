#pragma once

#include "core/evaluation/results.h"
#include "core/model/differences.h"

namespace rackatlas {

/// "Ashburn › H1", "Electricity price", "$0.0731/kWh (not typed)", "$0.04/kWh"
struct DifferenceWords {
    std::string where;
    std::string what;
    /// Both are empty where `what` says it all.
    std::string before;
    std::string after;
};

/// A plan, and to tell what its unset fields read, its results; those may be null.
struct PlanSide {
    const Plan& plan;
    const Results* results = nullptr;
};

/// Each side's amounts are in its own currency.
DifferenceWords inWords(const Difference& difference, const PlanSide& base, const PlanSide& own,
                        const Language& language);

/// A field of an object, as a side of a difference shows it.
std::string valueInWords(const PlanSide& side, ObjectId object, const Field& field, Language language);

} // namespace rackatlas
