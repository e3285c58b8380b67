#pragma once

#include "widgets/charts/chart.h"

#include <QPixmap>
#include <QWidget>

namespace rackatlas {

/// A chart on screen, in the current theme, with a tooltip for each datum.
class ChartView : public QWidget {
    Q_OBJECT
public:
    explicit ChartView(QWidget* parent = nullptr);

    const Chart& chart() const { return m_chart; }
    void setChart(const Chart& chart);

signals:
    void figureClicked(rackatlas::ObjectId id, const std::string& key);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Null if there is none.
    const Datum* datumAt(QPointF point);
    void forgetDrawing();

    Chart m_chart;
    // Both are made when first needed.
    QPixmap m_picture;
    std::vector<QRectF> m_areas;
};

} // namespace rackatlas
