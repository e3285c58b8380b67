#include "widgets/scene3d/site_model.h"

#include "core/model/input.h"
#include "widgets/canvas/network_room.h"
#include "widgets/charts/lettering.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr double racksApartFrom = 8;
constexpr int mostSingleRacks = 2000;

void addParcel(SiteModel& model, const Scene& scene, const Site& site)
{
    constexpr double fence = 2;
    const Boundary boundary = boundaryOf(site);
    const QColor colour = scene.selected.contains(site.uid) ? scene.theme.accent : scene.theme.muted;
    for (std::size_t corner = 0; corner < boundary.size(); ++corner) {
        const Point from = boundary[corner];
        const Point to = boundary[(corner + 1) % boundary.size()];
        model.glass.addPanel(from, to, 0, fence, withAlpha(colour, 0.16));
        model.solids.addLine(above(from, fence), above(to, fence), mixed(scene.theme.ground, colour, 0.7));
    }
}

void addNetworkRoom(SiteModel& model, const Scene& scene, const SiteResult& site)
{
    constexpr double height = 4.5;
    const std::optional<Box> room = placeNetworkRoom(site, scene.plan.catalog);
    if (!room)
        return;
    model.addStanding({*room, 0, height}, mixed(networkRoomColour(scene.theme), scene.theme.link, 0.25), scene.theme);
    model.pieces.push_back({.block = {*room, 0, height}, .id = site.site->uid, .title = said(TR("Network room"))});
    model.drawn.signs.insert(Sign::NetworkRoom);
}

} // namespace

SiteModel::SiteModel(const Scene& scene, const Site& site, std::span<const ObjectId> near)
{
    if (!site.parcel.empty())
        addParcel(*this, scene, site);
    for (const Shared<Hall>& hall : site.halls)
        addHall(*this, scene, site, *hall, std::ranges::count(near, hall->uid) > 0);
    const SiteResult* result = scene.results.site(site.uid);
    if (!result || !scene.progressOf(site.uid).stands())
        return;
    addNetworkRoom(*this, scene, *result);
    addYards(*this, scene, *result);
}

void SiteModel::addStanding(const Block3& block, const QColor& colour, const Theme& theme)
{
    solids.addBlock(block, colour);
    shadows.addShadow(block, theme.dark ? 0.4 : 0.2);
}

std::vector<ObjectId> hallsNear(const Site& site, const Orbit& orbit, QSizeF size)
{
    std::vector<std::pair<double, const Hall*>> halls;
    for (const Shared<Hall>& hall : site.halls)
        if (const double way = wayTo(*hall, orbit); Orbit::pixelsPerMetre(way, size) >= racksApartFrom)
            halls.emplace_back(way, hall.get());
    std::ranges::stable_sort(halls, {}, [](const auto& item) { return item.first; });
    std::vector<ObjectId> near;
    double racks = 0;
    for (const auto& [way, hall] : halls) {
        for (const Shared<Row>& row : hall->rows)
            for (const Run& run : row->runs)
                racks += run.count;
        if (racks <= mostSingleRacks)
            near.push_back(hall->uid);
    }
    std::ranges::sort(near);
    return near;
}

double wayTo(const Hall& hall, const Orbit& orbit)
{
    const QVector3D eye = orbit.eye();
    return std::hypot(std::max(0.0, hall.box().excess(groundOf(eye))), eye.z());
}

double heightOf(const Hall& hall)
{
    return setting(hall, hall.air.height).si;
}

} // namespace rackatlas
