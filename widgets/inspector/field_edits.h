#pragma once

#include "widgets/document/workspace.h"

namespace rackatlas {

/// The committed plan with one field of like objects set, or reset by an empty value. Those of a run stand for a row's
/// compute racks. Throws InputError.
Plan withFieldSet(const Workspace& workspace, const std::vector<ObjectId>& ids, const Field& field, const Value& value);

/// What is typed into a field's editor. Throws InputError.
Value typedValue(const Field& field, const QString& typed);

} // namespace rackatlas
