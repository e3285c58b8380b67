#include "widgets/inspector/offer_list.h"

#include "core/editing/money_edits.h"
#include "core/model/month_amount.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/item_line.h"
#include "widgets/inspector/offer_actions.h"
#include "widgets/inspector/selected.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"

#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

/// Filled while its offer is in force.
class Ring : public QAbstractButton {
public:
    explicit Ring(QWidget* line) : QAbstractButton(line)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setGeometry(0, 0, 24, line->height());
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const QPointF centre(12, 12.5);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(isChecked() || underMouse() || showsFocus(*this) ? theme.accent : theme.muted,
                            showsFocus(*this) ? 2.5 : 1.3));
        painter.drawEllipse(centre, 5.5, 5.5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        if (isChecked())
            painter.drawEllipse(centre, 3, 3);
    }
};

/// What an offer without a rent reads. Empty while the site has no result.
QString marketRentOf(const SiteResult* result)
{
    if (!result)
        return {};
    const Site bare{.uid = result->site->uid, .place = result->site->place};
    return estimateMark() + ' ' +
           shown(contractOf(bare, result->ownDesign, *result->rollout, result->assumptions->terms).price);
}

ItemWords wordsOf(const Offer& offer, bool inForce, const SiteResult* result)
{
    QStringList terms;
    if (inForce)
        terms << OfferList::tr("In force");
    const int years = setting(offer, offer.termYears);
    terms << (years == 1 ? said(TR("1 year")) : said(TR("%1 years"), countOf(years)));
    if (const double rise = setting(offer, offer.escalator); rise != 0)
        terms << said(TR("%1 a year"), formatChange({rise, Measure::Share}, uiLanguage()));
    if (offer.start)
        terms << said(TR("from %1"), monthAmount(*offer.start));
    return {qt(offer.name), terms.join(" · "),
            offer.price ? shown(Amount{offer.price->si, Measure::CapacityRent}) : marketRentOf(result)};
}

} // namespace

class OfferList::Line : public ItemLine {
public:
    Line() : ItemLine(false), m_ring(new Ring(this)) {}

    QAbstractButton* ring() const { return m_ring; }

private:
    QAbstractButton* m_ring;
};

OfferList::OfferList(Workspace& workspace)
    : m_workspace(workspace),
      m_layout(new QVBoxLayout(this)),
      m_note(wrappedLabel({}, TextStyle::Small, "muted")),
      m_add(new QPushButton(themedIcon("plus"), tr("Add offer")))
{
    setObjectName("offers");
    m_note->setObjectName("offers:note");
    m_add->setObjectName("offers:add");
    m_add->setToolTip(tr("A provider's terms for this site. The Costs page compares the offers."));
    setRole(m_add, "small");
    m_layout->setContentsMargins({});
    m_layout->setSpacing(spacing::small);
    m_layout->addWidget(m_note);
    m_layout->addWidget(m_add, 0, Qt::AlignLeft);
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_add->setFocus(); // so that what was being typed goes to its own offer
        if (m_workspace.edit(m_add->text(), [site = m_site](const Plan& plan) { return addOffer(plan, site); }))
            emit m_workspace.fieldRequested(m_workspace.selection().front(), &Offer::schema().fields.front());
    });
}

void OfferList::addLine()
{
    const std::size_t index = m_lines.size();
    Line* line = m_lines.emplace_back(new Line);
    line->setObjectName(QString("offers:%1").arg(index));
    line->setCursor(Qt::PointingHandCursor);
    line->setContextMenuPolicy(Qt::CustomContextMenu);
    line->ring()->setObjectName(line->objectName() + ":use");
    line->ring()->setToolTip(tr("Colocate the site under this offer"));
    connect(line, &Line::clicked, this, [this, line, index] {
        line->setFocus(Qt::MouseFocusReason);
        m_workspace.select({m_offers.at(index)});
    });
    connect(line->ring(), &Ring::clicked, this, [this, index] { useOffer(m_workspace, m_offers.at(index)); });
    connect(line, &QWidget::customContextMenuRequested, this,
            [this, line, index](QPoint point) { showMenu(m_offers.at(index), line->mapToGlobal(point)); });
    m_layout->insertWidget(static_cast<int>(index), line);
    setTabOrder(m_add->previousInFocusChain(), line);
    setTabOrder(line, line->ring());
}

void OfferList::showMenu(ObjectId offer, QPoint globalPosition)
{
    // The window owns it, since what it does may replace this list.
    auto* menu = new QMenu(window());
    menu->setObjectName("offers:menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    Workspace* workspace = &m_workspace;
    menu->addAction(tr("&Use this offer"), workspace, [=] { useOffer(*workspace, offer); });
    menu->addAction(tr("Re&name"), workspace,
                    [=] { emit workspace->fieldRequested(offer, &Offer::schema().fields.front()); });
    menu->addAction(tr("&Duplicate"), workspace, [=] { duplicateOffer(*workspace, offer); });
    menu->addAction(tr("&Remove"), workspace, [=] { removeOffer(*workspace, offer); });
    menu->popup(globalPosition);
}

void OfferList::display(const Selected& selected)
{
    const Site* site = selected.objects.size() == 1 ? selected.first.within<Site>() : nullptr;
    setVisible(site != nullptr);
    m_offers.clear();
    if (!site)
        return;
    m_site = site->uid;
    const SiteResult* result = m_workspace.document().results()->site(m_site);
    while (m_lines.size() < site->offers.size())
        addLine();
    for (const Shared<Offer>& offer : site->offers) {
        Line* line = m_lines[m_offers.size()];
        const bool inForce = site->contract() == offer.get();
        line->display(wordsOf(*offer, inForce, result), selected.only<Offer>() == offer.get(),
                      changeMarkOf(m_workspace.document(), Offer::schema(), offer.get()));
        line->ring()->setChecked(inForce);
        line->ring()->setAccessibleName(tr("Use %1").arg(qt(offer->name)));
        m_offers.push_back(offer->uid);
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index)
        m_lines[index]->setVisible(index < m_offers.size());
    m_note->setVisible(site->contract() == nullptr);
    m_note->setText(site->heldAs() == Tenure::Colocated
                        ? tr("Without an offer it pays the market's rent, %1.").arg(marketRentOf(result))
                        : tr("An offer changes no cost until you use it, which makes the site colocated."));
}

QString OfferList::summary() const
{
    return m_offers.empty() ? QString() : QString::number(m_offers.size());
}

} // namespace rackatlas
