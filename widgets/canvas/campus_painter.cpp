#include "widgets/canvas/campus_painter.h"

#include "core/facility/floor.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/rack_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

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

void paintGrounds(QPainter& painter, const Scene& scene, const Site& site, const SiteView& view)
{
    const Theme& theme = scene.theme;
    const Bounds bounds = view.grounds.bounds();
    fillInFrame(painter, scene, view.toScreen, QRectF(toQt(bounds.low), toQt(bounds.high)),
                mixed(theme.ground, theme.land, 0.7));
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
}

void paintFloor(QPainter& painter, const Scene& scene, const Hall& hall, const SiteView& view,
                const QTransform& toScreen)
{
    const Theme& theme = scene.theme;
    const QRectF floor(-hall.width.si / 2, -hall.depth.si / 2, hall.width.si, hall.depth.si);
    QColor colour = theme.floor;
    if (const HallResult* result = view.showsRows() ? nullptr : scene.results.hall(hall.uid);
        result && result->load.densestRack.hasValue())
        colour = mixed(theme.floor, theme.rampAt(*result->load.densestRack / scene.rampTop), 0.7);
    fillInFrame(painter, scene, toScreen, floor, colour);
    if (floorTile * view.pixelsPerMetre >= 8)
        paintGrid(painter, scene, toScreen, floor & toScreen.inverted().mapRect(scene.camera.viewport()),
                  floor.topLeft(), floorTile, theme.floorGrid);
}

void paintWalls(QPainter& painter, const Scene& scene, const Hall& hall, const SiteView& view,
                const QTransform& toScreen)
{
    QColor colour = scene.theme.wall;
    if (scene.faulty.contains(hall.uid))
        colour = scene.theme.violation;
    else if (scene.selected.contains(hall.uid) || scene.hovered == hall.uid)
        colour = scene.theme.accent;
    const double pixels =
        std::round(std::clamp(0.25 * view.pixelsPerMetre, scene.selected.contains(hall.uid) ? 2.0 : 1.0, 3.0));
    const double wall = pixels / view.pixelsPerMetre;
    const double x = hall.width.si / 2;
    const double y = hall.depth.si / 2;
    for (const QRectF& side :
         {QRectF(-x - wall, -y - wall, 2 * (x + wall), wall), QRectF(-x - wall, y, 2 * (x + wall), wall),
          QRectF(-x - wall, -y, wall, 2 * y), QRectF(x, -y, wall, 2 * y)})
        fillInFrame(painter, scene, toScreen, side, colour);
}

/// The name, and as much of the size and load as the hall is wide.
void paintHallName(QPainter& painter, const Scene& scene, const Hall& hall, const QRectF& onScreen, LabelSpace& space)
{
    if (onScreen.width() < 36)
        return;
    const QFontMetricsF strong(fontFor(TextStyle::Strong));
    const QFontMetricsF small(fontFor(TextStyle::Small));
    const QString name = strong.elidedText(qt(hall.name), Qt::ElideRight, onScreen.width() + 12);
    const double nameWidth = strong.horizontalAdvance(name) + 8;
    QStringList facts{
        QString("%1 × %2").arg(qt(formatParts(amount(hall.width), uiLanguage()).number), shown(amount(hall.depth)))};
    if (hall.width >= kilometre || hall.depth >= kilometre)
        facts = QStringList{QString("%1 × %2").arg(shown(amount(hall.width)), shown(amount(hall.depth)))};
    if (const HallResult* result = scene.results.hall(hall.uid); result && *result->itDesign > Power{}) {
        facts.prepend(shown(result->itDesign));
        facts << QCoreApplication::translate("Canvas", "%1 racks").arg(shown(result->load.racks));
    }
    while (!facts.isEmpty() && nameWidth + small.horizontalAdvance(facts.join(" · ")) > onScreen.width())
        facts.removeLast();
    const QRectF rect(onScreen.left(), onScreen.top() - 23, nameWidth + small.horizontalAdvance(facts.join(" · ")), 17);
    if (!space.claim(rect))
        return;
    painter.setFont(fontFor(TextStyle::Strong));
    painter.setPen(scene.theme.text);
    painter.drawText(QPointF(rect.left(), rect.bottom() - 3), name);
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(scene.theme.muted);
    painter.drawText(QPointF(rect.left() + nameWidth, rect.bottom() - 3), facts.join(" · "));
}

void paintInvitation(QPainter& painter, const Scene& scene, const QRectF& onScreen)
{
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

bool showsRacks(const Scene& scene)
{
    return std::ranges::any_of(scene.plan.sites, [&](const Shared<Site>& site) {
        const SiteView view(*site, scene.camera);
        return view.open && std::ranges::any_of(site->halls, [&](const Shared<Hall>& hall) {
                   return !hall->rows.empty() &&
                          outlineOf(hall->box(), view.toScreen).boundingRect().intersects(scene.camera.viewport());
               });
    });
}

void paintCampuses(QPainter& painter, const Scene& scene, LabelSpace& space)
{
    const QRectF near = scene.camera.viewport().adjusted(-40, -40, 40, 40);
    for (const Shared<Site>& site : scene.plan.sites) {
        const SiteView view(*site, scene.camera);
        // Rows that stand outside their hall may be in view when the grounds are not.
        if (!view.open ||
            QLineF(view.centre(), near.center()).length() > near.width() + 2 * farthestOffset * view.pixelsPerMetre)
            continue;
        paintGrounds(painter, scene, *site, view);
        for (const Shared<Hall>& hall : site->halls)
            if (outlineOf(hall->box(), view.toScreen).boundingRect().intersects(near))
                paintFloor(painter, scene, *hall, view, transformOf(hall->pose) * view.toScreen);
        paintSiteTag(painter, scene, *site, view, space);
        for (const Shared<Hall>& hall : site->halls) {
            const QTransform toScreen = transformOf(hall->pose) * view.toScreen;
            if (const QRectF onScreen = outlineOf(hall->box(), view.toScreen).boundingRect();
                onScreen.intersects(near)) {

                paintWalls(painter, scene, *hall, view, toScreen);
                paintHallName(painter, scene, *hall, onScreen, space);
                if (hall->rows.empty() && hall->undrawn == Undrawn{} && !scene.printing)
                    paintInvitation(painter, scene, onScreen & near);
            }
            if (view.showsRows())
                paintRows(painter, scene, *hall, toScreen, space);
        }
    }
}

} // namespace rackatlas
