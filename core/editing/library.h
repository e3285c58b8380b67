#pragma once

#include "core/atlas/atlas.h"
#include "core/model/tree.h"

namespace rackatlas {

/// What the program ships with. Edits copy from it into the plan; evaluation never reads it.
struct Library {
    Resources resources;
    Atlas atlas;
    Catalog catalog;
};

/// Copies a built-in entry into the plan, with those that it names, unless the plan has one with that id. Throws
/// InputError, with the nearest id, if neither has it.
void adopt(Plan& plan, std::string_view listKey, const std::string& id, const Catalog& builtIn);

/// Likewise every entry that an object's fields name or fall back on. The object must not live in `plan` alone.
void adoptFor(Plan& plan, const Crumb& object, const Catalog& builtIn);

/// Likewise for the object's children too.
void adoptForAll(Plan& plan, const Crumb& object, const Catalog& builtIn);

/// The plan's entries, followed by the built-in ones that it lacks.
Catalog offeredCatalog(const Plan& plan, const Catalog& builtIn);

/// Reads the atlas for each site that has moved since it was last read.
Plan withPlaces(Plan plan, const Atlas& atlas);

/// Reads the atlas for every site, and replaces the plan's copies of built-in entries with today's.
Plan withNewReferenceData(Plan plan, const Library& library);

} // namespace rackatlas
