#pragma once

#include "core/model/place.h"

#include <string_view>
#include <vector>

namespace rackatlas {

/// Each layer's value at a point, interpolated between cell centres, from a file that tools/atlas/raster.py wrote.
/// It inflates one small tile and keeps nothing. Throws if the file is damaged.
std::vector<double> sampleRaster(std::string_view file, GeoPoint point);

} // namespace rackatlas
