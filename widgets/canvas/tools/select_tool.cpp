#include "core/editing/backdrop_edits.h"
#include "widgets/canvas/air_painter.h"
#include "widgets/canvas/demand_notes.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/network_room.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/plant_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/canvas/suitability_painter.h"
#include "widgets/canvas/tools/drags.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)
public:
    using Tool::Tool;

    QString hint() const override
    {
        if (m_drag)
            return tr("Ctrl inverts snapping · Esc cancels");
        if (plan().sites.empty())
            return tr("Find a city, then place a site with the Site tool (S) · Space or the right button pans · The "
                      "wheel zooms");
        const Site* site = workspace().selection().size() == 1 ? plan().site(workspace().selection().front()) : nullptr;
        if (site && !site->parcel.empty() && SiteView(*site, camera()).open)
            return tr("Drag a corner to move it, or a round grip to add one · Double-click a corner to remove it · New "
                      "campus… lays out the parcel");
        if (site && site->halls.empty())
            return tr(
                "Fill with… (F) lays out halls and racks · Or double-click the site to zoom in, and draw a hall (H)");
        return tr(
            "Drag to move · Double-click to zoom in · Shift adds to the selection · Space or the right button pans");
    }

    Qt::CursorShape cursor() const override { return m_cursor; }
    ObjectId hovered() const override { return m_hovered; }
    std::optional<HeldFloorPlan> heldFloorPlan() const override
    {
        return m_drag ? m_drag->heldFloorPlan() : std::nullopt;
    }

    void press(const Pointer& pointer) override
    {
        m_press = Press{camera().toMap(pointer.pixel), pick(host().scene(), pointer.pixel), handleAt(pointer.pixel)};
        const Hit& hit = m_press->hit;
        if (!m_press->handle && hit.grips && !pointer.shift && !workspace().isSelected(hit.id))
            workspace().select({hit.id});
    }

    void move(const Pointer& pointer) override
    {
        if (!m_press) {
            hover(pointer);
            return;
        }
        if (!m_drag && !m_banding && isDrag(pressedAt(), pointer.pixel)) {
            if (m_press->handle)
                m_drag = m_press->handle->start(host());
            else if (m_press->hit.usualUnit)
                m_drag = moveDrag(host(), *m_press->hit.usualUnit, pressedAt());
            else if (m_press->hit.grips && workspace().isSelected(m_press->hit.id))
                m_drag = moveDrag(host(), m_press->hit.id, pressedAt());
            m_banding = !m_drag;
            m_hovered = planId;
        }
        if (m_drag)
            document().preview(m_drag->planAt(pointer));
    }

    void release(const Pointer& pointer) override
    {
        if (!m_press)
            return;
        const std::unique_ptr<Drag> drag = std::move(m_drag);
        std::vector<ObjectId> picked{m_press->hit.id};
        if (m_banding)
            picked = pickAll(host().scene(), QRectF(pressedAt(), pointer.pixel).normalized());
        const bool toggles = !m_banding;
        const bool onHandle = m_press->handle.has_value();
        cancel();
        if (drag)
            commit(*drag, pointer);
        else if (!onHandle)
            workspace().select(pointer.shift ? joined(picked, toggles) : picked);
        hover(pointer);
    }

    void doubleClick(const Pointer& pointer) override
    {
        if (const std::optional<Handle> handle = handleAt(pointer.pixel); handle && handle->remove) {
            workspace().edit(tr("Remove corner"), [&](const Plan& before) { return Edited{handle->remove(before)}; });
            return;
        }
        const ObjectId id = pick(host().scene(), pointer.pixel).id;
        const Hall* hall = locate(plan(), id).within<Hall>();
        // From outside a hall, its rows stand for it.
        if (id == planId)
            host().flyTo(zoomed(camera(), 3, pointer.pixel));
        else
            host().flyTo(
                framed(plan(), hall && scopeOf(plan(), camera()) != hall->uid ? hall->uid : id, camera().size));
        if (hall && scopeOf(plan(), camera()) != hall->uid)
            workspace().select({hall->uid});
    }

    bool cancel() override
    {
        m_drag.reset();
        m_banding = false;
        m_hovered = planId;
        return std::exchange(m_press, std::nullopt).has_value();
    }

    void paintGrips(QPainter& painter, const Scene& scene) const override
    {
        if (m_drag)
            m_drag->paintGuides(painter, scene);
        for (const Handle& handle : handles(scene.plan))
            paintHandle(painter, handle.pixel, handle.round, scene.theme);
    }

    void paint(QPainter& painter, const Scene& scene, const std::optional<Pointer>& pointer) const override
    {
        if (const QStringList notes = pointer ? notesAt(scene, pointer->pixel) : QStringList(); !notes.isEmpty())
            paintTip(painter, pointer->pixel, notes, scene.camera.viewport(), scene.theme);
        if (pointer && m_banding) {
            painter.setPen(QPen(scene.theme.accent, 1));
            painter.setBrush(withAlpha(scene.theme.accent, 0.08));
            painter.drawRect(QRectF(pressedAt(), pointer->pixel).normalized());
        }
    }

private:
    struct Press {
        /// On the map, so that the view may zoom during a drag.
        MapPoint point;
        Hit hit;
        std::optional<Handle> handle;
    };

    QPointF pressedAt() const { return camera().toScreen(camera().nearestCopy(m_press->point)); }

    void commit(Drag& drag, const Pointer& pointer)
    {
        const std::optional<HeldFloorPlan> held = drag.heldFloorPlan();
        if (!held) {
            workspace().edit(drag.description(),
                             [&](const Plan&) { return Edited{drag.planAt(pointer), drag.added()}; });
            return;
        }
        workspace().editProject(drag.description(), [&](const Project& project) {
            const Plan resized = drag.planAt(pointer);
            if (resized == document().committed())
                return project;
            const Shared<FloorPlan>* before = project.backdrop->floorPlanOf(held->hall);
            Project after = project.with(resized, document().scenario());
            if (!before) // an undo took it away during the drag
                return after;
            FloorPlan drawing = **before;
            drawing.pose = held->poseIn(locate(resized, held->hall).as<Hall>()->pose, drawing.pose);
            return withFloorPlan(std::move(after), std::move(drawing));
        });
        document().cancelPreview();
    }

    /// Coverage is read as it is painted, since it follows a drag by a moment.
    QStringList notesAt(const Scene& scene, QPointF pixel) const
    {
        if (m_drag) {
            const QStringList own = m_drag->notes();
            const QStringList served = m_press->handle ? QStringList() : notesOnCoverage(scene, m_press->hit.id);
            return own.isEmpty() ? served : own + served.mid(1, 1);
        }
        if (m_press)
            return {};
        for (const auto notesOnPart : {notesOnPlantAt, notesOnNetworkRoomAt, notesOnAirAt})
            if (QStringList notes = notesOnPart(scene, pixel); !notes.isEmpty())
                return notes;
        if (m_hovered != planId)
            return notesOnCoverage(scene, m_hovered);
        if (scene.overlays.suitability && scene.camera.metresPerPixel() >= groundBelow)
            return notesOn(*scene.overlays.suitability, library().atlas.placeAt(scene.camera.toGeo(pixel)));
        return {};
    }

    std::vector<Handle> handles(const Plan& shown) const
    {
        const std::vector<ObjectId>& selection = workspace().selection();
        return selection.size() == 1 ? handlesOf(shown, selection.front(), camera()) : std::vector<Handle>();
    }

    std::optional<Handle> handleAt(QPointF pixel) const
    {
        for (Handle& handle : handles(plan()))
            if (QLineF(handle.pixel, pixel).length() <= 8)
                return std::move(handle);
        return std::nullopt;
    }

    void hover(const Pointer& pointer)
    {
        const std::optional<Handle> handle = handleAt(pointer.pixel);
        const Hit hit = handle ? Hit() : pick(host().scene(), pointer.pixel);
        m_hovered = hit.grips ? hit.id : planId;
        m_cursor = handle ? handle->cursor : Qt::ArrowCursor;
    }

    std::vector<ObjectId> joined(const std::vector<ObjectId>& picked, bool toggles) const
    {
        std::vector<ObjectId> ids = workspace().selection();
        for (const ObjectId id : picked) {
            if (!workspace().isSelected(id))
                ids.push_back(id);
            else if (toggles)
                std::erase(ids, id);
        }
        return ids;
    }

    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;
    bool m_banding = false;
    ObjectId m_hovered = planId;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(ToolHost& host)
{
    return std::make_unique<SelectTool>(host);
}

} // namespace rackatlas
