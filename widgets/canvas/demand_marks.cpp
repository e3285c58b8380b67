#include "widgets/canvas/demand_marks.h"

#include "widgets/canvas/strokes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rackatlas {
namespace {

/// In pixels, the furthest that a mark stands from its place.
constexpr double mostAside = 48;
constexpr double largestRadius = 24;

struct Disc {
    QPointF centre;
    double radius = 0;
};

/// Its area grows with the GPUs.
double radiusFor(double gpus, const Camera& camera)
{
    const double nearness = markerGrowth(camera);
    return 2.5 + nearness + std::min(std::sqrt(gpus) / 7, 20.0) * (0.35 + 0.6 * nearness);
}

/// Two may overlap, as long as the middle of each stays clear of the other.
bool hide(const Disc& a, const Disc& b)
{
    const double least = std::max(a.radius, b.radius) + 0.6 * std::min(a.radius, b.radius);
    const QPointF apart = a.centre - b.centre;
    return QPointF::dotProduct(apart, apart) < least * least;
}

QPointF freeSpotFor(const Disc& disc, const std::vector<Disc>& taken)
{
    const auto blocker = std::ranges::find_if(taken, [&](const Disc& other) { return hide(disc, other); });
    if (blocker == taken.end())
        return disc.centre;
    const QRectF around = squareAround(disc.centre, mostAside + 2 * largestRadius);
    std::vector<Disc> near;
    std::ranges::copy_if(taken, std::back_inserter(near),
                         [&](const Disc& other) { return around.contains(other.centre); });
    // It gives way in the direction in which it truly lies, and else to the south-west, away from names.
    const QPointF away = disc.centre - blocker->centre;
    const double first = away.manhattanLength() > 0.5 ? std::atan2(away.y(), away.x()) : 0.75 * std::numbers::pi;
    constexpr int turns = 12;
    constexpr int step = 3;
    for (int aside = step; aside <= mostAside; aside += step) {
        for (int turn = 1; turn <= turns; ++turn) {
            const int steps = turn % 2 == 0 ? turn / 2 : -(turn / 2);
            const double angle = first + steps * 2 * std::numbers::pi / turns;
            const Disc tried{disc.centre + QPointF(std::cos(angle), std::sin(angle)) * aside, disc.radius};
            if (std::ranges::none_of(near, [&](const Disc& other) { return hide(tried, other); }))
                return tried.centre;
        }
    }
    return disc.centre;
}

std::vector<Disc> markersIn(const QRectF& area, const Scene& scene)
{
    std::vector<Disc> discs;
    for (const Shared<Site>& site : scene.plan.sites)
        if (const QPointF centre = scene.camera.toScreen(site->position); area.contains(centre))
            discs.push_back({centre, markerRadius(scene.results.site(site->uid), scene.camera) + 1.5});
    for (const Shared<Hub>& hub : scene.plan.hubs)
        if (const QPointF centre = scene.camera.toScreen(hub->position); area.contains(centre))
            discs.push_back({centre, hubRadius});
    return discs;
}

} // namespace

const DemandResult* resultOf(const Scene& scene, std::size_t index)
{
    const Coverage& coverage = scene.coverage();
    const ObjectId id = scene.plan.demands[index]->uid;
    const bool inStep = index < coverage.demands.size() && coverage.demands[index].demand().uid == id;
    return inStep ? &coverage.demands[index] : coverage.demand(id);
}

std::vector<DemandMark> demandMarksOf(const Scene& scene)
{
    const Camera& camera = scene.camera;
    const QRectF near = camera.viewport().adjusted(-mostAside, -mostAside, mostAside, mostAside);
    const bool onGround = camera.metresPerPixel() < groundBelow;
    std::vector<DemandMark> marks;
    for (std::size_t index = 0; index < scene.plan.demands.size(); ++index) {
        const Demand& demand = *scene.plan.demands[index];
        const QPointF centre = camera.toScreen(demand.position);
        if (!near.contains(centre) || (onGround && !scene.selected.contains(demand.uid)))
            continue;
        DemandMark& mark = marks.emplace_back(DemandMark{&demand, resultOf(scene, index), centre});
        const double typed = mark.result ? *mark.result->need->base : demand.gpus.value_or(0);
        mark.radius = radiusFor(mark.isDormant() ? typed : mark.result->needed, camera);
    }
    if (marks.empty())
        return marks;
    std::ranges::stable_sort(marks, std::greater(), &DemandMark::radius);
    std::vector<Disc> taken = markersIn(near, scene);
    for (DemandMark& mark : marks) {
        mark.centre = freeSpotFor({mark.centre, mark.radius}, taken);
        taken.push_back({mark.centre, mark.radius});
    }
    return marks;
}

} // namespace rackatlas
