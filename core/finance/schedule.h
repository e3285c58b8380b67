#pragma once

// A site's costs, spread over time. The cash flow, the risk analysis and the workbook's formulas all read it. Months
// count from the plan's start. Purchases are paid as a month begins, and its bills and revenue as it ends.

#include "core/finance/site_costs.h"

#include <limits>

namespace rackatlas {

inline constexpr int never = std::numeric_limits<int>::max() / 2;

/// A share of an asset that is bought, worn out, sold and bought again.
struct Outlay {
    const CapitalLine* line = nullptr;
    /// The site's whole line, as new.
    Term<Money> price;
    double share = 1;
    Wear wear;
    /// It is paid in equal parts, in so many months from this one.
    int paidFrom = 0;
    int paidMonths = 1;
    /// Its life runs from here. Only for what is owned already is it before the start.
    int inService = 0;
    /// It was bought before the start, so it is not paid for.
    bool owned = false;
    /// Of what is owned, as a share of its price.
    std::optional<double> typedBookShare;
    /// When the plan is viewed at a month, it is there from this one.
    int since = always;

    Money amount() const { return *price * share; }
    /// The share that is paid by the beginning of a month, that month's part included.
    double paidBy(int monthOfPlan) const;
    /// At the start: as typed, or else written down in a straight line to its resale value. Zero unless it is owned.
    Money bookValue() const;
};

enum class StreamKind : std::uint8_t { Cost, Revenue, GpuHours };

/// A share of a yearly amount that recurs month by month.
struct Stream {
    StreamKind kind = StreamKind::Cost;
    /// Of a cost.
    const RunningLine* line = nullptr;
    /// The site's whole line, or the part of it that is for IT or for the facility.
    AnyTerm yearly;
    double share = 1;
    /// Its first month, and the first without it.
    int from = 0;
    int until = never;
    int rampMonths = 0;
    /// It rises and falls with utilisation.
    bool followsUse = false;
    /// It is a share of the price of this kind of asset.
    std::optional<AssetKind> upkeepOf;

    /// The price moves by so much on each anniversary of the month `anchor`. Without a step it stays level.
    Term<double> escalation;
    /// With a cycle, it is before the start for racks that are owned already. Their price is still whole at the start.
    int anchor = 0;
    /// With a step, the price of the first month holds for so many years, and is then renewed at that month's.
    Term<double> stepYears;
    /// With a step, the price starts afresh after so long, as the GPUs are refreshed.
    Term<Duration> cycle;
    /// When the plan is viewed at a month, it is there from this one.
    int since = always;

    /// The share of a twelfth of `yearly` that falls in a month, before the price has moved.
    double shareIn(int monthOfPlan) const;
    /// How many times the price of a month has moved. `cycleMonths` is 0 for no cycle.
    int movesBy(int monthOfPlan, int cycleMonths) const;
    /// In SI units.
    double amountIn(int monthOfPlan) const;
};

struct Schedule {
    std::vector<Outlay> outlays;
    std::vector<Stream> streams;
    /// The site's, on which the streams that follow use rest.
    double utilization = 0;
    /// The dates, ramps and price changes that shape it, for explanations.
    std::vector<AnyTerm> inputs;
};

/// What comes to nothing is left out. `phases` are the site's or a hall's; a hall's schedule is still to be scaled.
Schedule scheduleOf(const Site& site, const SiteCosts& costs, const Rollout& rollout, std::span<const Phase> phases,
                    double utilization, const FinanceTerms& terms);

} // namespace rackatlas
