#include "core/model/site_fields.h"

namespace rackatlas {
namespace {

void addTerritory(Describer<Site>& d)
{
    const Place& place = d.sample.place;
    const char* taken = TR("Where the atlas was read. If the site stands elsewhere, it is read again.");
    d.add(place.at.lat, {.key = "place/lat",
                         .label = TR("Read at latitude"),
                         .help = taken,
                         .unit = unit::degrees,
                         .min = -90,
                         .max = 90});
    d.add(place.at.lon, {.key = "place/lon",
                         .label = TR("Read at longitude"),
                         .help = taken,
                         .unit = unit::degrees,
                         .min = -180,
                         .max = 180});
    d.add(place.territory.country,
          {.key = "place/country", .label = TR("Country code"), .help = TR("ISO 3166-1 alpha-2.")});
    d.add(place.territory.countryName,
          {.key = "place/country_name", .label = TR("Country"), .help = TR("At sea, the nearest one.")});
    d.add(place.territory.state,
          {.key = "place/state", .label = TR("State code"), .help = TR("ISO 3166-2, where known.")});
    d.add(place.territory.stateName,
          {.key = "place/state_name", .label = TR("State or province"), .help = TR("Where known.")});
    d.add(place.territory.offshore,
          {.key = "place/offshore", .label = TR("At sea"), .help = TR("The site lies well out to sea.")});
    d.add(place.elevation, {.key = "place/elevation_m",
                            .label = TR("Elevation"),
                            .help = TR("It sets the air pressure."),
                            .unit = unit::m,
                            .min = -450,
                            .max = 9000});
}

void addClimateAndMarket(Describer<Site>& d)
{
    const Climate& climate = d.sample.place.climate;
    const Market& market = d.sample.place.market;
    const char* byMonth = TR("For each month, January first.");
    const char* origin = TR("Where the figure comes from.");
    const char* unlessTyped = TR("Used unless the site has its own.");
    d.add(climate.level, {.key = "place/climate_level",
                          .label = TR("Climate"),
                          .help = TR("How well the climate is known."),
                          .choices = {{"normals", TR("Normals of a nearby metro")},
                                      {"estimate", TR("Estimate from a global model")}}});
    d.add(climate.source, {.key = "place/climate_source", .label = TR("Climate source"), .help = origin});
    d.add(climate.meanC, {.key = "place/monthly_mean_c",
                          .label = TR("Monthly mean temperature"),
                          .help = byMonth,
                          .unit = unit::degreesC,
                          .min = -90,
                          .max = 50});
    d.add(
        climate.dailyRangeK,
        {.key = "place/daily_range_k", .label = TR("Daily range"), .help = byMonth, .unit = unit::kelvins, .max = 30});
    d.add(climate.dewPointC, {.key = "place/dew_point_c",
                              .label = TR("Dew point"),
                              .help = byMonth,
                              .unit = unit::degreesC,
                              .min = -110,
                              .max = 35});
    d.add(climate.designDryBulb, {.key = "place/extreme_dry_bulb_c",
                                  .label = TR("Extreme dry bulb"),
                                  .help = TR("The hottest hour in about twenty years, where known."),
                                  .unit = unit::degreesC,
                                  .min = -60,
                                  .max = 65});
    d.add(market.electricity.value, {.key = "place/electricity_per_kwh",
                                     .label = TR("Local power price"),
                                     .help = unlessTyped,
                                     .unit = unit::dollarsPerKWh,
                                     .max = 10});
    d.add(market.electricity.source,
          {.key = "place/electricity_source", .label = TR("Power price source"), .help = origin});
    d.add(market.carbon.value, {.key = "place/carbon_g_per_kwh",
                                .label = TR("Local grid carbon"),
                                .help = unlessTyped,
                                .unit = unit::gPerKWh,
                                .max = 2000});
    d.add(market.carbon.source, {.key = "place/carbon_source", .label = TR("Grid carbon source"), .help = origin});
    d.add(market.building.value, {.key = "place/building_cost_per_mw",
                                  .label = TR("Local building cost"),
                                  .help = unlessTyped,
                                  .unit = unit::dollarsPerMW,
                                  .max = 1e9});
    d.add(market.building.source,
          {.key = "place/building_cost_source", .label = TR("Building cost source"), .help = origin});
    d.add(d.sample.place.toLargeCity,
          {.key = "place/large_city_km",
           .label = TR("To a large city"),
           .help = TR("The distance to the nearest city of half a million people. Staff cost more far from one."),
           .unit = unit::km,
           .max = 20'100,
           .since = 5});
}

} // namespace

void addPlaceFields(Describer<Site>& d)
{
    d.snapshotGroup(TR("Reference data"));
    addTerritory(d);
    addClimateAndMarket(d);
}

} // namespace rackatlas
