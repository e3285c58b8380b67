#include "core/model/site.h"

#include "core/model/describe_undrawn.h"

namespace rackatlas {
namespace {

void addEssentials(Describer<Site>& d)
{
    const Site& site = d.sample;
    d.addName(site.name);
    d.add(site.gridCapacity, {.key = "grid_mw",
                              .label = TR("Grid connection"),
                              .help = TR("What the site may draw. Left empty, the connection is sized to fit."),
                              .unit = unit::megawatts,
                              .max = 100'000,
                              .whenUnset = TR("Sized to fit")});
    d.add(site.electricityPrice, {.key = "electricity_per_kwh",
                                  .label = TR("Power price"),
                                  .help = TR("The all-in price of electricity."),
                                  .unit = unit::perKWh,
                                  .max = 10,
                                  .whenUnset = TR("From the atlas")});
    d.add(site.heatRejection,
          {.key = "heat_rejection",
           .label = TR("Heat rejection"),
           .help = TR("How heat leaves the site. Chillers help in the hours that are too warm for it."),
           .choices = {{"dry_cooler", TR("Dry coolers")}, {"tower", TR("Cooling towers")}},
           .fallback = "dry_cooler",
           .source = TR("They need no water permit")});
    d.add(site.utilization, {.key = "utilization",
                             .label = TR("Utilisation"),
                             .help = TR("The share of GPU-hours that do work."),
                             .unit = unit::share,
                             .max = 1,
                             .fallback = 0.8,
                             .source = TR("Planning assumption")});
}

void addPowerSupply(Describer<Site>& d)
{
    const Site& site = d.sample;
    d.group(TR("Power supply"));
    d.add(site.upsRedundancy,
          {.key = "ups_redundancy",
           .label = TR("UPS redundancy"),
           .help = TR("Spare UPS and transformer capacity. It idles, so it raises the losses."),
           .choices = {{"n", TR("N")}, {"n_plus_1", TR("N+1")}, {"4_to_make_3", TR("4 to make 3")}, {"2n", TR("2N")}},
           .fallback = "n_plus_1",
           .source = TR("Planning assumption")});
    d.add(site.gridCarbon, {.key = "carbon_g_per_kwh",
                            .label = TR("Grid carbon"),
                            .help = TR("CO₂e emitted for each kWh that the site draws."),
                            .unit = unit::gPerKWh,
                            .max = 2000,
                            .whenUnset = TR("From the atlas")});
}

void addCooling(Describer<Site>& d)
{
    const Site& site = d.sample;
    d.group(TR("Cooling"));
    d.add(site.airSupply, {.key = "air_supply_c",
                           .label = TR("Supply air"),
                           .help = TR("Air at the racks' inlets. Warmer air needs the chillers less."),
                           .unit = unit::degreesC,
                           .min = 10,
                           .max = 45,
                           .fallback = 25.0,
                           .source = TR("ASHRAE recommends 18 to 27 °C")});
    d.add(site.coolantSupply, {.key = "coolant_supply_c",
                               .label = TR("Supply coolant"),
                               .help = TR("Coolant entering the cold plates. Warmer coolant needs the chillers less."),
                               .unit = unit::degreesC,
                               .min = 5,
                               .max = 60,
                               .fallback = 35.0,
                               .source = TR("A GB300 NVL72 takes 25 to 45 °C")});
    d.add(site.designDryBulb, {.key = "design_dry_bulb_c",
                               .label = TR("Design dry bulb"),
                               .help = TR("The air temperature that the plant and the grid connection are sized on."),
                               .unit = unit::degreesC,
                               .min = -60,
                               .max = 65,
                               .whenUnset = TR("From the climate")});
    d.add(site.designWetBulb, {.key = "design_wet_bulb_c",
                               .label = TR("Design wet bulb"),
                               .help = TR("The wet-bulb temperature that towers are sized on."),
                               .unit = unit::degreesC,
                               .min = -60,
                               .max = 40,
                               .whenUnset = TR("From the climate")});
    d.add(site.fixedPue, {.key = "fixed_pue",
                          .label = TR("Fixed PUE"),
                          .help = TR("A contracted or metered PUE. It replaces the cooling and loss models."),
                          .min = 1,
                          .max = 5,
                          .whenUnset = TR("Modelled")});
    d.add(site.fixedWue,
          {.key = "fixed_wue_l_per_kwh",
           .label = TR("Fixed WUE"),
           .help = TR("A contracted or metered WUE. With a fixed PUE and no fixed WUE, water is unknown."),
           .unit = unit::litresPerKWh,
           .max = 20,
           .whenUnset = TR("Modelled")});
}

void addPlant(Describer<Site>& d)
{
    const PlantSettings& plant = d.sample.plant;
    const char* estimate = TR("Estimate of usual design practice");
    const char* byPlant = TR("By heat rejection");
    d.group(TR("Plant details"));
    d.add(plant.airRise, {.key = "plant/air_rise_k",
                          .label = TR("Air rise"),
                          .help = TR("How much the air warms through the racks, which sets the airflow."),
                          .unit = unit::kelvins,
                          .min = 4,
                          .max = 30,
                          .fallback = 12.0,
                          .source = TR("A DGX H100 is planned at 157 cfm per kW, which is 11 to 12 K")});
    d.add(plant.fanPressure, {.key = "plant/fan_pressure_pa",
                              .label = TR("Fan pressure"),
                              .help = TR("What the air handlers' fans work against at design flow."),
                              .unit = unit::pascals,
                              .max = 3000,
                              .fallback = 400.0,
                              .source = estimate});
    d.add(plant.coilApproach, {.key = "plant/coil_approach_k",
                               .label = TR("Coil approach"),
                               .help = TR("How much colder than the supply air its water must be."),
                               .unit = unit::kelvins,
                               .max = 20,
                               .fallback = 6.0,
                               .source = estimate});
    d.add(plant.cduApproach, {.key = "plant/cdu_approach_k",
                              .label = TR("CDU approach"),
                              .help = TR("How much colder than the coolant the facility's water must be."),
                              .unit = unit::kelvins,
                              .max = 20,
                              .fallback = 4.0,
                              .source = TR("The rating point of a Vertiv XDU1350")});
    d.add(plant.waterRise, {.key = "plant/water_rise_k",
                            .label = TR("Water rise"),
                            .help = TR("How much water and coolant warm before they return, which sets their flow."),
                            .unit = unit::kelvins,
                            .min = 2,
                            .max = 30,
                            .fallback = 10.0,
                            .source = estimate});
    d.add(plant.pumpHead, {.key = "plant/pump_head_kpa",
                           .label = TR("Pump head"),
                           .help = TR("What the pumps of each circuit work against at design flow."),
                           .unit = unit::kPa,
                           .max = 1500,
                           .fallback = 250.0,
                           .source = TR("A Vertiv XDU1350 gives 244 kPa at its rated flow")});
    d.add(plant.coolerApproach,
          {.key = "plant/cooler_approach_k",
           .label = TR("Cooler approach"),
           .help = TR("How near the water gets to the dry bulb in a dry cooler, or to the wet bulb in a tower."),
           .unit = unit::kelvins,
           .min = 1,
           .max = 25,
           .whenUnset = byPlant});
    d.add(plant.coolerFanShare,
          {.key = "plant/cooler_fan_share",
           .label = TR("Cooler fans"),
           .help = TR("The outdoor fans' power at full speed, as a share of the heat that they reject."),
           .unit = unit::share,
           .max = 0.2,
           .whenUnset = byPlant});
    d.add(plant.carnotShare, {.key = "plant/chiller_carnot_share",
                              .label = TR("Chiller efficiency"),
                              .help = TR("The chillers' COP as a share of Carnot's, at their rated lift and above it."),
                              .unit = unit::share,
                              .min = 0.2,
                              .max = 0.9,
                              .whenUnset = byPlant});
    d.add(plant.maxCop, {.key = "plant/chiller_max_cop",
                         .label = TR("Highest COP"),
                         .help = TR("Compressors need some lift, so the COP stops rising here."),
                         .min = 2,
                         .max = 30,
                         .fallback = 10.0,
                         .source = estimate});
    d.add(plant.towerCycles, {.key = "plant/tower_cycles",
                              .label = TR("Tower cycles"),
                              .help = TR("Cycles of concentration: how often water is reused before it is blown down."),
                              .min = 1.5,
                              .max = 30,
                              .fallback = 4.0,
                              .source = estimate});
}

void addFabricAndStorage(Describer<Site>& d)
{
    const Site& site = d.sample;
    d.group(TR("Fabric and storage"));
    d.add(site.fabric.topology, {.key = "fabric/topology",
                                 .label = TR("Topology"),
                                 .help = TR("Rail-optimised is a full Clos whose leaves each serve one GPU rank. "
                                            "Rail-only drops the links between rails."),
                                 .choices = {{"fat_tree", TR("Fat tree")},
                                             {"rail_optimized", TR("Rail-optimised")},
                                             {"rail_only", TR("Rail-only")},
                                             {"none", TR("No fabric")}},
                                 .fallback = "rail_optimized",
                                 .source = TR("As in NVIDIA's DGX SuperPOD")});
    d.add(site.fabric.switchId,
          {.key = "fabric/switch",
           .label = TR("Switch"),
           .help = TR("The switch of every tier. Left empty, it is the usual one of the rack type with the most GPUs."),
           .refersTo = catalog_key::switches,
           .whenUnset = TR("Suits the racks")});
    d.add(site.fabric.oversubscription, {.key = "fabric/oversubscription",
                                         .label = TR("Oversubscription"),
                                         .help = TR("A leaf's ports to GPUs for each of its uplinks."),
                                         .min = 1,
                                         .max = 32,
                                         .fallback = 1.0,
                                         .source = TR("Non-blocking")});
    d.add(site.storage.throughputPerGpu, {.key = "storage/gb_per_s_per_gpu",
                                          .label = TR("Reads per GPU"),
                                          .help = TR("The storage throughput to provide for each GPU."),
                                          .unit = unit::gigabytesPerSecond,
                                          .max = 100,
                                          .fallback = 0.5,
                                          .source = TR("Estimate for training")});
    d.add(site.storage.capacityPerGpu, {.key = "storage/tb_per_gpu",
                                        .label = TR("Storage per GPU"),
                                        .help = TR("The usable capacity to provide for each GPU."),
                                        .unit = unit::terabytes,
                                        .max = 1000,
                                        .fallback = 4.0,
                                        .source = TR("Estimate for training")});
    d.add(site.storage.serverId, {.key = "storage/server",
                                  .label = TR("Storage server"),
                                  .help = TR("The unit that storage is bought in."),
                                  .refersTo = catalog_key::storageServers,
                                  .fallback = "nvme-2u"});
}

void addCosts(Describer<Site>& d)
{
    const Site& site = d.sample;
    const char* bySize = TR("By size");
    d.group(TR("Costs"));
    d.add(site.facilityCost, {.key = "facility_cost_per_mw",
                              .label = TR("Building cost"),
                              .help = TR("Building, power and cooling plant, for each MW of IT design load."),
                              .unit = unit::perMW,
                              .max = 1e9,
                              .whenUnset = TR("From the atlas")});
    d.add(site.landCost, {.key = "land_cost",
                          .label = TR("Land"),
                          .help = TR("The price of the land."),
                          .unit = unit::money,
                          .max = 1e12,
                          .whenUnset = bySize});
    d.add(site.gridWorksCost, {.key = "grid_works_cost",
                               .label = TR("Grid works"),
                               .help = TR("The substation and the connection."),
                               .unit = unit::money,
                               .max = 1e12,
                               .whenUnset = bySize});
    d.add(site.staffCost, {.key = "staff_cost_per_year",
                           .label = TR("Staff a year"),
                           .help = TR("Everyone who runs the site, with overheads."),
                           .unit = unit::money,
                           .max = 1e11,
                           .whenUnset = bySize});
    d.add(site.waterPrice, {.key = "water_per_m3",
                            .label = TR("Water price"),
                            .help = TR("Supply, treatment and sewerage."),
                            .unit = unit::perM3,
                            .max = 1000,
                            .fallback = 2.0,
                            .source = TR("Estimate")});
}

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
    d.add(place.territory.stateName, {.key = "place/state_name", .label = TR("State"), .help = TR("Where known.")});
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
                                     .unit = unit::perKWh,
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
                                  .unit = unit::perMW,
                                  .max = 1e9});
    d.add(market.building.source,
          {.key = "place/building_cost_source", .label = TR("Building cost source"), .help = origin});
}

} // namespace

const Schema& Site::schema()
{
    static const Schema schema = [] {
        Describer<Site> d("sites", TR("site"));
        addEssentials(d);
        d.group(TR("Position"));
        d.addPosition(d.sample.position);
        addPowerSupply(d);
        addCooling(d);
        addPlant(d);
        addFabricAndStorage(d);
        addCosts(d);
        addUndrawn(d);
        d.add(d.sample.otherLoadDraw,
              {.key = "other_load_draw_share",
               .label = TR("Its average draw"),
               .help = TR("What the other load of the site and its halls draws, as a share of its design load."),
               .unit = unit::share,
               .max = 1,
               .fallback = 0.7,
               .source = TR("Estimate")});
        d.snapshotGroup(TR("Reference data"));
        addTerritory(d);
        addClimateAndMarket(d);
        d.addList(d.sample.halls, "halls", 2000);
        return d.finish();
    }();
    return schema;
}

} // namespace rackatlas
