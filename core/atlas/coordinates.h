#pragma once

#include "core/model/place.h"

#include <optional>
#include <string_view>

namespace rackatlas {

/// Reads a latitude and a longitude as people write them: "65.58, 22.15", "33.4N 112W", "N 65 34.8 E 22 9",
/// "65°34′48″N 22°9′E". The latitude comes first unless letters say otherwise. The result may be out of range.
std::optional<GeoPoint> parseCoordinates(std::string_view text);

} // namespace rackatlas
