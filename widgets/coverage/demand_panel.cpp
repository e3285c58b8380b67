#include "widgets/coverage/demand_panel.h"

#include "core/model/tree.h"
#include "widgets/charts/lettering.h"
#include "widgets/coverage/sale_form.h"
#include "widgets/pages/chapter_list.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/exhibit_actions.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/scenarios/change_marks.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QScrollArea>

namespace rackatlas {

DemandPanel::DemandPanel(Workspace& workspace, DemandPart part, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_part(part),
      m_answer(paragraphLabel("answer", TextStyle::Heading)),
      m_detail(paragraphLabel("detail", TextStyle::Body, "muted")),
      m_chapters(new ChapterList(workspace, "demand:chapters")),
      m_notes(paragraphLabel("notes", TextStyle::Small, "muted"))
{
    const PageBody page;
    if (part == DemandPart::Capacity) {
        m_form = new SaleForm;
        page.column->addWidget(m_form);
        connect(m_form, &SaleForm::changed, this, &DemandPanel::refresh);
        connect(m_form, &SaleForm::bookingWanted, this, &DemandPanel::book);
    }
    page.addPair(m_answer, m_detail);
    page.column->addWidget(m_chapters);
    page.column->addWidget(m_notes);
    page.column->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(page.scroller);
    m_explanation = ExplanationPanel::ownedBy(this, workspace, "demand:explanation");

    m_patience.setSingleShot(true);
    m_patience.setInterval(300);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_chapters->displayWaiting({}, tr("Working it out…")); });
    connect(&workspace.document(), &Document::resultsChanged, this, &DemandPanel::refresh);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_errand.drop();
        m_asked.reset();
        m_study.reset();
        m_chapters->display({});
        for (QLabel* label : {m_answer, m_detail, m_notes})
            label->clear();
        if (m_form)
            m_form->startOver();
    });
    connect(&workspace, &Workspace::selectionChanged, this, &DemandPanel::display);
    connect(&workspace, &Workspace::scopeChanged, this, &DemandPanel::display);
    connect(m_chapters, &ChapterList::figureClicked, this, [this](ObjectId, const std::string& key) { explain(key); });
    connect(m_chapters, &ChapterList::choiceMade, this,
            [this](const Datum& cell) { emit m_workspace.siteWanted(cell.object); });
    m_errand.setParent(this);
    connect(&m_errand, &Errand::ended, this, [this](const QString& failure) {
        m_patience.stop();
        if (failure.isEmpty()) {
            display();
            return;
        }
        m_study.reset();
        m_sale.reset();
        m_explanation->hide();
        m_notes->clear();
        m_answer->setText(tr("This cannot be worked out."));
        m_detail->setText(failure);
        m_detail->show();
        m_chapters->display({});
    });
}

void DemandPanel::prepareFor(std::string_view chart)
{
    if (m_form)
        m_form->setAccelerator(acceleratorOf(chart));
}

void DemandPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void DemandPanel::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_explanation->hide();
}

void DemandPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_chapters->arrange(width());
}

void DemandPanel::refresh()
{
    if (!isVisible())
        return;
    const std::shared_ptr<const Results>& results = m_workspace.document().results();
    if (m_form)
        m_form->follow(*results);
    const std::optional<SaleRequest> request = m_form ? m_form->request() : std::nullopt;
    if (results == m_asked && request == m_request) {
        display();
        return;
    }
    m_asked = results;
    m_request = request;
    if (m_form)
        m_form->offerBooking(false);
    m_patience.start();
    m_errand.start([this, results, request, part = m_part,
                    known = m_study && m_study->results == results ? m_study : std::nullopt](const Errand::Line& line) {
        line.post([this, study = known ? known : studyDemand(results, part, line.token()),
                   sale = request ? studySale(*results, *request, line.token()) : std::nullopt] {
            m_study = study;
            m_sale = sale;
        });
    });
}

ObjectId DemandPanel::chosenSite() const
{
    const std::vector<ObjectId>& selection = m_workspace.selection();
    const Trail trail = locate(m_study->results->plan, selection.size() == 1 ? selection.front() : m_workspace.scope());
    const Site* site = trail.within<Site>();
    return site ? site->uid : planId;
}

void DemandPanel::display()
{
    if (!isVisible() || !m_study || m_errand.isRunning())
        return;
    Ledger ledger;
    Briefing briefing = demandBriefing(*m_study,
                                       {.site = chosenSite(),
                                        .accelerator = m_form ? m_form->accelerator() : std::nullopt,
                                        .sale = m_sale ? &*m_sale : nullptr},
                                       ledger);
    const Briefing head = m_sale ? saleAnswer(*m_sale, *m_study->results) : Briefing{briefing.answer, briefing.detail};
    m_answer->setText(head.answer);
    m_detail->setText(head.detail);
    m_detail->setVisible(!head.detail.isEmpty());
    m_notes->setText(briefing.notes.join(' '));
    if (!briefing.figures.empty())
        briefing.chapters.insert(briefing.chapters.begin(), {.figures = briefing.figures, .charts = briefing.charts});
    m_chapters->setSource(stampOf(m_workspace), {});
    m_chapters->display(briefing.chapters, std::move(ledger));
    if (m_form)
        m_form->offerBooking(m_sale && m_sale->isPossible() && !isFrozen(m_workspace.document()));
    m_explanation->updateGiven(m_chapters->ledger().find(m_explained));
}

void DemandPanel::explain(const std::string& key)
{
    if (const Ledger::Entry* entry = m_chapters->ledger().find(key)) {
        m_explained = key;
        emit explaining();
        m_explanation->explainGiven(*entry);
    }
}

void DemandPanel::book()
{
    if (!m_sale || !m_study || m_study->results->plan != m_workspace.document().committed())
        return;
    const Sale sale = *m_sale;
    const bool done = m_workspace.edit(tr("Book a sale"), [&](const Plan& plan) {
        return booked(plan, sale, m_form->customer(), m_workspace.document().library());
    });
    if (!done)
        return;
    m_form->setUnfolded(false);
    refresh();
    emit m_workspace.announced(
        said(TR("Booked %1 GPUs as a firm commitment."), withDecimals(sale.gpus, 0).toStdString()));
}

} // namespace rackatlas
