#include "widgets/canvas/network_room.h"

#include "core/facility/floor.h"
#include "core/facility/plant_layout.h"
#include "widgets/canvas/signs.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

namespace rackatlas {
namespace {

// In metres.
constexpr double passage = 2;
/// A rack and an aisle.
constexpr double shallowest = 2.4;
constexpr std::size_t mostHallsTried = 4;

class RoomFinder {
public:
    RoomFinder(const SiteResult& result, const Catalog& catalog)
        : m_result(result), m_site(*result.site), m_catalog(catalog), m_area(result.network.room.si())
    {
    }

    /// The north side comes last, since the hall's name stands there.
    std::optional<Box> beside(const HallResult& hall)
    {
        const Bounds taken = withGalleries(hall);
        for (const Point side : {Point{0, -1}, Point{1, 0}, Point{-1, 0}, Point{0, 1}}) {
            const double wall = side.x == 0 ? hall.hall->width.si : hall.hall->depth.si;
            const double longest = std::max(m_area / shallowest, std::sqrt(m_area));
            // Where the halls stand close, it has to be longer than the wall.
            for (const double wanted : {std::min(wall, std::sqrt(3 * m_area)), wall, 2 * wall, 3 * wall}) {
                const double length = std::min(wanted, longest);
                const double depth = m_area / length;
                const double out = passage + depth / 2;
                const Point centre{side.x * ((side.x > 0 ? taken.high.x : -taken.low.x) + out),
                                   side.y * ((side.y > 0 ? taken.high.y : -taken.low.y) + out)};
                const Box room = onSite(*hall.hall, {{centre, side.x == 0 ? 0.0 : 90.0}, length, depth});
                if (isOnTheLand(room) && isClear(room))
                    return room;
            }
        }
        return std::nullopt;
    }

private:
    /// In the hall's frame.
    Bounds withGalleries(const HallResult& result)
    {
        const Hall& hall = *result.hall;
        const auto [known, isNew] = m_taken.try_emplace(&hall, Box{{}, hall.width.si, hall.depth.si}.bounds());
        if (isNew)
            for (const Bounds& room : galleryRoomsOf(hall, galleriesOf(m_site, hall, result.plant, m_catalog)))
                known->second = known->second.united(room);
        return known->second;
    }

    bool isOnTheLand(const Box& room) const
    {
        if (!m_site.parcel.empty()) {
            const Boundary parcel = boundaryOf(m_site);
            const Boundary part = partWithin(parcel, room);
            return part.size() > 2 && areaOf(part) > 0.999 * m_area && !crossingOf(parcel);
        }
        const Box grounds = SiteView(m_site, {}).grounds;
        return std::ranges::all_of(room.corners(), [&](Point corner) { return grounds.excess(corner) <= 0; });
    }

    bool isClear(const Box& room)
    {
        for (const HallResult& other : m_result.halls) {
            const Hall& hall = *other.hall;
            const Box local{{hall.pose.toLocal(room.pose.centre), room.pose.rotationDeg - hall.pose.rotationDeg},
                            room.width + passage,
                            room.depth + passage};
            if (overlapDepth(local, {{}, hall.width.si + 2 * galleryReach, hall.depth.si + 2 * galleryReach}) > 0) {
                const Bounds taken = withGalleries(other);
                if (overlapDepth(local, {{taken.centre()}, taken.size().x, taken.size().y}) > 0)
                    return false;
            }
            // A row may stand outside its hall, and only then has the site a finding to show for it.
            if (!m_result.findings.empty() && std::ranges::any_of(hall.rows, [&](const Shared<Row>& row) {
                    return overlapDepth(local, boxOf(*row, m_catalog)) > 0;
                }))
                return false;
        }
        return true;
    }

    const SiteResult& m_result;
    const Site& m_site;
    const Catalog& m_catalog;
    double m_area;
    std::map<const Hall*, Bounds> m_taken;
};

} // namespace

std::optional<Box> placeNetworkRoom(const SiteResult& result, const Catalog& catalog)
{
    if (result.halls.empty() || result.network.room.si() <= 0)
        return std::nullopt;
    const Point middle = boundsOf(*result.site)->centre();
    std::vector<const HallResult*> halls;
    halls.reserve(result.halls.size());
    for (const HallResult& hall : result.halls)
        halls.push_back(&hall);
    std::ranges::stable_sort(halls, {}, [middle](const HallResult* hall) {
        const Point way = hall->hall->pose.centre - middle;
        return std::round(std::hypot(way.x, way.y));
    });
    halls.resize(std::min(halls.size(), mostHallsTried));
    RoomFinder finder(result, catalog);
    for (const HallResult* hall : halls)
        if (const std::optional<Box> room = finder.beside(*hall))
            return room;
    return std::nullopt;
}

std::optional<Box> networkRoomInView(const Scene& scene, const Site& site, const SiteView& view)
{
    const SiteResult* result = scene.results.site(site.uid);
    if (!result || !view.open || std::sqrt(result->network.room.si()) * view.pixelsPerMetre < 8 ||
        !view.groundsOnScreen().intersects(scene.camera.viewport()))
        return std::nullopt;
    const std::optional<Box> room = placeNetworkRoom(*result, scene.results.plan.catalog);
    return room && outlineOf(*room, view.toScreen).boundingRect().intersects(scene.camera.viewport()) ? room
                                                                                                      : std::nullopt;
}

void paintNetworkRoom(QPainter& painter, const Scene& scene, const SiteView& view, const Box& room, LabelSpace& space)
{
    const QPolygonF outline = outlineOf(room, view.toScreen);
    painter.setRenderHint(QPainter::Antialiasing, false); // the line covers its edge
    painter.setPen(Qt::NoPen);
    painter.setBrush(networkRoomColour(scene.theme));
    painter.drawConvexPolygon(outline);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(scene.theme.link, 1, Qt::DashLine));
    strokeInView(painter, closed(outline), scene.camera.viewport());

    const QRectF bounds = outline.boundingRect() & scene.camera.viewport();
    const QString name = QCoreApplication::translate("Canvas", "Network room");
    painter.setFont(fontFor(TextStyle::Caption));
    painter.setPen(scene.theme.text);
    for (const QString& words : {QString(name + " · " + shown(amount(room.width * room.depth * squareMetre))), name}) {
        QRectF rect(0, 0, painter.fontMetrics().horizontalAdvance(words) + 6, 13);
        rect.moveCenter(bounds.center());
        const auto isInside = [&](QPointF corner) { return outline.containsPoint(corner, Qt::OddEvenFill); };
        if (std::ranges::all_of(QPolygonF(rect), isInside) && space.claim(rect)) {
            painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, words);
            break;
        }
    }
    space.reserve(bounds);
}

QStringList notesOnNetworkRoomAt(const Scene& scene, QPointF pixel)
{
    for (const Shared<Site>& site : scene.plan.sites) {
        const SiteView view(*site, scene.camera);
        const Point point = view.at(pixel);
        const auto isAround = [point](const Shared<Hall>& hall) { return hall->box().excess(point) <= 0; };
        if (!view.open || view.grounds.excess(point) > 0 || std::ranges::any_of(site->halls, isAround))
            continue;
        if (const std::optional<Box> room = networkRoomInView(scene, *site, view); room && room->excess(point) <= 0)
            return {QCoreApplication::translate("Canvas", "Network room"),
                    QCoreApplication::translate("Canvas", "%1 for the network and storage racks that the rows have no "
                                                          "position for")
                        .arg(shown(scene.results.site(site->uid)->network.room)),
                    QCoreApplication::translate("Canvas", "Its size is worked out; its place is only a suggestion")};
    }
    return {};
}

} // namespace rackatlas
