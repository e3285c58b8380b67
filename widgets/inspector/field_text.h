#pragma once

// Values as an editor's text, and back.

#include "core/model/field.h"

#include <QString>

namespace rackatlas {

/// The field's own unit or the like of it in US units, but MW for a power that files hold in kW and that may reach a
/// gigawatt.
Unit editedUnit(const Field& field);

/// A number as it stands in an editor, without its unit; a share in per cent.
QString editedText(const Field& field, const Value& value);

/// What an unset field reads, from a value in SI units: three digits, and large sums as "1.25B".
QString hintOf(const Field& field, double si);

/// The way back from editedText(). Throws InputError, in the editor's unit, unless the field can hold the number.
double typedNumber(const Field& field, const std::string& typed);

} // namespace rackatlas
