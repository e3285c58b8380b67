#include "widgets/pages/briefing_page.h"

#include "widgets/charts/chart_layout.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/figure_button.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace rackatlas {
namespace {

constexpr int gutter = 12;
constexpr int cardPadding = 14;
/// The page's margins and its scroll bar.
constexpr int frameWidth = 2 * spacing::large + 10;

QLabel* paragraph(const char* name, TextStyle style, const char* role = "")
{
    QLabel* label = plainLabel({}, style, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Otherwise a long name without spaces widens the page.
    label->setMinimumWidth(1);
    return label;
}

void takeAll(QGridLayout& grid)
{
    while (const QLayoutItem* item = grid.takeAt(0))
        delete item;
}

} // namespace

BriefingPage::BriefingPage(Workspace& workspace, const QString& question, Source source, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_source(source)
{
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(makeContent(question));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);

    connect(&workspace.document(), &Document::resultsChanged, this, &BriefingPage::refresh);
    connect(&workspace, &Workspace::scopeChanged, this, &BriefingPage::refresh);
    connect(m_scopes, &QComboBox::activated, this,
            [this] { m_workspace.setScope(ObjectId{m_scopes->currentData().toUInt()}); });
    connect(m_fill, &QPushButton::clicked, this, [this] { emit m_workspace.fillRequested(m_toFill); });
}

QWidget* BriefingPage::makeContent(const QString& question)
{
    m_scopes = new QComboBox;
    m_scopes->setAccessibleName(tr("Figures for"));
    m_scopes->setFixedWidth(200);
    m_scopes->setMaxVisibleItems(20);
    m_answer = paragraph("answer", TextStyle::Heading);
    m_detail = paragraph("detail", TextStyle::Body, "muted");
    m_notes = paragraph("notes", TextStyle::Small, "muted");
    m_fill = new QPushButton(tr("Fill with…"));
    setRole(m_fill, "primary");
    m_figureGrid = new QGridLayout;
    m_figureGrid->setSpacing(spacing::medium);
    m_cardGrid = new QGridLayout;
    m_cardGrid->setSpacing(gutter);

    auto* header = new QHBoxLayout;
    header->addWidget(plainLabel(question, TextStyle::Strong, "muted"), 1);
    header->addWidget(m_scopes);
    auto* words = new QVBoxLayout;
    words->setSpacing(spacing::small);
    words->addLayout(header);
    words->addWidget(m_answer);
    words->addWidget(m_detail);

    auto* content = new QFrame;
    setRole(content, "panel");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(spacing::large, gutter, spacing::large, spacing::large);
    column->setSpacing(gutter);
    column->addLayout(words);
    column->addWidget(m_fill, 0, Qt::AlignLeft);
    column->addLayout(m_figureGrid);
    column->addLayout(m_cardGrid);
    column->addWidget(m_notes);
    column->addStretch(1);
    return content;
}

BriefingPage::Card BriefingPage::makeCard()
{
    const Card card{new QFrame(m_answer->parentWidget()), paragraph("", TextStyle::Strong),
                    paragraph("", TextStyle::Small, "muted"), new ChartView};
    setRole(card.frame, "card");
    auto* column = new QVBoxLayout(card.frame);
    column->setContentsMargins(cardPadding, gutter, cardPadding, spacing::medium);
    column->setSpacing(2);
    column->addWidget(card.title);
    column->addWidget(card.note);
    column->addSpacing(spacing::medium);
    column->addWidget(card.view, 1);
    connect(card.view, &ChartView::figureClicked, &m_workspace, &Workspace::explanationRequested);
    return card;
}

void BriefingPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void BriefingPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void BriefingPage::refresh()
{
    if (!isVisible())
        return;
    const std::shared_ptr<const Results> results = m_workspace.document().results();
    const ObjectId scope = m_workspace.scope();
    const Briefing briefing = m_source(*results, scope);
    m_toFill = results->siteAround(scope) ? scope : planId;
    if (m_toFill == planId && !results->sites.empty())
        m_toFill = results->sites.front()->site->uid;

    showScopes(*results);
    m_answer->setText(briefing.answer);
    m_detail->setText(briefing.detail);
    m_fill->setVisible(briefing.figures.empty() && m_toFill != planId);
    showFigures(briefing.figures);
    showCharts(briefing.charts);
    m_notes->setText(briefing.notes.join(' '));
    arrange();
}

void BriefingPage::showScopes(const Results& results)
{
    const ObjectId scope = m_workspace.scope();
    m_scopes->clear();
    const auto add = [&](const QString& name, ObjectId id) {
        m_scopes->addItem(name, static_cast<uint>(id));
        if (id == scope)
            m_scopes->setCurrentIndex(m_scopes->count() - 1);
    };
    add(tr("Whole fleet"), planId);
    for (const auto& result : results.sites) {
        add(qt(result->site->name), result->site->uid);
        for (const HallResult& hall : result->halls)
            if (hall.hall->uid == scope)
                add(qt(result->site->name + " › " + hall.hall->name), scope);
    }
    m_scopes->setEnabled(m_scopes->count() > 1);
}

void BriefingPage::showFigures(const std::vector<KeyFigure>& figures)
{
    for (; m_figures.size() > figures.size(); m_figures.pop_back())
        delete m_figures.back();
    while (m_figures.size() < figures.size()) {
        FigureButton* button = m_figures.emplace_back(new FigureButton(m_answer->parentWidget()));
        button->show();
        connect(button, &FigureButton::clicked, this, [this, button] {
            const KeyFigure clicked = button->figure();
            emit m_workspace.explanationRequested(clicked.object, clicked.key);
        });
    }
    for (std::size_t index = 0; index < figures.size(); ++index)
        m_figures[index]->setFigure(figures[index]);
}

void BriefingPage::showCharts(const std::vector<Chart>& charts)
{
    for (; m_cards.size() > charts.size(); m_cards.pop_back())
        delete m_cards.back().frame;
    while (m_cards.size() < charts.size())
        m_cards.emplace_back(makeCard()).frame->show();
    for (std::size_t index = 0; index < charts.size(); ++index) {
        m_cards[index].title->setText(charts[index].title);
        m_cards[index].note->setText(charts[index].note);
        m_cards[index].view->setChart(charts[index]);
    }
}

void BriefingPage::arrange()
{
    const int room = width() - frameWidth;
    const int figures = static_cast<int>(m_figures.size());
    int needed = -spacing::medium;
    for (const FigureButton* button : m_figures)
        needed += button->sizeHint().width() + spacing::medium;
    const int inRow = needed <= room ? figures : (figures + 1) / 2;
    takeAll(*m_figureGrid);
    for (int index = 0; index < figures; ++index)
        m_figureGrid->addWidget(m_figures[index], index / inRow, index % inRow);

    const int cards = static_cast<int>(m_cards.size());
    const bool paired = room >= 2 * (leastChartWidth + 2 * cardPadding + 2) + gutter;
    takeAll(*m_cardGrid);
    for (int index = 0; index < cards; ++index) {
        const bool alone = !paired || (index + 1 == cards && index % 2 == 0);
        m_cardGrid->addWidget(m_cards[index].frame, paired ? index / 2 : index, alone ? 0 : index % 2, 1,
                              alone ? 2 : 1);
    }
    m_cardGrid->setColumnStretch(0, 1);
    m_cardGrid->setColumnStretch(1, 1);
}

} // namespace rackatlas
