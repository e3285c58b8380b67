#include "widgets/charts/heat_map.h"

#include "widgets/charts/lettering.h"

#include <QPainter>

#include <algorithm>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int gap = 6;

int daysOf(const Chart& chart)
{
    return static_cast<int>(chart.cells.size()) / Chart::hoursInDay;
}

std::pair<double, double> rangeOf(const Chart& chart)
{
    const auto [low, high] = std::ranges::minmax(chart.cells, {}, &Cell::value);
    return {low.value, high.value};
}

QString clockTime(int hours)
{
    return QString("%1:00").arg(hours, 2, 10, QChar('0'));
}

void addRamp(const Chart& chart, ChartLayout& layout)
{
    const auto [low, high] = rangeOf(chart);
    const double level = labelHeight / 2.0;
    const auto add = [&](const QString& words, Role role, double x) {
        return layout.labels.emplace_back(labelAt(words, role, {x, level}, 0)).box.right() + gap;
    };
    const double x =
        add(withDecimals(low, 3), Role::Tick, add(chart.headings.value(0), Role::Value, layout.plot.left()));
    layout.ramp = {x, level - 4, 120, 8};
    add(withDecimals(high, 3), Role::Tick, layout.ramp.right() + gap);
}

} // namespace

ChartLayout heatMapLayout(const Chart& chart, QSizeF size)
{
    ChartLayout layout;
    const double left = std::ceil(widthOf(clockTime(0), Role::Tick)) + gap;
    const QRectF& plot = layout.plot = QRectF({}, size).adjusted(left, 26, 0, -24);
    addRamp(chart, layout);
    for (int hours = 0; hours <= Chart::hoursInDay; hours += 6)
        layout.labels.push_back(labelAt(clockTime(hours), Role::Tick,
                                        {left - gap, plot.top() + plot.height() * hours / Chart::hoursInDay}, 1));

    double taken = left - gap;
    for (const Datum& month : chart.data) {
        const double perDay = plot.width() / daysOf(chart);
        const QRectF& area =
            layout.areas.emplace_back(left + month.from * perDay, plot.top(), month.value * perDay, plot.height());
        const ChartLayout::Label label = labelAt(month.label, Role::Tick, {area.center().x(), plot.bottom() + 15}, 0.5);
        if (label.box.left() >= taken + gap && label.box.right() <= size.width()) {
            layout.labels.push_back(label);
            taken = label.box.right();
        }
    }
    return layout;
}

void paintHeatMap(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme)
{
    constexpr int shades = 48;
    const auto colourOf = [&](int shade) { return theme.rampAt(shade / (shades - 1.0)); };
    // Each patch reaches under the next ones, or a PDF viewer would show seams between them.
    const auto fill = [&](const QRectF& whole, const QRectF& patch, int shade) {
        painter.fillRect(patch.adjusted(0, 0, 1, 1) & whole, colourOf(shade));
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRectF& ramp = layout.ramp;
    for (int shade = 0; shade < shades; ++shade)
        fill(ramp, {ramp.left() + ramp.width() * shade / shades, ramp.top(), ramp.width() / shades, ramp.height()},
             shade);

    const std::pair<double, double> range = rangeOf(chart);
    const auto shadeAt = [&](int day, int hours) {
        const int index = day * Chart::hoursInDay + hours;
        const double above = chart.cells[static_cast<std::size_t>(index)].value - range.first;
        return qRound((shades - 1) * above / std::max(range.second - range.first, 1e-9));
    };
    const QRectF& plot = layout.plot;
    const QSizeF cell(plot.width() / daysOf(chart), plot.height() / Chart::hoursInDay);
    for (int day = 0; day < daysOf(chart); ++day) {
        for (int start = 0, end = 1; start < Chart::hoursInDay; start = end++) {
            while (end < Chart::hoursInDay && shadeAt(day, end) == shadeAt(day, start))
                ++end;
            fill(plot,
                 {plot.left() + day * cell.width(), plot.top() + start * cell.height(), cell.width(),
                  (end - start) * cell.height()},
                 shadeAt(day, start));
        }
    }
    painter.restore();
}

QString heatMapTip(const Chart& chart, const ChartLayout& layout, QPointF point)
{
    const QRectF& plot = layout.plot;
    if (!plot.contains(point))
        return {};
    const int day =
        std::min(static_cast<int>((point.x() - plot.left()) / plot.width() * daysOf(chart)), daysOf(chart) - 1);
    const int hours =
        std::min(static_cast<int>((point.y() - plot.top()) / plot.height() * Chart::hoursInDay), Chart::hoursInDay - 1);
    const Datum& month = *std::ranges::find_if(chart.data, [day](const Datum& each) { return day < each.end(); });
    const Text date = text(TR("%1 %2"), countOf(day - month.from + 1), month.label.toStdString());
    const int index = day * Chart::hoursInDay + hours;
    const Cell& cell = chart.cells[static_cast<std::size_t>(index)];
    return said(TR("%1, %2: %3 %4, at %5 with a wet bulb of %6"), date, clockTime(hours).toStdString(),
                chart.headings.value(0).toStdString(), withDecimals(cell.value, 3).toStdString(),
                Amount{cell.dryBulbC, Measure::Temperature}, Amount{cell.wetBulbC, Measure::Temperature});
}

} // namespace rackatlas
