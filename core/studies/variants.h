#pragma once

// The ways of holding a site that are compared, and what the site comes to in each.

#include "core/evaluation/results.h"

namespace rackatlas {

enum class OptionKind : std::uint8_t { Mixed, Build, Colocate, OnDemand, Reserved, Spot };

/// As the command line spells it.
const char* keyOf(OptionKind kind);
const char* labelOf(OptionKind kind);

/// The tenure that a site has in an option. One that is built keeps its way of building.
Tenure tenureIn(OptionKind kind, const Site& site);

/// The plan with the sites in scope held in that way. A site that becomes colocated takes its cheapest offer, and a
/// quote for a year's rent goes with the tenure that it was typed for.
Plan withOption(const Plan& plan, ObjectId scope, OptionKind kind);

/// A site in an option.
struct Variant {
    /// At the dates of the plan, so that it delivers the same GPU-hours.
    std::shared_ptr<const SiteResult> alike;
    std::shared_ptr<const SiteResult> atOwnDates;
};

Variant variantOf(const std::shared_ptr<const SiteResult>& planned, OptionKind kind);

/// Whether it is rented at a price that is not typed.
bool hasEstimatedRent(const SiteResult& result);

/// The months that are lacking between a typed start and the first new hall.
int monthsShortAt(const SiteResult& result);

} // namespace rackatlas
