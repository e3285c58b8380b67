#pragma once

// A field's value as JSON and back, as far as that takes neither the field nor a plan.

#include "core/exchange/json.h"
#include "core/model/field.h"

namespace rackatlas {

/// Not checked yet. What is neither a flag, a number nor text becomes a list of numbers.
Value plainValue(const Json& json);

/// Null for a value that is not set.
Json plainJson(const Value& value);

} // namespace rackatlas
