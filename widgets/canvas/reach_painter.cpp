#include "widgets/canvas/reach_painter.h"

#include "core/evaluation/coverage.h"
#include "core/network/links.h"
#include "widgets/canvas/demand_notes.h"
#include "widgets/canvas/routes.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rackatlas {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double radian = pi / 180;
constexpr Length earthRadius = 6371 * kilometre;
/// Beyond this, the ways in different directions no longer end in one ring.
constexpr Length widestRing = 19'900 * kilometre;
/// In pixels. A shorter ring would lie under its marker.
constexpr double shortestRing = 70;

} // namespace

std::vector<QPolygonF> ringOnScreen(GeoPoint centre, Length radius, const Camera& camera)
{
    if (radius <= Length{} || radius > widestRing)
        return {};
    constexpr int corners = 180;
    std::vector<GeoPoint> points;
    for (int corner = 0; corner <= corners; ++corner)
        points.push_back(displaced(centre, rotated({radius.si, 0}, 360.0 * corner / corners)));
    return partsInView(routeOnScreen(points, camera), camera);
}

std::vector<QPolygonF> discOnScreen(GeoPoint centre, Length radius, const Camera& camera)
{
    const double arc = std::min(radius / earthRadius, pi);
    const double north = std::min(centre.lat + arc / radian, camera.toGeo({0, -2}).lat);
    const double south = std::max(centre.lat - arc / radian, camera.toGeo({0, camera.size.height() + 2}).lat);
    if (north <= south)
        return {};
    constexpr int lines = 40;
    const double middle = camera.toScreen(centre).x();
    QPolygonF outline(qsizetype{2} * (lines + 1));
    for (int line = 0; line <= lines; ++line) {
        // The lines crowd at the top and the bottom, where the edge runs along them.
        const double lat = std::lerp(north, south, (1 - std::cos(pi * line / lines)) / 2);
        const double cosine = (std::cos(arc) - std::sin(lat * radian) * std::sin(centre.lat * radian)) /
                              std::max(std::cos(lat * radian) * std::cos(centre.lat * radian), 1e-12);
        const double half = std::acos(std::clamp(cosine, -1.0, 1.0)) / (2 * pi) * camera.scale;
        const double y = camera.toScreen(GeoPoint{lat, centre.lon}).y();
        outline[line] = {middle + half, y};
        outline[outline.size() - 1 - line] = {middle - half, y};
    }
    std::vector<QPolygonF> copies;
    for (const QPointF step : repeatsInView(outline.boundingRect(), camera))
        copies.push_back(outline.translated(step));
    return copies;
}

void paintRing(QPainter& painter, const std::vector<QPolygonF>& parts, const Theme& theme)
{
    QPen pen(withAlpha(theme.accent, 0.75), 1.4, Qt::SolidLine, Qt::RoundCap);
    pen.setDashPattern({0.3, 3});
    painter.setPen(pen);
    for (const QPolygonF& part : parts)
        painter.drawPolyline(part);
}

ReachPainter::ReachPainter(QPainter& painter, const Scene& scene) : m_painter(painter), m_scene(scene)
{
    if (scene.camera.metresPerPixel() < groundBelow)
        return;
    const Results& results = scene.shownResults();
    for (const Shared<Site>& site : scene.plan.sites) {
        const SiteResult* result = scene.overlays.reach ? results.site(site->uid) : nullptr;
        if (result && *result->figures.gpus > 0 && !scene.isLost(site->uid))
            std::ranges::move(discOnScreen(site->position, backboneReach(*scene.overlays.reach), scene.camera),
                              std::back_inserter(m_discs));
    }
    if (scene.overlays.rings && scene.selected.size() == 1)
        addRings(*scene.selected.begin());
}

void ReachPainter::addRings(ObjectId id)
{
    const Demand* demand = m_scene.plan.demand(id);
    if (const DemandResult* result = m_scene.coverage().demand(id); demand && result) {
        if (const Need& need = *result->need; need.rttLimit.hasValue())
            addRing(demand->position, *need.rttLimit - *need.lastMile,
                    shown(text(TR("Limit of %1"), shownLimit(*need.rttLimit).toStdString())));
    }
    const Site* site = m_scene.plan.site(id);
    if (site && !m_scene.isLost(id) && (!m_scene.plan.demands.empty() || m_scene.overlays.reach))
        for (const Workload workload : {Workload::IndustrialControl, Workload::CloudGaming, Workload::Voice})
            if (const std::optional<Duration> limit = usualRttLimit(workload))
                addRing(site->position, *limit, shownLimit(*limit));
}

void ReachPainter::addRing(GeoPoint centre, Duration rtt, const QString& label)
{
    std::vector<QPolygonF> parts = ringOnScreen(centre, backboneReach(rtt), m_scene.camera);
    if (std::ranges::any_of(parts, [](const QPolygonF& part) { return lengthOf(part) >= shortestRing; }))
        m_rings.push_back({std::move(parts), label});
}

void ReachPainter::addTo(Drawn& drawn) const
{
    if (!m_discs.empty())
        drawn.signs.insert(Sign::Reach);
}

void ReachPainter::paintAreas() const
{
    QPainterPath all;
    all.setFillRule(Qt::WindingFill);
    for (const QPolygonF& disc : m_discs)
        all.addPolygon(disc);
    m_painter.fillPath(all, reachColour(m_scene.theme));
    for (const Ring& ring : m_rings)
        paintRing(m_painter, ring.parts, m_scene.theme);
}

void ReachPainter::paintLabels(LabelSpace& space) const
{
    m_painter.setFont(fontFor(TextStyle::Caption));
    for (const Ring& ring : m_rings)
        paintLabel(ring, space);
}

/// As near to the ring's top as there is room.
void ReachPainter::paintLabel(const Ring& ring, LabelSpace& space) const
{
    QPolygonF spots;
    for (const QPolygonF& part : ring.parts)
        spots << part;
    std::ranges::sort(spots, {}, &QPointF::y);
    QRectF rect(0, 0, m_painter.fontMetrics().horizontalAdvance(ring.label) + 14, 18);
    for (const QPointF spot : spots) {
        rect.moveCenter(spot);
        if (space.claim(rect)) {
            paintCard(m_painter, rect, m_scene.theme, 9);
            m_painter.setPen(m_scene.theme.accent);
            m_painter.drawText(rect, Qt::AlignCenter, ring.label);
            return;
        }
    }
}

} // namespace rackatlas
