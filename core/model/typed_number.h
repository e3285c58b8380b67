#pragma once

#include "core/model/text.h"

namespace rackatlas {

/// Reads what a person types into a field, such as "1.2 MW", "3.5k", "2*415" or "80%", as a value in the field's unit.
/// Throws InputError if it is no number, or is in a unit of something else.
double parseTypedNumber(std::string_view typed, const Unit& unit, const Language& language = {});

} // namespace rackatlas
