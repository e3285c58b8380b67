#pragma once

#include "core/model/project.h"

namespace rackatlas {

/// The bytes of a .rackatlas file.
std::string toDatabase(const Project& project);

/// Throws InputError, with the place and the cause, for bytes that are no project, a damaged one or a newer one.
Project fromDatabase(std::string_view bytes);

bool looksLikeDatabase(std::string_view bytes);

} // namespace rackatlas
