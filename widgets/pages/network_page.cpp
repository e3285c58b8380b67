#include "widgets/pages/network_page.h"

#include "core/editing/network_edits.h"
#include "core/model/tree.h"
#include "widgets/charts/network_briefing.h"
#include "widgets/pages/chapter_list.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/exhibit_actions.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

#include <utility>

namespace rackatlas {
namespace {

/// The job's chapter gives up its title and words, so that the page says them once.
Briefing takeAnswer(const NetworkFocus& focus, std::vector<Chapter>& training)
{
    if (!focus.job)
        return {NetworkPage::tr("There is no training job yet.")};
    Chapter& first = training.front();
    Briefing briefing{std::exchange(first.title, {}), std::exchange(first.words, {})};
    if (const Term<double>& efficiency = focus.job->figures.crossSiteEfficiency;
        focus.spansSites() && efficiency.hasValue())
        briefing.detail += ' ' + NetworkPage::tr("Efficiency across sites is %1: see Links.").arg(shown(efficiency));
    if (first.figures.empty() && first.charts.empty())
        training.erase(training.begin());
    return briefing;
}

QString subjectOf(const NetworkFocus& focus, std::optional<NetworkPart> part)
{
    if (part == NetworkPart::Fabric && focus.site)
        return qt(nameOf(*focus.fabric, *focus.site));
    return focus.job ? qt(focus.job->job->name) : QString();
}

template <typename Owner>
const Field& topologyField()
{
    static const Owner sample;
    return Owner::schema().fieldOf(&sample, &sample.fabric.topology);
}

} // namespace

NetworkPage::NetworkPage(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(workspace)
{
    QWidget* head = makeHead();
    layOutPage(*this, head, makeBody());
    m_explanation = ExplanationPanel::ownedBy(this, workspace, "network:explanation");

    connectBar();
    connect(&workspace.document(), &Document::resultsChanged, this, &NetworkPage::refresh);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_choice = {};
        m_part.reset();
        m_studies.forget();
    });
    connect(&workspace, &Workspace::scopeChanged, this, [this] {
        m_choice = {.job = m_choice.job};
        if (m_workspace.scope() == planId)
            followSelection();
        refresh();
    });
    connect(&workspace, &Workspace::selectionChanged, this, &NetworkPage::followSelection);
    connect(&m_studies, &NetworkStudies::finished, this, &NetworkPage::refresh);
    connect(&m_studies, &NetworkStudies::failed, &workspace, &Workspace::refused);
    connect(m_fill, &QPushButton::clicked, this, [this] {
        if (const NetworkFocus now = focus(); now.site)
            emit m_workspace.fillRequested(now.site->site->uid);
    });
}

QWidget* NetworkPage::makeHead()
{
    m_answer = paragraphLabel("answer", TextStyle::Heading);
    m_detail = paragraphLabel("detail", TextStyle::Body, "muted");
    m_bar = new NetworkBar;
    auto* head = new QFrame;
    setRole(head, "panel");
    auto* column = new QVBoxLayout(head);
    column->setContentsMargins(spacing::large, pageGutter, spacing::large, 6);
    column->setSpacing(spacing::small);
    column->addWidget(m_answer);
    column->addWidget(m_detail);
    column->addSpacing(2);
    column->addWidget(m_bar);
    return head;
}

QWidget* NetworkPage::makeBody()
{
    m_fill = new QPushButton(tr("Fill with…"));
    setRole(m_fill, "primary");
    m_busy = plainLabel(tr("Working out the comparison…"), TextStyle::Small, "muted");
    m_chapters = new ChapterList(m_workspace, "network:chapters");
    connect(m_chapters, &ChapterList::figureClicked, this, [this](ObjectId, const std::string& key) { explain(key); });
    connect(m_chapters, &ChapterList::choiceMade, this, &NetworkPage::act);
    const PageBody body;
    body.column->setContentsMargins(spacing::large, 0, spacing::large, spacing::large);
    body.column->addWidget(m_chapters);
    body.column->addWidget(m_fill, 0, Qt::AlignLeft);
    body.column->addWidget(m_busy);
    body.column->addStretch(1);
    m_scroller = body.scroller;
    return m_scroller;
}

void NetworkPage::connectBar()
{
    connect(m_bar, &NetworkBar::partChosen, this, [this](NetworkPart part) {
        m_part = part;
        m_scroller->verticalScrollBar()->setValue(0);
        refresh();
    });
    connect(m_bar, &NetworkBar::chosen, this, [this](NetworkBar::Member what, ObjectId id) {
        if (what == &NetworkChoice::from || what == &NetworkChoice::to) {
            const NetworkFocus now = focus();
            // To choose the far end for the near one swaps the two.
            const bool swaps = id == (what == &NetworkChoice::from ? now.to : now.from);
            m_choice.from = swaps ? now.to : now.from;
            m_choice.to = swaps ? now.from : now.to;
        }
        m_choice.*what = id;
        refresh();
    });
    connect(m_bar, &NetworkBar::jobRequested, this, &NetworkPage::add);
    connect(m_bar, &NetworkBar::inspectorRequested, this, &NetworkPage::inspect);
    connect(m_bar, &NetworkBar::targetRequested, this, [this] {
        if (const auto job = focus().job)
            emit m_workspace.fieldRequested(job->job->uid, Job::schema().field("target_efficiency"));
    });
}

NetworkFocus NetworkPage::focus() const
{
    return {*m_workspace.document().results(), m_workspace.scope(), m_choice};
}

void NetworkPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void NetworkPage::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_explanation->hide();
}

void NetworkPage::resizeEvent(QResizeEvent* /*event*/)
{
    m_chapters->arrange(width());
}

void NetworkPage::followSelection()
{
    if (m_workspace.selection().size() != 1)
        return;
    const ObjectId id = m_workspace.selection().front();
    const Trail trail = locate(m_workspace.document().committed(), id);
    if (trail.as<Job>()) {
        m_choice.job = id;
    } else if (trail.as<Cluster>()) {
        m_choice.fabric = id;
    } else if (trail.as<Site>() && m_choice.fabric != id) {
        const SiteResult* site = m_workspace.document().results()->site(id);
        const bool allInClusters = site && !site->network.fabrics.front().mainStock();
        m_choice.fabric = allInClusters ? site->network.largest().owner : id;
    } else {
        return;
    }
    refresh();
}

void NetworkPage::refresh()
{
    if (!isVisible())
        return;
    const NetworkFocus now = focus();
    m_bar->setVisible(now.site != nullptr);

    Ledger ledger;
    std::vector<Chapter> chapters;
    Briefing briefing;
    if (now.site) {
        m_part = m_part.value_or(now.spansSites() ? NetworkPart::Links : NetworkPart::Fabric);
        m_bar->display(*m_part, now);
        if (m_part == NetworkPart::Fabric) {
            chapters = fabricChapters(now, m_studies.fabrics(now), ledger);
            briefing = fabricAnswer(now);
        } else if (m_part == NetworkPart::Training) {
            chapters = trainingChapters(now, ledger);
            briefing = takeAnswer(now, chapters);
        } else {
            chapters = linkChapters(now, m_studies.splits(now), ledger);
            briefing = linksAnswer(now);
        }
    } else {
        briefing = networkAnswer(now);
    }
    m_answer->setText(briefing.answer);
    m_detail->setText(briefing.detail);
    m_detail->setVisible(now.site || !briefing.detail.isEmpty()); // even empty, so that the tabs under it stay put
    m_chapters->setContentsMargins(0, !chapters.empty() && chapters.front().title.isEmpty() ? pageGutter : 0, 0, 0);
    m_chapters->setSource(stampOf(m_workspace), subjectOf(now, m_part));
    m_chapters->display(chapters, std::move(ledger));
    m_fill->setVisible(now.site && m_part == NetworkPart::Fabric && !now.fabric->mainStock() && !now.fabric->cluster);
    m_busy->setVisible(isBusy());
    updateExplanation();
}

void NetworkPage::explain(const std::string& key)
{
    const Ledger::Entry* entry = m_chapters->ledger().find(key);
    if (!entry)
        return;
    m_explained = key;
    emit explaining();
    m_explanation->explainGiven(*entry);
}

void NetworkPage::updateExplanation()
{
    m_explanation->updateGiven(m_chapters->ledger().find(m_explained));
}

void NetworkPage::act(const Datum& cell)
{
    if (cell.key == network_action::useFabric) {
        const FabricOption& option = *std::ranges::find(fabricOptions(), cell.choice, &FabricOption::key);
        m_workspace.edit(tr("Use %1").arg(cell.label),
                         [&](const Plan& plan) { return Edited{withFabric(plan, cell.object, option)}; });
    } else if (cell.key == network_action::useSplit) {
        m_workspace.edit(tr("Use %1").arg(cell.label), [&](const Plan& plan) {
            return Edited{setField(plan, std::array{cell.object}, acrossSitesField(), cell.choice,
                                   m_workspace.document().library())};
        });
    } else {
        const bool cut = cell.key == network_action::cut;
        m_workspace.edit(cell.tip, [&](const Plan& plan) {
            return Edited{withChanged<Link>(plan, cell.object, [cut](Link& link) { link.cut = cut; })};
        });
    }
}

void NetworkPage::add(ModelPreset preset)
{
    const NetworkFocus now = focus();
    if (!now.site)
        return;
    std::vector<ObjectId> sites{now.site->site->uid};
    const Plan& drawn = now.results.plan;
    for (const Shared<Link>& link : drawn.links)
        if (m_workspace.isSelected(link->uid) && drawn.site(link->from) && drawn.site(link->to))
            sites = {link->from, link->to};
    if (m_part == NetworkPart::Links)
        sites = {now.from, now.to};
    const std::string cluster = sites.size() > 1 ? "" : now.fabric->cluster.value_or("");
    m_workspace.edit(tr("Add job"), [&](const Plan& plan) {
        Edited edited = addJob(plan, preset, sites);
        edited.plan = withChanged<Job>(edited.plan, edited.added.front(), [&](Job& job) { job.cluster = cluster; });
        return edited;
    });
}

void NetworkPage::inspect()
{
    const NetworkFocus now = focus();
    if (m_part == NetworkPart::Fabric && now.fabric)
        emit m_workspace.fieldRequested(now.fabric->owner,
                                        now.fabric->cluster ? &topologyField<Cluster>() : &topologyField<Site>());
    else if (now.job)
        emit m_workspace.fieldRequested(now.job->job->uid, nullptr);
}

} // namespace rackatlas
