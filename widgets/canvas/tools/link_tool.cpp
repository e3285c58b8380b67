#include "core/network/links.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/routes.h"
#include "widgets/canvas/strokes.h"
#include "widgets/canvas/tools/place_notes.h"
#include "widgets/theme/words.h"

#include <QPainter>

#include <utility>

namespace rackatlas {
namespace {

class LinkTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LinkTool)
public:
    using Tool::Tool;

    QString hint() const override
    {
        if (m_from)
            return tr("Click the other end to finish · Clicks in between bend the route · Backspace takes one back · "
                      "Esc cancels");
        return plan().sites.size() + plan().hubs.size() < 2
                   ? tr("A link joins two sites or hubs: place them with the Site or Hub tool first")
                   : tr("Click the site or hub where the link starts");
    }

    void press(const Pointer& pointer) override
    {
        move(pointer);
        m_justStarted = !m_from;
        if (!m_from && m_hovered == planId)
            throw InputError(text(TR("a link starts at a site or a hub: click one")));
        if (!m_from)
            m_from = m_hovered;
        else if (hasEnd())
            finish();
        else if (m_hovered == planId)
            m_via.push_back(m_point);
    }

    void doubleClick(const Pointer& /*pointer*/) override {}

    void move(const Pointer& pointer) override
    {
        const ObjectId before = std::exchange(m_hovered, endAt(host().scene(), pointer.pixel));
        m_point = m_hovered == planId ? pointOnMap(pointer, camera(), library()) : plan().end(m_hovered).position;
        if (!hasEnd())
            document().cancelPreview();
        else if (before != m_hovered)
            document().preview(addLink(plan(), *m_from, m_hovered, m_via).plan);
    }

    /// A drag from one end to the other makes a link too.
    void release(const Pointer& /*pointer*/) override
    {
        if (std::exchange(m_justStarted, false) && hasEnd())
            finish();
    }

    bool takes(int key) const override
    {
        return m_from && (key == Qt::Key_Backspace || key == Qt::Key_Return || key == Qt::Key_Enter);
    }

    void key(int key, const Pointer& pointer) override
    {
        if (key != Qt::Key_Backspace && hasEnd())
            finish();
        else if (key != Qt::Key_Backspace)
            emit workspace().refused(tr("A link ends at a site or a hub: point at one."));
        else if (m_via.empty())
            cancel();
        else
            m_via.pop_back();
        m_hovered = planId;
        move(pointer);
    }

    bool cancel() override
    {
        m_via.clear();
        m_hovered = planId;
        return std::exchange(m_from, std::nullopt).has_value();
    }

    ObjectId hovered() const override { return m_hovered; }

    void paint(QPainter& painter, const Scene& scene, const std::optional<Pointer>& pointer) const override
    {
        if (!m_from || !pointer)
            return;
        Link link;
        std::vector<GeoPoint> points{plan().end(*m_from).position};
        for (const GeoPoint point : m_via)
            link.via.push_back({points.emplace_back(point)});
        points.push_back(m_point);
        painter.setPen(QPen(scene.theme.accent, 2, Qt::DashLine));
        for (const QPolygonF& part : partsInView(routeOnScreen(points, scene.camera), scene.camera))
            painter.drawPolyline(part);
        for (const GeoPoint point : m_via)
            paintHandle(painter, scene.camera.toScreen(point), true, scene.theme);
        const LinkFigures figures = figuresOf(link, points.front(), points.back(), Exchange(plan()));
        paintTip(painter, pointer->pixel,
                 {shown(figures.distance),
                  tr("About %1 of fibre · %2 round trip").arg(shown(figures.route), shown(figures.rtt))},
                 scene.camera.viewport(), scene.theme);
    }

private:
    bool hasEnd() const { return m_from && m_hovered != planId && m_hovered != *m_from; }

    void finish()
    {
        Edited result = addLink(plan(), *m_from, m_hovered, m_via);
        cancel();
        if (workspace().edit(tr("Add link"), [&](const Plan&) { return std::move(result); }))
            host().setTool(ToolKind::Select);
    }

    std::optional<ObjectId> m_from;
    std::vector<GeoPoint> m_via;
    ObjectId m_hovered = planId;
    GeoPoint m_point;
    bool m_justStarted = false;
};

} // namespace

std::unique_ptr<Tool> makeLinkTool(ToolHost& host)
{
    return std::make_unique<LinkTool>(host);
}

} // namespace rackatlas
