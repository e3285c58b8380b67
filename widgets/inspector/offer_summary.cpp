#include "widgets/inspector/offer_summary.h"

#include "core/model/input.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/offer_actions.h"
#include "widgets/inspector/result_list.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rackatlas {
namespace {

std::vector<ResultLine> linesOf(const OfferCase& item)
{
    std::vector<ResultLine> lines;
    for (const Reported& figure : figuresOf(item))
        lines.push_back({translated(figure.label),
                         figure.term.hasValue() ? shown(figure.term) : said(TR("No rack is live")),
                         std::string(figure.key)});
    return lines;
}

QString stateOf(const Site& site, const Offer& offer)
{
    if (site.contract() == &offer)
        return said(TR("In force: %1 pays by this offer."), site.name);
    if (const Offer* contract = site.contract())
        return said(TR("Not in force: %1 pays by “%2”."), site.name, contract->name);
    return said(TR("Not in force: %1 is not colocated. Using the offer makes it so."), site.name);
}

} // namespace

std::vector<Reported> figuresOf(const OfferCase& item)
{
    return {{"effective_rent", TR("Effective rent"), unit::perKWMonth, item.effectiveRent},
            {"effective_cost", TR("Effective, with power"), unit::perKWMonth, item.effectiveCost}};
}

OfferSummary::OfferSummary(Workspace& workspace)
    : m_workspace(workspace),
      m_state(wrappedLabel({}, TextStyle::Small, "muted")),
      m_use(new QPushButton(tr("Use this offer"))),
      m_figures(new ResultList({}, 0))
{
    m_state->setObjectName("offer:state");
    m_figures->setToolTip(tr("Rent and fit-out over the longest term of the site's offers, for each kW-month that the "
                             "racks use, both discounted"));
    auto* buttons = new QHBoxLayout;
    const auto add = [&](QPushButton* button, const char* name, void (*act)(Workspace&, ObjectId)) {
        button->setObjectName(name);
        setRole(button, "small");
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button, act] {
            button->setFocus(); // so that what was being typed goes in first
            act(m_workspace, m_offer);
        });
    };
    add(m_use, "field:chosen", useOffer);
    add(new QPushButton(tr("Duplicate")), "offer:duplicate", duplicateOffer);
    add(new QPushButton(tr("Remove")), "offer:remove", removeOffer);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, spacing::small);
    layout->setSpacing(spacing::small);
    layout->addWidget(m_figures);
    layout->addWidget(m_state);
    layout->addLayout(buttons);
    connect(m_figures, &ResultList::chosen, this,
            [this](const std::string& key) { emit m_workspace.explanationRequested(m_offer, key); });
}

void OfferSummary::display(const Selected& selected, const Results& results)
{
    const auto* offer = selected.only<Offer>();
    m_offer = offer ? offer->uid : planId;
    setVisible(offer != nullptr);
    study(results);
    if (!offer)
        return;
    const Site& site = *selected.first.within<Site>();
    m_state->setText(stateOf(site, *offer));
    m_use->setVisible(site.contract() != offer);
    m_figures->display(m_case ? linesOf(*m_case) : std::vector<ResultLine>());
}

void OfferSummary::study(const Results& results)
{
    const auto isIt = [this](const Shared<Offer>& offer) { return offer->uid == m_offer; };
    const auto found = std::ranges::find_if(
        results.sites, [&](const auto& result) { return std::ranges::any_of(result->site->offers, isIt); });
    if (found != results.sites.end() && *found == m_basis && m_case && isIt(m_case->offer))
        return;
    m_case.reset();
    if (found == results.sites.end())
        return;
    m_basis = *found;
    // Each offer takes an evaluation of the site, so only those that bear on this one's figures stay: the contract, and
    // that with the longest term, over which all are levelled.
    Site site = *m_basis->site;
    const Offer* contract = site.contract();
    const Offer* longest = std::ranges::max_element(site.offers, {}, [](const Shared<Offer>& offer) {
                               return setting(*offer, offer->termYears);
                           })->get();
    std::erase_if(site.offers, [&](const Shared<Offer>& offer) {
        return !isIt(offer) && offer.get() != contract && offer.get() != longest;
    });
    for (OfferCase& item : compareOffers({std::move(site), m_basis->assumptions, m_basis->links, m_basis->weather}))
        if (isIt(item.offer))
            m_case = std::move(item);
}

} // namespace rackatlas
