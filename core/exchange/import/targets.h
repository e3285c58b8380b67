#pragma once

// What a table can be imported as, and what its columns can mean.

#include "core/model/field.h"

#include <span>

namespace rackatlas {

enum class ImportKind : std::uint8_t {
    Sites,
    Candidates,
    Demand,
    Hubs,
    Links,
    Racks,
    Devices,
    Feeds,
    Prices,
    Rtts,
    Reference
};

/// In the order of the enumerators.
std::span<const Choice> importKinds();

/// Throws InputError, with the nearest key.
ImportKind importKindCalled(std::string_view key);

struct Target {
    std::string_view key;
    const char* label = "";
    /// What reads and checks it. Null for text that the import resolves, such as a city or the end of a link.
    const Field* field = nullptr;
    /// Other headings that mean it, squashed, with spaces between them. One that ends in "!" needs a unit.
    std::string_view aliases;
    /// It is a field of the kind's own objects, and is set as it is.
    bool isOwn = false;
};

const std::vector<Target>& targetsOf(ImportKind kind);

/// Null if there is none.
const Target* targetOf(ImportKind kind, std::string_view key);

} // namespace rackatlas
