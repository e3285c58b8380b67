#pragma once

#include "core/model/quantity.h"

// Below 0 °C, saturation is over ice: a dew point is a frost point, and a wet bulb an ice bulb.

namespace rackatlas {

/// The pressure of the water vapour in saturated air.
Pressure saturationPressure(Temperature temperature);

/// The pressure of the standard atmosphere.
Pressure pressureAt(Length elevation);

/// Kilograms of vapour to one of dry air.
double humidityRatio(Temperature dewPoint, Pressure pressure);

/// The same from a wet bulb. It is 0 for a wet bulb below that of dry air.
double humidityRatioFromWetBulb(Temperature dryBulb, Temperature wetBulb, Pressure pressure);

/// The thermodynamic wet bulb. A dew point above the dry bulb counts as saturated air.
Temperature wetBulb(Temperature dryBulb, Temperature dewPoint, Pressure pressure);

} // namespace rackatlas
