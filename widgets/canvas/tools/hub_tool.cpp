#include "widgets/canvas/tools/hub_tool.h"

#include "core/editing/network_edits.h"
#include "widgets/canvas/metro_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/canvas/tools/place_notes.h"
#include "widgets/canvas/tools/point_tool.h"
#include "widgets/theme/words.h"

#include <QPainter>

namespace rackatlas {
namespace {

class HubTool : public PointTool {
    Q_DECLARE_TR_FUNCTIONS(HubTool)
public:
    using PointTool::PointTool;

    QString hint() const override
    {
        return tr("Click to place a hub, where links meet · It snaps to the marked metros and to cities; Ctrl inverts "
                  "snapping · Esc cancels");
    }

    void paint(QPainter& painter, const Scene& scene, const std::optional<Pointer>& pointer) const override
    {
        if (!pointer || aim().notes.isEmpty())
            return;
        paintDiamond(painter, scene.camera.toScreen(aim().point), hubRadius + 2, QPen(scene.theme.accent, 2),
                     withAlpha(scene.theme.accent, 0.2));
        paintTip(painter, pointer->pixel, aim().notes, scene.camera.viewport(), scene.theme);
    }

private:
    Aim aimAt(const Pointer& pointer) override
    {
        m_metro = pointer.snap ? metroAt(camera(), pointer.pixel) : nullptr;
        const GeoPoint point = pointForHub(pointer, camera(), library());
        return {point, notesOnHubAt(point, library())};
    }

    bool place(GeoPoint point) override
    {
        const auto add = [&](const Plan& before) { return addHub(before, point, library()); };
        return m_metro ? placeHub(workspace(), *m_metro) : workspace().edit(tr("Add hub"), add);
    }

    const Metro* m_metro = nullptr;
};

} // namespace

bool placeHub(Workspace& workspace, const Metro& metro)
{
    if (const Hub* hub = hubAt(workspace.document().committed(), metro)) {
        workspace.select({hub->uid});
        return true;
    }
    return workspace.edit(HubTool::tr("Add hub"), [&](const Plan& plan) {
        return addHub(plan, metro.at, workspace.document().library(), std::string(metro.name));
    });
}

std::unique_ptr<Tool> makeHubTool(ToolHost& host)
{
    return std::make_unique<HubTool>(host);
}

} // namespace rackatlas
