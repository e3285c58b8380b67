#include "widgets/charts/plot.h"

#include "widgets/charts/heat_map.h"

#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QPainter>
#include <QStackedBarSeries>
#include <QValueAxis>

#include <memory>

namespace rackatlas {
namespace {

QColor colourOf(Hue hue, const Theme& theme)
{
    return theme.series.at(static_cast<std::size_t>(hue));
}

QValueAxis* addAxis(QChart& plot, Qt::Alignment side, double from, double to)
{
    auto* axis = new QValueAxis;
    plot.addAxis(axis, side);
    axis->setRange(from, to);
    axis->setTickCount(2);
    axis->setLabelsVisible(false);
    axis->setLineVisible(false);
    axis->setGridLineVisible(false);
    return axis;
}

/// Each bar is stacked on an invisible one that reaches to where it starts.
QAbstractSeries* barsOf(const Chart& chart, const ChartLayout& layout, const Theme& theme)
{
    const bool lying = chart.kind == Chart::Kind::Bars;
    QAbstractBarSeries* bars = nullptr;
    if (lying)
        bars = new QHorizontalStackedBarSeries;
    else
        bars = new QStackedBarSeries;
    const auto addSet = [&](const QColor& colour, const auto& lengthOf) {
        auto* set = new QBarSet({});
        set->setBrush(colour);
        set->setPen(Qt::NoPen);
        for (std::size_t index = 0; index < chart.data.size(); ++index)
            set->append(layout.scale.inUnit(lengthOf(chart.data[lying ? chart.data.size() - 1 - index : index])));
        bars->append(set);
    };
    addSet(Qt::transparent, [](const Datum& bar) { return bar.from; });
    for (std::size_t index = 0; index < chart.series.size(); ++index)
        addSet(colourOf(chart.series[index].hue, theme),
               [index](const Datum& bar) { return bar.series == index ? bar.value : 0; });
    bars->setBarWidth(lying ? std::min(0.62, 20 / layout.areas.front().height()) : 0.62);
    return bars;
}

QLineSeries* lineOf(const Chart& chart, const Scale& scale, const QColor& colour)
{
    auto* line = new QLineSeries;
    for (const Datum& point : chart.data)
        line->append(line->count(), scale.inUnit(point.value));
    line->setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    line->setPointsVisible(true);
    line->setMarkerSize(3);
    return line;
}

QAbstractSeries* seriesOf(const Chart& chart, const ChartLayout& layout, const Theme& theme)
{
    if (chart.kind == Chart::Kind::Line)
        return lineOf(chart, layout.scale, colourOf(chart.series.front().hue, theme));
    return barsOf(chart, layout, theme);
}

/// Those points of a line that are not of its first series.
void paintOddPoints(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme)
{
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; index < chart.data.size() && chart.kind == Chart::Kind::Line; ++index) {
        const Datum& point = chart.data[index];
        const QRectF& band = layout.areas[index];
        if (point.series == 0)
            continue;
        painter.setBrush(colourOf(chart.series.at(point.series).hue, theme));
        painter.drawEllipse(
            QPointF(band.center().x(), band.bottom() - band.height() * layout.scale.shareOf(point.end())), 4.5, 4.5);
    }
}

void paintLabels(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme)
{
    using Role = ChartLayout::Label::Role;
    for (const ChartLayout::Swatch& swatch : layout.legend)
        painter.fillRect(swatch.box, colourOf(swatch.hue, theme));
    for (const ChartLayout::Label& label : layout.labels) {
        if (label.covers || (label.role == Role::Value && chart.kind == Chart::Kind::Bars))
            painter.fillRect(label.box.adjusted(-2, 0, 2, 0), theme.surface);
        painter.setFont(fontFor(label.role));
        const QColor& ink = label.role == Role::Violation ? theme.violation : theme.text;
        painter.setPen(label.role == Role::Tick ? theme.muted : ink);
        painter.drawText(label.box.bottomLeft() - QPointF(0, 3), label.text);
    }
}

/// The series and the grid, in the units of the layout's scale.
std::unique_ptr<QChart> plotOf(const Chart& chart, const ChartLayout& layout, const Theme& theme)
{
    auto plot = std::make_unique<QChart>();
    plot->legend()->hide();
    plot->setBackgroundVisible(false);
    plot->setMargins({});
    plot->layout()->setContentsMargins(0, 0, 0, 0);

    const bool lying = chart.kind == Chart::Kind::Bars;
    const Scale& scale = layout.scale;
    const double first = -0.5;
    const double last = chart.data.size() - 0.5;
    QValueAxis* places = addAxis(*plot, lying ? Qt::AlignLeft : Qt::AlignBottom, first, last);
    QValueAxis* values =
        addAxis(*plot, lying ? Qt::AlignBottom : Qt::AlignLeft, scale.tick(0), scale.tick(scale.steps()));
    values->setTickCount(scale.steps() + 1);
    values->setGridLinePen(QPen(theme.border, 1));
    values->setGridLineVisible(true);
    QAbstractSeries* series = seriesOf(chart, layout, theme);
    plot->addSeries(series);
    series->attachAxis(places);
    series->attachAxis(values);
    // Attaching a series may set an axis to the series' own range.
    places->setRange(first, last);
    values->setRange(scale.tick(0), scale.tick(scale.steps()));
    return plot;
}

void paintSeries(QPainter& painter, const QRectF& whole, const Chart& chart, const ChartLayout& layout,
                 const Theme& theme)
{
    QGraphicsScene scene;
    QChart* plot = plotOf(chart, layout, theme).release();
    scene.addItem(plot);
    plot->setGeometry(whole);
    plot->setPlotArea(layout.plot);
    // Without this, the grid stays where it was before the plot area was set.
    plot->layout()->invalidate();
    plot->layout()->activate();
    scene.render(&painter, whole, whole);
}

} // namespace

void paintChart(QPainter& painter, const QRectF& rect, const Chart& chart, const Theme& theme)
{
    const ChartLayout layout = layoutOf(chart, rect.size());
    painter.save();
    painter.translate(rect.topLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ChartLayout::Shape& shape : layout.shapes) {
        const QColor colour = withAlpha(colourOf(shape.hue, theme), shape.opacity);
        if (shape.stroke > 0)
            painter.strokePath(shape.path, QPen(colour, shape.stroke, shape.dashed ? Qt::DashLine : Qt::SolidLine,
                                                Qt::FlatCap, Qt::RoundJoin));
        else
            painter.fillPath(shape.path, colour);
    }
    if (chart.kind == Chart::Kind::HeatMap)
        paintHeatMap(painter, chart, layout, theme);
    if (!chart.isDiagram())
        paintSeries(painter, {{}, rect.size()}, chart, layout, theme);
    paintOddPoints(painter, chart, layout, theme);
    paintLabels(painter, chart, layout, theme);
    painter.restore();
}

} // namespace rackatlas
