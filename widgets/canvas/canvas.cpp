#include "widgets/canvas/canvas.h"

#include "core/editing/moves.h"
#include "widgets/canvas/backdrop_painter.h"
#include "widgets/canvas/campus_painter.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/picking.h"
#include "widgets/panels/catalog_panel.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

#include <cmath>
#include <utility>

namespace rackatlas {
namespace {

std::optional<QPointF> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return QPointF(-1, 0);
    case Qt::Key_Right:
        return QPointF(1, 0);
    case Qt::Key_Up:
        return QPointF(0, -1);
    case Qt::Key_Down:
        return QPointF(0, 1);
    default:
        return std::nullopt;
    }
}

} // namespace

Canvas::Canvas(Workspace& workspace, QWidget* parent)
    : MapView(workspace, parent), m_tools{makeSelectTool(*this), makeSiteTool(*this),   makeParcelTool(*this),
                                          makeHallTool(*this),   makeRowTool(*this),    makeLinkTool(*this),
                                          makeHubTool(*this),    makeDemandTool(*this), makeMeasureTool(*this)}
{
    setObjectName("canvas");
    setAccessibleName(tr("Map and floor plans"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu); // the right button pans, so the menu waits for its release
    setAcceptDrops(true);
    // A gesture starts from one plan, and cannot outlive it.
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &Canvas::cancelGesture);
    connect(&workspace.document(), &Document::scenarioChanged, this, &Canvas::cancelGesture);
    connect(&workspace.document(), &Document::replaced, this, [this] { setTool(ToolKind::Select); });
    connect(&workspace, &Workspace::selectionChanged, this, &Canvas::refresh);
    connect(this, &MapView::viewChanged, this, &Canvas::refresh);
    refresh();
}

Scene Canvas::scene() const
{
    return sceneOf(workspace().document().committed());
}

void Canvas::setTool(ToolKind kind)
{
    cancelGesture();
    m_kind = kind;
    refresh();
    emit toolChanged();
}

void Canvas::setToolOptions(const ToolOptions& options)
{
    m_options = options;
    cancelGesture();
}

std::optional<UnitRef> Canvas::usualUnitUnderPointer() const
{
    return m_pointer ? pick(scene(), m_pointer->pixel).usualUnit : std::nullopt;
}

bool Canvas::cancelGesture()
{
    m_held = false;
    const bool busy = tool().cancel();
    workspace().document().cancelPreview();
    refresh();
    return busy;
}

PasteTarget Canvas::pasteTarget() const
{
    const Plan& plan = workspace().document().committed();
    const Trail chosen = locate(plan, workspace().subject());
    PasteTarget target;
    if (const Site* site = chosen.within<Site>())
        target.site = site->uid;
    if (const Hall* hall = chosen.within<Hall>())
        target.hall = hall->uid;
    if (!m_pointer)
        return target;

    const QPointF pixel = m_pointer->pixel;
    target.position = view().toGeo(pixel);
    if (const Site* site =
            view().metresPerPixel() < groundBelow ? siteNear(plan, *target.position) : siteAt(scene(), pixel)) {
        target.site = site->uid;
        if (const Point point = SiteView(*site, view()).at(pixel); view().metresPerPixel() < groundBelow)
            target.onSite = Point{std::round(point.x), std::round(point.y)};
    }
    if (const HallAt found = hallAt(scene(), pixel); found.hall) {
        const Point point = found.hall->pose.toLocal(SiteView(*found.site, view()).at(pixel));
        target.hall = found.hall->uid;
        target.inHall =
            Point{point.x - std::remainder(point.x, floorTile / 2), point.y - std::remainder(point.y, floorTile / 2)};
    }
    return target;
}

void Canvas::prepare(Scene& scene) const
{
    scene.hovered = m_pointer ? tool().hovered() : m_dropTarget;
    scene.heldFloorPlan = tool().heldFloorPlan();
    scene.withMetros = m_kind == ToolKind::Hub;
}

void Canvas::paintOnPlan(QPainter& painter, const Scene& scene) const
{
    tool().paintGrips(painter, scene);
}

void Canvas::paintOver(QPainter& painter, const Scene& scene) const
{
    if (m_pointer && m_steered) {
        painter.setPen(QPen(scene.theme.accent, 1.5));
        for (const QPointF arm : {QPointF(9, 0), QPointF(0, 9)})
            painter.drawLine(m_pointer->pixel - arm, m_pointer->pixel + arm);
    }
    tool().paint(painter, scene, m_pointer);
    if (m_pointer && m_kind == ToolKind::Select && scene.hovered == planId && !workspace().document().isPreviewing())
        paintLandmarkTip(painter, scene, m_pointer->pixel);
}

void Canvas::track(QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    m_pointer =
        Pointer{pixel, modifiers.testFlag(Qt::ShiftModifier), m_snapping != modifiers.testFlag(Qt::ControlModifier)};
    m_steered = false;
}

void Canvas::guarded(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        cancelGesture();
        emit workspace().refused(sentence(error));
    }
    refresh();
}

void Canvas::useTool(void (Tool::*handler)(const Pointer&))
{
    if (m_pointer)
        guarded([this, handler, pointer = *m_pointer] { (tool().*handler)(pointer); });
}

void Canvas::refresh()
{
    if (m_pan && m_pan->moved)
        setCursor(Qt::ClosedHandCursor);
    else
        setCursor(m_spaceDown ? Qt::OpenHandCursor : tool().cursor());
    if (QString hint = tool().hint(); hint != m_hint) {
        m_hint = std::move(hint);
        emit hintChanged();
    }
    update();
}

bool Canvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(tool().takes(static_cast<QKeyEvent*>(event)->key()));
        return true;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event); pinch->gestureType() == Qt::ZoomNativeGesture)
            jumpTo(zoomed(view(), 1 + pinch->value(), pinch->position()));
        return true;
    case QEvent::Leave:
    case QEvent::DragLeave:
        m_pointer.reset();
        m_dropTarget = planId;
        update();
        break;
    case QEvent::FocusOut:
        m_spaceDown = false;
        break;
    default:
        break;
    }
    return MapView::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    track(event->position(), event->modifiers());
    if (event->button() == Qt::LeftButton && !m_spaceDown)
        useTool(&Tool::press);
    else
        m_pan = Pan{event->button(), event->position()};
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    track(event->position(), event->modifiers());
    if (!m_pan) {
        useTool(&Tool::move);
    } else if (m_pan->moved || isDrag(m_pan->last, event->position())) {
        m_pan->moved = true;
        jumpTo(panned(view(), event->position() - std::exchange(m_pan->last, event->position())));
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    track(event->position(), event->modifiers());
    if (!m_pan || m_pan->button != event->button()) {
        if (event->button() == Qt::LeftButton)
            useTool(&Tool::release);
        return;
    }
    const bool clicked = !m_pan->moved && m_pan->button == Qt::RightButton;
    m_pan.reset();
    refresh();
    if (clicked && !cancelGesture()) {
        if (const ObjectId id = pick(scene(), event->position()).id; !workspace().isSelected(id))
            workspace().select({id});
        emit menuRequested(event->globalPosition().toPoint());
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    track(event->position(), event->modifiers());
    if (event->button() == Qt::LeftButton && !m_spaceDown)
        useTool(&Tool::doubleClick);
    else
        mousePressEvent(event);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    track(event->position(), event->modifiers());
    const double factor = std::exp2(event->angleDelta().y() / 200.0);
    jumpTo(zoomed(view(), factor, factor > 1 ? zoomAnchor(scene(), event->position()) : event->position()));
    useTool(&Tool::move);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (tool().takes(key)) {
        guarded([&] { tool().key(key, m_pointer.value_or(Pointer{view().viewport().center()})); });
    } else if (key == Qt::Key_Escape) {
        escape();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_held = false;
        useTool(&Tool::release);
    } else if (key == Qt::Key_Space) {
        m_spaceDown = true;
        refresh();
    } else if (key == Qt::Key_Control && m_pointer) {
        track(m_pointer->pixel, event->modifiers() | Qt::ControlModifier);
        useTool(&Tool::move);
    } else if (!steer(*event)) {
        MapView::keyPressEvent(event);
    }
}

bool Canvas::steer(const QKeyEvent& event)
{
    const std::optional<QPointF> direction = directionOf(event.key());
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    const bool far = modifiers.testFlag(Qt::ShiftModifier);
    const QPointF pixel = m_pointer ? m_pointer->pixel : view().viewport().center();
    if (direction && modifiers.testFlag(Qt::AltModifier)) {
        const QPointF moved = pixel + *direction * (far ? 60 : 6);
        track(view().viewport().contains(moved) ? moved : pixel, modifiers & Qt::ControlModifier);
        m_steered = true;
        useTool(&Tool::move);
    } else if (direction) {
        nudge(*direction, far);
    } else if (event.key() == Qt::Key_C) {
        track(pixel, modifiers);
        m_steered = true;
        const bool drags = m_kind == ToolKind::Hall || m_kind == ToolKind::Row;
        const bool held = std::exchange(m_held, drags && !m_held);
        if (!held)
            useTool(&Tool::press);
        if (held || !drags)
            useTool(&Tool::release);
    } else if (event.key() == Qt::Key_Menu || (event.key() == Qt::Key_F10 && far)) {
        emit menuRequested(mapToGlobal(pixel.toPoint()));
    } else {
        return false;
    }
    return true;
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceDown = false;
        refresh();
    } else if (event->key() == Qt::Key_Control && m_pointer) {
        track(m_pointer->pixel, event->modifiers() & ~Qt::ControlModifier);
        useTool(&Tool::move);
    }
}

/// Each press gives up one thing: the gesture, the tool, the selection.
void Canvas::escape()
{
    if (cancelGesture())
        return;
    if (m_kind != ToolKind::Select)
        setTool(ToolKind::Select);
    else
        workspace().select({});
}

/// The arrow keys move selected halls by a metre and rows by a tile. With neither selected, they pan.
void Canvas::nudge(QPointF direction, bool far)
{
    const std::vector<ObjectId>& selection = workspace().selection();
    const Trail trail = selection.empty() ? Trail() : locate(workspace().document().committed(), selection.front());
    if (!trail.within<Hall>() || view().metresPerPixel() > groundBelow) {
        jumpTo(panned(view(), -direction * (far ? 300 : 80)));
        return;
    }
    const double length = (trail.as<Hall>() ? 1.0 : floorTile) * (far ? 5 : 1);
    const Point step = rotated({direction.x() * length, -direction.y() * length}, view().rotationDeg);
    workspace().edit(tr("Move"), [&](const Plan& plan) { return Edited{moveOnSite(plan, selection, step)}; });
}

ObjectId Canvas::dropTargetAt(QPointF pixel) const
{
    if (const HallAt found = hallAt(scene(), pixel); found.hall)
        return found.hall->uid;
    const Site* site = siteAt(scene(), pixel);
    return site ? site->uid : planId;
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(CatalogPanel::mimeType));
}

void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    m_dropTarget = dropTargetAt(event->position());
    event->setAccepted(m_dropTarget != planId);
    update();
}

void Canvas::dropEvent(QDropEvent* event)
{
    m_dropTarget = planId;
    const ObjectId target = dropTargetAt(event->position());
    if (target == planId)
        return;
    event->acceptProposedAction();
    workspace().setRackType(event->mimeData()->data(CatalogPanel::mimeType).toStdString());
    QTimer::singleShot(0, this, [this, target] { emit workspace().fillRequested(target); }); // once the drag has ended
}

} // namespace rackatlas
