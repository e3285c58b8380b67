#pragma once

// The keys "views", "pins", "cover", "floor_plans" and "landmarks" of a JSON plan.

#include "core/exchange/json.h"
#include "core/model/project.h"

namespace rackatlas {

/// The project must have its scenarios. Throws InputError with the place and the cause.
void readPresentation(const Json& json, Project& project);

/// The project must be tidied.
void addPresentation(Json& json, const Project& project);

} // namespace rackatlas
