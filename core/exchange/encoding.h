#pragma once

#include <string>

namespace rackatlas {

/// A text file's bytes as UTF-8 without a byte-order mark. They may be UTF-8 or UTF-16, and are read as Windows-1252 if
/// they are neither.
std::string decoded(std::string_view bytes);

} // namespace rackatlas
