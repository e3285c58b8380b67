#include "widgets/canvas/framing.h"

#include "core/facility/floor.h"
#include "core/model/input.h"
#include "core/model/tree.h"
#include "core/network/links.h"
#include "core/workload/need.h"
#include "widgets/canvas/routes.h"
#include "widgets/canvas/scene.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr double closestMetresPerPixel = 0.005;
/// A hall that spans this share of the view's width or height is what the view is about.
constexpr double hallInScope = 0.53;
constexpr Length courseStep = 400 * kilometre;

/// The view without the room that the tools and the legend take.
QSizeF clearArea(QSizeF size)
{
    return {std::max(size.width() - 90, size.width() * 0.6), std::max(size.height() - 170, size.height() * 0.6)};
}

double metresPerPixelFor(Point extent, QSizeF area)
{
    return std::max(extent.x / area.width(), extent.y / area.height());
}

Camera onSite(const Site& site, const Pose& pose, double metresPerPixel, QSizeF size)
{
    const MapPoint origin = project(site.position);
    const double unit = mapUnitsPerMetre(site.position.lat);
    // Of the four ways to square the view, take the one nearest to north up.
    return limited({{origin.x + pose.centre.x * unit, origin.y - pose.centre.y * unit},
                    1 / (unit * metresPerPixel),
                    std::remainder(pose.rotationDeg, 90.0),
                    size});
}

Camera aroundBox(const Site& site, const Box& box, QSizeF size, QSizeF area)
{
    const Box squared{{{}, box.pose.rotationDeg - std::remainder(box.pose.rotationDeg, 90.0)}, box.width, box.depth};
    return onSite(site, box.pose, metresPerPixelFor(squared.bounds().size(), area), size);
}

/// With a line of air handlers at each wall, unless the hall would no longer fill the view.
Box withGalleries(Box hall)
{
    hall.width += std::min(4.0, 0.2 * hall.width);
    hall.depth += std::min(4.0, 0.1 * hall.depth);
    return hall;
}

Camera aroundSite(const Site& site, QSizeF size)
{
    const Box grounds = extentOf(site) ? SiteView(site, {}).grounds : Box{{}, 160, 100};
    double metresPerPixel = metresPerPixelFor({grounds.width, grounds.depth}, clearArea(size));
    for (const Shared<Hall>& hall : site.halls)
        metresPerPixel =
            std::max(metresPerPixel, metresPerPixelFor(hall->box().bounds().size(), size * (hallInScope - 0.03)));
    return onSite(site, grounds.pose, metresPerPixel, size);
}

Camera aroundPoints(const std::vector<GeoPoint>& places, double closest, QSizeF size)
{
    return aroundPlaces(places, closest, clearArea(size) - QSizeF(size.width() * 0.12, 0), size);
}

/// With the ring of its limit, unless that spans a continent.
Camera aroundDemand(const Demand& demand, QSizeF size)
{
    constexpr Length widest = 1500 * kilometre;
    const std::optional<Duration> limit =
        demand.maxRtt ? demand.maxRtt : usualRttLimit(setting(demand, demand.workload));
    const Length reach = std::clamp(limit ? backboneReach(*limit) : widest, 30 * kilometre, widest);
    const QSizeF area = clearArea(size);
    return centredOn(demand.position, 2.2 * reach.si / std::min(area.width(), area.height()), size);
}

/// Of the sites, hubs and demand that `isWanted` takes, and perhaps of the links between them.
std::vector<GeoPoint> placesOf(const Plan& plan, const std::function<bool(ObjectId)>& isWanted, bool withLinks)
{
    std::vector<GeoPoint> places;
    for (const Shared<Site>& site : plan.sites)
        if (isWanted(site->uid))
            places.push_back(site->position);
    for (const Shared<Hub>& hub : plan.hubs)
        if (isWanted(hub->uid))
            places.push_back(hub->position);
    for (const Shared<Demand>& demand : plan.demands)
        if (isWanted(demand->uid))
            places.push_back(demand->position);
    for (const Shared<Link>& link : plan.links)
        if (withLinks && isWanted(link->from) && isWanted(link->to))
            std::ranges::copy(courseOf(*link, plan, courseStep), std::back_inserter(places));
    return places;
}

} // namespace

Camera limited(Camera camera)
{
    const double widest = std::max({camera.size.width(), camera.size.height(), 256.0});
    camera.scale = std::clamp(camera.scale, widest,
                              std::max(widest, camera.scale * camera.metresPerPixel() / closestMetresPerPixel));
    const double halfHeight = camera.size.height() / 2 / camera.scale;
    camera.centre = {camera.centre.x - std::floor(camera.centre.x),
                     std::clamp(camera.centre.y, halfHeight, 1 - halfHeight)};
    const double mostTurn = 45 * std::clamp(std::log2(8 / camera.metresPerPixel()) / 2, 0.0, 1.0);
    camera.rotationDeg = std::clamp(camera.rotationDeg, -mostTurn, mostTurn);
    return camera;
}

Camera zoomed(const Camera& camera, double factor, QPointF anchor)
{
    Camera result = camera;
    result.scale *= factor;
    result = limited(result);
    const MapPoint wanted = camera.toMap(anchor);
    const MapPoint got = result.toMap(anchor);
    result.centre = {result.centre.x + wanted.x - got.x, result.centre.y + wanted.y - got.y};
    return limited(result);
}

Camera panned(const Camera& camera, QPointF pixels)
{
    Camera result = camera;
    result.centre = camera.toMap(camera.viewport().center() - pixels);
    return limited(result);
}

Camera centredOn(GeoPoint point, double metresPerPixel, QSizeF size)
{
    return limited({project(point), 1 / (mapUnitsPerMetre(point.lat) * metresPerPixel), 0, size});
}

Camera aroundPlaces(const std::vector<GeoPoint>& places, double closest, QSizeF area, QSizeF size)
{
    const std::vector<MapPoint> points = gathered(places);
    const auto [west, east] = std::ranges::minmax(points, {}, &MapPoint::x);
    const auto [north, south] = std::ranges::minmax(points, {}, &MapPoint::y);
    const double width = east.x - west.x;
    const MapPoint centre{west.x + width / 2, (north.y + south.y) / 2};
    const double scale = 1 / std::max({width / area.width(), (south.y - north.y) / area.height(),
                                       closest * mapUnitsPerMetre(unproject(centre).lat)});
    return limited({centre, scale, 0, size});
}

Camera framed(const Plan& plan, ObjectId id, QSizeF size)
{
    const Trail trail = locate(plan, id);
    if (const Row* row = trail.as<Row>()) {
        const Box box = onSite(*trail.within<Hall>(), boxOf(*row, plan.catalog));
        return aroundBox(*trail.within<Site>(), {box.pose, std::max(box.width + 3, 12.0), 6}, size, clearArea(size));
    }
    if (const Hall* hall = trail.as<AirUnit>() ? trail.within<Hall>() : trail.as<Hall>())
        return aroundBox(*trail.within<Site>(), withGalleries(hall->box()), size, clearArea(size));
    if (const Site* site = trail.within<Site>())
        return aroundSite(*site, size);
    if (const Link* link = trail.as<Link>())
        return aroundPoints(courseOf(*link, plan, courseStep), 1, size);
    if (const Hub* hub = trail.as<Hub>())
        return centredOn(hub->position, 150, size);
    if (const auto* demand = trail.as<Demand>())
        return aroundDemand(*demand, size);
    const Job* job = trail.as<Job>();
    const auto isWanted = [&](ObjectId end) {
        return !job || (job->sites.empty() ? !plan.demand(end) : std::ranges::count(job->sites, end) > 0);
    };
    const std::vector<GeoPoint> ends = placesOf(plan, isWanted, false);
    if (ends.empty())
        return limited({{0.53, 0.4}, 1, 0, size});
    const double closest = ends.size() == 1 ? 2000 : 20;
    const Camera all = aroundPoints(placesOf(plan, isWanted, true), closest, size);
    // A route near a pole may rise further than the widest view reaches, and must not push an end out of it.
    const auto shows = [&all](GeoPoint end) { return all.viewport().contains(all.toScreen(end)); };
    return std::ranges::all_of(ends, shows) ? all : aroundPoints(ends, closest, size);
}

Camera framedClosely(const Plan& plan, ObjectId id, QSizeF size)
{
    // Above go the names of the site and the hall, and below the legend.
    constexpr double above = 34;
    constexpr double below = 80;
    const Trail trail = locate(plan, id);
    const Site* site = trail.within<Site>();
    if (!site || !extentOf(*site) || trail.as<Row>() || size.height() < 2 * (above + below))
        return framed(plan, id, size);
    const Box box = trail.as<Hall>() ? withGalleries(trail.as<Hall>()->box()) : SiteView(*site, {}).grounds;
    return panned(aroundBox(*site, box, size, size - QSizeF(32, above + below)), {0, (above - below) / 2});
}

// Van Wijk and Nuij's smooth zooming and panning, with ρ² = 2.
Camera between(const Camera& from, const Camera& to, double share)
{
    if (share >= 1)
        return to;
    const MapPoint goal = from.nearestCopy(to.centre);
    const double way = std::hypot(goal.x - from.centre.x, goal.y - from.centre.y);
    const double first = to.size.width() / from.scale;
    const double last = to.size.width() / to.scale;
    double width = first * std::pow(last / first, share);
    double gone = share;
    if (way > 1e-3 * std::min(first, last)) {
        const double start = -std::asinh((last * last - first * first + 4 * way * way) / (4 * first * way));
        const double end = -std::asinh((last * last - first * first - 4 * way * way) / (4 * last * way));
        const double now = start + (end - start) * share;
        width = first * std::cosh(start) / std::cosh(now);
        gone = first * std::sinh(now - start) / (2 * way * std::cosh(now));
    }
    return limited({{std::lerp(from.centre.x, goal.x, gone), std::lerp(from.centre.y, goal.y, gone)},
                    to.size.width() / width,
                    std::lerp(from.rotationDeg, to.rotationDeg, share),
                    to.size});
}

ObjectId scopeOf(const Plan& plan, const Camera& camera)
{
    const QRectF viewport = camera.viewport();
    const Site* found = nullptr;
    for (const Shared<Site>& site : plan.sites) {
        const SiteView view(*site, camera);
        const bool inView = view.open ? view.groundsOnScreen().intersects(viewport)
                                      : view.pixelsPerMetre > 0.5 && viewport.contains(view.centre());
        if (inView && found)
            return planId;
        found = inView ? site.get() : found;
    }
    if (!found)
        return planId;
    const SiteView view(*found, camera);
    for (const Shared<Hall>& hall : found->halls) {
        const QSizeF size = outlineOf(hall->box(), view.toScreen).boundingRect().size();
        if (hall->box().excess(view.at(viewport.center())) <= 0 &&
            std::max(size.width() / viewport.width(), size.height() / viewport.height()) >= hallInScope)
            return hall->uid;
    }
    return found->uid;
}

} // namespace rackatlas
