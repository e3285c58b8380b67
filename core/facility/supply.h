#pragma once

// Where a site's power comes from: the grid, and generation that is drawn on before it.

#include "core/facility/load.h"

namespace rackatlas {

struct Connection {
    /// The grid with all its steps, and the firm part of each supply.
    Term<Power> contracted;
    /// The part of that which is live when the grid first is.
    Term<Power> energised;
};

Connection connectionOf(const Site& site, const Term<Power>& peak);

/// So much power is there from a month on, on top of what came before.
struct PowerStep {
    /// None for power that is there from the start.
    std::optional<YearMonth> ready;
    Power added;
};

/// The grid, its steps and the firm supplies, the earliest first. A step without a date comes with the last that has
/// one. Where the grid is sized to fit, it adds without end.
std::vector<PowerStep> powerStepsOf(const Site& site);

/// A year's energy by where it comes from.
struct EnergySources {
    Term<Energy> grid;
    Term<Energy> gas;
    Term<Energy> nuclear;
    Term<Energy> renewable;
};

struct SupplyMix {
    EnergySources sources;
    Term<EnergyPrice> price;
    Term<CarbonIntensity> carbon;
};

/// For a load that is steady over the year.
SupplyMix supplyMixOf(const Site& site, const Term<Energy>& energy, const Exchange& exchange);

/// How far a synchronised job moves the site's draw, and the battery that hides that from the grid.
struct Swing {
    Term<Power> size;
    Term<Energy> battery;
};

Swing swingOf(const Site& site, const ComputeLoad& load);

} // namespace rackatlas
