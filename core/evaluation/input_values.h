#pragma once

#include "core/evaluation/results.h"

namespace rackatlas {

/// What the models read in a numeric field of an object, in the field's unit: what is typed, or else its default or
/// its estimate. None if the object is missing, or the field is not set and nothing stands in for it.
std::optional<double> valueRead(const Results& results, ObjectId object, const Field& field);

} // namespace rackatlas
