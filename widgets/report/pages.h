#pragma once

#include "widgets/report/typesetter.h"

#include <QImage>
#include <QPageSize>

namespace rackatlas {

enum class Paper : std::uint8_t { A4, Letter };

/// Letter in the locales that use it.
Paper usualPaper();
QPageSize pageSizeOf(Paper paper);

/// A report on pages, for the PDF and its preview. Units are the theme's pixels. Use it on the UI thread.
class ReportPages {
public:
    /// At this many of the theme's pixels to the inch, body text is 9 points.
    static constexpr int resolution = 104;

    /// A line of the contents, and the page and the height that it points to.
    struct Link {
        ContentsEntry entry;
        /// On the page of the contents; empty if they leave it out.
        QRectF area;
    };

    /// The report and the library must outlive it.
    ReportPages(const Report& report, const Library& library, const Cover& cover, const SectionChoice& choice,
                Paper paper);

    /// It moves nothing on the other pages.
    void setCover(const Cover& cover);

    const Report& report() const { return m_report; }
    Paper paper() const { return m_paper; }
    QSizeF size() const { return m_size; }
    /// Zero if the choice holds nothing.
    std::size_t count() const;
    const std::vector<Link>& links() const { return m_links; }
    std::size_t contentsPage() const { return m_hasCover ? 1 : 0; }

    /// It leaves the paper as it is.
    void paint(QPainter& painter, std::size_t page) const;

private:
    std::size_t frontPages() const { return contentsPage() + (m_hasContents ? 1 : 0); }
    Block masthead() const;
    void arrangeContents();
    void paintCover(QPainter& painter) const;
    void paintContents(QPainter& painter) const;
    void paintFooter(QPainter& painter, std::size_t page) const;

    const Report& m_report;
    Paper m_paper;
    QSizeF m_size;
    QRectF m_body;
    bool m_hasCover;
    bool m_hasContents;
    Cover m_cover;
    QImage m_logo;
    PageFlow m_flow;
    std::vector<Link> m_links;
};

} // namespace rackatlas
