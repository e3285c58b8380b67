#pragma once

#include "core/model/plan.h"

namespace rackatlas {

/// All that is known of one uncertain input.
struct UncertainInfo {
    /// As `rackatlas risk` spells it.
    const char* key;
    const char* label;
    /// The plan's fields for the two ends of its range.
    const Field* low;
    const Field* high;
};

const UncertainInfo& infoOf(Uncertain input);

/// "−15% to +25%", "−2 to +1 years" or "−2 to +3 points".
std::string rangeInWords(Uncertain input, double low, double high, const Language& language);

} // namespace rackatlas
