#pragma once

#include "core/model/year_month.h"

#include <QString>

namespace rackatlas {

/// Reads "2027-06", "6/2027", "Jun 2027", "Q3 2027" and the like. A quarter or a half-year is its first month. Throws
/// InputError for anything else.
YearMonth typedDate(const QString& typed);

} // namespace rackatlas
