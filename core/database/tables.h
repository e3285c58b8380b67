#pragma once

// The tables of a project file. Each kind of object has one, with a column for each of its fields.

#include "core/model/schema.h"

namespace rackatlas {

/// "RkAt"
inline constexpr int applicationId = 0x526B4174;
inline constexpr int formatVersion = 7;
/// The first format with views, pins, a cover, and more of a scenario than its name and overlay.
inline constexpr int presentationSince = 4;
/// The first with floor plans and reference points.
inline constexpr int backdropSince = 7;

/// Every list in a plan, parents first. No two hold the same kind of object.
const std::vector<const ChildList*>& allLists();

/// The quoted names of a table's columns, separated by commas: scenario, parent, position and id where it has them,
/// or the plan's last id, then its fields. A file of an older format has only the fields of its day.
std::string columnsOf(const Schema& schema, int version);

/// The SQL that creates all the tables.
std::string tableDefinitions();

} // namespace rackatlas
