#include "widgets/charts/cost_layouts.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int gap = 6;
constexpr int headHeight = 38;
constexpr int lineHeight = 2 * labelHeight + 3;
constexpr int barHeight = 16;
constexpr int axisHeight = 22;

void addBars(const Chart& chart, std::size_t line, double width, ChartLayout& layout)
{
    const double middle = layout.plot.top() + (static_cast<double>(line) + 0.5) * lineHeight;
    const double origin = layout.xOf(chart.origin);
    const std::span<const Datum> ends = std::span(chart.data).subspan(2 * line, 2);
    layout.labels.push_back(labelAt(ends[0].label, Role::Name, {0, middle - labelHeight / 2.0}, 0));
    layout.labels.push_back(
        labelAt(chart.headings.at(static_cast<qsizetype>(line)), Role::Tick, {0, middle + labelHeight / 2.0}, 0));
    for (const Datum& end : ends) {
        const bool onLeft = (&end == ends.data()) == (ends[0].value <= ends[1].value);
        const double x = layout.xOf(end.value);
        addShape(layout, chart.series.at(end.series).hue)
            .addRect(std::min(x, origin), middle - barHeight / 2.0, std::abs(x - origin), barHeight);
        const double beside = onLeft ? std::min(x, origin) - gap : std::max(x, origin) + gap;
        layout.labels.emplace_back(labelAt(end.text, Role::Value, {beside, middle}, onLeft ? 1 : 0)).covers = true;
        layout.areas.emplace_back(onLeft ? 0 : origin, middle - lineHeight / 2.0, onLeft ? origin : width - origin,
                                  lineHeight);
    }
}

} // namespace

int heightOfTornado(const Chart& chart)
{
    return headHeight + lineHeight * static_cast<int>(chart.headings.size()) + axisHeight;
}

ChartLayout tornadoLayout(const Chart& chart, QSizeF size)
{
    double names = widestOf(chart.headings, Role::Tick);
    double values = 0;
    for (const Datum& end : chart.data) {
        names = std::max(names, widthOf(end.label, Role::Name));
        values = std::max(values, widthOf(end.text, Role::Value) + gap + 2);
    }
    const auto [low, high] = std::ranges::minmax(chart.data, {}, &Datum::value);
    const double left = std::ceil(names + gap + values);
    ChartLayout layout{{std::min(low.value, chart.origin), std::max(high.value, chart.origin), chart.measure, 8},
                       {left, headHeight, std::floor(size.width() - left - values),
                        static_cast<double>(lineHeight * chart.headings.size())}};
    addLegend(chart, layout);
    addGrid(layout.scale.labels(), 2 * gap, layout);
    for (std::size_t line = 0; line < chart.data.size() / 2; ++line)
        addBars(chart, line, size.width(), layout);

    const double origin = layout.xOf(chart.origin);
    addLine(addShape(layout, Hue::Grey, 1, 1.5), {origin, headHeight - 3.0}, {origin, layout.plot.bottom()});
    QRectF& box =
        layout.labels.emplace_back(labelAt(chart.marks.front().label, Role::Strong, {origin, headHeight - 12.0}, 0.5))
            .box;
    box.moveRight(std::min(box.right(), size.width()));
    return layout;
}

} // namespace rackatlas
