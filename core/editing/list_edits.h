#pragma once

// Edits of a hall's works, of a site's supplies, grid steps and offers, of an offer's steps, and of a demand's
// measured round trips.

#include "core/editing/edits.h"

namespace rackatlas {

/// Adds one of a modest size, to be edited. `kind` is a key of its "kind" field, where it has one. For an
/// offer's step it is the month to count from in a plan without dates.
Plan addListItem(Plan plan, ObjectId owner, const ChildList& list, const std::string& kind);

/// Items go by their place in the list, since grid steps have no id. The error names the cause alone.
Plan setListItemField(const Plan& plan, ObjectId owner, const ChildList& list, std::size_t index, const Field& field,
                      const Value& value, const Library& library);

Plan removeListItem(const Plan& plan, ObjectId owner, const ChildList& list, std::size_t index);

/// Swaps an item with the one before it.
Plan raiseListItem(const Plan& plan, ObjectId owner, const ChildList& list, std::size_t index);

} // namespace rackatlas
