#pragma once

#include "core/atlas/on_demand.h"
#include "core/model/place.h"
#include "core/model/resources.h"

namespace rackatlas {

/// Countries, and the states of Australia, Brazil, Canada, China, Germany, India, Japan, Mexico and the United States.
/// Borders are good to about a kilometre. Loaded on first use; safe to call from any thread.
class Territories {
public:
    explicit Territories(Resources resources);

    /// A point at sea takes the nearest territory, and is offshore beyond 20 km.
    Territory at(GeoPoint point) const;

private:
    struct Outlines;

    OnDemand<Outlines> m_outlines;
};

} // namespace rackatlas
