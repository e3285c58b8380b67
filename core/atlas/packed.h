#pragma once

// Unpacks the atlas's files: zlib streams, and tables of text.

#include <string>
#include <string_view>
#include <vector>

namespace rackatlas {

/// The bytes of a zlib stream. Throws if it is damaged.
std::string inflated(std::string_view stream);

/// The parts between the separators, the empty ones too. They point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The rows of a tab-separated table, without its header line, blank lines and lines that start with "#".
/// The cells point into `text`.
std::vector<std::vector<std::string_view>> tableRows(std::string_view text);

/// The number in a table's cell. Throws if it holds none.
double numberIn(std::string_view cell);

} // namespace rackatlas
