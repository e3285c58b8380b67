#pragma once

#include "core/model/schema.h"
#include "core/model/year_month.h"

namespace rackatlas {

/// Capacity that a tenant commits to from a later month, on top of the rest.
struct OfferStep {
    Power capacity;
    YearMonth from;

    bool operator==(const OfferStep&) const = default;
    static const Schema& schema();
};

/// A colocation provider's terms for a site.
struct Offer {
    ObjectId uid{};
    std::string name;
    bool chosen = false;
    /// Of a kilowatt for a month, which is the dimension of an energy price.
    std::optional<EnergyPrice> price;
    std::optional<Power> committed;
    std::optional<double> takeOrPay;
    std::optional<double> escalator;
    std::optional<int> termYears;
    std::optional<int> freeMonths;
    std::optional<Money> fitOut;
    std::optional<double> billedPue;
    std::optional<EnergyPrice> electricityPrice;
    std::optional<YearMonth> start;
    std::vector<OfferStep> steps;

    bool operator==(const Offer&) const = default;
    static const Schema& schema();
};

} // namespace rackatlas
