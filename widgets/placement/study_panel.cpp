#include "widgets/placement/study_panel.h"

#include "core/editing/scenario_edits.h"
#include "widgets/charts/lettering.h"
#include "widgets/pages/bar_parts.h"
#include "widgets/pages/chapter_list.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/placement/placement_terms.h"
#include "widgets/theme/style.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

#include <cmath>

namespace rackatlas {
namespace {

QString againstOptimiser(Money evaluated, Money counted)
{
    const double share = counted > Money{} ? evaluated / counted - 1 : 0;
    if (std::abs(share) < 0.0005 || shown(amount(evaluated)) == shown(amount(counted)))
        return said(TR("With real halls and racks it adds %1 a year, as the optimiser counted."), amount(evaluated));
    return said(share > 0 ? TR("With real halls and racks it adds %1 a year, %2% more than the optimiser's %3.")
                          : TR("With real halls and racks it adds %1 a year, %2% less than the optimiser's %3."),
                amount(evaluated), withDecimals(100 * std::abs(share), 1).toStdString(), amount(counted));
}

} // namespace

StudyPanel::StudyPanel(Workspace& workspace, PlacementPart part, const QString& stem, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_part(part),
      m_head(new QVBoxLayout),
      m_notice(paragraphLabel("notice", TextStyle::Body, "formula")),
      m_answer(paragraphLabel("answer", TextStyle::Heading)),
      m_detail(paragraphLabel("detail", TextStyle::Body, "muted")),
      m_body(new QWidget),
      m_bodyColumn(new QVBoxLayout(m_body)),
      m_notes(paragraphLabel("notes", TextStyle::Small, "muted"))
{
    const PageBody page;
    m_bodyColumn->setContentsMargins({});
    m_bodyColumn->setSpacing(pageGutter);
    page.column->addLayout(m_head);
    page.column->addWidget(m_notice);
    page.addPair(m_answer, m_detail);
    page.column->addWidget(m_statusLine = makeStatus(stem));
    page.column->addWidget(m_body);
    page.column->addWidget(m_notes);
    page.column->addStretch(1);
    m_notice->hide();
    m_body->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(page.scroller);
    m_explanation = ExplanationPanel::ownedBy(this, workspace, stem + ":explanation");

    m_patience.setSingleShot(true);
    m_patience.setInterval(150);
    connect(&m_patience, &QTimer::timeout, this, &StudyPanel::display);
    connect(&workspace.document(), &Document::planChanged, this, &StudyPanel::refresh);
    connect(&workspace.document(), &Document::resultsChanged, this, &StudyPanel::refresh);
    connect(&workspace.document(), &Document::replaced, m_body, &QWidget::hide);
    connect(&m_errand, &Errand::ended, this, [this](const QString& failure) {
        m_failure = failure;
        display();
    });
    connect(&m_builder, &Errand::ended, this, [this](const QString& failure) {
        if (!failure.isEmpty())
            announce(tr("The scenario could not be made.") + ' ' + failure);
        display();
    });
}

QWidget* StudyPanel::makeStatus(const QString& stem)
{
    m_status = paragraphLabel("status", TextStyle::Body, "muted");
    m_progress = new QProgressBar;
    m_progress->setObjectName(stem + ":progress");
    m_progress->setAccessibleName(tr("Searching"));
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(80, 6);
    m_stop = barButton(qPrintable(stem + ":stop"), tr("Stop"));
    m_stop->setToolTip(tr("End the search, and keep the best so far"));
    m_again = barButton(qPrintable(stem + ":again"), tr("Search again"));
    m_make = barButton(qPrintable(stem + ":make"), tr("Make it a scenario"), "primary");
    m_make->setToolTip(tr("A new scenario, with real halls and racks for what is added"));
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_errand.stop();
        display();
    });
    connect(m_again, &QPushButton::clicked, this, [this] {
        startOver();
        refresh();
    });
    connect(m_make, &QPushButton::clicked, this, &StudyPanel::makeScenario);

    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->setSpacing(spacing::medium);
    row->addWidget(m_status, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_stop, m_again, m_make})
        row->addWidget(part);
    return line;
}

ChapterList* StudyPanel::addChapters(const char* name)
{
    ChapterList* list = m_lists.emplace_back(new ChapterList(m_workspace, name));
    m_bodyColumn->addWidget(list);
    connect(list, &ChapterList::figureClicked, this, [this, list](ObjectId, const std::string& key) {
        if (const Ledger::Entry* entry = list->ledger().find(key)) {
            emit explaining();
            m_explanation->explainGiven(*entry);
        }
    });
    return list;
}

bool StudyPanel::isSettled() const
{
    return m_asked && !m_errand.isRunning() && !m_builder.isRunning() && !m_patience.isActive();
}

void StudyPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
    display();
}

void StudyPanel::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_explanation->hide();
    if (m_errand.isRunning())
        startOver();
}

void StudyPanel::resizeEvent(QResizeEvent* /*event*/)
{
    for (ChapterList* list : m_lists)
        list->arrange(width());
}

void StudyPanel::startOver()
{
    m_errand.drop();
    m_asked.reset();
    m_failure.clear();
    m_explanation->hide();
    offerScenario(false);
    forget();
}

void StudyPanel::refresh()
{
    const Document& document = m_workspace.document();
    if (!m_notice->isHidden() && m_announced != document.committed())
        m_notice->hide();
    if (m_asked && m_asked->plan == document.plan())
        return;
    m_builder.drop();
    startOver();
    if (!isVisible())
        return;
    if (document.isSettled() && !document.isPreviewing()) {
        m_asked = document.results();
        if (!lackFor(m_part, *m_asked, Reader::AtTheWindow))
            study(m_asked);
    }
    displaySoon();
}

void StudyPanel::displaySoon()
{
    if (!m_patience.isActive())
        m_patience.start();
}

void StudyPanel::display()
{
    m_patience.stop();
    if (!isVisible())
        return;
    std::optional<Briefing> lack = m_asked ? lackFor(m_part, *m_asked, Reader::AtTheWindow) : std::nullopt;
    if (!m_failure.isEmpty())
        lack = {tr("This cannot be worked out."), m_failure};
    const std::optional<Shown> shown = lack ? std::nullopt : showStudy();
    const bool stopped = m_errand.isStopped() && !m_errand.isRunning();
    const Briefing waiting{stopped ? tr("The search was stopped.") : tr("Working out where the racks should go…")};
    const Briefing briefing = shown ? shown->briefing : lack.value_or(waiting);
    m_answer->setText(briefing.answer);
    m_detail->setText(briefing.detail);
    m_detail->setVisible(!briefing.detail.isEmpty());
    m_notes->setText(briefing.notes.join(' '));
    if (shown || lack)
        m_body->setVisible(shown.has_value());

    m_statusLine->setVisible(!lack);
    m_status->setText(shown ? shown->status : QString());
    if (m_builder.isRunning())
        m_status->setText(tr("Laying out the halls and racks…"));
    m_progress->setVisible(!m_asked || m_errand.isRunning() || m_builder.isRunning());
    m_stop->setVisible(m_errand.isRunning() && !m_errand.isStopped());
    m_again->setVisible(stopped);
    offerScenario(shown && shown->addsRacks);
}

void StudyPanel::offerScenario(bool addsRacks)
{
    m_make->setEnabled(addsRacks && !m_builder.isRunning());
}

void StudyPanel::announce(const QString& words)
{
    m_announced = m_workspace.document().committed();
    m_notice->setText(words);
    m_notice->show();
}

void StudyPanel::makeScenario()
{
    m_builder.start([this, offer = offer(), &library = m_workspace.document().library()](const Errand::Line& line) {
        Plan built = builtOut(offer.proposal, library);
        // The amount has been placed, and is not to be placed again.
        built.placement.gpus.reset();
        built.placement.itLoad.reset();
        const Money added = *Evaluator().evaluate(built)->totals.ownership.annualCost -
                            *offer.proposal.asked->totals.ownership.annualCost;
        line.post([this, offer, built = std::move(built), added] { addScenario(offer, built, added); });
    });
    display();
}

void StudyPanel::addScenario(const Offer& offer, const Plan& built, Money evaluated)
{
    const Document& document = m_workspace.document();
    const std::string name = freeScenarioName(document.project(), offer.name.toStdString());
    const QString check = againstOptimiser(evaluated, *ProposalTerms(offer.proposal).annualCost);
    QStringList notes{offer.notes, check};
    if (!document.scenario().empty())
        notes << said(TR("It starts from “%1”."), document.scenario());
    const auto add = [&](const Project& project) {
        Project more = project.withScenario(name, built);
        more.scenario(name).notes = notes.join(' ').toStdString();
        return more;
    };
    if (m_workspace.editProject(tr("Make the proposal a scenario"), add, name))
        announce(said(TR("The new scenario “%1” is shown. %2 What follows is what could be added to it."), name,
                      check.toStdString()));
}

} // namespace rackatlas
