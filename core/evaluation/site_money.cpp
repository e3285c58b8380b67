#include "core/evaluation/site_evaluation.h"
#include "core/finance/gpu_hours.h"

namespace rackatlas {
namespace {

Term<Money> shareOfLinks(const SiteResult& result, const char* label, const char* partLabel,
                         Term<Money> LinkFigures::* cost)
{
    if (result.links.empty())
        return zero<Money>(label, TR("The site has no links."));
    auto names = std::make_shared<std::vector<std::string>>();
    std::vector<Term<Money>> parts;
    for (const auto& [link, payers] : result.links) {
        names->push_back(link->link->name);
        const Term<double> sites{
            {steps::leaf(TR("Sites that share it"), payers, Measure::Count, Origin::Drawn,
                         TR("Those at its ends, or for a link between hubs those that are linked to the hubs"))}};
        parts.push_back(named(partLabel, link->figures.*cost / sites));
    }
    return total(label, parts, names);
}

} // namespace

void addBooks(Figures& figures, const CapitalCost& assets, Schedule schedule, const SiteCosts& costs,
              const FinanceTerms& terms)
{
    CashFlow flow = cashFlowOf(schedule, terms);
    figures.capital = stillToBuy(assets, schedule);
    figures.books = std::make_shared<const Books>(Books{std::move(schedule), std::move(flow)});
    figures.ownership = ownershipOf(assets, figures.capital, figures.running, costs, *figures.books, terms);
    addReturns(figures, terms);
}

void addSiteMoney(SiteResult& result, const Facility& facility, const EnergyYear& energy)
{
    const Site& site = *result.site;
    const FinanceTerms& terms = result.assumptions->terms;
    if (!result.rollout)
        result.rollout = std::make_shared<const Rollout>(
            rolloutOf(site, {result.load, *facility.ownDesign(), *facility.itDesign(), *facility.peak()}, terms));
    const Rollout& rollout = *result.rollout;
    const SiteCosts& costs = result.costs = costsOf(
        {site, result.load, result.network, facility, rollout, result.utilization, energy, result.newLoad, result.works,
         shareOfLinks(result, TR("Link leases"), TR("The site's share of the lease"), &LinkFigures::annualLease),
         shareOfLinks(result, TR("Link set-up"), TR("The site's share of the set-up"), &LinkFigures::setup),
         result.onlyAtItsUse},
        terms);

    Figures& figures = result.figures;
    figures.running = costs.running;
    figures.revenue = costs.revenue;
    figures.usedGpuHours = costs.usedGpuHours;
    figures.bills = costs.bills;
    figures.idleBills = costs.idleBills;
    figures.busyBills = costs.busyBills;
    figures.fullRent = fullRentOf(site, result.load, terms);
    addBooks(figures, costs.assets,
             scheduleOf(site, costs, rollout, phasesOf(site, rollout), *result.utilization, terms), costs, terms);
}

} // namespace rackatlas
