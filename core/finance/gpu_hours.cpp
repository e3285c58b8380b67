#include "core/finance/gpu_hours.h"

namespace rackatlas {
namespace {

/// For an hour of all the GPUs.
Term<MoneyRate> onDemandRent(const Site& site, const ComputeLoad& load, const FinanceTerms& terms)
{
    static const Term<MoneyRate> h100 =
        constant(TR("Rent of an H100 for an hour"), 3 * dollar / hour,
                 TR("Estimate of the on-demand price; an on-demand rent in the plan replaces it"));
    if (site.onDemandRent)
        return load.gpus * input(site, site.onDemandRent);
    return terms.rent.onDemand.step ? load.gpus * terms.rent.onDemand : load.h100Equivalents * terms.exchange(h100);
}

Term<MoneyRate> hourlyRent(const Site& site, const ComputeLoad& load, const FinanceTerms& terms)
{
    static const Term<double> reserved = constant(
        TR("Reserved rent over on-demand"), 0.45, Measure::Share,
        TR("Estimate; SemiAnalysis gives $1.30 for an H100 on a three-year contract, April 2026, second-hand"));
    static const Term<double> spot = constant(TR("Spot rent over on-demand"), 0.5, Measure::Share, TR("Estimate"));
    if (site.heldAs() == Tenure::OnDemand)
        return onDemandRent(site, load, terms);
    const bool isSpot = site.heldAs() == Tenure::Spot;
    if (const std::optional<MoneyRate>& own = isSpot ? site.spotRent : site.reservedRent)
        return load.gpus * input(site, own);
    const Term<MoneyRate>& typed = isSpot ? terms.rent.spot : terms.rent.reserved;
    return typed.step ? load.gpus * typed : onDemandRent(site, load, terms) * (isSpot ? spot : reserved);
}

} // namespace

Term<Money> fullRentOf(const Site& site, const ComputeLoad& load, const FinanceTerms& terms)
{
    return named(TR("Rent for a full year"), onDemandRent(site, load, terms) * oneYear());
}

Term<Money> rentOf(const Site& site, const ComputeLoad& load, const Term<double>& utilization,
                   const FinanceTerms& terms)
{
    Term<Money> everyHour = hourlyRent(site, load, terms) * oneYear();
    if (site.heldAs() == Tenure::Reserved)
        return everyHour;
    return site.heldAs() == Tenure::Spot ? everyHour * utilization / (literal(1) - terms.rent.spotLostShare)
                                         : everyHour * utilization;
}

Term<Money> revenueOf(const Site& site, const ComputeLoad& load, const Term<double>& utilization,
                      const FinanceTerms& terms)
{
    const char* label = TR("Revenue a year");
    const RevenueTerms& revenue = terms.revenue;
    if (!site.salePrice && !revenue.price.step)
        return absent<Money>(label, TR("No sale price is given."));
    const Term<Duration> sold =
        named(TR("GPU-hours sold a year"), load.gpus * (literal(1) - revenue.spareShare) * oneYear() *
                                               (revenue.soldShare.step ? revenue.soldShare : utilization));
    return named(label,
                 sold * (site.salePrice ? input(site, site.salePrice) : revenue.price) *
                     (literal(1) - revenue.creditShare),
                 TR("With every rack live, at the first year's price."));
}

} // namespace rackatlas
