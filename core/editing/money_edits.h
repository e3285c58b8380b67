#pragma once

#include "core/editing/edits.h"

namespace rackatlas {

/// With the market's usual terms, to be edited. It changes no cost unless the site is colocated and has no other.
Edited addOffer(Plan plan, ObjectId site);

/// Makes the offer's site colocated, under that offer.
Plan chooseOffer(const Plan& plan, ObjectId offer);

enum class TypedAmounts : std::uint8_t { Convert, Keep };

/// `perDollar` is not read for the dollar. Converted amounts keep their worth, to six digits.
Plan withCurrency(const Plan& plan, Currency currency, double perDollar, TypedAmounts amounts);

} // namespace rackatlas
