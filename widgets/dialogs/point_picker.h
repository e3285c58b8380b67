#pragma once

#include <QGraphicsView>

namespace rackatlas {

/// Shows a picture, on which two points are set: by clicks, or by the arrow keys and Space. The wheel zooms.
class PointPicker : public QGraphicsView {
    Q_OBJECT
public:
    explicit PointPicker(const QImage& picture);

    /// None, one or two, in the picture's pixels.
    const QList<QPointF>& points() const { return m_points; }
    void setPoints(const QList<QPointF>& points);
    /// Drawn over the picture, in its pixels.
    void setOutline(const QPolygonF& outline);

signals:
    void pointsChanged();

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Once there are two, it moves the nearer.
    void put(QPointF point);
    void zoomBy(double factor);

    QList<QPointF> m_points;
    QPolygonF m_outline;
    QPoint m_pressed;
    /// Where Space would put a point, once the keys have been used.
    std::optional<QPointF> m_cross;
    double m_zoom = 1;
};

} // namespace rackatlas
