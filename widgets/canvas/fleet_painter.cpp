#include "widgets/canvas/fleet_painter.h"

#include "core/model/input.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr std::size_t fewLinks = 12;

double lengthOf(const QPolygonF& line)
{
    double length = 0;
    for (qsizetype index = 1; index < line.size(); ++index)
        length += QLineF(line[index - 1], line[index]).length();
    return length;
}

QPointF pointAlong(const QPolygonF& line, double way)
{
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF leg(line[index - 1], line[index]);
        if (way < leg.length())
            return leg.pointAt(way / leg.length());
        way -= leg.length();
    }
    return line.last();
}

QPointF directionOf(QPointF from, QPointF to)
{
    const double length = QLineF(from, to).length();
    return length > 0 ? (to - from) / length : QPointF();
}

QRectF squareAround(QPointF centre, double half)
{
    return {centre - QPointF(half, half), QSizeF(2 * half, 2 * half)};
}

} // namespace

FleetPainter::FleetPainter(QPainter& painter, const Scene& scene) : m_painter(painter), m_scene(scene)
{
    const QRectF near = scene.camera.viewport().adjusted(-30, -30, 30, 30);
    for (const Shared<Site>& site : scene.plan.sites) {
        const SiteView view(*site, scene.camera);
        if (view.open && view.groundsOnScreen().intersects(near)) {
            m_grounds.push_back(view.groundsOnScreen());
        } else if (!view.open && near.contains(view.centre())) {
            const SiteResult* result = scene.results.site(site->uid);
            m_markers.push_back({site.get(), result, view.centre(),
                                 markerRadius(result ? *result->figures.itDesign : Power{}, scene.camera)});
        }
    }
    std::ranges::stable_sort(m_markers, std::greater(), &Marker::radius);
    for (const Shared<Link>& link : scene.plan.links)
        addRoute(*link);
}

void FleetPainter::addRoute(const Link& link)
{
    const Camera& camera = m_scene.camera;
    const QPolygonF line = routeOnScreen(pointsOf(link, m_scene.plan), camera);
    Route route{&link, setting(link, link.kind)};
    // A link across the antimeridian leaves one side of a wide view and enters the other.
    for (const double copy : {0.0, -1.0, 1.0})
        if (copy == 0 || camera.rotationDeg == 0)
            std::ranges::move(
                clippedTo(line.translated(copy * camera.scale, 0), camera.viewport().adjusted(-10, -10, 10, 10)),
                std::back_inserter(route.parts));
    if (route.parts.empty())
        return;
    m_routes.push_back(std::move(route));
    for (Marker& marker : m_markers) {
        if (marker.site->uid == link.from)
            marker.links.push_back(directionOf(line[0], line[1]));
        else if (marker.site->uid == link.to)
            marker.links.push_back(directionOf(line.last(), line[line.size() - 2]));
    }
}

bool FleetPainter::has(LinkKind kind) const
{
    return std::ranges::count(m_routes, kind, &Route::kind) > 0;
}

void FleetPainter::paintLinks() const
{
    const Theme& theme = m_scene.theme;
    for (const Route& route : m_routes) {
        const Link& link = *route.link;
        const bool dedicated = route.kind == LinkKind::Dedicated;
        const double width =
            dedicated
                ? std::clamp(1.6 + 0.45 * std::log2(setting(link, link.bandwidth) / (400 * gigabitPerSecond)), 1.4, 5.0)
                : 1.4;
        const bool selected = m_scene.selected.contains(link.uid);
        for (const QPolygonF& part : route.parts) {
            if (selected || m_scene.hovered == link.uid) {
                m_painter.setPen(QPen(withAlpha(theme.accent, selected ? 0.3 : 0.15), width + 6, Qt::SolidLine,
                                      Qt::RoundCap, Qt::RoundJoin));
                m_painter.drawPolyline(part);
            }
            QPen pen(theme.link, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
            if (!dedicated)
                pen.setDashPattern({3, 2.5});
            m_painter.setPen(pen);
            m_painter.drawPolyline(part);
        }
    }
}

void FleetPainter::paintMarkers(LabelSpace& space) const
{
    const Theme& theme = m_scene.theme;
    for (const Marker& marker : m_markers) {
        const ObjectId id = marker.site->uid;
        const bool selected = m_scene.selected.contains(id);
        const bool empty = !marker.result || *marker.result->figures.itDesign == Power{};
        if (selected || m_scene.hovered == id) {
            m_painter.setPen(QPen(withAlpha(theme.accent, selected ? 1 : 0.5), 2));
            m_painter.setBrush(withAlpha(theme.accent, 0.1));
            m_painter.drawEllipse(marker.centre, marker.radius + 6, marker.radius + 6);
        }
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(theme.surface);
        m_painter.drawEllipse(marker.centre, marker.radius + 1.5, marker.radius + 1.5);
        m_painter.setBrush(theme.site);
        m_painter.drawEllipse(marker.centre, marker.radius, marker.radius);
        if (empty) {
            m_painter.setBrush(theme.surface);
            m_painter.drawEllipse(marker.centre, 2.2, 2.2);
        }
        if (marker.result && std::ranges::count(marker.result->findings, Severity::Error, &Finding::severity) > 0) {
            m_painter.setPen(QPen(theme.surface, 1.5));
            m_painter.setBrush(theme.violation);
            m_painter.drawEllipse(marker.centre + QPointF(0.8, -0.8) * marker.radius, 4.5, 4.5);
        }
        space.reserve(squareAround(marker.centre, marker.radius + 1));
    }
}

void FleetPainter::paintLabels(LabelSpace& space) const
{
    const auto isLit = [this](ObjectId id) { return m_scene.selected.contains(id) || m_scene.hovered == id; };
    for (const bool lit : {true, false}) {
        for (const Marker& marker : m_markers)
            if (m_scene.selected.contains(marker.site->uid) == lit)
                paintName(marker, space);
    }
    for (const QRectF& grounds : m_grounds) // links pass beneath them
        space.reserve(grounds);
    for (const Route& route : m_routes)
        if (isLit(route.link->uid) ||
            (m_routes.size() <= fewLinks && m_grounds.empty() && lengthOf(route.parts.front()) > 210))
            paintPill(route, space);
    // The map's own names keep off the links, where those are few enough to leave them any room.
    if (m_routes.size() <= fewLinks)
        for (const Route& route : m_routes)
            for (const QPolygonF& part : route.parts)
                for (int step = 0, steps = static_cast<int>(lengthOf(part) / 12); step < steps; ++step)
                    space.reserve(squareAround(pointAlong(part, step * 12.0), 3));
}

void FleetPainter::paintName(const Marker& marker, LabelSpace& space) const
{
    const Theme& theme = m_scene.theme;
    const QFont strong = fontFor(TextStyle::Strong);
    const QFont small = fontFor(TextStyle::Small);
    const QString name = QFontMetricsF(strong).elidedText(qt(marker.site->name), Qt::ElideRight, 200);
    QString load = marker.result ? shown(marker.result->figures.itDesign) : QString();
    if (marker.result && *marker.result->figures.itDesign == Power{})
        load = QCoreApplication::translate("Canvas", "No racks yet");
    const QSizeF size(
        std::max(QFontMetricsF(strong).horizontalAdvance(name), QFontMetricsF(small).horizontalAdvance(load)) + 4, 31);
    const double apart = marker.radius + (m_scene.selected.contains(marker.site->uid) ? 9 : 4);

    std::array sides{QPointF(1, 0),    QPointF(-1, 0),    QPointF(1, 0.7), QPointF(1, -0.7),
                     QPointF(-1, 0.7), QPointF(-1, -0.7), QPointF(0, 1),   QPointF(0, -1)};
    std::ranges::stable_sort(sides, {}, [&](QPointF side) {
        double crowding = 0.6; // a link further round than this misses the name
        for (const QPointF link : marker.links)
            crowding = std::max(crowding, QPointF::dotProduct(directionOf({}, side), link));
        return crowding;
    });
    for (const QPointF side : sides) {
        QRectF rect({}, size);
        rect.moveCenter(marker.centre +
                        QPointF(side.x() * (apart + size.width() / 2), side.y() * (apart + size.height() / 2)));
        if (!space.claim(rect))
            continue;
        Qt::Alignment alignment = side.x() > 0 ? Qt::AlignLeft : Qt::AlignRight;
        if (side.x() == 0)
            alignment = Qt::AlignHCenter;
        const QRectF inner = rect.adjusted(2, 0, -2, 0);
        m_painter.setFont(strong);
        m_painter.setPen(theme.text);
        m_painter.drawText(inner, static_cast<int>(alignment | Qt::AlignTop) | Qt::TextDontClip, name);
        m_painter.setFont(small);
        m_painter.setPen(theme.muted);
        m_painter.drawText(inner, static_cast<int>(alignment | Qt::AlignBottom) | Qt::TextDontClip, load);
        return;
    }
}

void FleetPainter::paintPill(const Route& route, LabelSpace& space) const
{
    const LinkResult* result = m_scene.results.link(route.link->uid);
    if (!result)
        return;
    const QString words = shown(result->figures.bandwidth) + " · " + shown(result->figures.rtt);
    m_painter.setFont(fontFor(TextStyle::Small));
    QRectF rect(0, 0, m_painter.fontMetrics().horizontalAdvance(words) + 22, 23);
    const QPolygonF& line = route.parts.front();
    for (const double share : {0.5, 0.38, 0.62}) {
        rect.moveCenter(pointAlong(line, share * lengthOf(line)));
        if (space.claim(rect)) {
            paintCard(m_painter, rect, m_scene.theme, 11);
            m_painter.setPen(mixed(m_scene.theme.link, m_scene.theme.text, 0.35));
            m_painter.drawText(rect, Qt::AlignCenter, words);
            return;
        }
    }
}

} // namespace rackatlas
