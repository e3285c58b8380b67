#include "widgets/pages/costs_bar.h"

#include "widgets/pages/bar_parts.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace rackatlas {
namespace {

constexpr std::size_t mostSitesInMenu = 20;

} // namespace

CostsBar::CostsBar(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(workspace)
{
    // Otherwise it would set the window's least width.
    setMinimumWidth(1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(spacing::large, 6, spacing::large, 6);
    rows->setSpacing(spacing::small);
    rows->addLayout(makeTabs());
    rows->addLayout(makeInputs());
    hideProgress();
}

QHBoxLayout* CostsBar::makeInputs()
{
    static const Plan sample;
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 0, 0, 0);
    row->setSpacing(spacing::large);
    const auto add = [&](const char* name, const auto& member) {
        const Field* field = &Plan::schema().fieldOf(&sample, &member);
        QPushButton* button = linkButton(name);
        button->setToolTip(plainToolTip(translated(field->help) + ' ' + tr("Click to change it in the inspector.")));
        connect(button, &QPushButton::clicked, this, [this, field] { emit m_workspace.fieldRequested(planId, field); });
        row->addWidget(button);
        return button;
    };
    m_rate = add("costs:rate", sample.finance.discountRate);
    m_horizon = add("costs:horizon", sample.finance.horizonYears);
    m_rents = add("costs:rents", sample.finance.rent.onDemand);
    m_price = add("costs:price", sample.finance.revenue.price);
    QPushButton* quotes = linkButton("costs:quotes");
    quotes->setText(tr("Quotes…"));
    quotes->setToolTip(tr("Replace an estimate with a price that you were given"));
    connect(quotes, &QPushButton::clicked, this, [this, quotes] { offerQuotes(*quotes); });
    row->addWidget(quotes);
    row->addStretch(1);
    return row;
}

QHBoxLayout* CostsBar::makeTabs()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::small);
    m_tabs = new QButtonGroup(this);
    addTabs(*row, *m_tabs,
            {{"costs:answer", tr("Summary")},
             {"costs:options", tr("Own or rent")},
             {"costs:offers", tr("Offers")},
             {"costs:cash", tr("Cash flow")},
             {"costs:risk", tr("Risk")}});
    setPart(CostPart::Answer);
    m_progress = new QProgressBar;
    m_progress->setObjectName("costs:progress");
    m_progress->setAccessibleName(tr("Samples of the risk that are done"));
    m_progress->setToolTip(tr("Sampling the risk"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_progress->setMaximumWidth(120);
    m_cancel = barButton("costs:cancel", tr("Cancel"), "quiet");
    m_cancel->setToolTip(tr("Stop sampling the risk"));
    QPushButton* workbook = barButton("costs:workbook", tr("Export workbook…"));
    workbook->setToolTip(tr("A spreadsheet whose formulas recompute these figures"));
    row->addWidget(m_progress, 100);
    row->addWidget(m_cancel);
    row->addStretch(1);
    row->addWidget(workbook);
    connect(m_tabs, &QButtonGroup::idClicked, this, [this](int id) { emit partChosen(static_cast<CostPart>(id)); });
    connect(m_cancel, &QPushButton::clicked, this, &CostsBar::cancelRequested);
    connect(workbook, &QPushButton::clicked, this, &CostsBar::workbookRequested);
    return row;
}

void CostsBar::display(const CostFocus& focus)
{
    const FinanceTerms& terms = focus.terms;
    m_rate->setText(tr("Discount rate: %1").arg(shown(terms.discountRate)));
    m_horizon->setText(tr("Horizon: %1").arg(shown(focus.horizon())));
    if (terms.rent.onDemand.step)
        m_rents->setText(tr("Rent: %1").arg(shown(terms.rent.onDemand)));
    else if (terms.rent.reserved.step)
        m_rents->setText(tr("Rent: %1 reserved").arg(shown(terms.rent.reserved)));
    else if (terms.rent.spot.step)
        m_rents->setText(tr("Rent: %1 spot").arg(shown(terms.rent.spot)));
    else
        m_rents->setText(tr("Rent: estimated"));
    if (terms.revenue.price.step)
        m_price->setText(tr("Sale price: %1").arg(shown(terms.revenue.price)));
    else
        m_price->setText(focus.hasRevenue() ? tr("Sale price: by site") : tr("Sale price: none"));
    m_sites.clear();
    for (const SiteResult* result : focus.subject.sites)
        m_sites.push_back(result->site);
}

void CostsBar::setPart(CostPart part)
{
    m_tabs->button(static_cast<int>(part))->setChecked(true);
}

void CostsBar::showProgress(int done, int samples)
{
    m_progress->setRange(0, samples);
    m_progress->setValue(done);
    m_progress->show();
    m_cancel->show();
}

void CostsBar::hideProgress()
{
    m_progress->hide();
    m_cancel->hide();
}

void CostsBar::offerQuotes(const QPushButton& button)
{
    auto* menu = new QMenu(this);
    menu->setObjectName("costs:quoted");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* key :
         {"finance/rent_per_gpu_hour", "finance/reserved_per_gpu_hour", "finance/spot_per_gpu_hour"}) {
        const Field* field = Plan::schema().field(key);
        menu->addAction(translated(field->label), this,
                        [this, field] { emit m_workspace.fieldRequested(planId, field); });
    }
    if (m_sites.size() == 1)
        menu->addAction(tr("Colocation offer…"), this, &CostsBar::offerRequested);
    menu->addSeparator();
    for (const Shared<Site>& site : std::span(m_sites).first(std::min(mostSitesInMenu, m_sites.size())))
        addQuotes(m_sites.size() == 1 ? *menu : *menu->addMenu(withoutMnemonic(shortened(site->name))), *site);
    if (m_sites.size() > mostSitesInMenu)
        menu->addAction(tr("For a smaller site, choose it under “Figures for”"))->setEnabled(false);
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

void CostsBar::addQuotes(QMenu& menu, const Site& site)
{
    const auto add = [&](const QString& pattern, const char* label, std::optional<Money> Quotes::* quote) {
        const Field* field = &quoteField(quote);
        if (field->appliesTo && !field->appliesTo(&site))
            return;
        const std::optional<Money>& typed = site.quotes.*quote;
        menu.addAction(pattern.arg(translated(label)) + (typed ? '\t' + shown(amount(*typed)) : QString()), this,
                       [this, field, id = site.uid] { emit m_workspace.fieldRequested(id, field); });
    };
    for (const CapitalLine& line : capitalLines())
        add("%1", line.label, line.quote);
    menu.addSeparator();
    for (const RunningLine& line : runningLines())
        add(tr("%1, a year"), line.label, line.quote);
}

} // namespace rackatlas
