#include "widgets/canvas/scene.h"

#include "core/evaluation/job_result.h"
#include "core/facility/floor.h"
#include "widgets/canvas/site_loss.h"
#include "widgets/theme/words.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

void addMembers(const Site& site, const Cluster& cluster, std::unordered_set<ObjectId>& ids)
{
    for (const Shared<Hall>& hall : site.halls) {
        if (hall->cluster == cluster.name)
            ids.insert(hall->uid);
        for (const Shared<Row>& row : hall->rows)
            if (hall->clusterOf(*row) == cluster.name)
                ids.insert(row->uid);
    }
}

} // namespace

Scene::Scene(const Plan& shownPlan, const Results& whole, const Camera& view, const Theme& palette, ColourBy by)
    : plan(shownPlan), results(whole), camera(view), theme(palette), colours(shownPlan.catalog, whole, by, palette)
{
    for (const Finding& finding : results.findings)
        if (finding.severity == Severity::Error)
            faulty.insert(finding.object);
}

void Scene::select(const std::vector<ObjectId>& ids)
{
    selected.insert(ids.begin(), ids.end());
    for (const auto& job : results.jobs)
        if (selected.contains(job->job->uid))
            for (const JobSite& site : job->sites)
                selected.insert(site.result->site->uid);
    for (const Shared<Site>& site : plan.sites)
        for (const Shared<Cluster>& cluster : site->clusters)
            if (selected.contains(cluster->uid))
                addMembers(*site, *cluster, selected);
}

const Progress& Scene::progressOf(ObjectId id) const
{
    static const Progress complete;
    return stages ? stages->of(id) : complete;
}

const Coverage& Scene::coverage() const
{
    return overlays.loss ? overlays.loss->coverage : *shownResults().coverage;
}

bool Scene::isLost(ObjectId site) const
{
    return overlays.loss && std::ranges::count(overlays.loss->sites, site) > 0;
}

Box onSite(const Hall& hall, const Box& box)
{
    return {{hall.pose.toParent(box.pose.centre), hall.pose.rotationDeg + box.pose.rotationDeg}, box.width, box.depth};
}

QTransform transformOf(const Pose& pose)
{
    return QTransform::fromTranslate(pose.centre.x, pose.centre.y).rotate(pose.rotationDeg);
}

QPolygonF outlineOf(const Box& box, const QTransform& toScreen)
{
    QPolygonF outline;
    outline.reserve(4);
    for (const Point corner : box.corners())
        outline << toScreen.map(toQt(corner));
    return outline;
}

QPolygonF outlineOf(const Boundary& boundary, const QTransform& toScreen)
{
    QPolygonF outline;
    for (const Point corner : boundary)
        outline << toScreen.map(toQt(corner));
    return outline;
}

SiteView::SiteView(const Site& site, const Camera& camera)
    : toScreen(camera.siteTransform(site.position)), pixelsPerMetre(std::hypot(toScreen.m11(), toScreen.m12()))
{
    if (const std::optional<Bounds> bounds = extentOf(site)) {
        const Point size = bounds->size();
        const double margin = site.parcel.empty() ? std::max(12.0, 0.06 * std::max(size.x, size.y)) : 1;
        grounds = {{bounds->centre()}, size.x + 2 * margin, size.y + 2 * margin};
        open = pixelsPerMetre > 1 / groundBelow && std::max(grounds.width, grounds.depth) * pixelsPerMetre >= 48;
    }
}

bool isOnSite(const Site& site, const SiteView& view, QPointF pixel)
{
    const Point point = view.at(pixel);
    if (view.grounds.excess(point) > 0)
        return false;
    return site.parcel.empty() || encloses(boundaryOf(site), point) ||
           std::ranges::any_of(site.halls, [&](const Shared<Hall>& hall) { return hall->box().excess(point) <= 0; });
}

QRectF siteTagRect(const Site& site, const SiteView& view)
{
    const double width =
        std::min(QFontMetricsF(fontFor(TextStyle::Strong)).horizontalAdvance(qt(site.name)), 240.0) + 34;
    QPointF anchor = view.groundsOnScreen().topLeft();
    if (!site.parcel.empty()) // its top corner, and of two that are level the left one
        anchor = std::ranges::min(outlineOf(boundaryOf(site), view.toScreen), {},
                                  [](QPointF corner) { return corner.y() + corner.x() / 50; });
    return {anchor - QPointF(0, 32), QSizeF(width, 24)};
}

double markerGrowth(const Camera& camera)
{
    return std::clamp(std::log2(camera.scale / 800) / 3, 0.0, 1.0);
}

double markerRadius(const SiteResult* result, const Camera& camera)
{
    const Power itLoad = result ? *result->figures.itDesign : Power{};
    return 4.5 + std::min(std::sqrt(itLoad / megawatt), 20.0) * (0.45 + 0.45 * markerGrowth(camera));
}

} // namespace rackatlas
