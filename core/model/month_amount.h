#pragma once

// Months in texts and explanations, which write them as their reader does.

#include "core/model/term.h"
#include "core/model/year_month.h"

namespace rackatlas {

inline Amount monthAmount(YearMonth date)
{
    return {static_cast<double>(date.index()), Measure::Date};
}

/// A named term, as one of several that their months tell apart.
template <typename T>
Term<T> dated(const std::optional<YearMonth>& date, const Term<T>& term)
{
    return date ? Term<T>{{steps::withSubject(term.step, SubjectKind::Month, date->spelt())}} : term;
}

/// What an item of a list says, which has no field of its own to jump to.
template <typename T>
Term<T> typedFor(const std::optional<YearMonth>& date, const char* label, T value)
{
    return dated(date, Term<T>{{steps::leaf(label, siOf(value), measureOf(value), Origin::Typed, "")}});
}

} // namespace rackatlas
