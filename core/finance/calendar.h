#pragma once

#include "core/model/plan.h"
#include "core/model/term.h"

namespace rackatlas {

/// Stands for the month of what has no date. It is there in every month, and the cash flow buys it at the start.
inline constexpr int always = -1'000'000;

/// Counts months from a plan's start, which is month 0: the month that is typed, or else the earliest in which racks
/// can arrive, a new hall is ready or a contract begins.
class Calendar {
public:
    explicit Calendar(const Plan& plan);

    /// None for a plan without any date.
    const std::optional<YearMonth>& start() const { return m_start; }
    /// Whether the start is typed. Then what was delivered before it is owned already, and nothing is paid before it.
    bool isTyped() const { return m_typed; }

    /// `always` for no date.
    int monthOf(const std::optional<YearMonth>& date) const;

    /// "2027-06", or in a plan without dates "month 14".
    Text inWords(int monthOfPlan) const;

    bool operator==(const Calendar&) const = default;

private:
    std::optional<YearMonth> m_start;
    bool m_typed = false;
};

} // namespace rackatlas
