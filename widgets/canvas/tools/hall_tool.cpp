#include "widgets/canvas/framing.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/snapping.h"
#include "widgets/canvas/strokes.h"
#include "widgets/canvas/tools/drags.h"
#include "widgets/theme/words.h"

#include <QPainter>

#include <utility>

namespace rackatlas {
namespace {

/// From further away than this, in metres a pixel, a hall is too small to draw.
constexpr double farthest = 4;

class HallTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(HallTool)
public:
    using Tool::Tool;

    QString hint() const override
    {
        return isNear() ? tr("Drag from corner to corner · Ctrl inverts snapping · Esc cancels")
                        : tr("Click a site to zoom in to it, then drag out a hall");
    }

    void press(const Pointer& pointer) override
    {
        if (!isNear()) {
            const Site* site = siteAt(host().scene(), pointer.pixel);
            if (!site)
                throw InputError(text(TR("a hall is too small to draw from here: click a site, or zoom in")));
            host().flyTo(framed(plan(), site->uid, camera().size));
            return;
        }
        // Far from any site, the hall brings one with it.
        const GeoPoint point = camera().toGeo(pointer.pixel);
        const Site* site = siteNear(plan(), point);
        const Edited start = site ? Edited{plan(), {site->uid}} : addSite(plan(), point, library());
        m_drag = Drag{start.plan, start.added.front(), camera().rotationDeg};
        m_drag->snapper = Snapper::onSite(m_drag->site(), m_drag->rotationDeg, {}, 1 / camera().metresPerPixel());
        m_drag->first = cornerAt(pointer);
    }

    void move(const Pointer& pointer) override
    {
        if (!m_drag)
            return;
        const Point second = cornerAt(pointer);
        const Point size = second - m_drag->first;
        m_drag->box = {{rotated((m_drag->first + second) * 0.5, m_drag->rotationDeg), m_drag->rotationDeg},
                       std::min(std::abs(size.x), longestHall),
                       std::min(std::abs(size.y), longestHall)};
        if (m_drag->isHall())
            document().preview(m_drag->result().plan);
        else
            document().cancelPreview();
    }

    void release(const Pointer& /*pointer*/) override
    {
        if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt)) {
            if (!drag->isHall())
                throw InputError(text(TR("drag from one corner of the hall to the other")));
            workspace().edit(tr("Add hall"), [&](const Plan&) { return drag->result(); });
        }
    }

    bool cancel() override { return std::exchange(m_drag, std::nullopt).has_value(); }

    void paint(QPainter& painter, const Scene& scene, const std::optional<Pointer>& pointer) const override
    {
        if (!m_drag || !pointer)
            return;
        const QTransform toScreen = scene.camera.siteTransform(m_drag->site().position);
        if (pointer->snap)
            m_drag->snapper.paintGuides(painter, transformOf({{}, m_drag->rotationDeg}) * toScreen,
                                        scene.camera.viewport(), scene.theme);
        painter.setPen(QPen(scene.theme.accent, 1.5));
        strokeInView(painter, closed(outlineOf(m_drag->box, toScreen)), scene.camera.viewport());
        paintTip(painter, pointer->pixel, notesOn(m_drag->box), scene.camera.viewport(), scene.theme);
    }

private:
    struct Drag {
        Plan start;
        ObjectId siteId{};
        /// The hall is square to the view, and corners are in the site's frame turned likewise.
        double rotationDeg = 0;
        Snapper snapper;
        Point first;
        Box box;

        const Site& site() const { return *start.site(siteId); }
        bool isHall() const { return std::min(box.width, box.depth) >= 2; }
        Edited result() const { return addHall(start, siteId, box); }
    };

    bool isNear() const { return camera().metresPerPixel() <= farthest; }

    Point cornerAt(const Pointer& pointer)
    {
        const Point corner = rotated(SiteView(m_drag->site(), camera()).at(pointer.pixel), -m_drag->rotationDeg);
        return pointer.snap ? m_drag->snapper.snapped(corner) : corner;
    }

    std::optional<Drag> m_drag;
};

} // namespace

std::unique_ptr<Tool> makeHallTool(ToolHost& host)
{
    return std::make_unique<HallTool>(host);
}

} // namespace rackatlas
