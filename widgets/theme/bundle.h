#pragma once

#include "core/model/resources.h"

namespace rackatlas {

/// Makes the files under resources/ readable as ":/…".
void linkBundle();

/// Those files, for the engine.
Resources bundledResources();

} // namespace rackatlas
