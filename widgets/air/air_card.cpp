#include "widgets/air/air_card.h"

#include "widgets/air/air_watch.h"
#include "widgets/charts/lettering.h"
#include "widgets/pages/figure_button.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/panels/parts.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QProgressBar>
#include <QPushButton>

namespace rackatlas {

AirCard::AirCard(Workspace& workspace, QWidget& page, std::size_t figures)
    : QFrame(&page),
      m_workspace(workspace),
      m_watch(AirWatch::of(workspace)),
      m_title(new ElidedLabel({}, TextStyle::Strong)),
      m_status(plainLabel({}, TextStyle::Small, "muted")),
      m_progress(new QProgressBar),
      m_stop(linkButton("air:stop")),
      m_explanation(ExplanationPanel::ownedBy(&page, workspace, "air:explanation"))
{
    setObjectName("air:card");
    setFixedWidth(fixedWidth);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    m_explanation->setAttribute(Qt::WA_NoMousePropagation);
    m_status->setObjectName("air:status");
    m_status->setWordWrap(true);
    m_progress->setAccessibleName(tr("Solving the air"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);

    auto* words = new QVBoxLayout;
    words->setContentsMargins(4, 0, 4, 0);
    words->setSpacing(2);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_stop);
    words->addLayout(top);
    words->addWidget(m_status);
    words->addWidget(m_progress);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
    column->setSpacing(spacing::small);
    column->addLayout(words);
    while (m_figures.size() < figures) {
        FigureButton* button = m_figures.emplace_back(new FigureButton);
        column->addWidget(button);
        connect(button, &FigureButton::clicked, this, [this, button] {
            m_explained = button->figure().key;
            if (const Ledger::Entry* entry = m_ledger.find(m_explained))
                m_explanation->explainGiven(*entry);
        });
    }
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (m_watch.progress())
            m_watch.stop();
        else
            m_watch.resume();
    });
    connect(&m_watch, &AirWatch::changed, this, &AirCard::showFigures);
    connect(&m_watch, &AirWatch::progressed, this, &AirCard::showProgress);
}

void AirCard::showEvent(QShowEvent* /*event*/)
{
    showFigures();
}

void AirCard::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_explanation->hide();
}

void AirCard::showFigures()
{
    if (!isVisible() || !m_watch.layer())
        return;
    const AirLayer::Entry* entry = m_watch.layer()->of(m_watch.focus());
    m_ledger = {};
    const Briefing briefing =
        entry ? airBriefing(*entry->air, m_workspace.document().results()->plan, m_ledger) : Briefing();
    for (std::size_t index = 0; index < m_figures.size(); ++index) {
        if (index < briefing.figures.size())
            m_figures[index]->setFigure(briefing.figures[index]);
        m_figures[index]->setVisible(index < briefing.figures.size());
    }
    m_explanation->updateGiven(m_ledger.find(m_explained));
    showProgress();
}

void AirCard::showProgress()
{
    if (!isVisible() || !m_watch.layer())
        return;
    const Document& document = m_workspace.document();
    const Trail hall = locate(document.plan(), m_watch.focus());
    const AirLayer::Entry* entry = m_watch.layer()->of(m_watch.focus());
    const std::optional<double> progress = m_watch.progress();
    const bool lacks = hall.as<Hall>() && (!entry || entry->stale);
    QString status = tr("A screening estimate, not CFD");
    if (!hall.as<Hall>())
        status = tr("Select a hall that has rows, or zoom into one.");
    else if (lacks && entry)
        status = progress ? tr("Out of date. Solving…") : tr("Out of date");
    else if (lacks)
        status = progress ? tr("Solving…") : tr("Not solved");
    else if (!entry->air->field)
        status = shown(summaryOf(*entry->air));
    else if (const auto& all = entry->air->setup.handlers; entry->air->setup.room.coolers.size() < all.size())
        status = tr("%1 of %2 air handlers work").arg(entry->air->setup.room.coolers.size()).arg(all.size());
    else if (entry->air->setup.coarsened)
        status = said(TR("On a coarser grid of %1"), amount(entry->air->setup.cellSize * metre));
    m_title->setText(hall.as<Hall>() ? said(TR("Air in %1"), hall.last().name()) : tr("Air temperatures"));
    m_status->setText(status);
    setRole(m_status, lacks && entry ? "caution" : "muted");
    m_progress->setValue(qRound(100 * progress.value_or(0)));
    m_progress->setVisible(progress.has_value());
    m_stop->setText(progress ? tr("Stop") : tr("Solve"));
    m_stop->setVisible(progress || (lacks && document.isSettled() && !document.isPreviewing()));
    emit resized();
}

} // namespace rackatlas
