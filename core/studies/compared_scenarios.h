#pragma once

#include "core/model/project.h"

namespace rackatlas {

/// Whether it is marked as compared, and is among those that a comparison has room for.
bool isCompared(const Project& project, const std::string& scenario);

/// No other scenario takes the place of one that is left out. Throws InputError if there is no room.
Project withCompared(Project project, const std::string& scenario, bool compared);

} // namespace rackatlas
