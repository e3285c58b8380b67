#include "core/model/site_fields.h"

namespace rackatlas {
namespace {

constexpr const char* estimated = TR("Estimated");
constexpr const char* asPlan = TR("The plan's");

/// The largest quotes, in dollars.
constexpr double mostCapital = 1e12;
constexpr double mostYearly = 1e11;

Tenure tenureOf(const void* site)
{
    return static_cast<const Site*>(site)->heldAs();
}

bool built(const void* site)
{
    return isBuilt(tenureOf(site));
}

bool colocated(const void* site)
{
    return tenureOf(site) == Tenure::Colocated;
}

bool rented(const void* site)
{
    return isRented(tenureOf(site));
}

bool ownsRacks(const void* site)
{
    return !rented(site);
}

void addPrices(Describer<Site>& d)
{
    const Site& site = d.sample;
    d.group(TR("Prices"));
    d.add(site.facilityCost, {.key = "facility_cost_per_mw",
                              .label = TR("Building cost"),
                              .help = TR("Building, power and cooling plant, for each MW of IT design load."),
                              .unit = unit::perMW,
                              .max = 1e9,
                              .whenUnset = TR("From the atlas"),
                              .appliesTo = built});
    d.add(site.demandCharge,
          {.key = "demand_charge_per_kw_month",
           .label = TR("Demand charge"),
           .help = TR("What the utility bills each month for a kW of peak grid load, on top of the power price."),
           .unit = unit::perKWMonth,
           .max = 1000,
           .fallback = 0.0,
           .source = TR("The atlas's power price is all in"),
           .since = 4,
           .appliesTo = ownsRacks});
    d.add(site.waterPrice, {.key = "water_per_m3",
                            .label = TR("Water price"),
                            .help = TR("Supply, treatment and sewerage."),
                            .unit = unit::perM3,
                            .max = 1000,
                            .whenUnset = estimated,
                            .appliesTo = built});
    d.add(site.egress, {.key = "egress_tb_per_month",
                        .label = TR("Egress a month"),
                        .help = TR("The data that leaves the site over the internet and is billed by volume."),
                        .unit = unit::terabytes,
                        .max = 1e8,
                        .fallback = 0.0,
                        .since = 4});
    d.add(site.egressPrice, {.key = "egress_per_tb",
                             .label = TR("Egress price a TB"),
                             .help = TR("What sending one TB costs."),
                             .unit = unit::money,
                             .max = 1000,
                             .whenUnset = estimated,
                             .since = 4});
    d.add(
        site.onDemandRent,
        {.key = "rent_per_gpu_hour",
         .label = TR("On-demand rent"),
         .help = TR("For an hour of this site's kind of GPU. Unless the site is rented so, owning is set against it."),
         .unit = unit::perHour,
         .max = 1000,
         .whenUnset = asPlan,
         .since = 4});
    d.add(site.reservedRent, {.key = "reserved_per_gpu_hour",
                              .label = TR("Reserved rent"),
                              .help = TR("For an hour of this site's kind of GPU, paid whether it is used or not."),
                              .unit = unit::perHour,
                              .max = 1000,
                              .whenUnset = asPlan,
                              .since = 4});
    d.add(site.spotRent, {.key = "spot_per_gpu_hour",
                          .label = TR("Spot rent"),
                          .help = TR("For an hour of this site's kind of GPU that the provider may interrupt."),
                          .unit = unit::perHour,
                          .max = 1000,
                          .whenUnset = asPlan,
                          .since = 4});
    d.add(site.rentYears, {.key = "reserved_term_years",
                           .label = TR("Reserved term"),
                           .help = TR("The rent is fixed for so long, and then renews at the rent of that day."),
                           .unit = unit::wholeYears,
                           .min = 1,
                           .max = 10,
                           .whenUnset = asPlan,
                           .since = 4});
    d.add(site.salePrice, {.key = "revenue_per_gpu_hour",
                           .label = TR("Sale price"),
                           .help = TR("What a sold GPU-hour of this site earns."),
                           .unit = unit::perHour,
                           .max = 1000,
                           .whenUnset = asPlan,
                           .since = 4});
}

/// A total that is estimated unless it is typed.
void addQuote(Describer<Site>& d, double most, const std::optional<Money>& member, std::string_view key,
              const char* label, const char* help, bool (*appliesTo)(const void*) = nullptr)
{
    d.add(member, {.key = key,
                   .label = label,
                   .help = help,
                   .unit = unit::money,
                   .max = most,
                   .whenUnset = estimated,
                   .since = 4,
                   .appliesTo = appliesTo});
}

void addCapitalQuotes(Describer<Site>& d)
{
    const Quotes& quotes = d.sample.quotes;
    const char* listed = TR("Catalogue prices");
    d.group(TR("Quotes for CapEx"));
    d.add(quotes.compute, {.key = "quotes/compute",
                           .label = TR("Compute"),
                           .help = TR("All the compute racks."),
                           .unit = unit::money,
                           .max = mostCapital,
                           .whenUnset = listed,
                           .since = 4,
                           .appliesTo = ownsRacks});
    d.add(quotes.network, {.key = "quotes/network",
                           .label = TR("Network"),
                           .help = TR("All the switches, optics and cables."),
                           .unit = unit::money,
                           .max = mostCapital,
                           .whenUnset = listed,
                           .since = 4,
                           .appliesTo = ownsRacks});
    d.add(quotes.storage, {.key = "quotes/storage",
                           .label = TR("Storage"),
                           .help = TR("All the storage servers."),
                           .unit = unit::money,
                           .max = mostCapital,
                           .whenUnset = listed,
                           .since = 4,
                           .appliesTo = ownsRacks});
    addQuote(d, mostCapital, quotes.facility, "quotes/facility", TR("Facility"),
             TR("Building, power and cooling plant in all. It beats a building cost for each MW."), built);
    d.add(quotes.grid, {.key = "grid_works_cost",
                        .label = TR("Grid works"),
                        .help = TR("The substation and the first connection. Grid steps have costs of their own."),
                        .unit = unit::money,
                        .max = mostCapital,
                        .whenUnset = TR("By size"),
                        .appliesTo = built});
    d.add(quotes.land, {.key = "land_cost",
                        .label = TR("Land"),
                        .help = TR("The price of the land."),
                        .unit = unit::money,
                        .max = mostCapital,
                        .whenUnset = TR("By size"),
                        .appliesTo = built});
    addQuote(d, mostCapital, quotes.works, "quotes/works", TR("Upgrade works"), TR("All the works in the halls."),
             ownsRacks);
    addQuote(d, mostCapital, quotes.fitOut, "quotes/fit_out", TR("Fit-out"), TR("It beats the offer's."), colocated);
    addQuote(d, mostCapital, quotes.linkSetup, "quotes/link_setup", TR("Link set-up"),
             TR("The site's part of what its links cost once."));
}

void addRunningQuotes(Describer<Site>& d)
{
    const Quotes& quotes = d.sample.quotes;
    d.group(TR("Quotes for a year"));
    addQuote(d, mostYearly, quotes.energy, "quotes/energy_per_year", TR("Energy"),
             TR("At the site's utilisation, without demand charges."), ownsRacks);
    addQuote(d, mostYearly, quotes.demandCharges, "quotes/demand_charges_per_year", TR("Demand charges"),
             TR("What the utility bills for the peak load."), ownsRacks);
    addQuote(d, mostYearly, quotes.water, "quotes/water_per_year", TR("Water"), TR("At the site's utilisation."),
             built);
    addQuote(d, mostYearly, quotes.colocation, "quotes/colocation_per_year", TR("Colocation"),
             TR("The rent with every rack in service, at the first year's price."), colocated);
    addQuote(d, mostYearly, quotes.rent, "quotes/rent_per_year", TR("Rented GPUs"),
             TR("At the site's utilisation and the first year's price."), rented);
    d.add(quotes.staff, {.key = "staff_cost_per_year",
                         .label = TR("Staff"),
                         .help = TR("Everyone who runs the site, with overheads."),
                         .unit = unit::money,
                         .max = mostYearly,
                         .whenUnset = TR("By size"),
                         .appliesTo = ownsRacks});
    addQuote(d, mostYearly, quotes.maintenance, "quotes/maintenance_per_year", TR("Maintenance"),
             TR("Of IT equipment and facility."), ownsRacks);
    addQuote(d, mostYearly, quotes.software, "quotes/software_per_year", TR("Software"),
             TR("Licences and subscriptions."));
    addQuote(d, mostYearly, quotes.insurance, "quotes/insurance_per_year", TR("Insurance"),
             TR("For IT equipment and facility."), ownsRacks);
    addQuote(d, mostYearly, quotes.links, "quotes/links_per_year", TR("Link leases"),
             TR("The site's part of its links' leases."));
    addQuote(d, mostYearly, quotes.egress, "quotes/egress_per_year", TR("Egress"), TR("Data that leaves the site."));
}

} // namespace

void addDateFields(Describer<Site>& d)
{
    const Site& site = d.sample;
    d.group(TR("Dates"));
    d.add(site.constructionMonths,
          {.key = "construction_months",
           .label = TR("Construction"),
           .help = TR("The months over which a hall is built and paid for, up to the month in which it is ready."),
           .unit = unit::wholeMonths,
           .max = 120,
           .whenUnset = TR("By how it is built"),
           .since = 4,
           .appliesTo = built});
    d.add(site.delivery,
          {.key = "delivery",
           .label = TR("Racks delivered"),
           .help = TR("The month in which the racks arrive and are paid for, unless a hall or a row names its own."),
           .whenUnset = TR("When they have power"),
           .since = 4});
    d.add(site.rampMonths,
          {.key = "ramp_months",
           .label = TR("Ramp"),
           .help = TR("The months in which use rises from none to the site's utilisation once racks are live."),
           .unit = unit::wholeMonths,
           .max = 120,
           .fallback = 0.0,
           .source = TR("Full use at once"),
           .since = 4});
    d.add(site.itLife, {.key = "it_life_years",
                        .label = TR("IT life"),
                        .help = TR("The site's racks, network and storage are sold and bought again after this time."),
                        .unit = unit::years,
                        .min = 1,
                        .max = 30,
                        .whenUnset = asPlan,
                        .since = 4,
                        .appliesTo = ownsRacks});
}

void addCostFields(Describer<Site>& d)
{
    addPrices(d);
    addCapitalQuotes(d);
    addRunningQuotes(d);
}

} // namespace rackatlas
