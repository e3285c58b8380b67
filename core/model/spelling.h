#pragma once

// Letters and digits for files and for matching, the same in every locale.

#include <string>
#include <string_view>

namespace rackatlas {

/// Only A to Z change.
std::string lowered(std::string_view words);

/// The fewest digits that read back as the same number.
std::string shortestDigits(double number);

} // namespace rackatlas
