#include "core/studies/variants.h"

#include "core/evaluation/evaluator.h"
#include "core/evaluation/site_evaluation.h"
#include "core/studies/offers.h"
#include "core/studies/scope.h"

#include <algorithm>

namespace rackatlas {
namespace {

Site heldAs(OptionKind kind, const SiteResult& planned)
{
    Site site = *planned.site;
    site.tenure = tenureIn(kind, site);
    site.quotes.rent.reset();
    if (kind != OptionKind::Colocate || site.offers.size() < 2)
        return site;
    const ObjectId best = std::ranges::min(compareOffers(planned), {}, [](const OfferCase& item) {
                              return std::pair(!item.effectiveCost.hasValue(), item.effectiveCost.si());
                          }).offer->uid;
    for (Shared<Offer>& shared : site.offers) {
        Offer offer = *shared;
        offer.chosen = offer.uid == best;
        shared = std::move(offer);
    }
    return site;
}

} // namespace

const char* keyOf(OptionKind kind)
{
    constexpr std::array keys{"mixed", "build", "colocate", "on_demand", "reserved", "spot"};
    return keys.at(static_cast<std::size_t>(kind));
}

const char* labelOf(OptionKind kind)
{
    constexpr std::array labels{TR("As planned"),     TR("Build"),         TR("Colocate"),
                                TR("Rent on demand"), TR("Rent reserved"), TR("Rent spot")};
    return labels.at(static_cast<std::size_t>(kind));
}

Tenure tenureIn(OptionKind kind, const Site& site)
{
    const Tenure built = isBuilt(site.heldAs()) ? site.heldAs() : Tenure::Greenfield;
    const std::array tenures{site.heldAs(), built, Tenure::Colocated, Tenure::OnDemand, Tenure::Reserved, Tenure::Spot};
    return tenures.at(static_cast<std::size_t>(kind));
}

Plan withOption(const Plan& plan, ObjectId scope, OptionKind kind)
{
    Plan changed = plan;
    const auto results = evaluate(plan);
    for (const auto& site : sitesIn(*results, scope))
        if (tenureIn(kind, *site->site) != site->site->heldAs())
            *std::ranges::find(changed.sites, site->site.get(), &Shared<Site>::get) = heldAs(kind, *site);
    return changed;
}

Variant variantOf(const std::shared_ptr<const SiteResult>& planned, OptionKind kind)
{
    if (tenureIn(kind, *planned->site) == planned->site->heldAs())
        return {planned, planned};
    const auto resultOf = [&](const Site& site, std::shared_ptr<const Rollout> rollout) {
        auto result = std::make_shared<SiteResult>(
            SiteResult{site, planned->assumptions, planned->links, planned->weather, std::move(rollout)});
        evaluateSite(*result);
        return result;
    };
    Site site = heldAs(kind, *planned);
    const auto own = resultOf(site, nullptr);
    const auto datesOf = [](const Batch& batch) { return std::pair(batch.when.delivered, batch.when.live); };
    if (!(site.contract() && site.contract()->start) &&
        std::ranges::equal(own->rollout->batches, planned->rollout->batches, {}, datesOf, datesOf) &&
        std::ranges::none_of(own->rollout->batches,
                             [](const Batch& batch) { return batch.when.delivered < 0 && batch.datedBy; }))
        return {own, own};
    for (Shared<Offer>& shared : site.offers) {
        Offer offer = *shared;
        offer.start.reset();
        shared = std::move(offer);
    }
    return {resultOf(site, planned->rollout), own};
}

bool hasEstimatedRent(const SiteResult& result)
{
    const Site& site = *result.site;
    if (site.heldAs() == Tenure::Colocated)
        return !site.quotes.colocation && !(site.contract() && site.contract()->price);
    const RentTerms& plan = result.assumptions->terms.rent;
    const std::array typed{site.onDemandRent || plan.onDemand.step, site.reservedRent || plan.reserved.step,
                           site.spotRent || plan.spot.step};
    return isRented(site.heldAs()) && !site.quotes.rent &&
           !typed.at(static_cast<std::size_t>(site.heldAs()) - static_cast<std::size_t>(Tenure::OnDemand));
}

int monthsShortAt(const SiteResult& result)
{
    const Site& site = *result.site;
    int first = never;
    for (const Outlay& outlay : result.figures.books->schedule.outlays)
        if (outlay.line->member == &CapitalCost::facility)
            first = std::min(first, outlay.inService);
    return result.assumptions->terms.calendar.isTyped() ? constructionMonths(site, first) - first : 0;
}

} // namespace rackatlas
