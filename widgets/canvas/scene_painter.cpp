#include "widgets/canvas/scene_painter.h"

#include "widgets/canvas/campus_painter.h"
#include "widgets/canvas/fleet_painter.h"
#include "widgets/canvas/legend.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {

void paintScene(QPainter& painter, const Scene& scene, BaseMap& baseMap, const std::vector<QRectF>& covered)
{
    const Camera& camera = scene.camera;
    const double ground = std::clamp(1 - std::log2(camera.metresPerPixel() / groundBelow), 0.0, 1.0);
    painter.save();
    if (ground < 1 && scene.printing)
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

    const Legend legend(
        scene, {fleet.hasMarkers(), fleet.has(LinkKind::Dedicated), fleet.has(LinkKind::Backbone), showsRacks(scene)});
    space.reserve(legend.keyRect());
    space.reserve(legend.scaleRect());
    fleet.paintLinks();
    paintCampuses(painter, scene, space);
    fleet.paintMarkers(space);
    fleet.paintLabels(space);
    if (ground < 1)
        baseMap.paintLabels(painter, camera, scene.theme, space);
    legend.paint(painter);
    painter.restore();
}

} // namespace rackatlas
