#pragma once

// What the inspector does with a colocation offer. Each is one undo step.

#include "widgets/document/workspace.h"

namespace rackatlas {

/// Its site becomes colocated, if it was not.
void useOffer(Workspace& workspace, ObjectId offer);
void duplicateOffer(Workspace& workspace, ObjectId offer);
/// Selects its site.
void removeOffer(Workspace& workspace, ObjectId offer);

} // namespace rackatlas
