#pragma once

#include "core/model/currency.h"

namespace rackatlas {

/// As quoted, or else estimated from the size.
Term<Money> costOf(const Work& work, const Exchange& exchange);
Term<Money> costOf(const GridStep& step, const Exchange& exchange);

/// Of all the works in a hall.
Term<Money> worksCostOf(const Hall& hall, const Exchange& exchange);

/// What substation and connection cost for each unit of load, in dollars.
const Term<PowerPrice>& usualGridPrice();

} // namespace rackatlas
