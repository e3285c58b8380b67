#include "widgets/charts/chart_view.h"

#include "widgets/charts/heat_map.h"
#include "widgets/charts/plot.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

namespace rackatlas {
namespace {

/// A scorecard's columns are far wider than their buttons need be.
QRect boxOfButton(QRectF cell, const Chart& chart, const QPushButton& button)
{
    if (chart.kind == Chart::Kind::Scorecard)
        cell.setLeft(std::max(cell.left(), cell.right() - std::max(72, button.sizeHint().width() + 8)));
    return cell.adjusted(8, 3, 0, -2).toRect();
}

} // namespace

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
    m_places.reset();
    showButtons();
    update();
}

const ChartLayout& ChartView::places()
{
    if (!m_places)
        m_places = layoutOf(m_chart, size());
    return *m_places;
}

/// Buttons are kept, because the click on one may be what changes the chart.
void ChartView::showButtons()
{
    for (const auto& [index, button] : m_buttons)
        if (index >= m_chart.data.size() || m_chart.data[index].choice.empty())
            button->hide();
    for (std::size_t index = 0; index < m_chart.data.size(); ++index) {
        const Datum& cell = m_chart.data[index];
        if (cell.choice.empty())
            continue;
        QPushButton*& button = m_buttons[index];
        if (!button) {
            button = new QPushButton(this);
            button->setCursor(Qt::ArrowCursor);
            // One that hid itself with the focus would hand it on, and the page would scroll there.
            button->setFocusPolicy(Qt::TabFocus);
            setRole(button, "small");
            connect(button, &QPushButton::clicked, this,
                    [this, index] { emit choiceMade(Datum(m_chart.data[index])); });
        }
        button->setObjectName(qt("choice:" + cell.choice));
        button->setText(cell.text);
        button->setAccessibleName(cell.tip);
        button->setToolTip(plainToolTip(cell.tip));
        button->setGeometry(boxOfButton(places().areas[index], m_chart, *button));
        button->show();
    }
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
    for (std::size_t index = m_chart.data.size(); index-- > 0;)
        if (m_chart.data[index].choice.empty() && places().areas[index].contains(point))
            return &m_chart.data[index];
    return nullptr;
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const Datum* datum = datumAt(event->position());
    setCursor(datum && !datum->key.empty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QString tip = datum ? datum->tip : QString();
    if (m_chart.kind == Chart::Kind::HeatMap)
        tip = heatMapTip(m_chart, places(), event->position());
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(tip), this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    const Datum* datum = datumAt(event->position());
    if (event->button() == Qt::LeftButton && datum && !datum->key.empty())
        emit figureClicked(datum->object, std::string(datum->key));
}

} // namespace rackatlas
