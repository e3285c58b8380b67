#pragma once

// QPdfWriter can link only to web addresses, so links within the file are added to what it has written.

#include <QByteArray>
#include <QRectF>
#include <QString>

#include <vector>

namespace rackatlas {

/// Pages count from 0, and places are in points from a page's bottom left corner.
struct PdfBookmark {
    QString title;
    /// It goes under the last one that is not. The first cannot be.
    bool nested = false;
    std::size_t page = 0;
    double height = 0;
    /// Where a click on the page of the contents leads there too; empty for nowhere.
    QRectF link;
};

/// Appends them as an incremental update (ISO 32000-1, 7.5.6). A file that is not laid out as QPdfWriter's are is
/// given back as it is.
QByteArray withBookmarks(const QByteArray& pdf, const std::vector<PdfBookmark>& bookmarks, std::size_t contentsPage);

} // namespace rackatlas
