#include "widgets/pages/compare_page.h"

#include "core/editing/scenario_edits.h"
#include "core/model/currency.h"
#include "widgets/charts/compare_parts.h"
#include "widgets/pages/bar_parts.h"
#include "widgets/pages/chapter_list.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/compare_bar.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace rackatlas {
namespace {

/// Gives the table of figures a first line, with a button for each plan but the one that the window shows.
void addShowButtons(Chart& table, const Comparison& comparison, const std::string& shownScenario)
{
    std::vector<Datum> line;
    for (const ComparedPlan& plan : comparison.plans) {
        const bool isShown = plan.scenario == shownScenario;
        const QString tip =
            isShown ? ComparePage::tr("The window shows and edits “%1”") : ComparePage::tr("Show and edit “%1”");
        line.push_back({.text = isShown ? ComparePage::tr("Shown") : ComparePage::tr("Show"),
                        .tip = tip.arg(shown(plan.name())),
                        .column = line.size(),
                        .choice = isShown ? "" : "show/" + std::to_string(line.size())});
    }
    table.data.insert(table.data.begin(), line.begin(), line.end());
}

} // namespace

struct ComparePage::Study {
    Comparison comparison;
    Briefing briefing;
    Ledger ledger;

    /// On any thread. Null if it is stopped.
    static std::shared_ptr<const Study> of(const Project& project, const BridgeChoice& bridge, ScenarioResults& cache,
                                           const std::stop_token& stop)
    {
        const std::vector<std::string> names = comparedIn(project);
        std::optional<Comparison> compared = compare(project, names, cache, {}, stop);
        if (!compared)
            return nullptr;
        auto study = std::make_shared<Study>(Study{std::move(*compared)});
        study->briefing = compareBriefing(study->comparison, study->ledger, Reader::AtTheWindow);
        if (bridge.from.empty() && !bridge.to)
            return study;
        const auto from = static_cast<std::size_t>(std::ranges::find(names, bridge.from) - names.begin());
        study->briefing.chapters.clear();
        for (std::size_t to = 0; to < names.size(); ++to)
            if (to != from && bridge.to.value_or(names[to]) == names[to])
                study->briefing.chapters.push_back(
                    scenarioChapter(study->comparison, from, to, study->ledger, Reader::AtTheWindow));
        return study;
    }
};

ComparePage::ComparePage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_bar(new CompareBar(workspace))
{
    layOutPage(*this, m_bar, makeBody());
    m_explanation = ExplanationPanel::ownedBy(this, workspace, "compare:explanation");
    m_pool.setMaxThreadCount(1);
    m_patience.setSingleShot(true);
    m_patience.setInterval(300);

    const Document& document = workspace.document();
    connect(&document, &Document::projectChanged, this, &ComparePage::outdate);
    connect(&document, &Document::resultsChanged, this, &ComparePage::refresh);
    connect(&document, &Document::replaced, this, [this] {
        m_study.reset();
        m_bar->forgetBridge();
        outdate();
        display();
    });
    connect(&document, &Document::scenarioChanged, this, [this] {
        m_explanation->hide();
        if (isVisible() && !m_running)
            display();
    });
    connect(&m_patience, &QTimer::timeout, this, [this] { showWaiting(tr("Working out the comparison…")); });
    connect(m_bar, &CompareBar::workToggled, this, &ComparePage::toggleWork);
    connect(m_bar, &CompareBar::bridgeChosen, this, [this] {
        m_scroller->verticalScrollBar()->setValue(m_chapters->y());
        outdate();
    });
}

ComparePage::~ComparePage()
{
    m_stop.request_stop();
}

QWidget* ComparePage::makeBody()
{
    m_answer = paragraphLabel("answer", TextStyle::Heading);
    m_detail = paragraphLabel("detail", TextStyle::Body, "muted");
    m_notes = paragraphLabel("notes", TextStyle::Small, "muted");
    m_add = barButton("compare:add", tr("Add a scenario"), "primary");
    m_overview = new ChapterList(m_workspace, "compare:overview");
    m_chapters = new ChapterList(m_workspace, "compare:chapters");
    const PageBody body;
    body.addPair(m_answer, m_detail);
    body.column->addWidget(m_add, 0, Qt::AlignLeft);
    for (ChapterList* list : {m_overview, m_chapters}) {
        body.column->addWidget(list);
        connect(list, &ChapterList::figureClicked, this, [this](ObjectId, const std::string& key) { explain(key); });
    }
    body.column->addWidget(m_notes);
    body.column->addStretch(1);
    m_add->hide();

    connect(m_overview, &ChapterList::choiceMade, this, [this](const Datum& cell) { goTo(cell.column); });
    connect(m_add, &QPushButton::clicked, this, [this] {
        const std::string name = freeScenarioName(m_workspace.document().project(), tr("Scenario 1").toStdString());
        if (m_workspace.editProject(
                tr("Add scenario"), [&](const Project& project) { return addScenario(project, name); }, name))
            emit m_workspace.announced(tr("Edits now go to “%1”. The base stays as it is.").arg(qt(name)));
    });
    m_scroller = body.scroller;
    return m_scroller;
}

void ComparePage::showEvent(QShowEvent* /*event*/)
{
    m_outdated = m_outdated || !m_study;
    const bool behind = m_outdated && m_study;
    refresh();
    if (behind)
        showWaiting(tr("Working out the comparison…"));
    else
        display();
}

void ComparePage::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_explanation->hide();
    m_outdated = m_outdated || m_running;
    stop();
}

void ComparePage::resizeEvent(QResizeEvent* /*event*/)
{
    m_overview->arrange(width());
    m_chapters->arrange(width());
}

void ComparePage::outdate()
{
    m_outdated = true;
    m_stop.request_stop();
    // The document has yet to ask for the results of the plan that it shows.
    QMetaObject::invokeMethod(this, &ComparePage::refresh, Qt::QueuedConnection);
    m_running = isVisible();
}

void ComparePage::refresh()
{
    if (!isVisible() || !m_outdated)
        return;
    const Document& document = m_workspace.document();
    m_bar->display();
    m_running = true;
    if (!m_patience.isActive())
        m_patience.start();
    // Otherwise the plan that is shown would be evaluated twice.
    if (!document.isSettled())
        return;
    m_outdated = false;
    m_stop = {};
    m_pool.start([this, project = document.project(), bridge = m_bar->bridge(), cache = document.scenarioResults(),
                  token = m_stop.get_token()] {
        std::shared_ptr<const Study> study;
        const QString failure = failureOf([&] { study = Study::of(project, bridge, *cache, token); }, sentence);
        if (!failure.isEmpty())
            study =
                std::make_shared<const Study>(Study{.briefing = {tr("The scenarios could not be compared."), failure}});
        QMetaObject::invokeMethod(this, [this, study, token] {
            if (token.stop_requested())
                return;
            stop();
            m_study = study;
            display();
        });
    });
}

void ComparePage::stop()
{
    m_stop.request_stop();
    m_running = false;
    m_patience.stop();
    m_bar->showWork(CompareBar::Work::None);
}

void ComparePage::toggleWork()
{
    if (m_running) {
        stop();
        m_outdated = false;
        m_study.reset();
        display();
    } else {
        outdate();
        display();
    }
}

void ComparePage::showWaiting(const QString& words)
{
    m_answer->setText(words);
    m_detail->clear();
    m_explanation->hide();
    m_bar->showWork(m_running ? CompareBar::Work::Running : CompareBar::Work::Stopped);
    for (ChapterList* list : {m_overview, m_chapters})
        if (!list->isHidden())
            list->displayWaiting({}, {});
}

void ComparePage::display()
{
    const Document& document = m_workspace.document();
    Briefing briefing = m_study ? m_study->briefing : Briefing{tr("Working out the comparison…")};
    const bool alone = m_study && m_study->comparison.plans.size() == 1;
    if (alone && !document.project().scenarios.empty())
        briefing = {tr("No scenario is ticked."), tr("Tick up to four under “Scenarios” to set them beside the base.")};
    m_answer->setText(briefing.answer);
    m_detail->setText(briefing.detail);
    m_notes->setText(briefing.notes.join(' '));
    m_add->setVisible(alone && document.project().scenarios.empty());
    if (!briefing.charts.empty()) {
        addShowButtons(briefing.charts.front(), m_study->comparison, document.scenario());
        const Stamp stamp{.title = document.title(), .scenario = briefing.charts.front().headings.join(", ")};
        m_overview->setSource(stamp, {});
        m_chapters->setSource(stamp, {});
    }
    m_overview->display(briefing.charts.empty() ? std::vector<Chapter>()
                                                : std::vector{Chapter{.charts = briefing.charts}});
    m_chapters->display(briefing.chapters);
    if (!m_study && !m_running && !m_outdated)
        showWaiting(tr("The comparison was stopped."));
    // Its key may have passed to another plan.
    const Ledger::Entry* entry = m_study ? m_study->ledger.find(m_explained) : nullptr;
    m_explanation->updateGiven(m_explainedOwner,
                               figuresOf(entry && entry->owner == m_explainedOwner ? entry : nullptr));
}

void ComparePage::explain(const std::string& key)
{
    const std::shared_ptr<const Study> study = m_study;
    const Ledger::Entry* entry = study ? study->ledger.find(key) : nullptr;
    if (!entry)
        return;
    const std::size_t index = planOfFigure(key);
    const ComparedPlan& plan = study->comparison.plans.at(index);
    // An explanation is written in the window's currency, and its links lead to the window's plan.
    if (&currencyOf(plan.whole().plan) != &currencyOf(m_workspace.document().plan()))
        goTo(index);
    m_explanation->offerFields(plan.scenario == m_workspace.document().scenario() && !isOfTwoPlans(key));
    m_explained = key;
    m_explainedOwner = entry->owner;
    emit explaining();
    m_explanation->explainGiven(*entry);
}

void ComparePage::goTo(std::size_t plan)
{
    Document& document = m_workspace.document();
    const ComparedPlan goal = m_study->comparison.plans.at(plan);
    if (!goal.scenario.empty() && !document.project().find(goal.scenario))
        return;
    document.showScenario(goal.scenario);
    emit m_workspace.announced(tr("The window now shows “%1”.").arg(shown(goal.name())));
}

} // namespace rackatlas
