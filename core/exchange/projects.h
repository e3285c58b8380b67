#pragma once

// Opens and saves projects by name: a .rackatlas file, a .json plan or "example:NAME".

#include "core/editing/library.h"
#include "core/model/project.h"

namespace rackatlas {

/// The atlas and the built-in catalogue.
Library loadLibrary(const Resources& resources);

struct Example {
    std::string_view id;
    const char* title;
    const char* summary;
};

std::span<const Example> examples();

inline constexpr std::string_view examplePrefix = "example:";

/// Throws InputError that names the file, the place and the cause.
Project openProject(const std::string& name, const Library& library);

/// Writes .rackatlas or .json, by the suffix. If it throws InputError, the file is as it was.
void saveProject(const Project& project, const std::string& path);

} // namespace rackatlas
