#include "widgets/report/page_preview.h"

#include "widgets/theme/style.h"

#include <QPainter>
#include <QScrollBar>
#include <QTimer>

namespace rackatlas {
namespace {

constexpr int gap = spacing::large;
/// So many pages are kept on each side of those in view.
constexpr std::size_t keptAround = 6;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent), m_renderer(new QTimer(this))
{
    setAccessibleName(tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    m_renderer->setSingleShot(true);
    connect(m_renderer, &QTimer::timeout, this, &PagePreview::renderNext);
}

void PagePreview::setPages(const ReportPages* pages)
{
    m_pages = pages;
    arrange();
}

void PagePreview::repaintFirstPage()
{
    m_rendered.erase(0);
    if (m_pages)
        renderNext();
}

QSize PagePreview::pageSize() const
{
    const double width = std::clamp(viewport()->width() - 2.0 * gap, 100.0, m_pages->size().width());
    return (m_pages->size() * (width / m_pages->size().width())).toSize();
}

int PagePreview::pitch() const
{
    return pageSize().height() + gap;
}

std::pair<std::size_t, std::size_t> PagePreview::pagesInView() const
{
    if (!m_pages)
        return {};
    const int top = verticalScrollBar()->value();
    const int last = (top + viewport()->height()) / pitch();
    return {top / pitch(), std::min(m_pages->count(), static_cast<std::size_t>(last) + 1)};
}

void PagePreview::arrange()
{
    m_rendered.clear();
    const int height = m_pages ? gap + pitch() * static_cast<int>(m_pages->count()) : 0;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(m_pages ? pitch() : 1);
    viewport()->update();
}

void PagePreview::renderNext()
{
    const auto range = pagesInView();
    std::erase_if(m_rendered, [&range](const auto& item) {
        return item.first + keptAround < range.first || item.first >= range.second + keptAround;
    });
    for (std::size_t page = range.first; page < range.second; ++page) {
        if (m_rendered.contains(page))
            continue;
        QPixmap sheet(pageSize() * devicePixelRatioF());
        sheet.fill(lightTheme().surface);
        QPainter painter(&sheet);
        painter.setRenderHint(QPainter::Antialiasing);
        const double scale = sheet.width() / m_pages->size().width();
        painter.scale(scale, scale);
        m_pages->paint(painter, page);
        painter.end();
        m_rendered[page] = std::move(sheet);
        viewport()->update();
        return;
    }
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), currentTheme().border);
    const auto [first, end] = pagesInView();
    for (std::size_t page = first; page < end; ++page) {
        const QRect sheet(QPoint((viewport()->width() - pageSize().width()) / 2,
                                 gap + static_cast<int>(page) * pitch() - verticalScrollBar()->value()),
                          pageSize());
        if (const auto found = m_rendered.find(page); found != m_rendered.end()) {
            painter.drawPixmap(sheet, found->second);
        } else {
            painter.fillRect(sheet, lightTheme().surface);
            m_renderer->start(0);
        }
    }
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

} // namespace rackatlas
