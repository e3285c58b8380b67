#pragma once

#include "core/evaluation/results.h"
#include "widgets/inspector/selected.h"

namespace rackatlas {

/// Some racks of a selected site, hall or row.
struct SelectedBatch {
    const Batch* batch;
    /// They have no delivery date of their own inside the selected object, and so would follow its.
    bool follows;
};

std::vector<SelectedBatch> batchesOf(const Selected& selected, const Results& results);

/// "2027-06", "2027-06 to 2028-01" or "At the start". There must be a month.
QString monthsInWords(const std::vector<int>& months, const Calendar& calendar);

struct LiveWords {
    QString words;
    bool waits = false;
};

/// When the racks of the selected sites, halls or rows go live, and whether they stand idle until then.
LiveWords liveInWords(const Selected& selected, const Results& results);

} // namespace rackatlas
