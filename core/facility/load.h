#pragma once

#include "core/model/currency.h"
#include "core/model/rack_spec.h"

#include <deque>

namespace rackatlas {

/// The compute racks of one type in a hall or a site. A site lists those that are immersed apart.
struct Stock {
    const RackType* type = nullptr;
    /// One rack, priced in the project's currency.
    RackTerms each;
    Term<double> drawn;
    /// With the undrawn GPUs, which may fill a part of a rack.
    Term<double> racks;
    Term<double> gpus;
    bool immersed = false;
    /// Of one rack, at its design load.
    Term<Power> airHeat;
    Term<Power> liquidHeat;
};

/// Reads each rack type once for all of a site's halls.
class RackShelf {
public:
    RackShelf(const Catalog& catalog, Exchange exchange) : m_catalog(catalog), m_exchange(std::move(exchange)) {}

    const Catalog& catalog() const { return m_catalog; }
    const Exchange& exchange() const { return m_exchange; }

    /// With no racks yet.
    const Stock& blank(const RackType& type, bool immersed);

private:
    const Catalog& m_catalog;
    Exchange m_exchange;
    std::deque<Stock> m_known;
};

/// What the compute racks of a hall or a site hold, draw and cost.
struct ComputeLoad {
    std::vector<Stock> stock;
    Term<double> racks;
    Term<double> gpus;
    Term<double> h100Equivalents;
    Term<DataSize> memory;
    Term<Power> acceleratorPower;
    Term<Power> design;
    Term<Power> idle;
    Term<Power> busy;
    Term<Power> liquidHeat;
    Term<Power> liquidIdle;
    Term<Power> liquidBusy;
    Term<Power> airHeat;
    Term<Power> densestRack;
    Term<Mass> weight;
    Term<Money> price;
    /// Other tenants' design load, which is in none of the above.
    Term<Power> otherLoad;
    Term<Area> floorArea;
    /// The part of `design` that stands on that floor.
    Term<Power> hallLoad;

    /// With the undrawn ones.
    double allRacks() const;
};

/// The results point into the catalogue's entries.
ComputeLoad loadOf(const Hall& hall, RackShelf& shelf);
ComputeLoad loadOf(const Site& site, std::span<const ComputeLoad> halls, RackShelf& shelf);

/// The racks that name a cluster, or with no name those that are in none. It has no floor and no other load.
ComputeLoad loadOfCluster(const Site& site, const std::optional<std::string>& cluster, RackShelf& shelf);

} // namespace rackatlas
