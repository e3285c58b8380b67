#include "core/network/links.h"
#include "widgets/canvas/picking.h"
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
            return tr("Click the other site to finish · Clicks in between bend the route · Backspace takes one back · "
                      "Esc cancels");
        return plan().sites.size() < 2 ? tr("A link joins two sites: place them with the Site tool first")
                                       : tr("Click the site where the link starts");
    }

    void press(const Pointer& pointer) override
    {
        move(pointer);
        m_justStarted = !m_from;
        if (!m_from && m_hovered == planId)
            throw InputError(text(TR("a link starts at a site: click one")));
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
        const Site* site = siteAt(host().scene(), pointer.pixel);
        const ObjectId before = std::exchange(m_hovered, site ? site->uid : planId);
        m_point = site ? site->position : pointOnMap(pointer, camera(), library());
        if (!hasEnd())
            document().cancelPreview();
        else if (before != m_hovered)
            document().preview(addLink(plan(), *m_from, m_hovered, m_via).plan);
    }

    /// A drag from one site to the other makes a link too.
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
            emit workspace().refused(tr("A link ends at a site: point at one."));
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
        std::vector<GeoPoint> points{plan().site(*m_from)->position};
        for (const GeoPoint point : m_via)
            link.via.push_back({points.emplace_back(point)});
        points.push_back(m_point);
        painter.setPen(QPen(scene.theme.accent, 2, Qt::DashLine));
        strokeInView(painter, routeOnScreen(points, scene.camera), scene.camera.viewport());
        for (const GeoPoint point : m_via)
            paintHandle(painter, scene.camera.toScreen(point), true, scene.theme);
        const LinkFigures figures = figuresOf(link, points.front(), points.back());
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
