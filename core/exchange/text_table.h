#pragma once

#include "core/model/format.h"
#include "core/model/term.h"

namespace rackatlas {

/// Lines of cells, all of one length.
using TextTable = std::vector<std::vector<std::string>>;

/// The first column is set left, the others right.
std::string aligned(const TextTable& table);

/// A dash for a figure without a value.
std::string cellOf(const AnyTerm& term, const Language& language);

} // namespace rackatlas
