#pragma once

#include "core/editing/library.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rackatlas::test {

std::filesystem::path sourceFolder();

/// The files under resources/, read from the source tree.
Resources sourceResources();

/// The atlas and the built-in catalogue, loaded once.
const Library& library();

/// A file of published figures in ../shared/data, which is no part of the project. Tests skip where it is absent.
std::optional<std::filesystem::path> referenceFile(const std::string& name);

std::string contentsOf(const std::filesystem::path& file);

/// The rows of a CSV file with a header, by column name.
std::vector<std::map<std::string, std::string>> csvRows(const std::filesystem::path& file);

} // namespace rackatlas::test
