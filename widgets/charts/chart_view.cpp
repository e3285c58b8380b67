#include "widgets/charts/chart_view.h"

#include "widgets/charts/plot.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rackatlas {

ChartView::ChartView(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::setChart(const Chart& chart)
{
    if (chart == m_chart)
        return;
    m_chart = chart;
    QStringList tips;
    for (const Datum& datum : chart.data)
        tips << datum.tip;
    setObjectName(chart.id);
    setAccessibleName(chart.title);
    setAccessibleDescription(tips.join('\n'));
    setMinimumSize(leastChartWidth, leastHeightOf(chart));
    forgetDrawing();
}

void ChartView::forgetDrawing()
{
    m_picture = {};
    m_areas.clear();
    update();
}

bool ChartView::event(QEvent* event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::Resize)
        forgetDrawing();
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_chart.data.empty())
        return;
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(currentTheme().surface);
        QPainter painter(&m_picture);
        paintChart(painter, rect(), m_chart, currentTheme());
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

const Datum* ChartView::datumAt(QPointF point)
{
    if (m_areas.empty() && !m_chart.data.empty())
        m_areas = layoutOf(m_chart, size()).areas;
    for (std::size_t index = m_areas.size(); index-- > 0;)
        if (m_areas[index].contains(point))
            return &m_chart.data[index];
    return nullptr;
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const Datum* datum = datumAt(event->position());
    setCursor(datum && !datum->key.empty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(datum ? datum->tip : QString()), this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    const Datum* datum = datumAt(event->position());
    if (event->button() == Qt::LeftButton && datum && !datum->key.empty())
        emit figureClicked(datum->object, std::string(datum->key));
}

} // namespace rackatlas
