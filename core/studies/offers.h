#pragma once

#include "core/evaluation/results.h"

namespace rackatlas {

/// A site under one of its colocation offers.
struct OfferCase {
    Shared<Offer> offer;
    /// The site pays by it now.
    bool inForce = false;
    /// Its `costs.contract` has the offer's terms.
    std::shared_ptr<const SiteResult> result;
    /// Rent and fit-out over the longest term of the site's offers, for each kW-month that the racks use, both
    /// discounted.
    Term<EnergyPrice> effectiveRent;
    /// With energy and demand charges.
    Term<EnergyPrice> effectiveCost;
};

/// In the site's order, whatever its tenure.
std::vector<OfferCase> compareOffers(const SiteResult& site);

} // namespace rackatlas
