#include "widgets/pages/costs_page.h"

#include "core/editing/money_edits.h"
#include "core/model/tree.h"
#include "widgets/pages/bar_parts.h"
#include "widgets/pages/chapter_list.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/page_frame.h"
#include "widgets/pages/sampling_bar.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace rackatlas {
namespace {

constexpr std::array allParts{CostPart::Answer, CostPart::Options, CostPart::Offers, CostPart::Cash, CostPart::Risk};

/// Empty if every site is held as it was. The two plans have the same sites.
QString tenuresInWords(const Plan& before, const Plan& after)
{
    QStringList changed;
    QStringList forgotten;
    Tenure now = Tenure::Greenfield;
    for (const Shared<Site>& site : before.sites) {
        if (after.site(site->uid)->heldAs() == site->heldAs())
            continue;
        changed << qt(site->name);
        now = after.site(site->uid)->heldAs();
        if (isBuilt(site->heldAs()) && site->heldAs() != Tenure::Greenfield)
            forgotten << qt(site->name);
    }
    if (changed.isEmpty())
        return {};
    QString words =
        CostsPage::tr("Now held as “%1”: %2.")
            .arg(translated(Site::schema().field("tenure")->choice(now).label), shown(listInWords(changed)));
    if (!forgotten.isEmpty())
        words += ' ' + CostsPage::tr("Building at %1 is now priced as greenfield.").arg(shown(listInWords(forgotten)));
    return words + ' ' + CostsPage::tr("Ctrl+Z takes it back.");
}

} // namespace

CostsPage::CostsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_bar(new CostsBar(workspace))
{
    layOutPage(*this, m_bar, makeBody());
    m_explanation = ExplanationPanel::ownedBy(this, workspace, "costs:explanation");
    m_patience.setSingleShot(true);
    m_patience.setInterval(150);
    m_ticker.setInterval(50);

    connectParts();
    connect(&workspace.document(), &Document::planChanged, this, &CostsPage::refresh);
    connect(&workspace.document(), &Document::resultsChanged, this, &CostsPage::refresh);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        for (ChapterList* part : m_sections)
            part->display({});
    });
    connect(&workspace, &Workspace::scopeChanged, this, &CostsPage::refresh);
    connect(&m_studies, &CostStudies::finished, this, &CostsPage::display);
    connect(&m_studies, &CostStudies::failed, &workspace, &Workspace::refused);
    connect(&m_patience, &QTimer::timeout, this, &CostsPage::display);
    connect(&m_ticker, &QTimer::timeout, this, &CostsPage::showProgress);
}

QWidget* CostsPage::makeBody()
{
    m_answer = paragraphLabel("answer", TextStyle::Heading);
    m_detail = paragraphLabel("detail", TextStyle::Body, "muted");
    m_notes = paragraphLabel("notes", TextStyle::Small, "muted");
    m_fill = barButton("costs:fill", tr("Fill with…"), "primary");
    m_addOffer = barButton("costs:add_offer", tr("Add an offer"), "");
    m_sampling = new SamplingBar;
    for (const char* name : {"section:answer", "section:options", "section:offers", "section:cash", "section:risk"})
        m_sections.push_back(new ChapterList(m_workspace, name));

    const PageBody body;
    QVBoxLayout* column = body.column;
    body.addPair(m_answer, m_detail);
    column->addWidget(m_fill, 0, Qt::AlignLeft);
    for (const CostPart part : {CostPart::Answer, CostPart::Options, CostPart::Offers})
        column->addWidget(&section(part));
    column->addWidget(m_addOffer, 0, Qt::AlignLeft);
    column->addWidget(&section(CostPart::Cash));
    body.addPair(m_sampling, &section(CostPart::Risk));
    column->addWidget(m_notes);
    column->addStretch(1);
    m_scroller = body.scroller;
    return m_scroller;
}

void CostsPage::connectParts()
{
    for (const CostPart part : allParts) {
        connect(&section(part), &ChapterList::figureClicked, this,
                [this, part](ObjectId id, const std::string& key) { explain(part, id, key); });
        connect(&section(part), &ChapterList::choiceMade, this, [this, part](const Datum& cell) {
            m_held = {part, m_scroller->verticalScrollBar()->value() - topOf(part)};
            act(cell);
        });
    }
    connect(m_scroller->verticalScrollBar(), &QScrollBar::valueChanged, this, &CostsPage::followScroll);
    connect(m_scroller->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_held.reset(); });
    connect(
        m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] {
            if (m_held)
                m_scroller->verticalScrollBar()->setValue(topOf(m_held->first) + m_held->second);
        },
        Qt::QueuedConnection);
    connect(m_bar, &CostsBar::partChosen, this, [this](CostPart part) {
        m_held.reset();
        m_scroller->verticalScrollBar()->setValue(topOf(part));
        m_bar->setPart(part);
    });
    connect(m_bar, &CostsBar::workbookRequested, this, &CostsPage::workbookRequested);
    connect(m_bar, &CostsBar::cancelRequested, this, [this] {
        m_studies.cancelRisk();
        display();
    });
    connect(m_sampling, &SamplingBar::changed, this, &CostsPage::refresh);
    connect(m_sampling, &SamplingBar::runRequested, this, [this] {
        m_studies.forgetRisk();
        refresh();
    });
    connect(m_fill, &QPushButton::clicked, this, [this] {
        if (const CostFocus now = focus(); !now.subject.sites.empty())
            emit m_workspace.fillRequested(now.isHall() ? now.subject.id : now.subject.sites.front()->site->uid);
    });
    connect(m_addOffer, &QPushButton::clicked, this, [this] {
        const CostFocus now = focus();
        const auto add = [&](const Plan& plan) { return addOffer(plan, now.subject.sites.front()->site->uid); };
        if (now.subject.sites.size() == 1 && m_workspace.edit(tr("Add offer"), add))
            emit m_workspace.fieldRequested(m_workspace.selection().front(), &Offer::schema().fields.front());
    });
    connect(m_bar, &CostsBar::offerRequested, m_addOffer, &QPushButton::click);
}

CostFocus CostsPage::focus() const
{
    return {*m_workspace.document().results(), m_workspace.scope()};
}

std::size_t CostsPage::yearsAbreast() const
{
    constexpr int besideYears = 245; // the labels, and the card around the table
    constexpr int yearWidth = 66;
    return static_cast<std::size_t>(std::clamp((width() - pageFrameWidth - besideYears) / yearWidth, 2, 15));
}

int CostsPage::topOf(CostPart part) const
{
    if (part == CostPart::Answer)
        return 0;
    return part == CostPart::Risk ? m_sampling->y() : section(part).y();
}

void CostsPage::followScroll()
{
    const QScrollBar& bar = *m_scroller->verticalScrollBar();
    const bool atEnd = bar.value() > 0 && bar.value() == bar.maximum();
    for (const CostPart part : allParts)
        if (atEnd || topOf(part) <= bar.value() + std::min(bar.value(), bar.pageStep() / 8))
            m_bar->setPart(part);
}

void CostsPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
    if (m_patience.isActive())
        display();
}

void CostsPage::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_explanation->hide();
    m_held.reset();
    m_studies.suspend();
}

void CostsPage::resizeEvent(QResizeEvent* /*event*/)
{
    for (ChapterList* part : m_sections)
        part->arrange(width());
    if (std::exchange(m_yearsAbreast, yearsAbreast()) != yearsAbreast())
        display();
}

void CostsPage::refresh()
{
    if (!isVisible())
        return;
    const Document& document = m_workspace.document();
    const CostFocus now = focus();
    m_sampling->setSites(now.subject.sites.size());
    if (document.isSettled() && !document.isPreviewing() && now.hasCosts())
        m_studies.request(document.results()->whole ? document.results()->whole : document.results(),
                          m_workspace.scope(), m_sampling->sampling());
    else
        m_studies.suspend();
    if (m_studies.comparisons() || !now.hasCosts())
        display();
    else if (!m_patience.isActive())
        m_patience.start();
}

void CostsPage::display()
{
    m_patience.stop();
    if (!isVisible())
        return;
    const CostFocus now = focus();
    const Comparisons* comparisons = m_studies.comparisons();
    const bool awaited = !now.hasCosts() && !m_workspace.document().isSettled();
    const Briefing briefing = awaited ? Briefing{tr("Working out the costs…")}
                                      : costAnswer(now, comparisons ? &comparisons->options : nullptr);
    m_bar->display(now);
    m_bar->setVisible(now.hasCosts());
    m_answer->setText(briefing.answer);
    m_detail->setText(briefing.detail);
    m_notes->setText(briefing.notes.join(' '));
    m_fill->setVisible(!awaited && !now.hasCosts() && !now.subject.sites.empty() && *now.subject.figures.gpus == 0);
    m_addOffer->setVisible(now.hasCosts() && now.subject.sites.size() == 1);
    m_sampling->setVisible(now.hasCosts());
    if (now.hasCosts()) {
        Ledger parts;
        const Chapter first{.figures = briefing.figures, .charts = costCharts(now, parts)};
        section(CostPart::Answer).display({first}, std::move(parts));
        Ledger cash;
        const std::vector<Chapter> chapters = cashChapters(now, cash, m_yearsAbreast);
        section(CostPart::Cash).display(chapters, std::move(cash));
        displayComparisons(now);
        displayRisk(now);
    } else {
        for (ChapterList* part : m_sections)
            part->display({});
    }
    showProgress();
    if (m_explanation->isVisible()) {
        const std::optional<Ledger::Entry> entry = explained();
        m_explanation->updateGiven(entry ? &*entry : nullptr);
    }
}

void CostsPage::displayComparisons(const CostFocus& now)
{
    const Comparisons* comparisons = m_studies.comparisons();
    if (!comparisons) {
        const QString words = tr("Working out the comparison…");
        section(CostPart::Options).displayWaiting(tr("Build, colocate or rent?"), words);
        section(CostPart::Offers).displayWaiting(tr("Colocation offers"), words);
        return;
    }
    Ledger ledger;
    std::vector<Chapter> chapters = optionChapters(now, comparisons->options, ledger);
    section(CostPart::Options).display(chapters, std::exchange(ledger, {}));
    chapters = offerChapters(now, *comparisons, ledger);
    section(CostPart::Offers).display(chapters, std::move(ledger));
}

void CostsPage::displayRisk(const CostFocus& now)
{
    ChapterList& part = section(CostPart::Risk);
    m_sampling->offerRun(m_studies.isRiskStopped());
    if (const Risk* risk = m_studies.risk()) {
        Ledger ledger;
        std::vector<Chapter> chapters = riskChapters(now, *risk, ledger);
        chapters.front().title.clear(); // the sampling bar has it
        part.display(chapters, std::move(ledger));
    } else if (m_studies.isRiskStopped()) {
        part.displayWaiting({}, tr("The sampling was stopped. Any faded figures are out of date."));
    } else {
        part.displayWaiting({}, tr("Sampling the risk. Any faded figures are out of date."));
    }
}

void CostsPage::showProgress()
{
    if (m_studies.isSampling()) {
        m_bar->showProgress(m_studies.samplesDone(), m_sampling->sampling().samples);
        m_ticker.start();
    } else {
        m_bar->hideProgress();
        m_ticker.stop();
    }
}

std::optional<Ledger::Entry> CostsPage::explained() const
{
    if (m_clicked.part == CostPart::Risk && !m_studies.risk())
        return std::nullopt;
    if (const Ledger::Entry* entry = section(m_clicked.part).ledger().find(m_clicked.key))
        return *entry;
    const Results& results = focus().results;
    const std::vector<Reported> figures = results.explainable(m_clicked.object);
    const auto found = std::ranges::find(figures, m_clicked.key, &Reported::key);
    if (found == figures.end())
        return std::nullopt;
    const std::string owner = locate(results.plan, m_clicked.object).title();
    return Ledger::Entry{m_clicked.object == planId ? tr("Whole fleet") : qt(owner), found->term.step->label,
                         found->term};
}

void CostsPage::explain(CostPart part, ObjectId id, const std::string& key)
{
    if (key.starts_with(cost_action::editRange)) {
        emit m_workspace.fieldRequested(planId, Plan::schema().field(key.substr(cost_action::editRange.size())));
        return;
    }
    m_clicked = {part, id, key};
    if (const std::optional<Ledger::Entry> entry = explained()) {
        emit explaining();
        m_explanation->explainGiven(*entry);
    }
}

void CostsPage::act(const Datum& cell)
{
    if (cell.key == cost_action::editOffer) {
        emit m_workspace.fieldRequested(cell.object, nullptr);
        return;
    }
    const Plan before = m_workspace.document().committed();
    if (m_workspace.edit(cell.tip, [&](const Plan& plan) { return Edited{withChoice(plan, cell)}; }))
        if (const QString words = tenuresInWords(before, m_workspace.document().committed()); !words.isEmpty())
            emit m_workspace.announced(words);
}

} // namespace rackatlas
