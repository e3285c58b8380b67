#include "widgets/canvas/strokes.h"
#include "widgets/canvas/suitability_painter.h"
#include "widgets/canvas/tools/place_notes.h"
#include "widgets/canvas/tools/point_tool.h"

#include <QPainter>

namespace rackatlas {
namespace {

class SiteTool : public PointTool {
    Q_DECLARE_TR_FUNCTIONS(SiteTool)
public:
    using PointTool::PointTool;

    QString hint() const override
    {
        if (host().toolOptions().candidate)
            return tr("Click to place a candidate, where placement may add racks · Shift places several · It snaps to "
                      "cities; Ctrl inverts snapping · Esc cancels");
        return tr("Click to place a site · Shift places several · It snaps to cities; Ctrl inverts snapping · Esc "
                  "cancels");
    }

    void paint(QPainter& painter, const Scene& scene, const std::optional<Pointer>& pointer) const override
    {
        if (!pointer || aim().notes.isEmpty())
            return;
        painter.setPen(QPen(scene.theme.accent, 2));
        painter.setBrush(withAlpha(scene.theme.accent, 0.2));
        painter.drawEllipse(scene.camera.toScreen(aim().point), 7, 7);
        paintTip(painter, pointer->pixel, aim().notes, scene.camera.viewport(), scene.theme);
    }

private:
    Aim aimAt(const Pointer& pointer) override
    {
        const GeoPoint point = pointOnMap(pointer, camera(), library());
        const Place there = library().atlas.placeAt(point);
        QStringList notes = notesOn(there, library());
        if (const auto layer = host().scene().overlays.suitability)
            if (const QStringList costs = notesOn(*layer, there); !costs.isEmpty())
                notes << tr("%1, estimated").arg(costs.front());
        return {point, notes};
    }

    bool place(GeoPoint point) override
    {
        const bool candidate = host().toolOptions().candidate;
        return workspace().edit(candidate ? tr("Add candidate") : tr("Add site"), [&](const Plan& before) {
            Edited edited = addSite(before, point, library());
            edited.plan = withChanged<Site>(edited.plan, edited.added.front(),
                                            [candidate](Site& site) { site.candidate = candidate; });
            return edited;
        });
    }
};

} // namespace

std::unique_ptr<Tool> makeSiteTool(ToolHost& host)
{
    return std::make_unique<SiteTool>(host);
}

} // namespace rackatlas
