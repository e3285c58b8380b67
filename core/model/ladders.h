#pragma once

// The units in which each measure is written for people.

#include "core/model/units.h"

#include <span>

namespace rackatlas {

/// The symbol starts with a space where it stands apart.
struct Rung {
    const char* symbol = "";
    double si = 1;
    /// How many of it an amount must hold to be written in it.
    double least = 1;
    /// As in Unit.
    double zero = 0;

    double of(double amount) const { return (amount - zero) / si; }
};

/// Smallest first. Where US practice is metric too, as for power, carbon and WUE, the two are the same.
std::span<const Rung> ladderOf(Measure measure, bool usUnits = false);

/// What stands for a field's unit in US practice, which may be the unit itself.
Unit usUnitFor(const Unit& unit);

} // namespace rackatlas
