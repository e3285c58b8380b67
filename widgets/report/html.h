#pragma once

#include "core/editing/library.h"
#include "widgets/report/report.h"

namespace rackatlas {

/// One page in UTF-8 that needs no other file, runs no script and asks the network for nothing. Call it on the UI
/// thread.
QByteArray htmlOf(const Report& report, const Library& library, const Cover& cover, const SectionChoice& choice);

} // namespace rackatlas
