#include "core/finance/terms.h"

#include "core/finance/discounting.h"

namespace rackatlas {
namespace {

template <typename T>
InputTerm<T> ifTyped(const Plan& plan, const std::optional<T>& member)
{
    return member ? input(plan, member) : InputTerm<T>();
}

} // namespace

Wear wearOf(const char* label, const Term<double>& discountRate, const Term<Duration>& life,
            const Term<double>& residualShare)
{
    const double charge = yearlyCharge(*discountRate, monthsIn(*life), *residualShare);
    return {life, residualShare,
            residualShare.step
                ? worked(label, charge,
                         TR("Twelve of the level monthly payments that repay the price, less the discounted resale "
                            "value, over the life."),
                         {discountRate, life, residualShare}, Measure::Share)
                : worked(label, charge, TR("Twelve of the level monthly payments that repay the price over the life."),
                         {discountRate, life}, Measure::Share)};
}

FinanceTerms::FinanceTerms(const Plan& plan)
    : calendar(plan),
      exchange(plan),
      discountRate(input(plan, plan.finance.discountRate)),
      horizonYears(input(plan, plan.finance.horizonYears)),
      it(wearOf(TR("Yearly charge on IT"), discountRate, input(plan, plan.finance.itLife),
                input(plan, plan.finance.residualShare))),
      facility(wearOf(TR("Yearly charge on the facility"), discountRate, input(plan, plan.finance.facilityLife))),
      land{.charge = worked(TR("Yearly charge on land"), 12 * monthlyRate(*discountRate),
                            TR("Land keeps its value, so it costs twelve months' interest alone."), {discountRate},
                            Measure::Share)},
      itMaintenanceShare(input(plan, plan.finance.itMaintenanceShare)),
      facilityMaintenanceShare(input(plan, plan.finance.facilityMaintenanceShare)),
      insuranceShare(input(plan, plan.finance.insuranceShare)),
      softwarePerGpu(input(plan, plan.finance.softwarePerGpu)),
      powerEscalation(input(plan, plan.finance.powerEscalation)),
      costEscalation(input(plan, plan.finance.costEscalation))
{
    const Finance& given = plan.finance;
    if (given.start)
        start = dateInput(plan, given.start);
    rent = {ifTyped(plan, given.rent.onDemand),    ifTyped(plan, given.rent.reserved),
            ifTyped(plan, given.rent.spot),        input(plan, given.rent.reservedYears),
            input(plan, given.rent.spotLostShare), input(plan, given.rent.yearlyChange)};
    revenue = {ifTyped(plan, given.revenue.price), ifTyped(plan, given.revenue.soldShare),
               input(plan, given.revenue.spareShare), input(plan, given.revenue.creditShare),
               input(plan, given.revenue.yearlyChange, same(rent.yearlyChange))};
    tax = {input(plan, given.tax.rate), input(plan, given.tax.depreciation), ifTyped(plan, given.tax.itYears),
           ifTyped(plan, given.tax.facilityYears), input(plan, given.tax.losses)};
    debt = {input(plan, given.debt.share), input(plan, given.debt.rate), input(plan, given.debt.years)};
}

} // namespace rackatlas
