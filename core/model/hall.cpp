#include "core/model/hall.h"

#include "core/model/describe_undrawn.h"

namespace rackatlas {
namespace {

template <typename T>
void addPose(Describer<T>& d, const char* xHelp, const char* yHelp)
{
    const Pose& pose = d.sample.pose;
    d.add(pose.centre.x, {.key = "x_m",
                          .label = TR("X"),
                          .help = xHelp,
                          .unit = unit::m,
                          .min = -farthestOffset,
                          .max = farthestOffset});
    d.add(pose.centre.y, {.key = "y_m",
                          .label = TR("Y"),
                          .help = yHelp,
                          .unit = unit::m,
                          .min = -farthestOffset,
                          .max = farthestOffset});
    d.add(pose.rotationDeg, {.key = "rotation_deg",
                             .label = TR("Rotation"),
                             .help = TR("Anticlockwise."),
                             .unit = unit::degrees,
                             .min = -360,
                             .max = 360});
}

} // namespace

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
        d.group(TR("Position"));
        addPose(d, TR("The row's centre, from the hall's centre along its width."),
                TR("The row's centre, from the hall's centre along its depth."));
        d.addList(d.sample.runs, "runs", 1000);
        return d.finish();
    }();
    return schema;
}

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
                                .whenUnset = TR("Not set")});
        d.add(hall.existing, {.key = "existing",
                              .label = TR("Existing hall"),
                              .help = TR("It stands already, so nothing in it is sized or reserved for you.")});
        d.group(TR("Position"));
        addPose(d, TR("The hall's centre, east of the site."), TR("The hall's centre, north of the site."));
        addUndrawn(d);
        d.addList(hall.rows, "rows", 20'000);
        return d.finish();
    }();
    return schema;
}

} // namespace rackatlas
