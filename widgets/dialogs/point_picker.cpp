#include "widgets/dialogs/point_picker.h"

#include "widgets/theme/style.h"

#include <QKeyEvent>

#include <algorithm>

namespace rackatlas {

PointPicker::PointPicker(const QImage& picture)
{
    setScene(new QGraphicsScene(this));
    setSceneRect(picture.rect());
    scene()->addPixmap(QPixmap::fromImage(picture));
    setBackgroundBrush(currentTheme().ground);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::CrossCursor);
}

void PointPicker::setPoints(const QList<QPointF>& points)
{
    m_points = points;
    viewport()->update();
    emit pointsChanged();
}

void PointPicker::setOutline(const QPolygonF& outline)
{
    m_outline = outline;
    viewport()->update();
}

void PointPicker::put(QPointF point)
{
    QList<QPointF> points = m_points;
    if (points.size() < 2)
        points << point;
    else
        *std::ranges::min_element(points, {}, [&](QPointF other) { return QLineF(point, other).length(); }) = point;
    setPoints(points);
}

void PointPicker::zoomBy(double factor)
{
    const double zoom = std::clamp(m_zoom * factor, 1.0, 40.0);
    scale(zoom / m_zoom, zoom / m_zoom);
    m_zoom = zoom;
}

void PointPicker::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    const Theme& theme = lightTheme(); // drawings are on white
    const QTransform toView = painter->transform();
    painter->save();
    painter->resetTransform();
    painter->setPen(QPen(theme.accent, 2));
    painter->setBrush(withAlpha(theme.accent, 0.08));
    painter->drawPolygon(toView.map(m_outline));
    painter->setFont(fontFor(TextStyle::Strong));
    for (qsizetype index = 0; index < m_points.size(); ++index) {
        const QPointF point = toView.map(m_points[index]);
        const QRectF tag(point + QPointF(6, -26), QSizeF(20, 20));
        painter->setPen(QPen(theme.onAccent, 1.5));
        painter->setBrush(theme.accent);
        painter->drawEllipse(point, 4, 4);
        painter->drawEllipse(tag);
        painter->drawText(tag, Qt::AlignCenter, QString::number(index + 1));
    }
    if (m_cross && hasFocus()) {
        const QPointF point = toView.map(*m_cross);
        painter->setPen(QPen(theme.caution, 1));
        painter->drawLine(QLineF(0, point.y(), width(), point.y()));
        painter->drawLine(QLineF(point.x(), 0, point.x(), height()));
    }
    painter->restore();
}

void PointPicker::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fitInView(sceneRect(), Qt::KeepAspectRatio);
    m_zoom = 1;
}

void PointPicker::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.3, event->angleDelta().y() / 120.0));
}

void PointPicker::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->pos();
    m_cross.reset();
    QGraphicsView::mousePressEvent(event);
}

void PointPicker::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    viewport()->setCursor(Qt::CrossCursor);
    if (event->button() == Qt::LeftButton && (event->pos() - m_pressed).manhattanLength() < 4)
        put(viewportTransform().inverted().map(event->position()));
}

void PointPicker::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const auto sign = [key](int less, int more) { return (key == more ? 1.0 : 0.0) - (key == less ? 1.0 : 0.0); };
    const QPointF step(sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down));
    const double zoom = sign(Qt::Key_Minus, Qt::Key_Plus);
    if (step.isNull() && zoom == 0 && key != Qt::Key_Space) {
        event->ignore();
        return;
    }
    zoomBy(std::pow(1.5, zoom));
    const double pixels = event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 1;
    m_cross = m_cross.value_or(sceneRect().center()) + step * pixels / transform().m11();
    ensureVisible(QRectF(*m_cross, QSizeF(1, 1)));
    if (key == Qt::Key_Space)
        put(*m_cross);
    viewport()->update();
}

} // namespace rackatlas
