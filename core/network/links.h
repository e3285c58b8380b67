#pragma once

#include "core/model/link.h"
#include "core/model/term.h"

namespace rackatlas {

struct LinkFigures {
    /// The geodesic along the drawn route.
    Term<Length> distance;
    Term<Length> route;
    Term<Duration> rtt;
    Term<BitRate> bandwidth;
    Term<Money> annualLease;
};

LinkFigures figuresOf(const Link& link, GeoPoint from, GeoPoint to);

} // namespace rackatlas
