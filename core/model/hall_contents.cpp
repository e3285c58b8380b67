// The fields of what a hall holds: its works, air handlers and rows.

#include "core/model/catalog.h"
#include "core/model/describe_pose.h"

namespace rackatlas {
namespace {

template <WorkKind... Kinds>
bool isWork(const void* object)
{
    return ((static_cast<const Work*>(object)->kind == Kinds) || ...);
}

} // namespace

const Schema& Work::schema()
{
    static const Schema schema = [] {
        using enum WorkKind;
        Describer<Work> d("works", TR("upgrade"));
        const Work& work = d.sample;
        d.addName(work.name);
        d.add(work.kind, {.key = "kind",
                          .label = TR("Kind"),
                          .help = TR("The limit that it lifts."),
                          .choices = {{"power", TR("Hall power")},
                                      {"feed", TR("Rack feeds")},
                                      {"rear_doors", TR("Rear doors")},
                                      {"liquid", TR("Liquid cooling")},
                                      {"floor", TR("Floor")}},
                          .required = true});
        d.add(work.racks, {.key = "racks",
                           .label = TR("Positions"),
                           .help = TR("The rack positions that get the feed, the door or the stronger floor."),
                           .unit = unit::count,
                           .max = 1e7,
                           .appliesTo = isWork<Feed, RearDoors, Floor>});
        d.add(
            work.power,
            {.key = "kw",
             .label = TR("Capacity"),
             .help = TR("What the hall gains in power or liquid cooling. For feeds and doors, what each one carries."),
             .unit = unit::kW,
             .max = 1e8,
             .appliesTo = isWork<Power, Feed, RearDoors, Liquid>});
        d.add(work.flow, {.key = "coolant_lpm",
                          .label = TR("Coolant added"),
                          .help = TR("The flow that the new CDUs and pipes carry."),
                          .unit = unit::lpm,
                          .max = 1e9,
                          .appliesTo = isWork<Liquid>});
        d.add(work.floorRating, {.key = "floor_kg_per_m2",
                                 .label = TR("New floor rating"),
                                 .help = TR("The spread load that those positions then carry."),
                                 .unit = unit::kgPerM2,
                                 .max = 1e6,
                                 .appliesTo = isWork<Floor>});
        d.add(work.pointRating, {.key = "point_load_kg",
                                 .label = TR("New point rating"),
                                 .help = TR("The load that they then carry under one foot."),
                                 .unit = unit::kg,
                                 .max = 1e6,
                                 .appliesTo = isWork<Floor>});
        d.add(work.cost, {.key = "cost",
                          .label = TR("Cost"),
                          .help = TR("A quote. Left empty, it is estimated from the size."),
                          .unit = unit::money,
                          .max = 1e12,
                          .whenUnset = TR("By size")});
        return d.finish();
    }();
    return schema;
}

const Schema& AirUnit::schema()
{
    static const Schema schema = [] {
        Describer<AirUnit> d("air_units", TR("air handler"));
        const AirUnit& handler = d.sample;
        const char* asModel = TR("As the hall's model");
        d.addName(handler.name);
        d.add(handler.failed, {.key = "failed",
                               .label = TR("Failed"),
                               .help = TR("It moves no air. The others speed up as far as they can.")});
        d.add(handler.airflow, {.key = "airflow_m3_per_s",
                                .label = TR("Airflow"),
                                .help = TR("The most air that it moves."),
                                .unit = unit::m3PerSecond,
                                .min = 0.1,
                                .max = 1000,
                                .whenUnset = asModel});
        d.add(handler.capacity,
              {.key = "capacity_kw",
               .label = TR("Capacity"),
               .help = TR("The heat that it takes from that much air, and still holds the supply temperature."),
               .unit = unit::kW,
               .min = 1,
               .max = 10'000,
               .whenUnset = asModel});
        d.group(TR("Position"));
        addPose(d, TR("Its centre, from the hall's centre along its width."),
                TR("Its centre, from the hall's centre along its depth."));
        return d.finish();
    }();
    return schema;
}

const Schema& Run::schema()
{
    static const Schema schema = [] {
        Describer<Run> d("runs", TR("run"));
        d.add(d.sample.rackType, {.key = "rack_type",
                                  .label = TR("Rack type"),
                                  .help = TR("An id from the catalogue."),
                                  .refersTo = catalog_key::rackTypes,
                                  .required = true});
        d.add(d.sample.count, {.key = "count",
                               .label = TR("Racks"),
                               .help = TR("How many stand side by side."),
                               .unit = unit::count,
                               .min = 1,
                               .max = longestRun,
                               .required = true});
        return d.finish();
    }();
    return schema;
}

const Schema& Row::schema()
{
    static const Schema schema = [] {
        Describer<Row> d("rack_rows", TR("row"));
        d.addName(d.sample.name);
        d.add(d.sample.cluster, {.key = "cluster",
                                 .label = TR("Cluster"),
                                 .help = TR("The cluster whose fabric wires the row."),
                                 .refersTo = clustersKey,
                                 .whenUnset = TR("The hall's"),
                                 .since = 3});
        d.add(d.sample.delivery, {.key = "delivery",
                                  .label = TR("Racks delivered"),
                                  .help = TR("The month in which the row's racks arrive and are paid for."),
                                  .whenUnset = TR("The hall's"),
                                  .since = 4});
        d.group(TR("Position"));
        addPose(d, TR("The row's centre, from the hall's centre along its width."),
                TR("The row's centre, from the hall's centre along its depth."));
        d.addList(d.sample.runs, "runs", 1000);
        return d.finish();
    }();
    return schema;
}

} // namespace rackatlas
