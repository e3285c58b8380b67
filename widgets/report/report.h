#pragma once

#include "core/editing/library.h"
#include "core/evaluation/results.h"

#include <QByteArray>
#include <QDate>
#include <QString>

namespace rackatlas {

struct ReportOptions {
    QString title;
    /// Empty for the base.
    QString scenario;
    QDate date;
};

/// The summary as a PDF file: A4, or Letter in the locales that use it. Call it on the UI thread.
QByteArray pdfSummary(const Results& results, const Library& library, const ReportOptions& options);

} // namespace rackatlas
