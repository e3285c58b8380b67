#include "core/editing/fill.h"
#include "core/editing/moves.h"
#include "widgets/canvas/routes.h"
#include "widgets/canvas/tools/drags.h"
#include "widgets/canvas/tools/place_notes.h"
#include "widgets/theme/words.h"

#include <algorithm>
#include <numbers>

namespace rackatlas {
namespace {

Point pointOnSite(const ToolHost& host, GeoPoint origin, const Pointer& pointer)
{
    return fromQt(host.camera().siteTransform(origin).inverted().map(pointer.pixel));
}

/// All scenarios share a floor plan. So it can be held only if each that has the hall follows this edit of it: in any
/// other, the picture would slip from under the racks.
bool canHoldFloorPlan(const Document& document, ObjectId id, const Pose& pose)
{
    const Project& project = document.project();
    const bool inBase = document.scenario().empty();
    if (!project.backdrop->floorPlanOf(id) || (!inBase && locate(project.base, id)))
        return false;
    return std::ranges::all_of(project.scenarios, [&](const Scenario& other) {
        const Plan plan = project.plan(other.name);
        const Hall* hall = locate(plan, id).as<Hall>();
        return !hall || other.name == document.scenario() || (inBase && !other.frozen && hall->pose == pose);
    });
}

/// The opposite side stays where it is. `side` is −1, 0 or 1 along each of the hall's axes.
class HallResize : public Drag {
    Q_DECLARE_TR_FUNCTIONS(HallResize)
public:
    HallResize(ToolHost& host, GeoPoint origin, ObjectId hall, const Box& box, Point side)
        : m_host(host), m_origin(origin), m_hall(hall), m_start(box), m_box(box), m_side(side)
    {
        if (canHoldFloorPlan(host.workspace().document(), hall, box.pose))
            m_held = HeldFloorPlan{hall, box.pose};
    }

    QString description() const override { return tr("Resize hall"); }
    QStringList notes() const override { return notesOn(m_box); }
    std::optional<HeldFloorPlan> heldFloorPlan() const override { return m_held; }

    Plan planAt(const Pointer& pointer) override
    {
        const Point point = m_start.pose.toLocal(pointOnSite(m_host, m_origin, pointer));
        const auto resized = [&](double size, double side, double at) {
            const double wanted = at * side + size / 2;
            return side == 0 ? size : std::clamp(pointer.snap ? std::round(wanted) : wanted, 2.0, longestHall);
        };
        m_box.width = resized(m_start.width, m_side.x, point.x);
        m_box.depth = resized(m_start.depth, m_side.y, point.y);
        m_box.pose.centre = m_start.pose.toParent(
            {m_side.x * (m_box.width - m_start.width) / 2, m_side.y * (m_box.depth - m_start.depth) / 2});
        return resizeHall(m_host.workspace().document().committed(), m_hall, m_box);
    }

private:
    ToolHost& m_host;
    GeoPoint m_origin;
    ObjectId m_hall;
    Box m_start;
    Box m_box;
    Point m_side;
    std::optional<HeldFloorPlan> m_held;
};

/// The grip stands out from the object's own +x side.
class Turn : public Drag {
    Q_DECLARE_TR_FUNCTIONS(Turn)
public:
    Turn(ToolHost& host, GeoPoint origin, ObjectId id, const Pose& onSite, double parentDeg)
        : m_host(host), m_origin(origin), m_id(id), m_pose(onSite), m_parentDeg(parentDeg)
    {
    }

    QString description() const override { return tr("Rotate"); }
    QStringList notes() const override { return {shown(Amount{m_degrees, Measure::Angle})}; }

    Plan planAt(const Pointer& pointer) override
    {
        const Point way = pointOnSite(m_host, m_origin, pointer) - m_pose.centre;
        const double wanted = std::atan2(way.y, way.x) * 180 / std::numbers::pi - m_parentDeg;
        m_degrees = normalizedDegrees(pointer.snap ? snapped(wanted) : std::round(2 * wanted) / 2);
        return rotateObjects(m_host.workspace().document().committed(), std::array{m_id},
                             m_degrees + m_parentDeg - m_pose.rotationDeg);
    }

private:
    /// To steps of 15°, unless a hall comes near to square with a side of its parcel.
    double snapped(double degrees) const
    {
        const Trail trail = locate(m_host.workspace().document().committed(), m_id);
        if (trail.as<Hall>())
            for (const double direction : directionsOf(boundaryOf(*trail.within<Site>())))
                if (const double off = std::remainder(degrees - direction, 90.0); std::abs(off) < 4)
                    return std::round(100 * (degrees - off)) / 100;
        return 15 * std::round(degrees / 15);
    }

    ToolHost& m_host;
    GeoPoint m_origin;
    ObjectId m_id;
    Pose m_pose;
    double m_parentDeg;
    double m_degrees = 0;
};

/// Adds racks to a row of one type, or takes them away. Its other end stays where it is.
class RowStretch : public Drag {
    Q_DECLARE_TR_FUNCTIONS(RowStretch)
public:
    /// `fixedEnd` is on the site, and its x axis points along the row.
    RowStretch(ToolHost& host, GeoPoint origin, ObjectId row, const Pose& fixedEnd)
        : m_host(host), m_origin(origin), m_row(row), m_fixedEnd(fixedEnd)
    {
    }

    QString description() const override { return tr("Change racks"); }
    QStringList notes() const override { return m_notes; }

    Plan planAt(const Pointer& pointer) override
    {
        const Document& document = m_host.workspace().document();
        Plan plan = document.committed();
        const Row& row = *locate(document.committed(), m_row).as<Row>();
        const Listing type = contentOf(row.runs, plan.catalog).mainType->listing;
        const RowPattern pattern = patternLike(plan, row, type.id, document.library().catalog);
        const Point point = m_fixedEnd.toLocal(pointOnSite(m_host, m_origin, pointer));
        const int racks = std::max(1, pattern.racksWithin(point.x + 0.3));
        m_notes = QStringList{tr("%1 × %2").arg(racks).arg(qt(type.title())),
                              shown(amount(contentOf(pattern.runs(racks), plan.catalog).design))};
        return setRacks(document.committed(), m_row, type.id, racks, document.library());
    }

private:
    ToolHost& m_host;
    GeoPoint m_origin;
    ObjectId m_row;
    Pose m_fixedEnd;
    QStringList m_notes;
};

class Bend : public Drag {
    Q_DECLARE_TR_FUNCTIONS(Bend)
public:
    Bend(ToolHost& host, ObjectId link, std::vector<GeoPoint> via, std::size_t index)
        : m_host(host), m_link(link), m_via(std::move(via)), m_index(index)
    {
    }

    QString description() const override { return tr("Bend route"); }
    QStringList notes() const override
    {
        return {qt(formatPosition(m_via[m_index].lat, m_via[m_index].lon, uiLanguage()))};
    }

    Plan planAt(const Pointer& pointer) override
    {
        const Document& document = m_host.workspace().document();
        m_via[m_index] = pointOnMap(pointer, m_host.camera(), document.library());
        return setRoute(document.committed(), m_link, m_via);
    }

private:
    ToolHost& m_host;
    ObjectId m_link;
    std::vector<GeoPoint> m_via;
    std::size_t m_index;
};

Qt::CursorShape resizeCursor(QPointF outwards)
{
    constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    return shapes.at(
        static_cast<std::size_t>(std::lround(std::atan2(outwards.y(), outwards.x()) * 4 / std::numbers::pi) + 4) % 4);
}

void addResizeHandles(GeoPoint origin, const Hall& hall, const QTransform& siteToScreen, std::vector<Handle>& handles)
{
    const QTransform toScreen = transformOf(hall.pose) * siteToScreen;
    for (const Point side :
         {Point{-1, -1}, Point{0, -1}, Point{1, -1}, Point{1, 0}, Point{1, 1}, Point{0, 1}, Point{-1, 1}, Point{-1, 0}})
        handles.push_back({toScreen.map(QPointF(side.x * hall.width.si / 2, side.y * hall.depth.si / 2)), false,
                           resizeCursor(toScreen.map(toQt(side)) - toScreen.map(QPointF())),
                           [origin, id = hall.uid, box = hall.box(), side](ToolHost& host) {
                               return std::make_unique<HallResize>(host, origin, id, box, side);
                           }});
}

void addStretchHandle(GeoPoint origin, const Row& row, const Box& onSite, const Catalog& catalog,
                      const QTransform& toScreen, std::vector<Handle>& handles)
{
    const RackType* type = contentOf(row.runs, catalog).mainType;
    const auto isOtherCompute = [&](const Run& run) {
        return run.rackType != type->listing.id && entry(catalog.rackTypes, run.rackType).role == RackRole::Compute;
    };
    if (!type || std::ranges::any_of(row.runs, isOtherCompute))
        return;
    // The end that setRacks() moves.
    const Pose along{onSite.pose.centre,
                     onSite.pose.rotationDeg + (std::abs(normalizedDegrees(row.pose.rotationDeg)) > 90 ? 180 : 0)};
    const Pose fixedEnd{along.toParent({-onSite.width / 2, 0}), along.rotationDeg};
    const QPointF pixel = toScreen.map(toQt(along.toParent({onSite.width / 2, 0})));
    handles.push_back({pixel, false, resizeCursor(pixel - toScreen.map(toQt(along.centre))),
                       [origin, id = row.uid, fixedEnd](ToolHost& host) {
                           return std::make_unique<RowStretch>(host, origin, id, fixedEnd);
                       }});
}

/// One for each waypoint, and one a quarter of the way along each leg, clear of the link's label, that adds a waypoint.
std::vector<Handle> routeHandles(const Plan& plan, const Link& link, const Camera& camera)
{
    const std::vector<GeoPoint> points = pointsOf(link, plan);
    const std::vector<GeoPoint> via(points.begin() + 1, points.end() - 1);
    std::vector<Handle> handles;
    for (std::size_t index = 0; index <= via.size(); ++index) {
        const auto bend = [id = link.uid, index](const std::vector<GeoPoint>& route) {
            return [=](ToolHost& host) { return std::make_unique<Bend>(host, id, route, index); };
        };
        if (index < via.size())
            handles.push_back({camera.toScreen(via[index]), false, Qt::SizeAllCursor, bend(via)});
        if (const Length leg = distance(points[index], points[index + 1]); leg.si > 90 * camera.metresPerPixel()) {
            std::vector<GeoPoint> more = via;
            const GeoPoint extra = geodesic(points[index], points[index + 1], leg / 3.5)[1];
            more.insert(more.begin() + static_cast<std::ptrdiff_t>(index), extra);
            handles.push_back({camera.toScreen(extra), true, Qt::SizeAllCursor, bend(more)});
        }
    }
    // A link that runs beside its route takes its grips along.
    for (const LinkLine& line : linkLinesOf(plan, camera))
        if (line.link == &link && line.aside != 0)
            for (Handle& handle : handles)
                if (camera.viewport().contains(handle.pixel))
                    handle.pixel = line.nearest(handle.pixel);
    return handles;
}

} // namespace

std::vector<Handle> handlesOf(const Plan& plan, ObjectId id, const Camera& camera)
{
    const Trail trail = locate(plan, id);
    if (const Link* link = trail.as<Link>())
        return routeHandles(plan, *link, camera);
    if (const Site* site = trail.as<Site>())
        return parcelHandles(*site, camera);
    const Hall* hall = trail.within<Hall>();
    if (!hall || trail.as<AirUnit>())
        return {};
    const Site& site = *trail.within<Site>();
    const SiteView view(site, camera);
    const Row* row = trail.as<Row>();
    const Box box = row ? onSite(*hall, boxOf(*row, plan.catalog)) : hall->box();
    if (!view.open || std::min(box.width, box.depth) * view.pixelsPerMetre < (row ? 8 : 30))
        return {};

    std::vector<Handle> handles;
    if (row)
        addStretchHandle(site.position, *row, box, plan.catalog, view.toScreen, handles);
    else
        addResizeHandles(site.position, *hall, view.toScreen, handles);
    handles.push_back({view.toScreen.map(toQt(box.pose.toParent({box.width / 2 + 36 / view.pixelsPerMetre, 0}))), true,
                       Qt::PointingHandCursor,
                       [origin = site.position, id, pose = box.pose, parentDeg = row ? hall->pose.rotationDeg : 0](
                           ToolHost& host) { return std::make_unique<Turn>(host, origin, id, pose, parentDeg); }});
    return handles;
}

QStringList notesOn(const Box& hall)
{
    return {QString("%1 × %2").arg(shown(amount(hall.width * metre)), shown(amount(hall.depth * metre))),
            shown(amount(hall.width * hall.depth * squareMetre))};
}

} // namespace rackatlas
