#include "core/editing/backdrop_edits.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rackatlas {
namespace {

/// Turns a step between pixels to one with y upwards, and back.
Point flipped(Point step)
{
    return {step.x, -step.y};
}

Point cornerOf(const Hall& hall)
{
    return {-hall.width.si / 2, -hall.depth.si / 2};
}

} // namespace

FloorPlan floorPlanFor(const Hall& hall, std::string picture, Point size, const WallMarks& marks)
{
    constexpr double fewestPixels = 5;
    const Point wall = flipped(marks.along - marks.corner);
    const double pixels = std::hypot(wall.x, wall.y);
    if (pixels < fewestPixels)
        throw InputError(text(TR("the two points are too close together to give a scale")));
    const double metresPerPixel = marks.apart.si / pixels;
    const double degrees = normalizedDegrees(-std::atan2(wall.y, wall.x) * 180 / std::numbers::pi);
    const Point toMiddle = rotated(flipped(size * 0.5 - marks.corner), degrees) * metresPerPixel;
    return {hall.uid, Length{size.x * metresPerPixel}, {cornerOf(hall) + toMiddle, degrees}, std::move(picture)};
}

WallMarks marksOf(const FloorPlan& drawing, const Hall& hall, Point size)
{
    const auto pixelAt = [&](Point point) {
        return size * 0.5 + flipped(drawing.pose.toLocal(point)) * (size.x / drawing.width.si);
    };
    return {pixelAt(cornerOf(hall)), pixelAt(cornerOf(hall) + Point{hall.width.si, 0}), hall.width};
}

Project withFloorPlan(Project project, FloorPlan drawing)
{
    Backdrop backdrop = *withoutFloorPlan(project, drawing.hall).backdrop;
    backdrop.floorPlans.emplace_back(std::move(drawing));
    project.backdrop = std::move(backdrop);
    return project;
}

Project withoutFloorPlan(Project project, ObjectId hall)
{
    Backdrop backdrop = *project.backdrop;
    std::erase_if(backdrop.floorPlans, [&](const Shared<FloorPlan>& drawing) { return drawing->hall == hall; });
    project.backdrop = std::move(backdrop);
    return project;
}

Project withLandmarks(Project project, const std::string& source, const std::vector<Landmark>& landmarks)
{
    Backdrop backdrop = *project.backdrop;
    const auto first = std::ranges::find(backdrop.landmarks, source, &Landmark::source) - backdrop.landmarks.begin();
    std::erase_if(backdrop.landmarks, [&](const Landmark& landmark) { return landmark.source == source; });
    auto added = backdrop.landmarks.insert(backdrop.landmarks.begin() + first, landmarks.begin(), landmarks.end());
    for (std::size_t count = 0; count < landmarks.size(); ++count, ++added)
        added->source = source;
    project.backdrop = std::move(backdrop);
    return project;
}

} // namespace rackatlas
