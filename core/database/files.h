#pragma once

#include <filesystem>
#include <string>

namespace rackatlas {

/// Paths travel as UTF-8 strings.
std::filesystem::path pathFrom(const std::string& utf8);
std::string utf8Of(const std::filesystem::path& path);

/// In lower case, with its dot.
std::string suffixOf(const std::string& path);

/// Throws InputError, with the cause but not the path, unless it is a regular file of a sane size and can be read.
std::string readFile(const std::string& path, std::uintmax_t largestFileMb = 500);

/// Writes a new file beside the old one, syncs it and renames it, so the file is always wholly old or wholly new.
/// Throws InputError that names the file.
void replaceFile(const std::string& path, std::string_view bytes);

} // namespace rackatlas
