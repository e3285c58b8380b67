#include "core/model/hall.h"

#include "core/model/describe_pose.h"
#include "core/model/describe_undrawn.h"

namespace rackatlas {
namespace {

constexpr const char* notSet = TR("Not set");

const Hall& hallAt(const void* object)
{
    return *static_cast<const Hall*>(object);
}

bool mayHaveLiquid(const void* object)
{
    const std::optional<HallCooling>& cooling = hallAt(object).cooling;
    return cooling != HallCooling::Air && cooling != HallCooling::RearDoor;
}

void addFeed(Describer<Hall>& d)
{
    const Feed& feed = d.sample.feed;
    d.group(TR("Rack feed"));
    d.add(feed.volts, {.key = "feed/volts",
                       .label = TR("Voltage"),
                       .help = TR("Line to line with three phases: 208, 400, 415 or 480 V, or 800 V DC."),
                       .unit = unit::volts,
                       .min = 48,
                       .max = 1500,
                       .whenUnset = notSet,
                       .since = 2});
    d.add(feed.phases, {.key = "feed/phases",
                        .label = TR("Phases"),
                        .help = TR("3 or 1, or 0 for DC."),
                        .unit = unit::count,
                        .max = 3,
                        .whenUnset = TR("By voltage"),
                        .since = 2});
    d.add(feed.amps, {.key = "feed/amps",
                      .label = TR("Breaker"),
                      .help = TR("The rating of one circuit. Left empty, a new hall's feed is designed to fit, and an "
                                 "existing one's is unknown."),
                      .unit = unit::amps,
                      .min = 1,
                      .max = 10'000,
                      .whenUnset = notSet,
                      .since = 2});
    d.add(feed.sources,
          {.key = "feed/sources",
           .label = TR("Sources"),
           .help = TR("Two are A and B. A rack must fit with one of several lost, so A and B are never added."),
           .unit = unit::count,
           .min = 1,
           .max = 8,
           .fallback = 2.0,
           .source = TR("A and B"),
           .since = 2});
    d.add(feed.circuits, {.key = "feed/circuits",
                          .label = TR("Circuits a source"),
                          .help = TR("How many circuits each source brings to a rack."),
                          .unit = unit::count,
                          .min = 1,
                          .max = 64,
                          .fallback = 1.0,
                          .since = 2});
    d.add(feed.derate,
          {.key = "feed/derate",
           .label = TR("Derate"),
           .help = TR(
               "The share of a breaker's rating that a steady load may take: 80% under the NEC, 100% under IEC rules."),
           .unit = unit::share,
           .min = 0.1,
           .max = 1,
           .whenUnset = TR("By country"),
           .since = 2});
    d.add(feed.powerFactor, {.key = "feed/power_factor",
                             .label = TR("Power factor"),
                             .help = TR("Watts for each volt-ampere. DC has none."),
                             .min = 0.5,
                             .max = 1,
                             .fallback = 1.0,
                             .source = TR("Server power supplies correct it to nearly 1"),
                             .since = 2});
}

void addCooling(Describer<Hall>& d)
{
    const Hall& hall = d.sample;
    const char* typical = TR("A typical one");
    d.group(TR("Air and liquid"));
    d.add(hall.containment,
          {.key = "containment",
           .label = TR("Containment"),
           .help = TR("Walls that keep hot and cold air apart, so that the fans move less."),
           .choices = {{"none", TR("None")}, {"cold_aisle", TR("Cold aisle")}, {"hot_aisle", TR("Hot aisle")}},
           .whenUnset = TR("Hot aisle if new"),
           .since = 2});
    d.add(hall.rearDoor, {.key = "rear_door_kw",
                          .label = TR("Rear door"),
                          .help = TR("The heat that the water-cooled door of each rack takes from its air."),
                          .unit = unit::kW,
                          .max = 300,
                          .whenUnset = notSet,
                          .since = 2,
                          .appliesTo = [](const void* object) { return hallAt(object).cooling != HallCooling::Air; }});
    d.add(hall.liquidCapacity, {.key = "liquid_capacity_kw",
                                .label = TR("Liquid capacity"),
                                .help = TR("The heat that the hall's CDUs can take, without their spares."),
                                .unit = unit::kW,
                                .max = 1e7,
                                .whenUnset = notSet,
                                .since = 2,
                                .appliesTo = mayHaveLiquid});
    d.add(hall.coolantFlow, {.key = "coolant_lpm",
                             .label = TR("Coolant capacity"),
                             .help = TR("The flow that the hall's CDUs and pipes can carry to the racks."),
                             .unit = unit::lpm,
                             .max = 1e8,
                             .whenUnset = notSet,
                             .since = 2,
                             .appliesTo = mayHaveLiquid});
    d.add(hall.cdu, {.key = "cdu",
                     .label = TR("CDU"),
                     .help = TR("The unit that new liquid cooling is counted in."),
                     .refersTo = catalog_key::cdus,
                     .whenUnset = typical,
                     .since = 2});
    d.add(hall.airHandler, {.key = "air_handler",
                            .label = TR("Air handler"),
                            .help = TR("The model of the hall's air handlers."),
                            .refersTo = catalog_key::airHandlers,
                            .whenUnset = typical,
                            .since = 2});
}

void addAir(Describer<Hall>& d)
{
    const AirSettings& air = d.sample.air;
    d.group(TR("Airflow"));
    d.add(air.height, {.key = "height_m",
                       .label = TR("Ceiling height"),
                       .help = TR("From the floor to the top of the space through which air returns."),
                       .unit = unit::m,
                       .min = 3,
                       .max = 30,
                       .fallback = 5.4,
                       .source = TR("Estimate for a hall with a ceiling plenum"),
                       .since = 6});
    d.add(air.delivery,
          {.key = "air_delivery",
           .label = TR("Air comes in"),
           .help = TR("Through the floor or ducts in front of each row, or straight from the air handlers' faces."),
           .choices = {{"cold_aisles", TR("In the cold aisles")}, {"room", TR("At the air handlers")}},
           .fallback = "cold_aisles",
           .since = 6});
    d.add(air.oversupply,
          {.key = "air_supplied",
           .label = TR("Air supplied"),
           .help = TR("As a share of what the racks draw. Once typed, it also sizes the air handlers and their fans."),
           .unit = unit::share,
           .min = 0.3,
           .max = 3,
           .whenUnset = TR("By containment"),
           .since = 6});
    d.add(air.leakage,
          {.key = "containment_leakage",
           .label = TR("Leakage"),
           .help = TR("The share of the containment's area that is gaps."),
           .unit = unit::share,
           .min = 0.005,
           .max = 0.5,
           .fallback = 0.03,
           .source = TR("Estimate for well-kept containment"),
           .since = 6,
           .appliesTo = [](const void* object) { return hallAt(object).containment != Containment::None; }});
    d.add(air.byHand, {.key = "air_units_by_hand",
                       .label = TR("Handlers by hand"),
                       .help = TR("The hall has only the air handlers that are placed in it, even if that is none."),
                       .since = 6,
                       .appliesTo = [](const void* object) { return hallAt(object).airUnits.empty(); }});
}

void addRatings(Describer<Hall>& d)
{
    const Hall& hall = d.sample;
    d.add(hall.cooling, {.key = "cooling",
                         .label = TR("Cooling"),
                         .help = TR("How heat leaves the racks. Left empty, a new hall has whatever its racks need."),
                         .choices = {{"air", TR("Air")},
                                     {"rear_door", TR("Rear doors")},
                                     {"direct_liquid", TR("Direct liquid")},
                                     {"immersion", TR("Immersion")}},
                         .whenUnset = TR("As racks need"),
                         .since = 2});
    d.add(hall.airPerRack, {.key = "air_kw_per_rack",
                            .label = TR("Air per rack"),
                            .help = TR("The heat that the room's air can take from one rack."),
                            .unit = unit::kW,
                            .max = 500,
                            .whenUnset = notSet,
                            .since = 2});
    d.add(hall.floorRating,
          {.key = "floor_kg_per_m2",
           .label = TR("Floor rating"),
           .help =
               TR("The spread load that the floor carries. A rack spreads over its footprint and half of each aisle."),
           .unit = unit::kgPerM2,
           .max = 100'000,
           .whenUnset = notSet,
           .since = 2});
    d.add(hall.pointRating, {.key = "point_load_kg",
                             .label = TR("Point rating"),
                             .help = TR("The load that the floor carries under one of a rack's four feet."),
                             .unit = unit::kg,
                             .max = 100'000,
                             .whenUnset = notSet,
                             .since = 2});
}

void addDates(Describer<Hall>& d)
{
    const Hall& hall = d.sample;
    const char* asSite = TR("The site's");
    d.group(TR("Dates"));
    d.add(hall.ready,
          {.key = "ready",
           .label = TR("Hall ready"),
           .help = TR("The month in which its construction or its works end. No rack in it goes live sooner."),
           .whenUnset = TR("With its first racks"),
           .since = 4});
    d.add(hall.delivery, {.key = "delivery",
                          .label = TR("Racks delivered"),
                          .help = TR("The month in which the racks arrive and are paid for. Racks delivered before the "
                                     "plan's start are yours already."),
                          .whenUnset = asSite,
                          .since = 4});
    d.add(hall.rampMonths,
          {.key = "ramp_months",
           .label = TR("Ramp"),
           .help = TR("The months in which use rises from none to the site's utilisation once racks are live."),
           .unit = unit::wholeMonths,
           .max = 120,
           .whenUnset = asSite,
           .since = 4});
    d.add(hall.bookValue,
          {.key = "book_value",
           .label = TR("Book value"),
           .help = TR(
               "What the racks that are yours already are worth at the plan's start, with their network and storage."),
           .unit = unit::money,
           .max = 1e12,
           .whenUnset = TR("By their age"),
           .since = 4});
}

void checkHall(const void* object)
{
    if (hallAt(object).feed.phases == 2)
        throw InputError(text(TR("a feed (feed/phases) has 3 phases or 1, or 0 for DC")));
}

} // namespace

const Schema& Hall::schema()
{
    static const Schema schema = [] {
        Describer<Hall> d("halls", TR("hall"));
        const Hall& hall = d.sample;
        d.addName(hall.name);
        d.add(hall.width, {.key = "width_m",
                           .label = TR("Width"),
                           .help = TR("Along the hall's own x axis."),
                           .unit = unit::m,
                           .min = 1,
                           .max = longestHall});
        d.add(hall.depth, {.key = "depth_m",
                           .label = TR("Depth"),
                           .help = TR("Along the hall's own y axis."),
                           .unit = unit::m,
                           .min = 1,
                           .max = longestHall});
        d.add(hall.itCapacity, {.key = "it_capacity_kw",
                                .label = TR("IT capacity"),
                                .help = TR("The IT load that the hall can power. Left empty, a new hall is designed to "
                                           "fit, and an existing one is unknown."),
                                .unit = unit::kW,
                                .max = 1e7,
                                .whenUnset = notSet});
        d.add(hall.existing, {.key = "existing",
                              .label = TR("Existing hall"),
                              .help = TR("It stands already, so nothing in it is sized or reserved for you.")});
        d.add(hall.cluster, {.key = "cluster",
                             .label = TR("Cluster"),
                             .help = TR("The cluster whose fabric wires the hall, but for rows that name their own."),
                             .refersTo = clustersKey,
                             .whenUnset = TR("The site's fabric"),
                             .since = 3});
        addRatings(d);
        addFeed(d);
        addCooling(d);
        addAir(d);
        addDates(d);
        d.group(TR("Position"));
        addPose(d, TR("The hall's centre, east of the site."), TR("The hall's centre, north of the site."));
        addUndrawn(d);
        d.addList(hall.rows, "rows", 20'000);
        d.addList(hall.works, "works", 1000, 2);
        d.addList(hall.airUnits, "air_units", 2000, 6);
        return d.finish(checkHall);
    }();
    return schema;
}

} // namespace rackatlas
