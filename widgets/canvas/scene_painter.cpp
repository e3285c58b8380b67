#include "widgets/canvas/scene_painter.h"

#include "widgets/canvas/backdrop_painter.h"
#include "widgets/canvas/campus_painter.h"
#include "widgets/canvas/demand_painter.h"
#include "widgets/canvas/fleet_painter.h"
#include "widgets/canvas/legend.h"
#include "widgets/canvas/metro_painter.h"
#include "widgets/canvas/overlay_key.h"
#include "widgets/canvas/reach_painter.h"
#include "widgets/canvas/suitability_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {

void paintScene(QPainter& painter, const Scene& scene, BaseMap& baseMap, const std::vector<QRectF>& covered,
                const std::function<void()>& onPlan, bool rasterInPrint, const std::function<bool()>& underPlan)
{
    const Camera& camera = scene.camera;
    const double ground = std::clamp(1 - std::log2(camera.metresPerPixel() / groundBelow), 0.0, 1.0);
    std::optional<SuitabilityPainter> suitability;
    LandCover cover;
    if (scene.overlays.suitability && ground < 1) {
        suitability.emplace(*scene.overlays.suitability, camera);
        cover = {scene.overlays.suitability, [&](QPainter& onLand) { suitability->paint(onLand, scene.theme); }};
    }
    painter.save();
    if (ground < 1 && scene.printing && !rasterInPrint)
        baseMap.paintVector(painter, camera, scene.theme, cover);
    else if (ground < 1)
        baseMap.paint(painter, camera, scene.theme, cover);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (ground > 0)
        paintGround(painter, scene, ground);
    const bool onPictures = underPlan && !suitability && underPlan();
    painter.setRenderHint(QPainter::Antialiasing);

    LabelSpace space(camera.viewport());
    for (const QRectF& rect : covered)
        space.reserve(rect);
    const FleetPainter fleet(painter, scene);
    const DemandPainter demand(painter, scene);
    const ReachPainter reach(painter, scene);
    const CampusPainter campuses(painter, scene);

    Drawn drawn = campuses.drawn();
    fleet.addTo(drawn);
    demand.addTo(drawn);
    reach.addTo(drawn);
    const std::vector<const Landmark*> landmarks = landmarksIn(scene);
    if (!landmarks.empty())
        drawn.signs.insert(Sign::Landmark);
    const Legend legend(scene, drawn);
    const OverlayKey key(scene, suitability ? &*suitability : nullptr, legend.keyRect(), drawn.showsAir);
    if (scene.withLegend)
        for (const QRectF& rect : {legend.keyRect(), legend.scaleRect(), key.rect()})
            space.reserve(rect);
    reach.paintAreas();
    paintLandmarks(painter, scene, landmarks);
    demand.paintFlows();
    fleet.paintLinks(space);
    campuses.paint(space, onPictures);
    demand.paintMarks(space);
    fleet.paintMarkers(space);
    fleet.paintSelectedNames(space);
    demand.paintUrgentLabels(space);
    fleet.paintNames(space);
    reach.paintLabels(space);
    demand.paintOtherLabels(space);
    fleet.paintLabels(space);
    paintLandmarkNames(painter, scene, landmarks, space);
    if (scene.withMetros)
        paintMetros(painter, scene, space);
    if (ground < 1 && !onPictures)
        baseMap.paintLabels(painter, camera, scene.theme, space);
    if (onPlan)
        onPlan();
    if (scene.withLegend) {
        legend.paint(painter);
        key.paint(painter);
    }
    painter.restore();
}

} // namespace rackatlas
