#include "widgets/canvas/scene_painter.h"

#include "widgets/canvas/campus_painter.h"
#include "widgets/canvas/fleet_painter.h"
#include "widgets/canvas/legend.h"
#include "widgets/canvas/metro_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {

void paintScene(QPainter& painter, const Scene& scene, BaseMap& baseMap, const std::vector<QRectF>& covered,
                const std::function<void()>& onPlan, bool rasterInPrint)
{
    const Camera& camera = scene.camera;
    const double ground = std::clamp(1 - std::log2(camera.metresPerPixel() / groundBelow), 0.0, 1.0);
    painter.save();
    if (ground < 1 && scene.printing && !rasterInPrint)
        baseMap.paintVector(painter, camera, scene.theme);
    else if (ground < 1)
        baseMap.paint(painter, camera, scene.theme);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (ground > 0)
        paintGround(painter, scene, ground);
    painter.setRenderHint(QPainter::Antialiasing);

    LabelSpace space(camera.viewport());
    for (const QRectF& rect : covered)
        space.reserve(rect);
    const FleetPainter fleet(painter, scene);

    const CampusPainter campuses(painter, scene);

    Drawn drawn = campuses.drawn();
    fleet.addTo(drawn);
    const Legend legend(scene, drawn);
    if (scene.withLegend) {
        space.reserve(legend.keyRect());
        space.reserve(legend.scaleRect());
    }
    fleet.paintLinks(space);
    campuses.paint(space);
    fleet.paintMarkers(space);
    fleet.paintLabels(space);
    if (scene.withMetros)
        paintMetros(painter, scene, space);
    if (ground < 1)
        baseMap.paintLabels(painter, camera, scene.theme, space);
    if (onPlan)
        onPlan();
    if (scene.withLegend)
        legend.paint(painter);
    painter.restore();
}

} // namespace rackatlas
