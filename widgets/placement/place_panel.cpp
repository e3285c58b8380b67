#include "widgets/placement/place_panel.h"

#include "core/studies/placement/suggestions.h"
#include "widgets/charts/lettering.h"
#include "widgets/pages/bar_parts.h"
#include "widgets/pages/chapter_list.h"
#include "widgets/panels/controls.h"
#include "widgets/placement/cards.h"
#include "widgets/placement/question_form.h"
#include "widgets/scenarios/change_marks.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr double longestSearchSeconds = 60;

} // namespace

PlacePanel::PlacePanel(Workspace& workspace, QWidget* parent)
    : StudyPanel(workspace, PlacementPart::Proposal, "place", parent),
      m_suggest(barButton("place:suggest", {})),
      m_form(new QuestionForm(workspace, m_suggest)),
      m_figures(addChapters("place:figures")),
      m_map(new PlacementMapView(workspace.document().library()))
{
    head().addWidget(m_form);
    m_map->setObjectName(placement_chart::map);
    m_map->setAccessibleName(tr("Where the racks go"));
    m_mapCard =
        new PictureCard(workspace, m_map, [this](Exhibit words) { return m_map->drawnInto(std::move(words)); }, false);
    m_mapCard->setWords(tr("Where the racks go"), tr("Each demand goes to the sites within its latency limit whose "
                                                     "GPUs cost least to run, which need not be the nearest."));
    body().addWidget(m_mapCard);
    m_chapters = addChapters("place:chapters");

    const Document& document = workspace.document();
    connect(m_suggest, &QPushButton::clicked, this, [this] { findSiteFor(planId); });
    connect(&document, &Document::scenarioChanged, this, [this] { m_wanted.reset(); });
    connect(&document, &Document::projectChanged, this, &PlacePanel::showQuestion);
    connect(&document, &Document::planChanged, this, [this] {
        m_suggester.drop();
        showQuestion();
    });
    connect(&document, &Document::resultsChanged, this, &PlacePanel::suggest);
    connect(&m_suggester, &Errand::ended, this, [this](const QString& failure) {
        m_wanted.reset();
        if (!failure.isEmpty())
            announce(failure);
        showQuestion();
    });
}

void PlacePanel::showEvent(QShowEvent* event)
{
    showQuestion();
    StudyPanel::showEvent(event);
}

void PlacePanel::resizeEvent(QResizeEvent* event)
{
    m_map->setFixedHeight(std::clamp(width() * 9 / 20, 300, 560));
    StudyPanel::resizeEvent(event);
}

void PlacePanel::showQuestion()
{
    if (!isVisible())
        return;
    m_form->display();
    const bool frozen = isFrozen(workspace().document());
    m_suggest->setText(m_wanted ? tr("Looking for sites…") : tr("Suggest candidates"));
    m_suggest->setEnabled(!m_wanted && !frozen);
    m_suggest->setToolTip(frozen ? tr("This scenario is frozen.")
                                 : tr("Add candidates at cities that are near unserved demand, or cheap to run in"));
}

void PlacePanel::findSiteFor(ObjectId demand)
{
    if (isFrozen(workspace().document())) {
        announce(tr("This scenario is frozen, so no candidate can be added to it."));
        return;
    }
    m_suggester.drop();
    m_wanted = demand;
    showQuestion();
    suggest();
}

/// An edit meanwhile drops the search, and its results start it again.
void PlacePanel::suggest()
{
    constexpr int mostForAll = 8;
    constexpr int mostForOne = 3;
    const Document& document = workspace().document();
    if (!m_wanted || m_suggester.isRunning() || !document.isSettled() || document.isPreviewing())
        return;
    m_suggester.start([this, whole = document.results(), &library = document.library(),
                       demand = *m_wanted](const Errand::Line& line) {
        line.post([this, edited = suggestCandidates(*whole, library, demand == planId ? mostForAll : mostForOne,
                                                    demand)] { addCandidates(edited); });
    });
}

void PlacePanel::addCandidates(const Edited& edited)
{
    m_wanted.reset();
    if (!workspace().edit(tr("Suggest candidates"), [&](const Plan&) { return edited; }))
        return;
    QStringList names;
    for (const ObjectId id : edited.added)
        names << qt(edited.plan.site(id)->name);
    announce(names.size() == 1
                 ? said(TR("Added the candidate %1. It has no grid limit until you type one."), names[0].toStdString())
                 : said(TR("Added %1 candidates: %2. They have no grid limit until you type one."),
                        countOf(static_cast<double>(names.size())), listInWords(names)));
}

void PlacePanel::study(const std::shared_ptr<const Results>& whole)
{
    errand().start([this, whole, &library = workspace().document().library()](const Errand::Line& line) {
        const auto tell = [this, &line](const Proposal& best) { line.post([this, best] { receive(best); }); };
        tell(propose(whole, library,
                     {.seconds = longestSearchSeconds,
                      .isCancelled = [&line] { return line.isStopped(); },
                      .onProgress = tell}));
    });
}

void PlacePanel::receive(const Proposal& proposal)
{
    const bool isFirst = !m_proposal;
    m_proposal = proposal;
    if (isFirst)
        display();
    else
        displaySoon();
}

void PlacePanel::forget()
{
    m_proposal.reset();
}

std::optional<StudyPanel::Shown> PlacePanel::showStudy()
{
    setFaded(*m_mapCard, !m_proposal);
    if (!m_proposal) {
        for (ChapterList* list : {m_figures, m_chapters})
            if (list->isVisible())
                list->displayWaiting({}, tr("What is faded is out of date."));
        return std::nullopt;
    }
    Ledger ledger;
    Shown shown{proposalBriefing(*m_proposal, ledger), gapInWords(*m_proposal), m_proposal->addedGpus > 0};
    m_figures->display({{.figures = shown.briefing.figures}}, ledger);
    m_map->setMap(PlacementMap(*m_proposal));
    m_chapters->display(shown.briefing.chapters, std::move(ledger));
    if (errand().isRunning())
        shown.status += ' ' + (errand().isStopped() ? tr("Stopping…") : tr("Still searching…"));
    else if (errand().isStopped())
        shown.status += ' ' + tr("The search was stopped.");
    return shown;
}

StudyPanel::Offer PlacePanel::offer() const
{
    return {
        *m_proposal, said(TR("Add %1"), amount(m_proposal->addedItLoad)),
        QStringList{questionInWords(*m_proposal), shown(summaryOf(*m_proposal)), gapInWords(*m_proposal)}.join(' ')};
}

} // namespace rackatlas
