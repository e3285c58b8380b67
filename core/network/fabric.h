#pragma once

#include "core/facility/load.h"
#include "core/network/cables.h"

namespace rackatlas {

/// The scale-out fabric of one cluster, or of a site's GPUs that are in none. A GPU has one port in each plane.
struct Fabric {
    /// The site or the cluster whose settings it follows.
    ObjectId owner{};
    /// None for the site's own.
    std::optional<std::string> cluster;
    const FabricSettings* settings = nullptr;
    /// What it joins.
    ComputeLoad load;
    Term<Topology> topology;

    /// Null where there is no fabric, and then the rest is empty, zero or without a value.
    const Switch* model = nullptr;
    const Switch* topModel = nullptr;
    Term<Protocol> protocol;
    Term<double> planes;
    /// One for each GPU of a node, or if rail-only of a scale-up domain. A fat tree does not use them.
    Term<double> rails;
    /// Of all its planes and rails together. The spans are in GPUs.
    Clos clos;
    std::vector<TierCables> cables;
    Bill bill;
    /// Those of the leaves alone.
    Term<double> leafUnits;

    Term<double> tiers;
    /// The GPUs that it is built for: those that there are, unless more are asked for.
    Term<double> ports;
    /// The most GPUs that its switches reach, in the tiers that it is held to or else in four.
    Term<double> reach;
    /// Likewise in four, whatever it is held to.
    double fullReach = 0;
    /// The GPUs that it has ports for. Without a step while it grows with them.
    Term<double> capacity;
    Term<double> switches;
    Term<double> optics;
    Term<double> oversubscription;
    /// What the planes and the network cards let one GPU send.
    Term<BitRate> perGpu;
    Term<BitRate> bisection;
    Term<Power> power;
    Term<Money> price;

    /// The rack type with the most GPUs; null if there are none.
    const Stock* mainStock() const;
};

/// The GPUs that NVLink or its like joins.
Term<double> scaleUpDomainOf(const Stock& item);

/// "Leaf switches", "Spine switches" and so on, from 0.
const char* labelOfTier(std::size_t tier);

/// `cluster` is one of the site's, or null for the site's own fabric, and `load` is what that joins. It is priced in
/// dollars.
Fabric sizeFabric(const Site& site, const Cluster* cluster, ComputeLoad load, const Catalog& catalog);

} // namespace rackatlas
