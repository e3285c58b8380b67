#include "core/editing/demand_edits.h"
#include "core/network/links.h"
#include "core/workload/need.h"
#include "widgets/canvas/demand_notes.h"
#include "widgets/canvas/reach_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/canvas/tools/place_notes.h"
#include "widgets/canvas/tools/point_tool.h"

#include <QPainter>

namespace rackatlas {
namespace {

class DemandTool : public PointTool {
    Q_DECLARE_TR_FUNCTIONS(DemandTool)
public:
    using PointTool::PointTool;

    QString hint() const override
    {
        return tr("Click to place demand · Shift places several · It snaps to cities; Ctrl inverts snapping · Esc "
                  "cancels");
    }

    void paintGrips(QPainter& painter, const Scene& scene) const override
    {
        if (!aim().notes.isEmpty() && limit() && scene.camera.metresPerPixel() >= groundBelow)
            paintRing(painter, ringOnScreen(aim().point, backboneReach(*limit()), scene.camera), scene.theme);
    }

    void paint(QPainter& painter, const Scene& scene, const std::optional<Pointer>& pointer) const override
    {
        if (!pointer || aim().notes.isEmpty())
            return;
        painter.setPen(QPen(demandColour(scene.theme), 2));
        painter.setBrush(withAlpha(demandColour(scene.theme), 0.2));
        painter.drawEllipse(scene.camera.toScreen(aim().point), 7, 7);
        paintTip(painter, pointer->pixel,
                 {aim().notes.front(), nearestSiteInWords(scene.shownResults(), aim().point, limit())},
                 scene.camera.viewport(), scene.theme);
    }

private:
    Aim aimAt(const Pointer& pointer) override
    {
        const GeoPoint point = largeCityAt(pointer).value_or(pointOnMap(pointer, camera(), library()));
        return {point, notesOn(library().atlas.placeAt(point), library())};
    }

    bool place(GeoPoint point) override
    {
        return workspace().edit(tr("Add demand"), [&](const Plan& before) {
            return addDemand(before, point, library(), {.workload = host().toolOptions().workload});
        });
    }

    /// The most populous within a few pixels, since its suburbs are often nearer.
    std::optional<GeoPoint> largeCityAt(const Pointer& pointer)
    {
        constexpr int large = 300'000;
        constexpr double reachPixels = 9;
        if (m_cities.empty())
            m_cities = library().atlas.cities().largerThan(large);
        if (pointer.snap)
            for (const City& city : m_cities)
                if (QLineF(camera().toScreen(city.at), pointer.pixel).length() <= reachPixels)
                    return city.at;
        return std::nullopt;
    }

    std::optional<Duration> limit() const { return usualRttLimit(host().toolOptions().workload); }

    std::vector<City> m_cities;
};

} // namespace

std::unique_ptr<Tool> makeDemandTool(ToolHost& host)
{
    return std::make_unique<DemandTool>(host);
}

} // namespace rackatlas
