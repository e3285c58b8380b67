#pragma once

// When each part of a site is built, delivered and live. Months count from the plan's start; see Calendar.

#include "core/facility/load.h"
#include "core/finance/terms.h"

#include <unordered_set>

namespace rackatlas {

struct Timing {
    /// The racks arrive and are paid for.
    int delivered = always;
    /// Their hall is ready.
    int built = always;
    /// They have a hall and power, and begin to work.
    int live = always;
    int rampMonths = 0;
    /// They were bought before the plan's start.
    bool owned = false;

    bool operator==(const Timing&) const = default;
};

/// Racks that arrive together: a row, or the undrawn GPUs of a hall or a site.
struct Batch {
    /// The row, the hall or the site.
    ObjectId object{};
    /// The index of its hall; none for the site's own undrawn GPUs.
    std::optional<std::size_t> hall;
    double racks = 0;
    double gpus = 0;
    /// Of its compute racks, by the catalogue.
    Money price;
    /// With its share of network and storage.
    Power load;
    /// Whether a building must be paid for.
    bool housed = true;
    Timing when;
    /// The month from which there is power for it.
    int powered = always;
    /// The object whose delivery date it follows; none if it comes when it can go live.
    std::optional<ObjectId> datedBy;

    /// The months that it stands idle after its delivery or the plan's start.
    int waits() const;
};

struct Rollout {
    /// The site's own, and then hall by hall.
    std::vector<Batch> batches;
    /// The month in which each hall is ready.
    std::vector<int> halls;
    /// The month in which the first racks go live, or would.
    int opens = always;
    /// The inputs that it follows from.
    std::vector<AnyTerm> inputs;

    /// Whether anything has a date or a ramp.
    bool unfolds() const;
    /// The objects of the batches that are not live yet in a month.
    std::unordered_set<ObjectId> laterThan(int monthOfPlan) const;
};

/// What a rollout needs to know of a site's loads.
struct SiteLoads {
    const ComputeLoad& compute;
    Power ownDesign;
    Power itDesign;
    Power peak;
};

/// Racks go live once they are delivered, their hall is ready, and there is power for the site's peak load with them.
/// Power goes to them in the order of their dates, and racks without one keep their place in the plan. Racks without a
/// delivery date arrive just in time.
Rollout rolloutOf(const Site& site, const SiteLoads& loads, const FinanceTerms& terms);

/// How far use has risen in a month, from 0 to 1, if it began in month `from`.
double rampIn(int monthOfPlan, int from, int rampMonths);

/// Batches with the same timing, and their shares of a site or a hall.
struct Phase {
    Timing when;
    double gpus = 0;
    double price = 0;
    double load = 0;
    double building = 0;
    /// The hall whose book value it shares, if it is owned and that is typed.
    std::optional<std::size_t> valuedBy;
};

/// Of the site, or of one hall. There is at least one, and each kind of share adds up to 1.
std::vector<Phase> phasesOf(const Site& site, const Rollout& rollout, std::optional<std::size_t> hall = {});

/// The months over which a hall that is ready in month `built` is paid for.
int constructionMonths(const Site& site, int built);

/// Those that a site's way of building usually takes; none unless it is built.
int usualConstructionMonths(Tenure tenure);

} // namespace rackatlas
