#pragma once

#include "core/atlas/on_demand.h"
#include "core/model/place.h"
#include "core/model/resources.h"

namespace rackatlas {

/// The climate of any point on Earth. Safe to share between threads.
class Climates {
public:
    explicit Climates(Resources resources);

    /// The normals of the nearest metro within 100 km, corrected for height, or else an estimate. In steps of 0.1 K.
    [[nodiscard]] Climate at(GeoPoint point, Length elevation) const;

private:
    struct Metros;

    Resources m_resources;
    OnDemand<Metros> m_metros;
};

} // namespace rackatlas
