#include "core/model/offer.h"

#include "core/model/describe.h"

namespace rackatlas {
namespace {

constexpr const char* guess = TR("Estimate");

void addRent(Describer<Offer>& d)
{
    const Offer& offer = d.sample;
    d.add(offer.price, {.key = "price_per_kw_month",
                        .label = TR("Rent"),
                        .help = TR("For a kW of IT design load in the contract's first year, without energy."),
                        .unit = unit::perKWMonth,
                        .max = 10'000,
                        .whenUnset = TR("By market")});
    d.add(offer.committed, {.key = "committed_kw",
                            .label = TR("Committed"),
                            .help = TR("The IT load that you commit to from the contract's start."),
                            .unit = unit::kW,
                            .max = 1e7,
                            .whenUnset = TR("As racks go live")});
    d.add(offer.takeOrPay, {.key = "take_or_pay_share",
                            .label = TR("Take-or-pay"),
                            .help = TR("The share of the commitment that is billed even while no rack uses it."),
                            .unit = unit::share,
                            .max = 1,
                            .fallback = 1.0,
                            .source = TR("All of it")});
    d.add(offer.escalator, {.key = "escalator",
                            .label = TR("Escalator"),
                            .help = TR("How much the rent rises on each anniversary."),
                            .unit = unit::share,
                            .min = -0.5,
                            .max = 0.5,
                            .fallback = 0.03,
                            .source = guess});
    d.add(offer.termYears, {.key = "term_years",
                            .label = TR("Term"),
                            .help = TR("The fit-out lasts as long. After it "
                                       "the rent goes on as before."),
                            .unit = unit::wholeYears,
                            .min = 1,
                            .max = 30,
                            .fallback = 10.0,
                            .source = guess});
    d.add(offer.freeMonths, {.key = "free_months",
                             .label = TR("Free months"),
                             .help = TR("The first months, in which no rent is due."),
                             .unit = unit::wholeMonths,
                             .max = 60,
                             .fallback = 0.0});
    d.add(offer.fitOut, {.key = "fit_out_cost",
                         .label = TR("Fit-out cost"),
                         .help = TR("What you pay once for cages, busway, pipes and installation."),
                         .unit = unit::money,
                         .max = 1e12,
                         .whenUnset = TR("By size")});
}

void addEnergy(Describer<Offer>& d)
{
    const Offer& offer = d.sample;
    const char* asSite = TR("The site's");
    d.add(offer.billedPue,
          {.key = "billed_pue",
           .label = TR("Billed PUE"),
           .help = TR("The energy billed for each kWh of IT energy. It replaces the cooling and loss models."),
           .min = 1,
           .max = 3,
           .whenUnset = asSite});
    d.add(offer.electricityPrice, {.key = "electricity_per_kwh",
                                   .label = TR("Power price"),
                                   .help = TR("What the provider charges for electricity."),
                                   .unit = unit::perKWh,
                                   .max = 10,
                                   .whenUnset = asSite});
}

} // namespace

const Schema& OfferStep::schema()
{
    static const Schema schema = [] {
        Describer<OfferStep> d("offer_steps", TR("commitment step"));
        d.add(d.sample.capacity, {.key = "kw",
                                  .label = TR("Added load"),
                                  .help = TR("On top of the first commitment and the other steps."),
                                  .unit = unit::kW,
                                  .max = 1e7,
                                  .required = true});
        d.add(d.sample.from, {.key = "from",
                              .label = TR("From"),
                              .help = TR("The month from which it is committed."),
                              .required = true});
        return d.finish();
    }();
    return schema;
}

const Schema& Offer::schema()
{
    static const Schema schema = [] {
        Describer<Offer> d("offers", TR("offer"));
        d.addName(d.sample.name);
        d.add(d.sample.chosen,
              {.key = "chosen",
               .label = TR("Chosen"),
               .help = TR("A colocated site pays by the first offer that is chosen, or else by its first.")});
        addRent(d);
        addEnergy(d);
        d.add(d.sample.start, {.key = "start",
                               .label = TR("Start"),
                               .help = TR("The month in which the contract begins. No rack goes live before it."),
                               .whenUnset = TR("With the first racks")});
        d.addList(d.sample.steps, "steps", 100, 4);
        return d.finish();
    }();
    return schema;
}

} // namespace rackatlas
