#pragma once

#include "core/atlas/on_demand.h"
#include "core/model/place.h"
#include "core/model/resources.h"

namespace rackatlas {

/// Power prices, grid carbon and building costs anywhere on Earth. The tables are read on first use, from any thread.
class Markets {
public:
    explicit Markets(Resources resources);

    /// Each figure is the most local one known: the metro's or area's, the state's, the country's, or the world's.
    Market at(GeoPoint point, const Territory& territory) const;

private:
    struct Tables;
    OnDemand<Tables> m_tables;
};

} // namespace rackatlas
