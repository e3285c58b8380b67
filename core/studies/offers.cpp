#include "core/studies/offers.h"

#include "core/evaluation/site_evaluation.h"
#include "core/finance/discounting.h"

#include <cmath>

namespace rackatlas {
namespace {

std::shared_ptr<const SiteResult> resultUnder(const SiteResult& planned, const Offer& offer)
{
    Site site = *planned.site;
    // The site's quotes are for the contract that it has.
    if (site.contract() != &offer) {
        site.quotes.colocation.reset();
        site.quotes.fitOut.reset();
        site.quotes.energy.reset();
    }
    site.tenure = Tenure::Colocated;
    std::erase_if(site.offers, [&](const Shared<Offer>& other) { return other.get() != &offer; });
    return std::make_shared<const SiteResult>(evaluatedLike(planned, std::move(site)));
}

void addEffectiveCosts(OfferCase& item, const Contract& contract, const Term<double>& years)
{
    const SiteResult& site = *item.result;
    const Schedule& schedule = site.figures.books->schedule;
    const Term<double>& discountRate = site.assumptions->terms.discountRate;
    const double growth = 1 + monthlyRate(*discountRate);
    const int from = std::max(contract.start, 0);
    Money rent;
    Money power;
    Energy used;
    double annuity = 0;
    for (int when = from; when < from + 12 * static_cast<int>(*years); ++when) {
        const double factor = std::pow(growth, from - when - 1);
        annuity += factor / 12;
        used += liveIn(when, *site.rollout) * month * factor;
        for (const Stream& stream : schedule.streams) {
            const auto line = stream.line ? stream.line->member : nullptr;
            if (line == &RunningCost::colocation)
                rent.si += stream.amountIn(when) * factor;
            else if (line == &RunningCost::energy || line == &RunningCost::demandCharges)
                power.si += stream.amountIn(when) * factor;
        }
    }
    const RunningCost& running = site.costs.running;
    const Term<Money> fixed =
        worked(TR("Fit-out over those years, discounted"), *site.figures.ownership.annualCapital.fitOut * annuity,
               TR("Its level payments, as if it were renewed with each term."),
               {site.figures.ownership.annualCapital.fitOut, years, discountRate}) +
        worked(TR("Rent over those years, discounted"), rent,
               TR("For the load that is live or the take-or-pay commitment, after the free months and with the "
                  "escalator."),
               {running.colocation, contract.escalator, contract.freeMonths, years, discountRate});
    const Term<Money> bills = worked(TR("Power over those years, discounted"), power, TR("Energy and demand charges."),
                                     {running.energy, running.demandCharges, years, discountRate});
    const Term<double> kilowattMonths = worked(TR("kW-months used, discounted"), used / (kilowatt * month),
                                               TR("The IT design load that is live in each month of those years."),
                                               {site.ownDesign, years, discountRate}, Measure::Count);
    const Term<Energy> capacity = kilowattMonths * constant(TR("One kW for a month"), kilowatt * month, "");
    const char* idle = TR("No rack is live during the term.");
    item.effectiveRent = ratio(TR("Effective rent"), fixed, capacity, idle, Measure::CapacityRent);
    item.effectiveCost = ratio(TR("Effective cost with power"), fixed + bills, capacity, idle, Measure::CapacityRent);
}

} // namespace

std::vector<OfferCase> compareOffers(const SiteResult& site)
{
    const SiteResult& whole = site.whole ? *site.whole : site;
    std::vector<OfferCase> cases;
    std::vector<StepPtr> terms;
    auto names = std::make_shared<std::vector<std::string>>();
    for (const Shared<Offer>& offer : whole.site->offers) {
        cases.push_back({offer, whole.site->contract() == offer.get(), resultUnder(whole, *offer)});
        terms.push_back(input(*offer, offer->termYears).step);
        names->push_back(offer->name);
    }
    const Term<double> years{
        {steps::gathered(Operation::Largest, TR("Years of the longest term"), Measure::Count, terms, names)}};
    for (OfferCase& item : cases)
        if (const std::optional<Contract>& contract = item.result->costs.contract)
            addEffectiveCosts(item, *contract, years);
    return cases;
}

} // namespace rackatlas
