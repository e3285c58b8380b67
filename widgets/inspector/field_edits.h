#pragma once

#include "widgets/document/workspace.h"

namespace rackatlas {

/// Sets one field of like objects as one undo step, or resets it by an empty value. Those of a run stand for a row's
/// compute racks, and a hall's size and feed for the fields behind them. Throws InputError.
void commitField(const Workspace& workspace, const std::vector<ObjectId>& ids, const Field& field, const Value& value);

/// The name of that undo step.
QString changeInWords(const Field& field);

/// What is typed into a field's editor. Throws InputError.
Value typedValue(const Field& field, const QString& typed);

} // namespace rackatlas
