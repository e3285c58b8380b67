#pragma once

// Adds a table's rows to a plan, or updates what they name.

#include "core/editing/library.h"
#include "core/exchange/import/mapping.h"
#include "core/model/backdrop.h"

namespace rackatlas {

struct Imported {
    Plan plan;
    /// Those that were added or updated.
    std::vector<ObjectId> objects;
    /// What a list of reference points gives. It leaves the plan as it is.
    std::vector<Landmark> landmarks;
    int added = 0;
    int updated = 0;
    int unchanged = 0;
    int skipped = 0;
    /// All that was skipped, left out, looked up or assumed.
    std::vector<Text> notes;
};

/// Throws InputError, with the line and the cause, if a value is invalid, or if no row can be used.
Imported importTable(const Plan& plan, const SourceTable& table, const Mapping& mapping, const Library& library);

/// "Sites: 3 added, 1 updated, 2 skipped."
Text summaryOf(const Imported& imported, ImportKind kind);

/// The first that suits the kind, or any kind; else the very first.
std::size_t tableToImport(std::span<const SourceTable> tables, std::optional<ImportKind> kind,
                          const CurrencyInfo& currency);

} // namespace rackatlas
