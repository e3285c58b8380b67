#pragma once

// How far each site, hall and row has come by a month.

#include "core/evaluation/results.h"

#include <unordered_map>

namespace rackatlas {

/// A row is never Building or Standing. A hall or a site is Live once any of its racks is.
enum class Stage : std::uint8_t { Planned, Building, Standing, Live };

struct Progress {
    Stage stage = Stage::Live;
    /// The share of the construction time that has passed.
    double built = 1;
    /// The share of its racks that are live.
    double live = 1;
    /// Whether racks are there that cannot go live yet, and how many of them hold GPUs.
    bool waits = false;
    double waitingRacks = 0;
    /// Whether any of those lacks power, and not only its hall.
    bool lacksPower = false;
    /// Of a hall that does not stand, the month in which it will; else that of its first racks, if none is live.
    std::optional<YearMonth> due;

    bool stands() const { return stage >= Stage::Standing; }
};

/// Months of the plan, without the last.
struct MonthSpan {
    int from = always;
    int until = always;
};

/// When a hall is built, or without one the building for the site's undrawn GPUs. It is empty where nothing is built,
/// and then lies in the month from which the floor is there.
MonthSpan constructionOf(const SiteResult& site, std::optional<std::size_t> hall);

class Stages {
public:
    Stages() = default;
    /// `whole` must be of the full build-out.
    Stages(const Results& whole, YearMonth date);

    /// What is complete by then, or not in the plan, is Live.
    const Progress& of(ObjectId id) const;

private:
    void add(const SiteResult& site, int shown, YearMonth start);

    std::unordered_map<ObjectId, Progress> m_progress;
};

} // namespace rackatlas
