#pragma once

#include "core/atlas/cities.h"
#include "core/atlas/climate.h"
#include "core/atlas/elevation.h"
#include "core/atlas/markets.h"
#include "core/atlas/territories.h"

namespace rackatlas {

/// All that is known offline about any point on Earth. It loads what it needs when first asked, on any thread.
class Atlas {
public:
    explicit Atlas(const Resources& resources);

    Place placeAt(GeoPoint point) const;
    const Cities& cities() const { return m_cities; }

private:
    Territories m_territories;
    Cities m_cities;
    Elevations m_elevations;
    Climates m_climates;
    Markets m_markets;
};

} // namespace rackatlas
