#include "widgets/canvas/map_view.h"

#include "widgets/air/air_watch.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/scene_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/document/shown_month.h"
#include "widgets/theme/style.h"
#include "widgets/tiles/tile_layer.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace rackatlas {

MapView::MapView(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_month(ShownMonth::of(workspace)),
      m_baseMap(workspace.document().library().resources, workspace.document().library().atlas.cities())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 240);
    connect(&TileLayer::of(workspace), &TileLayer::changed, this, qOverload<>(&QWidget::update));
    m_camera.size = size();
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (isFlying())
            setView(between(m_flightStart, m_flightGoal, share.toDouble()));
    });
    connect(&m_flight, &QVariantAnimation::finished, this, &MapView::updateScope);

    const Document& document = workspace.document();
    connect(&document, &Document::replaced, this, &MapView::frameNewPlan);
    connect(&document, &Document::resultsChanged, this, qOverload<>(&QWidget::update));
    connect(&AirWatch::of(workspace), &AirWatch::changed, this, qOverload<>(&QWidget::update));
    connect(&m_month, &ShownMonth::resultsChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::planChanged, this, [this] {
        if (!m_workspace.document().isPreviewing())
            updateScope();
        update();
    });
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, [this](int index) {
        if (index > 0) {
            m_framed.reset();
            m_mark.reset();
        }
    });
    connect(&workspace, &Workspace::selectionChanged, this, qOverload<>(&QWidget::update));
}

void MapView::jumpTo(const Camera& camera)
{
    m_flight.stop();
    m_framed.reset();
    setView(camera);
}

void MapView::glideTo(const Camera& goal)
{
    m_flight.stop();
    m_framed.reset();
    if (!isVisible()) {
        setView(goal);
        return;
    }
    m_flightStart = m_camera;
    m_flightGoal = goal;
    const double widest = std::min({m_camera.scale, goal.scale, between(m_camera, goal, 0.5).scale});
    const double octaves = std::log2(m_camera.scale / widest) + std::log2(goal.scale / widest);
    m_flight.setDuration(static_cast<int>(std::min(260 + 45 * octaves, 1000.0)));
    m_flight.start();
}

void MapView::reveal(ObjectId id)
{
    m_zoomScope = m_workspace.scope(); // so that one which was chosen by hand gives way
    glideTo(framed(m_workspace.document().plan(), id, size()));
    m_framed = id;
}

void MapView::zoomBy(double factor)
{
    glideTo(zoomed(isFlying() ? m_flightGoal : m_camera, factor, m_camera.viewport().center()));
}

void MapView::showPlace(GeoPoint point, const QString& name)
{
    m_mark = Mark{point, name};
    glideTo(centredOn(point, 150, size()));
}

void MapView::setOverlays(Overlays overlays)
{
    m_overlays = std::move(overlays);
    update();
}

void MapView::setColourBy(ColourBy by)
{
    m_colourBy = by;
    update();
}

void MapView::setChooserWidth(int width)
{
    if (std::exchange(m_chooserWidth, width) != width)
        update();
}

void MapView::setView(const Camera& camera)
{
    m_camera = camera;
    m_camera.size = size();
    m_camera = limited(m_camera);
    if (!isFlying())
        updateScope();
    update();
    emit viewChanged();
}

/// A plan of one campus and no demand opens on that campus.
void MapView::frameNewPlan()
{
    const Plan& plan = m_workspace.document().plan();
    const ObjectId subject = plan.sites.size() == 1 && plan.demands.empty() && extentOf(*plan.sites.front())
                                 ? plan.sites.front()->uid
                                 : planId;
    m_mark.reset();
    m_zoomScope = planId;
    jumpTo(framed(plan, subject, size()));
    m_framed = subject;
}

/// A scope that the planner chose by hand holds until the zoom comes to mean another.
void MapView::updateScope()
{
    const ObjectId scope = scopeOf(m_workspace.document().plan(), m_camera);
    if (std::exchange(m_zoomScope, scope) != scope)
        m_workspace.setScope(scope);
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    const Plan& plan = m_workspace.document().plan();
    m_flightGoal = m_framed ? framed(plan, *m_framed, size()) : m_flightGoal;
    setView(m_framed && !isFlying() ? m_flightGoal : m_camera);
}

std::optional<QRectF> MapView::markLabel() const
{
    if (!m_mark)
        return std::nullopt;
    QRectF rect(0, 0, QFontMetricsF(fontFor(TextStyle::Strong)).horizontalAdvance(m_mark->name) + 20, 24);
    rect.moveCenter(m_camera.toScreen(m_mark->point) - QPointF(0, 26));
    return rect;
}

void MapView::paintMark(QPainter& painter, const Scene& scene, const QRectF& label) const
{
    paintCard(painter, label, scene.theme, 12);
    painter.setFont(fontFor(TextStyle::Strong));
    painter.setPen(scene.theme.accent);
    painter.drawText(label, Qt::AlignCenter, m_mark->name);
    painter.setPen(QPen(scene.theme.accent, 2));
    painter.setBrush(withAlpha(scene.theme.accent, 0.15));
    painter.drawEllipse(m_camera.toScreen(m_mark->point), 7, 7);
}

Scene MapView::sceneOf(const Plan& plan) const
{
    Scene scene(plan, *m_workspace.document().results(), m_camera, currentTheme(), m_colourBy);
    scene.overlays = m_overlays;
    scene.backdrop = m_workspace.document().project().backdrop.get();
    scene.overlays.air = AirWatch::of(m_workspace).layer();
    scene.select(m_workspace.selection());
    scene.stages = m_month.stages();
    scene.then = scene.stages ? m_month.results().get() : nullptr;
    return scene;
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    Scene scene = sceneOf(m_workspace.document().plan());
    scene.chooserWidth = m_chooserWidth;
    prepare(scene);

    std::vector<QRectF> covered;
    for (const QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (child->isVisible() && !child->isWindow())
            covered.emplace_back(child->geometry());
    const std::optional<QRectF> mark = markLabel();
    if (mark)
        covered.push_back(mark->adjusted(0, 0, 0, 24));

    QPainter painter(this);
    TileLayer& tiles = TileLayer::of(m_workspace);
    const auto onPlan = [&] {
        painter.setRenderHint(QPainter::Antialiasing);
        if (mark)
            paintMark(painter, scene, *mark);
        paintOnPlan(painter, scene);
        tiles.paintCredit(painter, scene.camera, scene.theme);
    };
    paintScene(painter, scene, m_baseMap, covered, onPlan, false, [&] { return tiles.paint(painter, scene.camera); });
    painter.setRenderHint(QPainter::Antialiasing);
    paintOver(painter, scene);
}

} // namespace rackatlas
