#include "widgets/pages/chapter_view.h"

#include "widgets/pages/figure_button.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/controls.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace rackatlas {
namespace {

constexpr int cardPadding = 14;

void takeAll(QGridLayout& grid)
{
    while (const QLayoutItem* item = grid.takeAt(0))
        delete item;
}

} // namespace

QLabel* paragraphLabel(const char* name, TextStyle style, const char* role)
{
    QLabel* label = wrappedLabel({}, style, role);
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QToolButton* exportButton()
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon("copy"));
    button->setIconSize({14, 14});
    button->setFixedSize(26, 26);
    button->setToolTip(ChapterView::tr("Copy or save"));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

ChapterView::ChapterView(QWidget* parent)
    : QWidget(parent),
      m_title(paragraphLabel("chapter", TextStyle::Heading)),
      m_words(paragraphLabel("words", TextStyle::Body, "muted")),
      m_figureGrid(new QGridLayout),
      m_cardGrid(new QGridLayout)
{
    m_title->setContentsMargins(0, pageGutter, 0, 0);
    m_figureGrid->setSpacing(spacing::medium);
    m_cardGrid->setSpacing(pageGutter);
    auto* words = new QVBoxLayout;
    words->setSpacing(spacing::small);
    words->addWidget(m_title);
    words->addWidget(m_words);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(pageGutter);
    column->addLayout(words);
    column->addLayout(m_figureGrid);
    column->addLayout(m_cardGrid);
}

ChapterView::Card ChapterView::makeCard()
{
    const Card card{new QFrame(this), paragraphLabel("", TextStyle::Strong),
                    paragraphLabel("", TextStyle::Small, "muted"), new ChartView, exportButton()};
    setRole(card.frame, "card");
    auto* column = new QVBoxLayout(card.frame);
    column->setContentsMargins(cardPadding, pageGutter, cardPadding, spacing::medium);
    column->setSpacing(2);
    auto* head = new QGridLayout;
    head->addWidget(card.title, 0, 0);
    head->addWidget(card.note, 1, 0);
    head->addWidget(card.menu, 0, 1, 2, 1, Qt::AlignTop);
    head->setSpacing(2);
    column->addLayout(head);
    column->addSpacing(spacing::medium);
    column->addWidget(card.view, 1);
    connect(card.view, &ChartView::figureClicked, this, &ChapterView::figureClicked);
    connect(card.view, &ChartView::choiceMade, this, &ChapterView::choiceMade);

    connect(card.menu, &QToolButton::clicked, this,
            [this, card] { emit menuRequested(*card.view, card.menu->mapToGlobal(card.menu->rect().bottomLeft())); });
    card.frame->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(card.frame, &QWidget::customContextMenuRequested, this,
            [this, card](QPoint at) { emit menuRequested(*card.view, card.frame->mapToGlobal(at)); });
    return card;
}

void ChapterView::setChapter(const Chapter& chapter)
{
    m_chapter = chapter;
    for (const auto& [label, words] : {std::pair(m_title, chapter.title), {m_words, chapter.words}}) {
        label->setText(words);
        label->setVisible(!words.isEmpty());
    }
    showFigures();
    showCharts();
    setFaded(false);
}

void ChapterView::setOutOfDate(const QString& words)
{
    m_words->setText(words);
    setFaded(true);
}

void ChapterView::setFaded(bool faded)
{
    for (FigureButton* button : m_figures)
        rackatlas::setFaded(*button, faded);
    for (const Card& card : m_cards)
        rackatlas::setFaded(*card.frame, faded);
}

void ChapterView::showFigures()
{
    const std::vector<KeyFigure>& figures = m_chapter.figures;
    for (; m_figures.size() > figures.size(); m_figures.pop_back())
        delete m_figures.back();
    while (m_figures.size() < figures.size()) {
        FigureButton* button = m_figures.emplace_back(new FigureButton(this));
        button->show();
        connect(button, &FigureButton::clicked, this, [this, button] {
            const KeyFigure clicked = button->figure();
            emit figureClicked(clicked.object, clicked.key);
        });
    }
    for (std::size_t index = 0; index < figures.size(); ++index)
        m_figures[index]->setFigure(figures[index]);
}

void ChapterView::showCharts()
{
    const std::vector<Chart>& charts = m_chapter.charts;
    for (; m_cards.size() > charts.size(); m_cards.pop_back())
        delete m_cards.back().frame;
    while (m_cards.size() < charts.size())
        m_cards.emplace_back(makeCard()).frame->show();
    for (std::size_t index = 0; index < charts.size(); ++index) {
        m_cards[index].title->setText(charts[index].title);
        m_cards[index].note->setText(charts[index].note);
        m_cards[index].view->setChart(charts[index]);
        m_cards[index].menu->setObjectName("export:" + charts[index].id);
        m_cards[index].menu->setAccessibleName(tr("Copy or save “%1”").arg(charts[index].title));
    }
}

void ChapterView::arrange(int room)
{
    const auto inRow = static_cast<int>(
        figuresInRow(m_chapter.figures, room + spacing::medium, 2 * FigureButton::padding + spacing::medium));
    takeAll(*m_figureGrid);
    for (int index = 0; index < std::ssize(m_figures); ++index)
        m_figureGrid->addWidget(m_figures[index], index / inRow, index % inRow);

    const bool paired = room >= 2 * (leastChartWidth + 2 * cardPadding + 2) + pageGutter;
    takeAll(*m_cardGrid);
    for (int index = 0, row = 0; index < std::ssize(m_cards); ++row) {
        const int count = paired ? static_cast<int>(chartsInRow(std::span(m_chapter.charts).subspan(index))) : 1;
        for (int column = 0; column < count; ++column)
            m_cardGrid->addWidget(m_cards[index++].frame, row, column, 1, 2 / count);
    }
    m_cardGrid->setColumnStretch(0, 1);
    m_cardGrid->setColumnStretch(1, 1);
}

} // namespace rackatlas
