#include "core/model/backdrop.h"

#include "core/model/describe.h"
#include "core/model/hall.h"
#include "core/model/presentation.h"

#include <algorithm>

namespace rackatlas {
namespace {

void checkPicture(const void* object)
{
    if (!isStoredPicture(static_cast<const FloorPlan*>(object)->picture))
        throw InputError(text(TR("the floor plan must be a PNG or a JPEG picture, in Base64")));
}

} // namespace

const Schema& FloorPlan::schema()
{
    static const Schema schema = [] {
        Describer<FloorPlan> d("floor_plans", TR("floor plan"));
        const FloorPlan& plan = d.sample;
        d.add(plan.hall, {.key = "hall"});
        d.add(plan.width, {.key = "width_m", .unit = unit::m, .min = 0.1, .max = farthestOffset, .required = true});
        d.add(plan.pose.centre.x, {.key = "x_m", .unit = unit::m, .min = -farthestOffset, .max = farthestOffset});
        d.add(plan.pose.centre.y, {.key = "y_m", .unit = unit::m, .min = -farthestOffset, .max = farthestOffset});
        d.add(plan.pose.rotationDeg, {.key = "rotation_deg", .unit = unit::degrees, .min = -360, .max = 360});
        d.add(plan.picture, {.key = "picture", .max = longestFloorPlan});
        return d.finish(checkPicture);
    }();
    return schema;
}

const Schema& Landmark::schema()
{
    static const Schema schema = [] {
        Describer<Landmark> d("landmarks", TR("reference point"));
        const Landmark& mark = d.sample;
        d.add(mark.name, {.key = "name", .required = true});
        d.add(mark.position.lat, {.key = "lat", .unit = unit::degrees, .min = -90, .max = 90, .required = true});
        d.add(mark.position.lon, {.key = "lon", .unit = unit::degrees, .min = -180, .max = 180, .required = true});
        d.add(mark.power, {.key = "power_mw", .unit = unit::megawatts, .max = 1e6});
        d.add(mark.gpus, {.key = "gpus", .unit = unit::count, .max = 2e9});
        d.add(mark.source, {.key = "source"});
        return d.finish();
    }();
    return schema;
}

const Shared<FloorPlan>* Backdrop::floorPlanOf(ObjectId hall) const
{
    const auto found = std::ranges::find(floorPlans, hall, [](const Shared<FloorPlan>& plan) { return plan->hall; });
    return found == floorPlans.end() ? nullptr : &*found;
}

} // namespace rackatlas
