#include "widgets/pages/cost_section.h"

#include "widgets/pages/chapter_view.h"

#include <QBoxLayout>

namespace rackatlas {

CostSection::CostSection(const char* name, QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this))
{
    setObjectName(name);
    m_column->setContentsMargins({});
    m_column->setSpacing(12);
}

void CostSection::display(const std::vector<Chapter>& chapters, Ledger ledger)
{
    m_ledger = std::move(ledger);
    for (; m_views.size() > chapters.size(); m_views.pop_back())
        delete m_views.back();
    while (m_views.size() < chapters.size()) {
        ChapterView* view = m_views.emplace_back(new ChapterView);
        m_column->addWidget(view);
        connect(view, &ChapterView::figureClicked, this, &CostSection::figureClicked);
        connect(view, &ChapterView::choiceMade, this, &CostSection::choiceMade);
    }
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        m_views[index]->setChapter(chapters[index]);
        m_views[index]->show();
    }
    arrange(m_room);
    setVisible(!chapters.empty());
}

void CostSection::displayWaiting(const QString& title, const QString& words)
{
    if (m_views.empty())
        display({{title, words}});
    for (ChapterView* view : m_views)
        view->setOutOfDate(words);
}

void CostSection::arrange(int room)
{
    m_room = room;
    for (ChapterView* view : m_views)
        view->arrange(room);
}

} // namespace rackatlas
