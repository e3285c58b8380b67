#pragma once

#include "core/model/ladders.h"
#include "core/model/text.h"

namespace rackatlas {

/// The unit that suits a value: the largest of which it holds enough.
Rung rungFor(Amount amount, const Language& language = {}, int digits = 3);

/// "$4.21" and "B", or "142" and " kW".
struct Formatted {
    std::string number;
    std::string symbol;
};

Formatted formatParts(Amount amount, const Language& language, int digits = 3);

/// With three significant digits and a fitting unit. Counts under 10,000 are exact, and with more digits all are.
std::string format(Amount amount, const Language& language = {}, int digits = 3);

/// A change, with its sign: "+2.14 MW".
std::string formatChange(Amount change, const Language& language = {});

/// The significant digits of a field's value in US units, which files do not hold.
inline constexpr int convertedDigits = 5;

/// A number as it was typed, with no rounding that a reader would notice and no trailing zeros.
std::string formatExact(double number, const Language& language = {});

/// A field's value with its own unit, or the like of it in US units, likewise: "$0.0731/kWh".
std::string formatExact(double value, const Unit& unit, const Language& language = {});

/// A unit's symbol, with the sign of its currency: "€/kWh".
std::string symbolOf(const Unit& unit, const Language& language);

/// "65.58° N, 22.15° E"
std::string formatPosition(double lat, double lon, const Language& language = {});

} // namespace rackatlas
