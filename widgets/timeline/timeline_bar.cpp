#include "widgets/timeline/timeline_bar.h"

#include "core/evaluation/coverage.h"
#include "widgets/charts/lettering.h"
#include "widgets/document/shown_month.h"
#include "widgets/document/workspace.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/timeline/timeline_axis.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace rackatlas {
namespace {

constexpr int headerHeight = 24;
constexpr int millisecondsPerMonth = 140;

class PlayButton : public QToolButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        if (underMouse() || showsFocus(*this))
            drawPlate(painter, rect(), mixed(theme.surface, theme.muted, 0.1),
                      showsFocus(*this) ? theme.accent : QColor(Qt::transparent));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        if (isChecked())
            painter.drawRects(QList<QRectF>{{-4, -5, 3, 10}, {1, -5, 3, 10}});
        else
            painter.drawPolygon(QPolygonF({{-4, -5.5}, {5.5, 0}, {-4, 5.5}}));
    }
};

/// A sentence and a space; nothing unless the results are of a month with demand.
QString coverageInWords(const Results& results)
{
    const Coverage& coverage = *results.coverage;
    if (!results.whole || coverage.needed == 0)
        return {};
    return (coverage.served == coverage.needed
                ? said(TR("All demand is served."))
                : said(TR("%1 of %2 GPUs are unserved."), countOf(coverage.needed - coverage.served),
                       countOf(coverage.needed))) +
           ' ';
}

} // namespace

TimelineBar::TimelineBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_month(ShownMonth::of(workspace)),
      m_menu(new QMenu(tr("T&imeline"), this)),
      m_playButton(new PlayButton),
      m_title(plainLabel({}, TextStyle::Strong)),
      m_whole(linkButton("timeline:whole")),
      m_note(new ElidedLabel({}, TextStyle::Small, "muted")),
      m_dates(linkButton("timeline:dates")),
      m_axis(new TimelineAxis)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    makeMenu();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 1);
    layout->setSpacing(0);
    layout->addLayout(makeHeader());
    layout->addWidget(m_axis);
    m_player.setInterval(millisecondsPerMonth);

    connect(&m_player, &QTimer::timeout, this, &TimelineBar::advance);
    connect(m_axis, &TimelineAxis::monthWanted, this, &TimelineBar::choose);
    connect(m_axis, &TimelineAxis::fieldChosen, &workspace, &Workspace::fieldRequested);
    connect(&m_month, &ShownMonth::chosenChanged, this, &TimelineBar::showMonth);
    connect(&m_month, &ShownMonth::resultsChanged, this, &TimelineBar::showMonth);
    connect(&workspace.document(), &Document::resultsChanged, this, &TimelineBar::showTimeline);
    connect(&workspace, &Workspace::scopeChanged, this, &TimelineBar::showTimeline);
    showTimeline();
}

void TimelineBar::makeMenu()
{
    m_play = m_menu->addAction(tr("&Play"), Qt::Key_T);
    m_play->setCheckable(true);
    connect(m_play, &QAction::toggled, this, &TimelineBar::play);
    m_menu->addAction(tr("&Earlier month"), Qt::Key_Comma, this, [this] { m_axis->step(-1); });
    m_menu->addAction(tr("&Later month"), Qt::Key_Period, this, [this] { m_axis->step(1); });
    m_menu->addAction(tr("P&revious milestone"), Qt::CTRL | Qt::Key_Comma, this,
                      [this] { m_axis->stepToMilestone(false); });
    m_menu->addAction(tr("&Next milestone"), Qt::CTRL | Qt::Key_Period, this,
                      [this] { m_axis->stepToMilestone(true); });
    m_menu->addAction(tr("Full &build-out"), Qt::Key_B, this, [this] { choose({}); });
}

QLayout* TimelineBar::makeHeader()
{
    m_playButton->setObjectName("timeline:play");
    m_playButton->setAccessibleName(tr("Play"));
    m_playButton->setToolTip(tr("Play the plan month by month (T)"));
    m_playButton->setCheckable(true);
    m_playButton->setFocusPolicy(Qt::TabFocus);
    m_playButton->setFixedSize(22, 22);
    connect(m_playButton, &QAbstractButton::clicked, m_play, &QAction::setChecked);
    connect(m_play, &QAction::toggled, m_playButton, &QAbstractButton::setChecked);
    m_title->setObjectName("timeline:month");
    m_title->setMinimumWidth(72);
    m_whole->setText(tr("Back to full build-out"));
    m_whole->setToolTip(tr("Show the plan with every rack live (B)"));
    connect(m_whole, &QPushButton::clicked, this, [this] {
        m_axis->setFocus(Qt::OtherFocusReason);
        choose({});
    });
    m_note->setObjectName("timeline:note");
    m_note->setFixedHeight(headerHeight);
    connect(m_dates, &QPushButton::clicked, this, &TimelineBar::goToDates);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 0, 12, 0);
    header->setSpacing(spacing::small);
    header->addWidget(m_playButton);
    header->addWidget(m_title);
    header->addWidget(m_whole);
    header->addSpacing(10);
    header->addWidget(m_note, 1);
    header->addWidget(m_dates);
    return header;
}

void TimelineBar::setOnMap(bool on)
{
    if (!on)
        m_play->setChecked(false);
    setVisible(on);
    m_month.setOnMap(on);
}

void TimelineBar::showTimeline()
{
    std::optional<Timeline> timeline = timelineOf(*m_workspace.document().results(), m_workspace.scope());
    m_dated = timeline.has_value();
    if (timeline)
        m_axis->setTimeline(std::move(*timeline));
    for (QWidget* part : std::array<QWidget*, 3>{m_playButton, m_title, m_axis})
        part->setVisible(m_dated);
    for (QAction* action : m_menu->actions())
        action->setEnabled(m_dated);
    showMonth();
}

void TimelineBar::showMonth()
{
    const std::optional<YearMonth>& date = m_month.chosen();
    const Timeline& timeline = m_axis->timeline();
    if (!date || !m_dated)
        m_play->setChecked(false);
    m_axis->setChosen(date);
    m_title->setText(date ? monthName(*date) : tr("Full build-out"));
    m_whole->setVisible(date && m_dated);
    m_dates->setText(m_dated ? tr("Set the start") : tr("Add dates"));
    m_dates->setVisible(!m_dated || (!date && !timeline.startIsTyped));
    if (!m_dated)
        m_note->setText(tr("The plan has no dates, so everything is there from the start."));
    else if (date)
        m_note->setText(coverageInWords(*m_month.results()) +
                        tr("The outline, the inspector and the findings stay at full build-out."));
    else if (timeline.startIsTyped)
        m_note->setText(tr("Drag along the years to see the plan in any month."));
    else
        m_note->setText(tr("The start, %1, is taken from the earliest date.").arg(monthName(timeline.start)));
}

void TimelineBar::choose(std::optional<YearMonth> date)
{
    m_play->setChecked(false);
    m_month.choose(date);
}

void TimelineBar::play(bool on)
{
    if (!on) {
        m_player.stop();
        return;
    }
    const Timeline& timeline = m_axis->timeline();
    if (const std::optional<YearMonth> date = m_month.chosen(); !date || timeline.monthOf(*date) >= timeline.last())
        m_month.choose(timeline.dateOf(timeline.first));
    m_player.start();
}

/// It waits for each month's figures, so that a large fleet plays slower and skips none.
void TimelineBar::advance()
{
    const Timeline& timeline = m_axis->timeline();
    const std::optional<YearMonth> date = m_month.chosen();
    if (!date || timeline.monthOf(*date) >= timeline.last())
        m_play->setChecked(false);
    else if (m_month.isSettled())
        m_month.choose(timeline.dateOf(std::max(timeline.monthOf(*date) + 1, timeline.first)));
}

/// The plan's start, or while it has no dates those of the site that is selected, in view or first.
void TimelineBar::goToDates()
{
    const Plan& plan = m_workspace.document().plan();
    if (m_dated || plan.sites.empty()) {
        emit m_workspace.fieldRequested(planId, Plan::schema().field("finance/start"));
        return;
    }
    const Site* chosen = locate(plan, m_workspace.subject()).within<Site>();
    emit m_workspace.fieldRequested(chosen ? chosen->uid : plan.sites.front()->uid, Site::schema().field("delivery"));
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), currentTheme().surface);
    painter.fillRect(0, 0, width(), 1, currentTheme().border);
}

} // namespace rackatlas
