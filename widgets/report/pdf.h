#pragma once

#include "widgets/report/pages.h"

namespace rackatlas {

/// Vector graphics with real text, bookmarks, and contents that can be clicked. Call it on the UI thread.
QByteArray pdfOf(const ReportPages& pages);

} // namespace rackatlas
