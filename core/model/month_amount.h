#pragma once

#include "core/model/units.h"
#include "core/model/year_month.h"

namespace rackatlas {

/// For a text, which writes it as its reader does.
inline Amount monthAmount(YearMonth date)
{
    return {static_cast<double>(date.index()), Measure::Date};
}

} // namespace rackatlas
