#include "widgets/scene3d/space_painter.h"

#include "core/facility/floor.h"
#include "core/model/tree.h"
#include "widgets/air/air_layer.h"
#include "widgets/canvas/air_painter.h"
#include "widgets/canvas/legend.h"
#include "widgets/canvas/overlay_key.h"
#include "widgets/canvas/plant_painter.h"
#include "widgets/canvas/stage_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/charts/lettering.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace rackatlas {
namespace {

/// That whose air has slices; null if there is none.
const Hall* hallWithAir(const Space& space)
{
    const AirLayer* layer = space.scene.overlays.air.get();
    const Trail trail =
        layer && !layer->halls.empty() ? locate(space.scene.plan, layer->halls.front().air->setup.hall) : Trail();
    return trail.within<Site>() == &space.site ? trail.as<Hall>() : nullptr;
}

/// Null unless it is solved and up to date.
const HallAir* airIn(const Scene& scene, ObjectId hall)
{
    const AirLayer::Entry* entry = scene.overlays.air ? scene.overlays.air->of(hall) : nullptr;
    return entry && !entry->stale && entry->air->field ? entry->air.get() : nullptr;
}

QString figureOf(const Scene& scene, const Hall& hall)
{
    if (const QString stage = briefStage(scene.progressOf(hall.uid)); !scene.progressOf(hall.uid).stands())
        return stage;
    const HallResult* result = scene.shownResults().hall(hall.uid);
    return result ? shown(result->itDesign) : QString();
}

/// Over the hall's highest corner on the screen if it is near, and else over its middle.
QRectF paintHallLabel(QPainter& painter, const Space& space, const Hall& hall, LabelSpace& labels)
{
    const Theme& theme = space.scene.theme;
    std::optional<QPointF> anchor = space.orbit.toScreen(above(hall.pose.centre, heightOf(hall)), space.size());
    if (anchor && Orbit::pixelsPerMetre(wayTo(hall, space.orbit), space.size()) * hall.depth.si > 60)
        for (const Point corner : hall.box().corners())
            if (const auto pixel = space.orbit.toScreen(above(corner, heightOf(hall)), space.size());
                pixel && pixel->y() < anchor->y())
                anchor = pixel;
    if (!anchor)
        return {};
    const QFontMetricsF strong(fontFor(TextStyle::Strong));
    const QString name = strong.elidedText(qt(hall.name), Qt::ElideRight, 160);
    const QString figure = figureOf(space.scene, hall);
    QRectF plate(
        0, 0, strong.horizontalAdvance(name) + QFontMetricsF(fontFor(TextStyle::Small)).horizontalAdvance(figure) + 24,
        22);
    plate.moveCenter(*anchor - QPointF(0, 14));
    if (!labels.claim(plate))
        return {};
    paintCard(painter, plate, theme, 11);
    painter.setFont(fontFor(TextStyle::Strong));
    painter.setPen(theme.text);
    painter.drawText(plate.adjusted(9, 0, 0, 0), Qt::AlignVCenter, name);
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(theme.muted);
    painter.drawText(plate.adjusted(0, 0, -9, 0), Qt::AlignVCenter | Qt::AlignRight, figure);
    return plate;
}

void paintMarks(QPainter& painter, const Space& space, const SiteModel& model, LabelSpace& labels)
{
    const Hall* hall = hallWithAir(space);
    if (const HallAir* air = hall ? airIn(space.scene, hall->uid) : nullptr) {
        const std::size_t hottest = air->hottest().value_or(0);
        const AirRack& rack = air->setup.racks[hottest];
        const Point front = hall->pose.toParent(rack.box.pose.toParent({0, -rack.box.depth / 2}));
        if (const std::optional<QPointF> pixel = space.orbit.toScreen(above(front, rack.height), space.size()))
            paintInletTag(painter, *air, hottest, *pixel, space.scene.theme, labels);
    }
    for (const Piece& piece : model.pieces)
        if (piece.unit && piece.unit->hasFailed())
            if (const auto pixel =
                    space.orbit.toScreen(above(piece.block.box.pose.centre, piece.block.top), space.size()))
                paintCross(painter, *pixel, 6, space.scene.theme);
}

QStringList notesOnRow(const Scene& scene, const Hall& hall, const Row& row, Point at)
{
    const std::vector<Position> positions = positionsOf(row, scene.plan.catalog);
    const auto found = std::ranges::min_element(positions, {}, [&](const Position& position) {
        return std::abs(position.box.pose.toLocal(hall.pose.toLocal(at)).x);
    });
    if (found == positions.end())
        return {qt(row.name)};
    const HallAir* air = airIn(scene, hall.uid);
    if (const auto rack =
            air ? air->rackAt(row.uid, static_cast<std::size_t>(found - positions.begin())) : std::nullopt)
        return notesOnRack(*air, *rack);
    QStringList notes{qt(excerpt(hall.name) + " › " + excerpt(nameOf(row, found->number))),
                      qt(excerpt(found->type->listing.title()))};
    if (found->type->role == RackRole::Compute)
        notes << nameOf(scene.colours.isRamp() ? scene.colours.by() : ColourBy::Power) + ": " +
                     shown(scene.colours.of(found->type->listing.id)->figure);
    return notes;
}

} // namespace

bool SpacePainter::isAvailable()
{
    if (!std::exchange(m_tried, true))
        m_renderer = Renderer::make();
    return m_renderer != nullptr;
}

SpacePainter::Kept::Kept(const Scene& scene, const Site& site, std::vector<ObjectId> nearHalls)
    : plan(scene.plan), colours(scene.colours), near(std::move(nearHalls)), model(scene, site, near)
{
    Drawn& drawn = model.drawn;
    for (const RackLook* look : std::exchange(drawn.looks, {}))
        drawn.looks.insert(colours.of(look->type->listing.id));
    for (const ClusterLook* look : std::exchange(drawn.clusters, {}))
        drawn.clusters.insert(colours.clusterNamed(look->name));
}

const SiteModel& SpacePainter::modelOf(const Space& space)
{
    std::vector<ObjectId> near = hallsNear(space.site, space.orbit, space.size());
    if (!m_model || m_model->near != near) {
        m_model = std::make_unique<Kept>(space.scene, space.site, std::move(near));
        m_renderer->setModel(m_model->model);
        m_picture = {};
    }
    return m_model->model;
}

void SpacePainter::paint(QPainter& painter, const Space& space, double scale)
{
    const Scene& scene = space.scene;
    const SiteModel& model = modelOf(space);
    const QRectF viewport = scene.camera.viewport();
    if (const std::tuple wanted(space.orbit, space.air, space.size(), scale);
        m_picture.isNull() || m_pictured != wanted) {
        m_pictured = wanted;
        m_renderer->setAir(scene.overlays.air, hallWithAir(space), space.air, scene.theme);
        m_picture = m_renderer->picture(space.orbit, space.size(), scale, scene.theme);
        const QSize onDevice = painter.deviceTransform().mapRect(viewport).size().toSize();
        if (painter.paintEngine()->type() == QPaintEngine::Raster && m_picture.width() > onDevice.width())
            m_picture = m_picture.scaled(onDevice, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.save();
    painter.setClipRect(viewport, Qt::IntersectClip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(viewport, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const Legend legend(scene, model.drawn);
    const OverlayKey key(scene, nullptr, legend.keyRect(), model.drawn.showsAir);
    LabelSpace labels(viewport);
    labels.reserve(legend.keyRect());
    labels.reserve(key.rect());
    labels.reserve(space.covered);
    paintMarks(painter, space, model, labels);
    m_plates.clear();
    for (const Shared<Hall>& hall : space.site.halls)
        m_plates.emplace_back(paintHallLabel(painter, space, *hall, labels), hall->uid);
    legend.paintKey(painter);
    key.paint(painter);
    painter.restore();
}

SpacePainter::Found SpacePainter::find(const Space& space, QPointF pixel)
{
    const Ray ray = space.orbit.rayAt(pixel, space.size());
    Found found;
    for (const Piece& piece : modelOf(space).pieces)
        if (const auto way = ray.wayInto(piece.block.box, piece.block.bottom, piece.block.top);
            way && (!found.piece || *way < found.way))
            found = {&piece, *way};
    return found;
}

Hit SpacePainter::pick(const Space& space, QPointF pixel)
{
    for (const auto& [plate, hall] : m_plates)
        if (plate.contains(pixel) && locate(space.scene.plan, hall))
            return {hall};
    const auto [piece, way] = find(space, pixel);
    if (!piece) {
        const std::optional<Point> ground = space.orbit.rayAt(pixel, space.size()).onGround();
        const bool onSite = ground && (space.site.parcel.empty() ? SiteView(space.site, {}).grounds.excess(*ground) <= 0
                                                                 : encloses(boundaryOf(space.site), *ground));
        return {onSite ? space.site.uid : planId};
    }
    if (piece->hall != planId && Orbit::pixelsPerMetre(way, space.size()) < picksRowsFrom)
        return {piece->hall};
    return piece->unit && piece->unit->kind == PlantKind::AirHandler ? hitOn(*piece->unit, piece->hall)
                                                                     : Hit{piece->id};
}

QStringList SpacePainter::notesAt(const Space& space, QPointF pixel)
{
    const auto [piece, way] = find(space, pixel);
    if (!piece || !piece->title.isEmpty())
        return piece ? QStringList{piece->title} : QStringList();
    const Scene& scene = space.scene;
    const HallResult* result = scene.results.hall(piece->hall);
    if (piece->unit && result)
        return notesOn(*piece->unit, *result, airIn(scene, piece->hall));
    const Trail trail = locate(scene.plan, piece->id);
    if (!trail.as<Row>())
        return {};
    return notesOnRow(scene, *trail.within<Hall>(), *trail.as<Row>(),
                      groundOf(space.orbit.rayAt(pixel, space.size()).at(way)));
}

const Site* siteToShow(const Plan& plan, ObjectId id)
{
    const Site* site = locate(plan, id).within<Site>();
    if (!site && !plan.sites.empty())
        site = std::ranges::max_element(plan.sites, {}, [](const Shared<Site>& each) {
                   return each->halls.size();
               })->get();
    return site && !site->halls.empty() ? site : nullptr;
}

Orbit framedInSpace(const Plan& plan, const Site& site, ObjectId id, Orbit angles, QSizeF size)
{
    const Trail trail = locate(plan, id);
    const Hall* hall = trail.within<Site>() == &site ? trail.within<Hall>() : nullptr;
    Box box;
    double margin = 3;
    if (!hall) {
        const Bounds bounds = *boundsOf(site);
        box = {{bounds.centre()}, bounds.size().x, bounds.size().y};
        margin = std::min(32.0, 0.2 * std::max(box.width, box.depth)); // for the plant in the yards
    } else if (const Row* row = trail.as<Row>()) {
        box = onSite(*hall, boxOf(*row, plan.catalog));
    } else if (const auto* unit = trail.as<AirUnit>()) {
        box = onSite(*hall, boxOf(*unit, *hall, plan.catalog));
        margin = 6;
    } else {
        box = hall->box();
        margin = 1.5;
    }
    box.width += 2 * margin;
    box.depth += 2 * margin;
    return around(box, heightOf(hall ? *hall : *site.halls.front()), angles, size);
}

Orbit orbitOf(const View& view, const Plan& plan, const Site& site, QSizeF size)
{
    const Hall* hall = locate(plan, view.subject).within<Hall>();
    Orbit orbit;
    orbit.rotationDeg = view.rotationDeg.value_or(orbit.rotationDeg + (hall ? hall->pose.rotationDeg : 0));
    orbit.tiltDeg = view.tiltDeg.value_or(orbit.tiltDeg);
    if (!view.distance)
        return framedInSpace(plan, site, view.subject, limited(orbit), size);
    orbit.distance = view.distance->si;
    orbit.target = {view.east.value_or(Length{}).si, view.north.value_or(Length{}).si};
    return limited(orbit);
}

} // namespace rackatlas
