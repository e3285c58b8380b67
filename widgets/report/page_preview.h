#pragma once

#include "widgets/report/pages.h"

#include <QAbstractScrollArea>

#include <map>

namespace rackatlas {

/// A report's pages, one under another. It paints only those in view, one at a time, so the window keeps answering.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit PagePreview(QWidget* parent = nullptr);

    /// Null for none. They must stay until others are set.
    void setPages(const ReportPages* pages);
    void repaintFirstPage();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QSize pageSize() const;
    int pitch() const;
    /// The first, and the one after the last.
    std::pair<std::size_t, std::size_t> pagesInView() const;
    void arrange();
    void renderNext();

    const ReportPages* m_pages = nullptr;
    std::map<std::size_t, QPixmap> m_rendered;
    QTimer* m_renderer;
};

} // namespace rackatlas
