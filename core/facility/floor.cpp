#include "core/facility/floor.h"

#include "core/model/input.h"
#include "core/model/rack_spec.h"

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

bool fitsIn(const Box& box, const Hall& hall)
{
    const Bounds bounds = box.bounds();
    return std::max(-bounds.low.x, bounds.high.x) <= hall.width.si / 2 + floorTolerance &&
           std::max(-bounds.low.y, bounds.high.y) <= hall.depth.si / 2 + floorTolerance;
}

} // namespace

double lengthOf(std::span<const Run> runs, const Catalog& catalog)
{
    double length = 0;
    for (const Run& run : runs)
        length += run.count * entry(catalog.rackTypes, run.rackType).width.si;
    return length;
}

Box boxOf(const Row& row, const Catalog& catalog)
{
    Box box{row.pose};
    for (const Run& run : row.runs) {
        const RackType& type = entry(catalog.rackTypes, run.rackType);
        box.width += run.count * type.width.si;
        box.depth = std::max(box.depth, type.depth.si);
    }
    return box;
}

std::vector<Position> positionsOf(const Row& row, const Catalog& catalog)
{
    std::vector<Position> positions;
    double left = -lengthOf(row.runs, catalog) / 2;
    for (const Run& run : row.runs) {
        const RackType& type = entry(catalog.rackTypes, run.rackType);
        const double width = type.width.si;
        for (int index = 0; index < run.count; ++index)
            positions.push_back(
                {&type,
                 {{row.pose.toParent({left + (index + 0.5) * width, 0}), row.pose.rotationDeg}, width, type.depth.si}});
        left += run.count * width;
    }
    const double turn = normalizedDegrees(row.pose.rotationDeg);
    const bool backwards = turn >= 90 || turn < -90;
    for (int before = 0; Position & position : positions)
        position.number = backwards ? static_cast<int>(positions.size()) - before++ : ++before;
    return positions;
}

std::string nameOf(const Row& row, int number)
{
    return row.name + (number < 10 ? "0" : "") + std::to_string(number);
}

double heightOf(const RackType& type)
{
    constexpr double rackUnit = 0.04445;
    constexpr double frame = 0.12;
    return frame + rackUnit * setting(type, type.rackUnits);
}

std::optional<Bounds> boundsOf(const Site& site)
{
    std::optional<Bounds> all;
    for (const Shared<Hall>& hall : site.halls)
        all = all ? all->united(hall->box().bounds()) : hall->box().bounds();
    return all;
}

RowContent contentOf(std::span<const Run> runs, const Catalog& catalog)
{
    RowContent content;
    int longest = 0;
    for (const Run& run : runs) {
        const RackType& type = entry(catalog.rackTypes, run.rackType);
        if (type.role != RackRole::Compute)
            continue;
        content.racks += run.count;
        const RackSpec spec = specOf(type, catalog);
        content.gpus += 1.0 * run.count * spec.gpus;
        content.design += run.count * spec.design;
        if (run.count > longest) {
            longest = run.count;
            content.mainType = &type;
        }
    }
    return content;
}

std::vector<Overlap> overlapsAmong(std::span<const Box> boxes, std::size_t most)
{
    std::vector<Bounds> bounds(boxes.size());
    std::ranges::transform(boxes, bounds.begin(), &Box::bounds);
    std::vector<std::size_t> upwards(boxes.size());
    std::iota(upwards.begin(), upwards.end(), 0);
    std::ranges::stable_sort(upwards, {}, [&](std::size_t index) { return bounds[index].low.y; });

    std::vector<Overlap> overlaps;
    for (auto a = upwards.begin(); a != upwards.end(); ++a) {
        for (auto b = a + 1; b != upwards.end() && bounds[*b].low.y < bounds[*a].high.y; ++b) {
            if (bounds[*b].low.x >= bounds[*a].high.x || bounds[*a].low.x >= bounds[*b].high.x)
                continue;
            if (const double depth = overlapDepth(boxes[*a], boxes[*b]); depth > floorTolerance)
                overlaps.push_back({std::min(*a, *b), std::max(*a, *b), depth});
            if (overlaps.size() == most)
                return overlaps;
        }
    }
    return overlaps;
}

int racksOutside(const Row& row, const Hall& hall, const Catalog& catalog)
{
    if (fitsIn(boxOf(row, catalog), hall))
        return 0;
    return static_cast<int>(std::ranges::count_if(
        positionsOf(row, catalog), [&](const Position& position) { return !fitsIn(position.box, hall); }));
}

} // namespace rackatlas
