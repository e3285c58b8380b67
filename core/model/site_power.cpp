#include "core/model/site_fields.h"

namespace rackatlas {
namespace {

constexpr const char* byTier = TR("By Tier");

std::vector<Choice> redundancies()
{
    return {{"n", TR("N")}, {"n_plus_1", TR("N+1")}, {"4_to_make_3", TR("4 to make 3")}, {"2n", TR("2N")}};
}

void addSupply(Describer<Site>& d)
{
    const Site& site = d.sample;
    d.group(TR("Power supply"));
    d.add(site.powerReady, {.key = "power_ready",
                            .label = TR("Power ready"),
                            .help = TR("The month in which the grid connection goes live, such as 2027-06. Under a "
                                       "colocation offer, the offer's start counts instead."),
                            .whenUnset = TR("Already"),
                            .since = 2});
    d.add(site.gridCarbon, {.key = "carbon_g_per_kwh",
                            .label = TR("Grid carbon"),
                            .help = TR("CO₂e emitted for each kWh that the site draws from the grid."),
                            .unit = unit::gPerKWh,
                            .max = 2000,
                            .whenUnset = TR("From the atlas")});
    d.add(site.power.powerFactor, {.key = "power_factor",
                                   .label = TR("Site power factor"),
                                   .help = TR("Megawatts for each MVA at the grid connection."),
                                   .min = 0.5,
                                   .max = 1,
                                   .fallback = 0.95,
                                   .source = TR("Estimate; grid codes usually ask for it"),
                                   .since = 2});
    d.add(site.meteredLoad, {.key = "metered_it_kw",
                             .label = TR("Metered IT load"),
                             .help = TR("The average that meters show, with other tenants'. It replaces the modelled "
                                        "average; the design load still sizes things."),
                             .unit = unit::kW,
                             .min = 0.1,
                             .max = 1e8,
                             .whenUnset = TR("Modelled"),
                             .since = 2});
}

void addResilience(Describer<Site>& d)
{
    const PowerSettings& power = d.sample.power;
    const char* bySize = TR("By size");
    d.group(TR("Resilience"));
    d.add(power.tier, {.key = "tier",
                       .label = TR("Tier"),
                       .help = TR("It presets the redundancies below, and through them losses and cost. III can be "
                                  "maintained while it runs; IV also rides through any one fault."),
                       .choices = {{"I", TR("I, basic")},
                                   {"II", TR("II, spare units")},
                                   {"III", TR("III, maintainable")},
                                   {"IV", TR("IV, fault tolerant")}},
                       .fallback = "III",
                       .source = TR("Planning assumption"),
                       .since = 2});
    d.add(power.upsRedundancy, {.key = "ups_redundancy",
                                .label = TR("UPS redundancy"),
                                .help = TR("Spare UPS and transformer capacity. It idles, so it raises the losses."),
                                .choices = redundancies(),
                                .whenUnset = byTier});
    d.add(power.generatorRedundancy, {.key = "generator_redundancy",
                                      .label = TR("Generator spares"),
                                      .help = TR("Spare standby generators."),
                                      .choices = redundancies(),
                                      .whenUnset = byTier,
                                      .since = 2});
    d.add(power.coolingRedundancy, {.key = "cooling_redundancy",
                                    .label = TR("Cooling spares"),
                                    .help = TR("Spare chillers, coolers, air handlers and CDUs."),
                                    .choices = redundancies(),
                                    .whenUnset = byTier,
                                    .since = 2});
    d.add(power.upsShare,
          {.key = "ups_share",
           .label = TR("Load on UPS"),
           .help = TR("The share of the IT load that a UPS carries. Training halls often leave their GPUs off it."),
           .unit = unit::share,
           .max = 1,
           .fallback = 1.0,
           .source = TR("All of it"),
           .since = 2});
    d.add(power.generatorShare, {.key = "generator_share",
                                 .label = TR("Load on generators"),
                                 .help = TR("The share of the peak load that standby generators can carry."),
                                 .unit = unit::share,
                                 .max = 1,
                                 .fallback = 1.0,
                                 .source = TR("All of it"),
                                 .since = 2});
    d.add(power.upsUnit, {.key = "ups_unit_kw",
                          .label = TR("UPS unit"),
                          .help = TR("The size that UPS are counted in."),
                          .unit = unit::kW,
                          .min = 1,
                          .max = 100'000,
                          .whenUnset = bySize,
                          .since = 2});
    d.add(power.generatorUnit, {.key = "generator_unit_kw",
                                .label = TR("Generator unit"),
                                .help = TR("The size that generators are counted in."),
                                .unit = unit::kW,
                                .min = 1,
                                .max = 1e6,
                                .whenUnset = bySize,
                                .since = 2});
}

void addSwing(Describer<Site>& d)
{
    const PowerSettings& power = d.sample.power;
    d.group(TR("Training power swing"));
    d.add(power.trainingShare, {.key = "swing/training_share",
                                .label = TR("GPUs in step"),
                                .help = TR("The share of the GPUs that one synchronised job uses."),
                                .unit = unit::share,
                                .max = 1,
                                .whenUnset = TR("As utilisation"),
                                .since = 2});
    d.add(power.swingShare,
          {.key = "swing/depth_share",
           .label = TR("Depth of the dip"),
           .help = TR("How far the draw falls from busy towards idle while the job communicates or saves."),
           .unit = unit::share,
           .max = 1,
           .fallback = 0.6,
           .source = TR("Estimate"),
           .since = 2});
    d.add(power.ramp, {.key = "swing/ramp_mw_per_min",
                       .label = TR("Ramp allowed"),
                       .help = TR("How fast the utility lets the site's draw change."),
                       .unit = unit::mwPerMinute,
                       .min = 0.01,
                       .max = 10'000,
                       .fallback = 10.0,
                       .source = TR("Estimate; the connection agreement states it"),
                       .since = 2});
    d.add(power.battery, {.key = "swing/battery",
                          .label = TR("Buy the battery"),
                          .help = TR("Adds the battery that smooths the swing to the grid works."),
                          .fallback = false,
                          .since = 2});
}

} // namespace

void addPowerFields(Describer<Site>& d)
{
    addSupply(d);
    addResilience(d);
    addSwing(d);
}

const Schema& GridStep::schema()
{
    static const Schema schema = [] {
        Describer<GridStep> d("grid_steps", TR("grid step"));
        d.add(d.sample.capacity, {.key = "mw",
                                  .label = TR("Added power"),
                                  .help = TR("On top of the connection and the other steps."),
                                  .unit = unit::megawatts,
                                  .max = 100'000,
                                  .required = true});
        d.add(d.sample.ready, {.key = "ready",
                               .label = TR("Ready"),
                               .help = TR("The month in which it goes live."),
                               .whenUnset = TR("No date yet")});
        d.add(d.sample.cost, {.key = "cost",
                              .label = TR("Cost"),
                              .help = TR("What the utility charges for it."),
                              .unit = unit::money,
                              .max = 1e12,
                              .whenUnset = TR("By size")});
        return d.finish();
    }();
    return schema;
}

const Schema& Supply::schema()
{
    static const Schema schema = [] {
        Describer<Supply> d("supplies", TR("supply"));
        const Supply& supply = d.sample;
        const char* byKind = TR("By kind");
        d.addName(supply.name);
        d.add(supply.kind, {.key = "kind",
                            .label = TR("Kind"),
                            .help = TR("It sets the defaults, and how the output varies."),
                            .choices = {{"gas", TR("Gas")},
                                        {"nuclear", TR("Nuclear")},
                                        {"solar", TR("Solar")},
                                        {"wind", TR("Wind")},
                                        {"hydro", TR("Hydro")}},
                            .required = true});
        d.add(supply.capacity, {.key = "mw",
                                .label = TR("Rated power"),
                                .help = TR("What it gives at most."),
                                .unit = unit::megawatts,
                                .max = 100'000,
                                .required = true});
        d.add(supply.price, {.key = "price_per_kwh",
                             .label = TR("Price"),
                             .help = TR("All in, with the plant's capital, for each kWh that the site uses."),
                             .unit = unit::perKWh,
                             .max = 10,
                             .whenUnset = byKind});
        d.add(supply.carbon, {.key = "carbon_g_per_kwh",
                              .label = TR("Carbon"),
                              .help = TR("CO₂e for each kWh, over the life cycle."),
                              .unit = unit::gPerKWh,
                              .max = 2000,
                              .whenUnset = byKind});
        d.add(supply.capacityFactor, {.key = "capacity_factor",
                                      .label = TR("Capacity factor"),
                                      .help = TR("What it can give over a year, as a share of its rated power."),
                                      .unit = unit::share,
                                      .min = 0.01,
                                      .max = 1,
                                      .whenUnset = byKind});
        d.add(supply.firmShare, {.key = "firm_share",
                                 .label = TR("Firm share"),
                                 .help = TR("The share of its rated power that can be counted on in the peak hour."),
                                 .unit = unit::share,
                                 .max = 1,
                                 .whenUnset = byKind});
        d.add(supply.ready, {.key = "ready",
                             .label = TR("Ready"),
                             .help = TR("The month in which it goes live."),
                             .whenUnset = TR("From the start")});
        return d.finish();
    }();
    return schema;
}

} // namespace rackatlas
