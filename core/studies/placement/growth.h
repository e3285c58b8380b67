#pragma once

// A site with more racks: as a quick sketch, or with real halls.

#include "core/editing/library.h"
#include "core/evaluation/results.h"

namespace rackatlas {

/// What is placed, and the plan that it is placed in.
struct Stockpile {
    /// Throws InputError if the rack type has no GPUs.
    Stockpile(const Results& asked, const Library& library);

    /// With the catalogue's entries that the racks need.
    Plan plan;
    std::shared_ptr<const Assumptions> assumptions;
    const RackType* type = nullptr;
    std::string accelerator;
    int gpusPerRack = 0;
    int racksPerHall = 0;
};

/// How new racks are laid out at one site.
struct HallScheme {
    int racksPerHall = 1;
    /// They join the site's own fabric. Otherwise each new hall has one of its own.
    bool joined = false;
};

/// The most racks that a fabric like the site's joins in two tiers, or in as many as it is held to. None if it has no
/// fabric.
std::optional<int> racksOnSmallFabric(const SiteResult& now, const Stockpile& stock);

/// The second is quicker, and has the same limits and the same steady year, but no true figure of another utilisation.
enum class Sketch : std::uint8_t { Whole, SteadyYear };

/// With the racks as undrawn GPUs in new halls. A quote or a meter reading of a site that has racks already grows by
/// what the models say that the new ones add.
std::shared_ptr<const SiteResult> sketched(const SiteResult& now, int racks, HallScheme layout, const Stockpile& stock,
                                           Sketch depth = Sketch::Whole);

/// Likewise with real halls and racks, inside the site's parcel if it can be done. `plan` descends from the
/// stockpile's.
Plan withRacksBuilt(const Plan& plan, const SiteResult& now, int racks, HallScheme layout, const Library& library);

/// How many of so many racks the site's parcel has room for.
int racksInParcel(const Site& site, int racks, HallScheme layout, const Stockpile& stock, const Library& library);

} // namespace rackatlas
