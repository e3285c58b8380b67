#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Best = TableMaker::Best;

/// Those whose racks are live in their term, the cheapest with power first.
std::vector<const OfferCase*> rankingOf(std::span<const OfferCase> cases)
{
    std::vector<const OfferCase*> ranked;
    for (const OfferCase& item : cases)
        if (item.effectiveCost.hasValue())
            ranked.push_back(&item);
    std::ranges::stable_sort(ranked, {}, [](const OfferCase* item) { return item->effectiveCost.si(); });
    return ranked;
}

QString offersInWords(std::span<const OfferCase> cases)
{
    const std::vector<const OfferCase*> ranked = rankingOf(cases);
    if (ranked.empty())
        return said(TR("No rack is live during the term of any offer."));
    const OfferCase& best = *ranked.front();
    QStringList words{
        ranked.size() == 1
            ? said(TR("“%1” costs an effective %2 with power."), best.offer->name, best.effectiveCost.amount())
            : said(TR("“%1” is the best, at an effective %2 with power, against %3 for “%4”."), best.offer->name,
                   best.effectiveCost.amount(), ranked[1]->effectiveCost.amount(), ranked[1]->offer->name)};
    const OfferCase* leastTco =
        std::ranges::min(ranked, {}, [](const OfferCase* item) { return item->result->figures.ownership.tco.si(); });
    if (*leastTco->result->figures.ownership.tco < *best.result->figures.ownership.tco)
        words << said(TR("Over the plan's horizon rather than each offer's term, “%1” has the lowest TCO."),
                      leastTco->offer->name);
    if (std::ranges::none_of(cases, &OfferCase::inForce))
        words << said(TR("The site is not colocated, so no offer counts in the plan's costs."));
    return words.join(' ');
}

void startLine(TableMaker& table, const OfferCase& item, const QString& remark = {})
{
    table.startLine(shortened(item.offer->name) + remark, qt(item.result->site->name + " · " + item.offer->name),
                    item.inForce);
}

Chart costsTable(const CostFocus& focus, std::span<const OfferCase> cases, const QString& id, Ledger& ledger)
{
    TableMaker table(
        ledger, "offers:" + id, said(TR("What the offers cost")),
        said(TR("The effective rent is rent and fit-out over the longest term ÷ the kW-months that the racks "
                "use, both discounted. The TCO is the whole site's, over %1."),
             focus.horizon()),
        {said(TR("Effective rent")),
         said(TR("With power")),
         said(TR("TCO")),
         said(TR("Rent a year")),
         said(TR("Fit-out")),
         {}});
    const std::vector<const OfferCase*> ranked = rankingOf(cases);
    for (const OfferCase& item : cases) {
        startLine(table, item, ranked.size() > 1 && &item == ranked.front() ? " · " + said(TR("best")) : QString());
        for (const AnyTerm& term : {item.effectiveRent, item.effectiveCost})
            if (Datum& cell = table.addFigure(term, Best::Least); !term.hasValue())
                cell.text = absenceInShort(term);
        table.addFigure(item.result->figures.ownership.tco, Best::Least);
        table.addFigure(item.result->figures.running.colocation);
        table.addFigure(item.result->costs.assets.fitOut);
        if (item.inForce || focus.reader == Reader::OnPaper)
            table.addWords(item.inForce ? said(TR("Chosen")) : QString());
        else
            table.addButton(said(TR("Choose")), said(TR("Choose %1"), item.offer->name), item.offer->uid,
                            cost_action::chooseOffer, "offer:" + item.offer->name);
    }
    return table.finish();
}

Chart termsTable(const CostFocus& focus, std::span<const OfferCase> cases, const QString& id, Ledger& ledger)
{
    TableMaker table(ledger, "offer_terms:" + id, said(TR("Their terms")),
                     said(TR("What an offer leaves open follows the market's usual terms.")),
                     {said(TR("Rent")),
                      said(TR("Committed")),
                      said(TR("Escalator")),
                      said(TR("Term, years")),
                      said(TR("Free months")),
                      said(TR("Billed PUE")),
                      said(TR("Begins")),
                      {}});
    for (const OfferCase& item : cases) {
        const std::optional<Contract>& contract = item.result->costs.contract;
        if (!contract)
            continue;
        startLine(table, item);
        for (const AnyTerm& term :
             std::initializer_list<AnyTerm>{contract->price, contract->committed, contract->escalator,
                                            contract->termYears, contract->freeMonths, item.result->figures.pue})
            table.addFigure(term);
        table.addWords(monthInWords(contract->start, focus.terms.calendar));
        if (focus.reader == Reader::OnPaper)
            table.addWords({});
        else
            table.addButton(said(TR("Edit")), said(TR("Show %1 in the inspector"), item.offer->name), item.offer->uid,
                            cost_action::editOffer, "edit:" + item.offer->name);
    }
    return table.finish();
}

} // namespace

std::vector<Chapter> offerChapters(const CostFocus& focus, const Comparisons& comparisons, Ledger& ledger)
{
    std::vector<Chapter> chapters;
    for (const std::vector<OfferCase>& cases : comparisons.offers) {
        const QString site = shortened(cases.front().result->site->name);
        const QString id = QString::number(chapters.size());
        Chapter& chapter = chapters.emplace_back(
            Chapter{.title = said(TR("Colocation offers at %1"), site.toStdString()),
                    .words = offersInWords(cases),
                    .charts = {costsTable(focus, cases, id, ledger), termsTable(focus, cases, id, ledger)}});
        std::erase_if(chapter.charts, [](const Chart& chart) { return chart.data.empty(); });
    }
    const auto withOffers =
        std::ranges::count_if(focus.subject.sites, [](const SiteResult* site) { return !site->site->offers.empty(); });
    if (withOffers > std::ssize(chapters))
        chapters.push_back({.words = said(TR("These are the %1 largest of %2 sites with offers."),
                                          countOf(chapters.size()), countOf(withOffers))});
    if (chapters.empty() && focus.reader == Reader::AtTheWindow)
        chapters.push_back({said(TR("Colocation offers")),
                            focus.subject.sites.size() == 1
                                ? said(TR("%1 has no offer, so colocating is priced at its market's usual terms."),
                                       focus.studiedName())
                                : said(TR("No site has an offer, so colocating is priced at each market's usual terms. "
                                          "Choose a site under “Figures for” to add one."))});
    return chapters;
}

} // namespace rackatlas
