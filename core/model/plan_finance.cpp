#include "core/model/currency.h"
#include "core/model/plan_fields.h"

namespace rackatlas {
namespace {

constexpr const char* assumed = TR("Planning assumption");
constexpr const char* guess = TR("Estimate");

const Finance& financeOf(const void* plan)
{
    return static_cast<const Plan*>(plan)->finance;
}

void addEssentials(Describer<Plan>& d)
{
    const Finance& finance = d.sample.finance;
    d.add(finance.discountRate, {.key = "finance/discount_rate",
                                 .label = TR("Discount rate"),
                                 .help = TR("The cost of capital, effective per year."),
                                 .unit = unit::share,
                                 .max = 1,
                                 .fallback = 0.1,
                                 .source = assumed});
    d.add(finance.horizonYears, {.key = "finance/horizon_years",
                                 .label = TR("TCO horizon"),
                                 .help = TR("The years from the plan's start that the cash flow and the TCO cover."),
                                 .unit = unit::wholeYears,
                                 .min = 1,
                                 .max = 50,
                                 .fallback = 5.0,
                                 .source = assumed});
    d.add(finance.itLife, {.key = "finance/it_life_years",
                           .label = TR("IT life"),
                           .help = TR("Racks, network and storage are replaced after this time."),
                           .unit = unit::years,
                           .min = 1,
                           .max = 30,
                           .fallback = 5.0,
                           .source = assumed});
    d.add(finance.facilityLife, {.key = "finance/facility_life_years",
                                 .label = TR("Facility life"),
                                 .help = TR("Buildings, plant and grid works are written off over this time."),
                                 .unit = unit::years,
                                 .min = 1,
                                 .max = 60,
                                 .fallback = 15.0,
                                 .source = assumed});
    d.add(finance.residualShare,
          {.key = "finance/residual_share",
           .label = TR("IT resale value"),
           .help = TR("What IT equipment sells for at the end of its life, as a share of its price."),
           .unit = unit::share,
           .max = 1,
           .fallback = 0.1,
           .source = assumed});
    d.add(finance.start, {.key = "finance/start",
                          .label = TR("Start"),
                          .help = TR("The month that the horizon starts in and that cash is discounted to. Racks "
                                     "delivered before it are yours already."),
                          .whenUnset = TR("Earliest date"),
                          .since = 4});
}

void addCurrency(Describer<Plan>& d)
{
    const Finance& finance = d.sample.finance;
    std::vector<Choice> choices;
    for (const CurrencyInfo& currency : currencies())
        choices.push_back({currency.code, currency.name});
    const auto foreign = [](const void* plan) { return financeOf(plan).currency > Currency::Usd; };
    d.group(TR("Currency"));
    d.add(finance.currency, {.key = "finance/currency",
                             .label = TR("Currency"),
                             .help = TR("Every result is in it, and every amount that you type outside the catalogue."),
                             .choices = std::move(choices),
                             .fallback = "USD",
                             .since = 4});
    d.add(finance.exchangeRate, {.key = "finance/exchange_rate",
                                 .label = TR("For one US dollar"),
                                 .help = TR("The units of the currency that a dollar buys. Prices of the catalogue and "
                                            "the atlas, and estimates, convert at it."),
                                 .min = 0.01,
                                 .max = Coinage().perDollar,
                                 .whenUnset = TR("Not given"),
                                 .since = 4,
                                 .appliesTo = foreign});
}

void addRunningCosts(Describer<Plan>& d)
{
    const Finance& finance = d.sample.finance;
    const char* level = TR("Prices stay level");
    d.group(TR("Running costs"));
    d.add(finance.itMaintenanceShare,
          {.key = "finance/it_maintenance_share",
           .label = TR("IT upkeep"),
           .help = TR("Support and spares each year, as a share of the IT equipment's price."),
           .unit = unit::share,
           .max = 1,
           .fallback = 0.02,
           .source = TR("Estimate")});
    d.add(finance.facilityMaintenanceShare, {.key = "finance/facility_maintenance_share",
                                             .label = TR("Facility upkeep"),
                                             .help = TR("Maintenance each year, as a share of the facility's price."),
                                             .unit = unit::share,
                                             .max = 1,
                                             .fallback = 0.015,
                                             .source = TR("Estimate")});
    d.add(finance.insuranceShare,
          {.key = "finance/insurance_share",
           .label = TR("Insurance"),
           .help = TR("The premium each year, as a share of the price of IT equipment and facility."),
           .unit = unit::share,
           .max = 1,
           .fallback = 0.004,
           .source = TR("Estimate")});
    d.add(finance.softwarePerGpu, {.key = "finance/software_per_gpu_year",
                                   .label = TR("Software a GPU"),
                                   .help = TR("Licences and subscriptions for one GPU, a year."),
                                   .unit = unit::money,
                                   .max = 1e6,
                                   .fallback = 0.0,
                                   .source = TR("Open-source software"),
                                   .since = 4});
    d.add(finance.powerEscalation, {.key = "finance/power_escalation",
                                    .label = TR("Power price rise"),
                                    .help = TR("How much energy and demand charges rise each year of the cash flow."),
                                    .unit = unit::share,
                                    .min = -0.5,
                                    .max = 0.5,
                                    .fallback = 0.0,
                                    .source = level,
                                    .since = 4});
    d.add(finance.costEscalation, {.key = "finance/cost_escalation",
                                   .label = TR("Other prices' rise"),
                                   .help = TR("How much water, staff, upkeep, software, insurance, link leases and "
                                              "egress rise each year of the cash flow."),
                                   .unit = unit::share,
                                   .min = -0.5,
                                   .max = 0.5,
                                   .fallback = 0.0,
                                   .source = level,
                                   .since = 4});
}

void addRents(Describer<Plan>& d)
{
    const RentSettings& rent = d.sample.finance.rent;
    const char* byOnDemand = TR("By the on-demand rent");
    d.group(TR("Renting GPUs"));
    d.add(rent.onDemand,
          {.key = "finance/rent_per_gpu_hour",
           .label = TR("On-demand rent"),
           .help = TR(
               "The price of one GPU-hour, paid only while it is used. The break-even utilisation is set against it."),
           .unit = unit::perHour,
           .max = 1000,
           .whenUnset = TR("By GPU speed")});
    d.add(rent.reserved, {.key = "finance/reserved_per_gpu_hour",
                          .label = TR("Reserved rent"),
                          .help = TR("The price of one GPU-hour under a contract, paid whether it is used or not."),
                          .unit = unit::perHour,
                          .max = 1000,
                          .whenUnset = byOnDemand,
                          .since = 4});
    d.add(rent.reservedYears,
          {.key = "finance/reserved_term_years",
           .label = TR("Reserved term"),
           .help = TR("The reserved rent is fixed for so long, and then renews at the rent of that day."),
           .unit = unit::wholeYears,
           .min = 1,
           .max = 10,
           .fallback = 3.0,
           .source = assumed,
           .since = 4});
    d.add(rent.spot, {.key = "finance/spot_per_gpu_hour",
                      .label = TR("Spot rent"),
                      .help = TR("The price of one GPU-hour that the provider may interrupt."),
                      .unit = unit::perHour,
                      .max = 1000,
                      .whenUnset = byOnDemand,
                      .since = 4});
    d.add(rent.spotLostShare, {.key = "finance/spot_lost_share",
                               .label = TR("Spot hours lost"),
                               .help = TR("The share of the paid spot hours whose work is lost to interruptions."),
                               .unit = unit::share,
                               .max = 0.9,
                               .fallback = 0.2,
                               .source = guess,
                               .since = 4});
    d.add(rent.yearlyChange,
          {.key = "finance/rent_change",
           .label = TR("Rent trend"),
           .help = TR("How a GPU's rent moves each year; a fall is negative. It starts afresh with each refresh."),
           .unit = unit::share,
           .min = -0.9,
           .max = 0.5,
           .fallback = -0.1,
           .source = guess,
           .since = 4});
}

void addRevenue(Describer<Plan>& d)
{
    const RevenueSettings& revenue = d.sample.finance.revenue;
    d.group(TR("Revenue"));
    d.add(revenue.price, {.key = "finance/revenue_per_gpu_hour",
                          .label = TR("Sale price"),
                          .help = TR("What a sold GPU-hour earns. With it the plan has an IRR and a payback."),
                          .unit = unit::perHour,
                          .max = 1000,
                          .whenUnset = TR("No revenue"),
                          .since = 4});
    d.add(revenue.soldShare,
          {.key = "finance/sold_share",
           .label = TR("GPUs sold"),
           .help = TR("The share of the GPUs for sale that customers pay for, whether they use them or not."),
           .unit = unit::share,
           .max = 1,
           .whenUnset = TR("As utilisation"),
           .since = 4});
    d.add(revenue.spareShare, {.key = "finance/spare_share",
                               .label = TR("GPUs kept spare"),
                               .help = TR("The share of the GPUs that stand by for failed ones and are not for sale."),
                               .unit = unit::share,
                               .max = 1,
                               .fallback = 0.02,
                               .source = guess,
                               .since = 4});
    d.add(revenue.creditShare, {.key = "finance/outage_credit_share",
                                .label = TR("Outage credits"),
                                .help = TR("The share of the revenue that is refunded for outages."),
                                .unit = unit::share,
                                .max = 1,
                                .fallback = 0.01,
                                .source = guess,
                                .since = 4});
    d.add(revenue.yearlyChange,
          {.key = "finance/revenue_change",
           .label = TR("Price trend"),
           .help = TR("How the sale price moves each year; a fall is negative. It starts afresh with each refresh."),
           .unit = unit::share,
           .min = -0.9,
           .max = 0.5,
           .whenUnset = TR("As rents"),
           .since = 4});
}

void addTax(Describer<Plan>& d)
{
    const TaxSettings& tax = d.sample.finance.tax;
    const char* asLife = TR("As its life");
    const auto taxed = [](const void* plan) { return financeOf(plan).tax.rate > 0; };
    d.group(TR("Tax"));
    d.add(tax.rate, {.key = "finance/tax_rate",
                     .label = TR("Tax rate"),
                     .help = TR("On profit. It moves NPV, IRR, payback and peak cash; the TCO is before tax."),
                     .unit = unit::share,
                     .max = 0.9,
                     .fallback = 0.0,
                     .source = TR("Before tax"),
                     .since = 4});
    d.add(tax.depreciation, {.key = "finance/tax_depreciation",
                             .label = TR("IT depreciation"),
                             .help = TR("How IT equipment is written off for tax. The facility is written off in a "
                                        "straight line, and land not at all."),
                             .choices = {{"straight_line", TR("Straight line")},
                                         {"declining_balance", TR("Double declining balance")},
                                         {"immediate", TR("All at once")}},
                             .fallback = "straight_line",
                             .source = assumed,
                             .since = 4,
                             .appliesTo = taxed});
    d.add(tax.itYears, {.key = "finance/tax_it_years",
                        .label = TR("IT tax life"),
                        .help = TR("The years over which IT equipment is written off for tax."),
                        .unit = unit::wholeYears,
                        .min = 1,
                        .max = 30,
                        .whenUnset = asLife,
                        .since = 4,
                        .appliesTo = taxed});
    d.add(tax.facilityYears, {.key = "finance/tax_facility_years",
                              .label = TR("Facility tax life"),
                              .help = TR("The years over which buildings, plant and works are written off for tax."),
                              .unit = unit::wholeYears,
                              .min = 1,
                              .max = 60,
                              .whenUnset = asLife,
                              .since = 4,
                              .appliesTo = taxed});
    d.add(tax.losses,
          {.key = "finance/tax_losses",
           .label = TR("Tax losses"),
           .help = TR("Whether a loss lowers the tax on your other profits at once, or waits for this plan's own."),
           .choices = {{"offset", TR("Offset profits")}, {"carry_forward", TR("Carry forward")}},
           .fallback = "offset",
           .source = assumed,
           .since = 4,
           .appliesTo = taxed});
}

void addDebt(Describer<Plan>& d)
{
    const DebtSettings& debt = d.sample.finance.debt;
    const auto borrows = [](const void* plan) { return financeOf(plan).debt.share > 0; };
    d.group(TR("Debt"));
    d.add(debt.share,
          {.key = "finance/debt_share",
           .label = TR("Borrowed"),
           .help = TR(
               "The share of CapEx that is borrowed as it is paid. Debt moves only the equity IRR and the peak cash."),
           .unit = unit::share,
           .max = 1,
           .fallback = 0.0,
           .source = TR("No debt"),
           .since = 4});
    d.add(debt.rate, {.key = "finance/debt_rate",
                      .label = TR("Interest rate"),
                      .help = TR("Effective per year."),
                      .unit = unit::share,
                      .max = 1,
                      .fallback = 0.09,
                      .source = guess,
                      .since = 4,
                      .appliesTo = borrows});
    d.add(debt.years, {.key = "finance/debt_term_years",
                       .label = TR("Loan term"),
                       .help = TR("Each loan is repaid in level monthly payments over so long."),
                       .unit = unit::wholeYears,
                       .min = 1,
                       .max = 40,
                       .fallback = 5.0,
                       .source = assumed,
                       .since = 4,
                       .appliesTo = borrows});
}

} // namespace

void addFinanceFields(Describer<Plan>& d)
{
    addEssentials(d);
    addCurrency(d);
    addRunningCosts(d);
    addRents(d);
    addRevenue(d);
    addTax(d);
    addDebt(d);
}

} // namespace rackatlas
