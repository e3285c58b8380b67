#include "widgets/report/pdf.h"

#include "widgets/report/pdf_links.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace rackatlas {
namespace {

std::vector<PdfBookmark> bookmarksOf(const ReportPages& pages)
{
    constexpr double points = 72.0 / ReportPages::resolution;
    const double height = pages.size().height();
    const QTransform toPoints(points, 0, 0, -points, 0, points * height);
    std::vector<PdfBookmark> bookmarks;
    for (const auto& [entry, area] : pages.links())
        bookmarks.push_back({.title = entry.title,
                             .nested = entry.number == 0,
                             .page = entry.spot.page,
                             .height = points * (height - entry.spot.top + spacing::large),
                             .link = toPoints.mapRect(area)});
    return bookmarks;
}

} // namespace

QByteArray pdfOf(const ReportPages& pages)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setResolution(ReportPages::resolution);
    writer.setPageLayout({pageSizeOf(pages.paper()), QPageLayout::Portrait, {}});
    writer.setTitle(pages.report().stamp.title);
    writer.setCreator(Stamp::program());
    QPainter painter(&writer);
    for (std::size_t page = 0; page < pages.count(); ++page) {
        if (page > 0)
            writer.newPage();
        pages.paint(painter, page);
    }
    painter.end();
    return withBookmarks(file.data(), bookmarksOf(pages), pages.contentsPage());
}

} // namespace rackatlas
