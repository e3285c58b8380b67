#include "widgets/canvas/fleet_painter.h"

#include "widgets/canvas/stage_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// With more in view, the labels of links would bury the demand.
constexpr std::size_t fewLinks = 8;

constexpr std::array sidesOfMarker{QPointF(1, 0),    QPointF(-1, 0),    QPointF(1, 0.7), QPointF(1, -0.7),
                                   QPointF(-1, 0.7), QPointF(-1, -0.7), QPointF(0, 1),   QPointF(0, -1)};

} // namespace

FleetPainter::FleetPainter(QPainter& painter, const Scene& scene)
    : m_painter(painter), m_scene(scene), m_domains(painter, scene), m_links(painter, scene)
{
    const QRectF near = scene.camera.viewport().adjusted(-30, -30, 30, 30);
    for (const Shared<Site>& site : scene.plan.sites) {
        const SiteView view(*site, scene.camera);
        if (view.open && view.groundsOnScreen().intersects(near)) {
            m_grounds.push_back(view.groundsOnScreen());
        } else if (!view.open && near.contains(view.centre())) {
            const SiteResult* result = scene.results.site(site->uid);
            m_markers.push_back({site->uid,
                                 &site->name,
                                 view.centre(),
                                 markerRadius(result, scene.camera),
                                 false,
                                 result,
                                 {},
                                 site->candidate});
        }
    }
    std::ranges::stable_sort(m_markers, std::greater(), &Marker::radius);
    for (const Shared<Hub>& hub : scene.plan.hubs)
        if (const QPointF centre = scene.camera.toScreen(hub->position); near.contains(centre))
            m_markers.push_back({hub->uid, &hub->name, centre, hubRadius, true});
    std::unordered_map<ObjectId, Marker*> byId;
    for (Marker& marker : m_markers)
        byId.emplace(marker.id, &marker);
    for (const LinkLine& line : m_links.lines()) {
        const QPolygonF& whole = line.whole;
        if (Marker* from = byId[line.link->from])
            from->links.push_back(directionOf(whole[0], whole[1]));
        if (Marker* to = byId[line.link->to])
            to->links.push_back(directionOf(whole.last(), whole[whole.size() - 2]));
    }
}

void FleetPainter::addTo(Drawn& drawn) const
{
    for (const Marker& marker : m_markers) {
        if (marker.isHub)
            drawn.signs.insert(Sign::Hub);
        else if (m_scene.isLost(marker.id))
            drawn.signs.insert(Sign::SiteLost);
        else if (marker.isHollow())
            drawn.signs.insert(Sign::Candidate);
        else
            addSiteStage(drawn, m_scene.progressOf(marker.id));
    }
    if (m_scene.withMetros)
        drawn.signs.insert(Sign::Metro);
    m_links.addTo(drawn);
    m_domains.addTo(drawn);
}

void FleetPainter::paintLinks(LabelSpace& space) const
{
    m_domains.paintAreas();
    m_links.paintLines(space);
}

void FleetPainter::paintMarkers(LabelSpace& space) const
{
    const Theme& theme = m_scene.theme;
    for (const Marker& marker : m_markers) {
        const bool selected = m_scene.selected.contains(marker.id);
        if (selected || m_scene.hovered == marker.id) {
            m_painter.setPen(QPen(withAlpha(theme.accent, selected ? 1 : 0.5), 2));
            m_painter.setBrush(withAlpha(theme.accent, 0.1));
            m_painter.drawEllipse(marker.centre, marker.radius + 6, marker.radius + 6);
        }
        if (marker.isHub)
            paintDiamond(m_painter, marker.centre, marker.radius, QPen(theme.link, 1.8), theme.surface);
        else if (m_scene.isLost(marker.id))
            paintCross(m_painter, marker.centre, std::max(marker.radius, 7.0), theme);
        else
            paintSite(marker);
        space.reserve(squareAround(marker.centre, marker.radius + 1));
    }
}

const SiteResult* FleetPainter::partOf(const Marker& marker) const
{
    const Progress& progress = m_scene.progressOf(marker.id);
    const bool complete = progress.stage == Stage::Live && progress.live == 1;
    return complete || !m_scene.then ? nullptr : m_scene.then->site(marker.id);
}

QString FleetPainter::loadOf(const Marker& marker) const
{
    const SiteResult* result = m_scene.then && !marker.isHub ? m_scene.then->site(marker.id) : marker.result;
    if (!result || !marker.result || marker.isHollow())
        return {};
    const Term<Power>& load = result->figures.itDesign;
    if (*load == Power{})
        return stageWords(m_scene.progressOf(marker.id))
            .value(0, QCoreApplication::translate("Canvas", "No racks yet"));
    return partOf(marker) ? QCoreApplication::translate("Canvas", "%1 of %2")
                                .arg(shown(load), shown(marker.result->figures.itDesign))
                          : shown(load);
}

void FleetPainter::paintSite(const Marker& marker) const
{
    const Theme& theme = m_scene.theme;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme.surface);
    m_painter.drawEllipse(marker.centre, marker.radius + 1.5, marker.radius + 1.5);
    if (marker.isHollow()) {
        m_painter.setPen(QPen(theme.site, 1.4));
        m_painter.drawEllipse(marker.centre, marker.radius - 0.3, marker.radius - 0.3);
    } else if (const SiteResult* part = partOf(marker)) {
        const Power all = marker.result ? *marker.result->figures.itDesign : Power{};
        const double share = all > Power{} ? std::min(*part->figures.itDesign / all, 1.0) : 0;
        paintSiteStage(m_painter, theme, m_scene.progressOf(marker.id), marker.centre, marker.radius,
                       marker.radius * std::sqrt(share));
    } else {
        m_painter.setBrush(theme.site);
        m_painter.drawEllipse(marker.centre, marker.radius, marker.radius);
        if (!marker.result || *marker.result->figures.itDesign == Power{}) {
            m_painter.setBrush(theme.surface);
            m_painter.drawEllipse(marker.centre, 2.2, 2.2);
        }
    }
    if (marker.result && std::ranges::count(marker.result->findings, Severity::Error, &Finding::severity) > 0) {
        m_painter.setPen(QPen(theme.surface, 1.5));
        m_painter.setBrush(theme.violation);
        m_painter.drawEllipse(marker.centre + QPointF(0.8, -0.8) * marker.radius, 4.5, 4.5);
    }
}

void FleetPainter::paintSelectedNames(LabelSpace& space) const
{
    for (const Marker& marker : m_markers)
        if (m_scene.selected.contains(marker.id))
            paintName(marker, space);
}

void FleetPainter::paintNames(LabelSpace& space) const
{
    for (const bool hollow : {false, true})
        for (const Marker& marker : m_markers)
            if (!m_scene.selected.contains(marker.id) && marker.isHollow() == hollow)
                paintName(marker, space);
    for (const QRectF& grounds : m_grounds) // links pass beneath them
        space.reserve(grounds);
}

void FleetPainter::paintLabels(LabelSpace& space) const
{
    m_domains.paintLabels(space);
    m_links.paintLabels(space,
                        m_grounds.empty() && (m_scene.plan.demands.empty() || m_links.lines().size() <= fewLinks));
}

void FleetPainter::paintName(const Marker& marker, LabelSpace& space) const
{
    // Measuring text is slow, and in a crowd most markers have no room for a name of any length.
    const auto hasRoom = [&, apart = gapOf(marker)](QPointF side) {
        return space.isFree(rectBeside(marker.centre, apart, side, {12, 17}));
    };
    if (std::ranges::none_of(sidesOfMarker, hasRoom))
        return;
    if (const QString load = loadOf(marker); !paintName(marker, load, space) && !load.isEmpty())
        paintName(marker, {}, space);
}

double FleetPainter::gapOf(const Marker& marker) const
{
    return marker.radius +
           std::max(m_scene.selected.contains(marker.id) ? 9.0 : 4.0, m_domains.marginAt(marker.centre) + 3);
}

bool FleetPainter::paintName(const Marker& marker, const QString& load, LabelSpace& space) const
{
    const Theme& theme = m_scene.theme;
    const QFont strong = fontFor(marker.isHub || marker.isHollow() ? TextStyle::Body : TextStyle::Strong);
    const QFont small = fontFor(TextStyle::Small);
    const QString name = QFontMetricsF(strong).elidedText(qt(*marker.name), Qt::ElideRight, 200);
    const QSizeF size(
        std::max(QFontMetricsF(strong).horizontalAdvance(name), QFontMetricsF(small).horizontalAdvance(load)) + 4,
        load.isEmpty() ? 17 : 31);
    const double apart = gapOf(marker);
    std::array sides = sidesOfMarker;
    std::ranges::stable_sort(sides, {}, [&](QPointF side) {
        double crowding = 0.6; // a link further round than this misses the name
        for (const QPointF link : marker.links)
            crowding = std::max(crowding, QPointF::dotProduct(directionOf({}, side), link));
        return crowding;
    });
    for (const QPointF side : sides) {
        const QRectF rect = rectBeside(marker.centre, apart, side, size);
        if (!space.claim(rect))
            continue;
        Qt::Alignment alignment = side.x() > 0 ? Qt::AlignLeft : Qt::AlignRight;
        if (side.x() == 0)
            alignment = Qt::AlignHCenter;
        const QRectF inner = rect.adjusted(2, 0, -2, 0);
        m_painter.setFont(strong);
        m_painter.setPen(marker.isHollow() ? theme.muted : theme.text);
        m_painter.drawText(inner, static_cast<int>(alignment | Qt::AlignTop) | Qt::TextDontClip, name);
        m_painter.setFont(small);
        m_painter.setPen(theme.muted);
        m_painter.drawText(inner, static_cast<int>(alignment | Qt::AlignBottom) | Qt::TextDontClip, load);
        return true;
    }
    return false;
}

} // namespace rackatlas
