#pragma once

// From one plan's TCO to another's, in steps that add up to the difference.

#include "core/studies/comparison.h"

namespace rackatlas {

/// Amounts are in the comparison's currency.
struct Bridge {
    /// A part of the TCO, in the two plans.
    struct Part {
        /// A cost line's, or empty.
        std::string_view key;
        Text label;
        Money from;
        Money to;

        Money change() const { return to - from; }
    };

    Money from;
    Money to;
    /// Those that change: the falls, then the rises, each the largest first.
    std::vector<Part> parts;
};

/// By cost line. A purchase counts with its refreshes, less its resale and what it is worth at the horizon. Each plan
/// is discounted at its own rate to its own start, so a change of those shows in every line.
Bridge bridgeByLine(const ComparedPlan& from, const ComparedPlan& to);

Bridge bridgeBySite(const ComparedPlan& from, const ComparedPlan& to);

/// With the smallest parts as one, which comes last, so that there are at most so many.
Bridge shortened(Bridge bridge, std::size_t mostParts);

} // namespace rackatlas
