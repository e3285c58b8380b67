#include "widgets/pages/chapter_list.h"

#include "widgets/charts/chart_view.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/exhibit_actions.h"
#include "widgets/pages/page_frame.h"

#include <QBoxLayout>
#include <QMenu>

namespace rackatlas {

ChapterList::ChapterList(Workspace& workspace, const char* name, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_column(new QVBoxLayout(this))
{
    setObjectName(name);
    m_column->setContentsMargins({});
    m_column->setSpacing(pageGutter);
}

void ChapterList::display(const std::vector<Chapter>& chapters, Ledger ledger)
{
    m_ledger = std::move(ledger);
    for (; m_views.size() > chapters.size(); m_views.pop_back())
        delete m_views.back();
    while (m_views.size() < chapters.size()) {
        ChapterView* view = m_views.emplace_back(new ChapterView);
        m_column->addWidget(view);
        connect(view, &ChapterView::figureClicked, this, &ChapterList::figureClicked);
        connect(view, &ChapterView::choiceMade, this, &ChapterList::choiceMade);
        connect(view, &ChapterView::menuRequested, this, &ChapterList::offerExports);
    }
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        m_views[index]->setChapter(chapters[index]);
        m_views[index]->show();
    }
    arrange(m_pageWidth);
    setVisible(!chapters.empty());
}

void ChapterList::displayWaiting(const QString& title, const QString& words)
{
    if (m_views.empty())
        display({{title, words}});
    for (ChapterView* view : m_views)
        view->setOutOfDate(words);
}

void ChapterList::arrange(int pageWidth)
{
    m_pageWidth = pageWidth;
    for (ChapterView* view : m_views)
        view->arrange(pageWidth - pageFrameWidth);
}

/// The chart is copied, since the page may change while the menu is open.
void ChapterList::offerExports(const ChartView& view, QPoint globalPosition)
{
    const auto [stamp, subject] = m_source.value_or(std::pair(stampOf(m_workspace), scopeInWords(m_workspace)));
    auto* menu = new QMenu(window());
    menu->setObjectName("exportMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addExhibitActions(
        *menu, m_workspace, *this, [exhibit = exhibitOf(view.chart(), view.size(), stamp, subject)] { return exhibit; },
        true);
    menu->popup(globalPosition);
}

} // namespace rackatlas
