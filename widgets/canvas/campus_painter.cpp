#include "widgets/canvas/campus_painter.h"

#include "core/facility/floor.h"
#include "core/facility/parcel.h"
#include "widgets/canvas/air_painter.h"
#include "widgets/canvas/backdrop_painter.h"
#include "widgets/canvas/hall_labels.h"
#include "widgets/canvas/network_room.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/plant_painter.h"
#include "widgets/canvas/rack_painter.h"
#include "widgets/canvas/stage_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace rackatlas {
namespace {

/// None unless it is a rectangle.
std::optional<Point> sidesOfParcel(const Site& site)
{
    const Boundary corners = boundaryOf(site);
    const auto apart = [&](std::size_t one, std::size_t other) {
        return std::hypot(corners[one].x - corners[other].x, corners[one].y - corners[other].y);
    };
    constexpr double slack = 0.5; // metres
    if (corners.size() != 4 || std::abs(apart(0, 2) - apart(1, 3)) > slack ||
        std::abs(apart(0, 1) - apart(2, 3)) > slack || std::abs(apart(1, 2) - apart(3, 0)) > slack)
        return std::nullopt;
    return Point{apart(0, 1), apart(1, 2)};
}

/// Hairlines over an area of a frame, counted from `origin`.
void paintGrid(QPainter& painter, const Scene& scene, const QTransform& toScreen, const QRectF& area, QPointF origin,
               double step, const QColor& colour)
{
    QList<QLineF> lines;
    const auto firstAfter = [step](double edge, double start) {
        return start + step * std::ceil((edge - start) / step);
    };
    const QPointF first(firstAfter(area.left(), origin.x()), firstAfter(area.top(), origin.y()));
    for (int index = 0; first.x() + index * step <= area.right(); ++index)
        lines << toScreen.map(QLineF(first.x() + index * step, area.top(), first.x() + index * step, area.bottom()));
    for (int index = 0; first.y() + index * step <= area.bottom(); ++index)
        lines << toScreen.map(QLineF(area.left(), first.y() + index * step, area.right(), first.y() + index * step));
    painter.setRenderHint(QPainter::Antialiasing, toScreen.isRotating());
    painter.setPen(QPen(colour, scene.printing ? 0.5 : 0));
    painter.drawLines(lines);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintParcel(QPainter& painter, const Scene& scene, const Site& site, const SiteView& view, bool filled)
{
    const Theme& theme = scene.theme;
    const Boundary boundary = boundaryOf(site);
    const QRectF inView = view.toScreen.inverted().mapRect(scene.camera.viewport());
    const Boundary part = partWithin(boundary, {{fromQt(inView.center())}, inView.width(), inView.height()});
    painter.setRenderHint(QPainter::Antialiasing, false); // the line covers its edge
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme.ground, theme.land, 0.85));
    if (filled)
        painter.drawPolygon(outlineOf(part, view.toScreen));
    painter.setRenderHint(QPainter::Antialiasing);

    const bool selected = scene.selected.contains(site.uid);
    QColor colour = selected ? theme.accent : theme.muted;
    if (scene.faulty.contains(site.uid) && crossingOf(boundary))
        colour = theme.violation;
    QPen pen(colour, 1.5, Qt::SolidLine, Qt::FlatCap);
    if (!selected)
        pen.setDashPattern({9, 2, 2, 2}); // as a survey draws a property line
    painter.setPen(pen);
    strokeInView(painter, closed(outlineOf(boundary, view.toScreen)), scene.camera.viewport());
}

void paintGrounds(QPainter& painter, const Scene& scene, const Site& site, const SiteView& view, bool filled)
{
    if (!site.parcel.empty()) {
        paintParcel(painter, scene, site, view, filled);
        return;
    }
    const Theme& theme = scene.theme;
    if (filled)
        fillInFrame(painter, scene, view.toScreen, rectOf(view.grounds.bounds()), mixed(theme.ground, theme.land, 0.7));
    const bool selected = scene.selected.contains(site.uid);
    painter.setPen(QPen(selected ? theme.accent : theme.countryBorder, 1, Qt::DashLine));
    strokeInView(painter, closed(outlineOf(view.grounds, view.toScreen)), scene.camera.viewport());
}

void paintSiteTag(QPainter& painter, const Scene& scene, const Site& site, const SiteView& view, LabelSpace& space)
{
    const Theme& theme = scene.theme;
    const QRectF rect = siteTagRect(site, view);
    if (!space.claim(rect))
        return;
    const bool lit = scene.selected.contains(site.uid) || scene.hovered == site.uid;
    painter.setPen(QPen(lit ? theme.accent : theme.border, 1));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(rect, 12, 12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(scene.faulty.contains(site.uid) ? theme.violation : theme.site);
    painter.drawEllipse(QPointF(rect.left() + 13, rect.center().y()), 4, 4);
    painter.setFont(fontFor(TextStyle::Strong));
    painter.setPen(theme.text);
    painter.drawText(rect.adjusted(23, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(qt(site.name), Qt::ElideRight, 242));

    const SiteResult* result = scene.results.site(site.uid);
    if (!result || !result->figures.parcelArea.hasValue())
        return;
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(theme.muted);
    QString area = QCoreApplication::translate("Canvas", "Parcel of %1").arg(shown(result->figures.parcelArea));
    if (const std::optional<Point> sides = sidesOfParcel(site))
        area += " · " + shown(amount(sides->x * metre)) + " × " + shown(amount(sides->y * metre));
    const QRectF beside(rect.right() + 8, rect.top(), painter.fontMetrics().horizontalAdvance(area) + 2, rect.height());
    if (space.claim(beside))
        painter.drawText(beside, Qt::AlignVCenter, area);
}

/// Nothing of a hall that is not begun, and of one under construction a floor that grows from the left.
void paintUnfinishedFloor(QPainter& painter, const Scene& scene, const HallView& view, const QRectF& floor)
{
    const Theme& theme = scene.theme;
    if (view.progress.waits && !view.showsRows)
        fillInFrame(painter, scene, view.toScreen, floor, waitingColour(theme));
    if (view.progress.stage != Stage::Building)
        return;
    if (!view.progress.waits || view.showsRows)
        fillInFrame(painter, scene, view.toScreen,
                    {floor.topLeft(), QSizeF(floor.width() * view.progress.built, floor.height())}, theme.floor);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(constructionBrush(theme));
    painter.drawPolygon(
        view.toScreen.map(QPolygonF(floor & view.toScreen.inverted().mapRect(scene.camera.viewport()))));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintFloor(QPainter& painter, const Scene& scene, const HallView& view)
{
    const Hall& hall = *view.hall;
    const QTransform& toScreen = view.toScreen;
    const Theme& theme = scene.theme;
    const QRectF floor(-hall.width.si / 2, -hall.depth.si / 2, hall.width.si, hall.depth.si);
    if (!view.progress.stands()) {
        paintUnfinishedFloor(painter, scene, view, floor);
        return;
    }
    QColor colour = theme.floor;
    if (const RackLook* look = view.result && !view.showsRows ? scene.colours.of(*view.result) : nullptr) {
        const ClusterLook* cluster = scene.colours.clusterOf(hall);
        colour = mixed(theme.floor, cluster ? cluster->colour : look->colour, 0.85 * view.progress.live);
        if (view.progress.waits)
            colour = waitingColour(theme);
    }
    fillInFrame(painter, scene, toScreen, floor, colour);
    if (!paintFloorPlan(painter, scene, view) && floorTile * view.pixelsPerMetre >= 8)
        paintGrid(painter, scene, toScreen, floor & toScreen.inverted().mapRect(scene.camera.viewport()),
                  floor.topLeft(), floorTile, theme.floorGrid);
}

void paintWalls(QPainter& painter, const Scene& scene, const HallView& view)
{
    const Hall& hall = *view.hall;
    QColor colour = scene.theme.wall;
    if (scene.faulty.contains(hall.uid))
        colour = scene.theme.violation;
    else if (scene.selected.contains(hall.uid) || scene.hovered == hall.uid)
        colour = scene.theme.accent;
    if (view.progress.stage == Stage::Planned) {
        painter.setPen(QPen(colour, scene.selected.contains(hall.uid) ? 2 : 1, Qt::DotLine));
        strokeInView(painter, closed(outlineOf({{}, hall.width.si, hall.depth.si}, view.toScreen)),
                     scene.camera.viewport());
        return;
    }
    const double pixels =
        std::round(std::clamp(0.25 * view.pixelsPerMetre, scene.selected.contains(hall.uid) ? 2.0 : 1.0, 3.0));
    const double wall = pixels / view.pixelsPerMetre;
    const double x = hall.width.si / 2;
    const double y = hall.depth.si / 2;
    for (const QRectF& side :
         {QRectF(-x - wall, -y - wall, 2 * (x + wall), wall), QRectF(-x - wall, y, 2 * (x + wall), wall),
          QRectF(-x - wall, -y, wall, 2 * y), QRectF(x, -y, wall, 2 * y)})
        fillInFrame(painter, scene, view.toScreen, side, colour);
}

void paintInvitation(QPainter& painter, const Scene& scene, const HallView& view)
{
    if (!view.hall->rows.empty() || view.hall->undrawn != Undrawn{} || scene.printing)
        return;
    const QRectF onScreen = view.onScreen & scene.camera.viewport();
    const QString words =
        QCoreApplication::translate("Canvas", "Drag out rows with the Row tool (R),\nor use Fill with… (F)");
    painter.setFont(fontFor(TextStyle::Body));
    if (onScreen.contains(painter.boundingRect(onScreen, Qt::AlignCenter, words).adjusted(-8, -8, 8, 8))) {
        painter.setPen(scene.theme.muted);
        painter.drawText(onScreen, Qt::AlignCenter, words);
    }
}

} // namespace

void paintGround(QPainter& painter, const Scene& scene, double opacity)
{
    const Camera& camera = scene.camera;
    painter.fillRect(camera.viewport(), withAlpha(scene.theme.ground, opacity));
    if (opacity < 1 || scene.printing)
        return;
    // The grid shows that the view moves where there is nothing else to see.
    const GeoPoint centre = unproject(camera.centre);
    const Site* site = siteNear(scene.plan, centre);
    const QTransform toScreen =
        camera.siteTransform(site ? site->position : GeoPoint{std::round(centre.lat), std::round(centre.lon)});
    const double step = std::pow(10.0, std::ceil(std::log10(30 * camera.metresPerPixel())));
    paintGrid(painter, scene, toScreen, toScreen.inverted().mapRect(camera.viewport()), {}, step,
              mixed(scene.theme.ground, scene.theme.muted, 0.07));
}

bool showsRacks(const Plan& plan, const Camera& camera)
{
    return std::ranges::any_of(plan.sites, [&](const Shared<Site>& site) {
        const SiteView view(*site, camera);
        return view.open && std::ranges::any_of(site->halls, [&](const Shared<Hall>& hall) {
                   return !hall->rows.empty() &&
                          outlineOf(hall->box(), view.toScreen).boundingRect().intersects(camera.viewport());
               });
    });
}

CampusPainter::CampusPainter(QPainter& painter, const Scene& scene) : m_painter(painter), m_scene(scene)
{
    const QRectF viewport = scene.camera.viewport();
    for (const Shared<Site>& site : scene.plan.sites) {
        const SiteView view(*site, scene.camera);
        // Rows that stand outside their hall may be in view when the grounds are not.
        if (!view.open || QLineF(view.centre(), viewport.center()).length() >
                              viewport.width() + 2 * farthestOffset * view.pixelsPerMetre)
            continue;
        OpenSite& open = m_sites.emplace_back(OpenSite{site.get(), view});
        if (scene.withLegend && scene.progressOf(site->uid).stands()) // nothing else explains a small one
            open.networkRoom = networkRoomInView(scene, *site, view);
        open.halls.reserve(site->halls.size());
        for (const Shared<Hall>& hall : site->halls)
            open.halls.emplace_back(scene, *site, view, *hall);
    }
}

Drawn CampusPainter::drawn() const
{
    Drawn drawn;
    for (const OpenSite& open : m_sites) {
        for (const HallView& hall : open.halls)
            hall.addTo(drawn, m_scene);
        if (open.networkRoom)
            drawn.signs.insert(Sign::NetworkRoom);
    }
    return drawn;
}

void CampusPainter::paint(LabelSpace& space, bool onPictures) const
{
    for (const OpenSite& open : m_sites)
        paintGrounds(m_painter, m_scene, *open.site, open.view, !onPictures);
    for (const OpenSite& open : m_sites) {
        auto inView = open.halls | std::views::filter(&HallView::inView);
        for (const HallView& hall : inView)
            paintGalleryRooms(m_painter, m_scene, hall);
        for (const HallView& hall : inView) {
            paintFloor(m_painter, m_scene, hall);
            paintAir(m_painter, m_scene, hall);
            paintGalleries(m_painter, m_scene, hall);
        }
        paintSiteTag(m_painter, m_scene, *open.site, open.view, space);
        if (open.networkRoom)
            paintNetworkRoom(m_painter, m_scene, open.view, *open.networkRoom, space);
        const std::vector<HallLabel> labels = hallLabelsOf(open.halls, space);
        for (const HallView& hall : open.halls) {
            if (hall.inView) {
                paintWalls(m_painter, m_scene, hall);
                paintInvitation(m_painter, m_scene, hall);
            }
            if (hall.showsRows)
                paintRows(m_painter, m_scene, hall, space);
        }
        for (const HallLabel& label : labels)
            paintHallLabel(m_painter, m_scene, label);
        for (const HallView& hall : inView)
            paintInlets(m_painter, m_scene, hall, space);
    }
}

} // namespace rackatlas
