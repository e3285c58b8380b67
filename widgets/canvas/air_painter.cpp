#include "widgets/canvas/air_painter.h"

#include "core/model/tree.h"
#include "widgets/air/air_layer.h"
#include "widgets/canvas/strokes.h"
#include "widgets/charts/lettering.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// Of the mark in front of a rack, in metres.
constexpr double markDepth = 0.22;

Point frontOf(const AirRack& rack, double out)
{
    return rack.box.pose.toParent({0, -rack.box.depth / 2 - out});
}

void paintReadings(QPainter& painter, const Scene& scene, const HallView& view)
{
    const HallAir& air = *view.air;
    painter.setFont(fontFor(TextStyle::Caption));
    painter.setPen(scene.theme.text);
    for (std::size_t index = 0; index < air.inletsC.size(); ++index) {
        const AirRack& rack = air.setup.racks[index];
        const QRectF box = squareAround(view.toScreen.map(toQt(frontOf(rack, 0.5))), 15);
        if (rack.box.width * view.pixelsPerMetre >= 28 && box.intersects(scene.camera.viewport()))
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                             toATenth({air.inletsC[index], Measure::Temperature}, false));
    }
}

} // namespace

void paintAir(QPainter& painter, const Scene& scene, const HallView& view)
{
    if (!view.air)
        return;
    const air::Room& room = view.air->setup.room;
    QImage slice = scene.overlays.air->sliceOf(*view.air->field, 2, airLevelOnPlan, scene.theme);
    if (scene.printing) // not every reader of a PDF smooths it
        slice = slice.scaled(slice.size() * std::clamp(1200 / slice.width(), 1, 8), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    painter.save();
    painter.setTransform(view.toScreen, true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setOpacity(view.airIsStale ? 0.35 : 1);
    painter.drawImage(QRectF(-room.width / 2, -room.depth / 2, room.width, room.depth), slice);
    painter.restore();
}

void paintInlets(QPainter& painter, const Scene& scene, const HallView& view, LabelSpace& space)
{
    if (!view.air || view.airIsStale || !view.showsRows)
        return;
    const HallAir& air = *view.air;
    const double depth = std::max(markDepth, 2 / view.pixelsPerMetre);
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; index < air.inletsC.size(); ++index) {
        const AirRack& rack = air.setup.racks[index];
        if (const QColor alarm = alarmOf(air, index, scene.theme); alarm.isValid()) {
            painter.setBrush(alarm);
            painter.drawConvexPolygon(outlineOf(
                {{frontOf(rack, depth / 2), rack.box.pose.rotationDeg}, rack.box.width, depth}, view.toScreen));
        }
    }
    paintReadings(painter, scene, view);
    if (const std::optional<std::size_t> hottest = air.hottest())
        paintInletTag(painter, air, *hottest, view.toScreen.map(toQt(frontOf(air.setup.racks[*hottest], 0))),
                      scene.theme, space);
}

QStringList notesOnAirAt(const Scene& scene, QPointF pixel)
{
    if (!scene.overlays.air)
        return {};
    for (const AirLayer::Entry& entry : scene.overlays.air->halls) {
        const HallAir& air = *entry.air;
        const Trail trail = locate(scene.plan, air.setup.hall);
        if (!air.field || entry.stale || !trail)
            continue;
        const SiteView view(*trail.within<Site>(), scene.camera);
        const Point onSite = view.at(pixel);
        if (!view.open || !view.showsRows() || trail.as<Hall>()->box().excess(onSite) >= 0)
            continue;
        const Point point = trail.as<Hall>()->pose.toLocal(onSite);
        for (std::size_t rack = 0; rack < air.setup.racks.size(); ++rack)
            if (air.setup.racks[rack].box.excess(point) <= 0)
                return notesOnRack(air, rack);
        const air::Grid& grid = air.field->grid;
        const auto indexOf = [&grid](int axis, double place) {
            return static_cast<int>(std::clamp(std::round(grid.indexOf(axis, place)), 0.0, grid.counts.at(axis) - 1.0));
        };
        const int cell = grid.cellAt(indexOf(0, point.x), indexOf(1, point.y), indexOf(2, airLevelOnPlan));
        if (grid.fills[cell] != air::Fill::Solid)
            return {shownTemperature(air.field->temperatures[cell])};
    }
    return {};
}

void paintInletTag(QPainter& painter, const HallAir& air, std::size_t rack, QPointF at, const Theme& theme,
                   LabelSpace& space)
{
    const QString words = said(TR("Warmest inlet %1 · %2"), excerpt(air.setup.racks[rack].name),
                               shownTemperature(air.inletsC[rack]).toStdString());
    painter.setFont(fontFor(TextStyle::Caption));
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(words) + 14, 20);
    const QColor alarm = alarmOf(air, rack, theme);
    const QColor edge = alarm.isValid() ? alarm : theme.muted;
    for (const QPointF side :
         {QPointF(0, -1), QPointF(0, 1), QPointF(1, -1), QPointF(-1, -1), QPointF(1, 1), QPointF(-1, 1)}) {
        plate.moveCenter(at + QPointF(side.x() * plate.width() / 2, side.y() * 26));
        if (!space.claim(plate))
            continue;
        painter.setPen(QPen(edge, 1.2));
        painter.setBrush(theme.surface);
        painter.drawLine(at, QPointF(std::clamp(at.x(), plate.left() + 4, plate.right() - 4), plate.center().y()));
        painter.drawEllipse(at, 2.5, 2.5);
        painter.drawRoundedRect(plate, spacing::small, spacing::small);
        painter.setPen(theme.text);
        painter.drawText(plate, Qt::AlignCenter, words);
        return;
    }
}

QColor alarmOf(const HallAir& air, std::size_t rack, const Theme& theme)
{
    if (air.isOverAllowable(rack))
        return theme.violation;
    return air.isOverRecommended(rack) ? theme.caution : QColor();
}

} // namespace rackatlas
