#pragma once

// What racks cost and use at each candidate, as a fixed part and a part for each rack, and how many it can take.

#include "core/solver/problem.h"
#include "core/studies/placement/growth.h"
#include "core/studies/placement/proposal.h"

namespace rackatlas {

/// What an addition brings, in SI units. The first four can be limited.
enum class Brought : std::uint8_t { Capex, Co2, Water, ItLoad, Cost, Energy, Building };
inline constexpr std::size_t broughtCount = 7;

double addedBy(Brought what, const SiteResult& grown, const SiteResult& now);

/// A candidate with the racks at which its charges were measured. Keeping all its results would be slower.
struct Sample {
    Power contracted;
    double pue = 0;
    /// Zero where it has no bill for energy.
    EnergyPrice powerPrice;
    bool hasFabric = false;
};

struct Prospect {
    /// Its index in the plan.
    std::size_t site = 0;
    std::shared_ptr<const SiteResult> now;
    HallScheme layout;
    Sample sample;
    std::array<solver::Charge, broughtCount> charges;
    int mostRacks = 0;
    Ceiling ceiling = Ceiling::None;

    const solver::Charge& charge(Brought what) const { return charges.at(static_cast<std::size_t>(what)); }
    const std::string& name() const { return now->site->name; }
};

/// Real halls differ a little from a sketch, so this share of every limit is kept clear.
inline constexpr double keptClear = 0.005;

/// Among the sites from the index `first` on. None takes more than `mostRacks`.
std::vector<Prospect> candidatesOf(const Results& asked, std::size_t first, const Stockpile& stock, int mostRacks,
                                   const Library& library);

/// The first ceiling that a grown site breaks; none if it keeps them all.
Ceiling brokenBy(const SiteResult& grown, const std::optional<YearMonth>& by);

} // namespace rackatlas
