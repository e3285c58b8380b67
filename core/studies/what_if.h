#pragma once

// The sliders of a presentation.

#include "core/evaluation/results.h"
#include "core/model/presentation.h"

namespace rackatlas {

/// Numbers are in the field's unit.
struct Slider {
    ObjectId object = planId;
    const Field* field = nullptr;
    /// Such as "Ashburn › H1"; empty for an input of the whole plan.
    std::string owner;
    /// What the plan reads now. It lies between the ends, but need not be on a step.
    double value = 0;
    double low = 0;
    double high = 0;
    double step = 0;
};

/// For a project without pins: the inputs that boards ask about, where the plan has them.
std::vector<Pin> usualPins(const Results& results);

/// Of the full build-out. A pin that the plan has no value for is passed over.
std::vector<Slider> slidersOf(const Results& results, std::span<const Pin> pins);

} // namespace rackatlas
