#pragma once

#include "core/editing/library.h"
#include "widgets/report/page_flow.h"
#include "widgets/report/report.h"

namespace rackatlas {

/// A line of the contents.
struct ContentsEntry {
    /// Of a section, from 1; zero for a chapter in one.
    int number = 0;
    QString title;
    PageFlow::Spot spot;
};

/// Sets the chosen sections on pages, and says where their headings went. The report and the library must outlive the
/// flow.
std::vector<ContentsEntry> typeset(PageFlow& flow, const Report& report, const SectionChoice& choice,
                                   const Library& library);

} // namespace rackatlas
