#pragma once

#include "core/editing/library.h"

namespace rackatlas {

/// The most racks of a type that fill() can add to a hall or a site before the hall's IT capacity or the site's grid
/// connection is exceeded, counting the fabric, storage and cooling that they bring. None if neither limit is set, or
/// one fill cannot reach it.
std::optional<int> roomByPower(const Plan& plan, ObjectId siteOrHall, const std::string& rackType,
                               const Library& library);

} // namespace rackatlas
