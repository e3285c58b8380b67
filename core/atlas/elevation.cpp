#include "core/atlas/elevation.h"

#include "core/atlas/raster.h"

#include <cmath>
#include <utility>

namespace rackatlas {

Elevations::Elevations(Resources resources) : m_resources(std::move(resources)) {}

Length Elevations::at(GeoPoint point) const
{
    const double metres = sampleRaster(m_resources("atlas/elevation.bin"), point).at(0);
    return static_cast<double>(std::lround(metres)) * metre;
}

} // namespace rackatlas
