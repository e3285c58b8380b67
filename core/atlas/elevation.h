#pragma once

#include "core/model/place.h"
#include "core/model/resources.h"

namespace rackatlas {

/// The height of the land, from cells about 9 km across. Safe to share between threads.
class Elevations {
public:
    explicit Elevations(Resources resources);

    /// Above sea level, in whole metres; 0 at sea.
    [[nodiscard]] Length at(GeoPoint point) const;

private:
    Resources m_resources;
};

} // namespace rackatlas
