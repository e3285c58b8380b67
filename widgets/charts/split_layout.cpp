#include "widgets/charts/split_layout.h"

#include "widgets/charts/lettering.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int gap = 8;
constexpr int legendHeight = 24;
constexpr int axisHeight = 22;
constexpr int leastLine = 19;
constexpr int tallestLine = 44;

QString nameOf(const Datum& part, double width)
{
    return wrapped(part.label, fontFor(Role::Strong), 0.3 * width, 1).value(0);
}

void addParts(const Chart& chart, std::span<const Datum> parts, const QRectF& line, ChartLayout& layout)
{
    const QRectF& plot = layout.plot;
    const double middle = line.center().y();
    const double first = std::max(0.0, parts[0].value);
    const double whole = first + std::max(0.0, parts[1].value);
    const double border = plot.left() + plot.width() * (whole > 0 ? first / whole : 0.5);
    const double height = std::min(20.0, 0.66 * line.height());
    if (parts[0].strong)
        addShape(layout, Hue::Blue, 0.14).addRect(line);
    for (const Datum& part : parts) {
        const bool onLeft = &part == parts.data();
        const double from = onLeft ? plot.left() : border;
        const double to = onLeft ? border : plot.right();
        addShape(layout, whole > 0 ? chart.series.at(part.series).hue : Hue::Grey, whole > 0 ? 1 : 0.2)
            .addRect(from, middle - height / 2, to - from, height);
        layout.labels.push_back(labelAt(part.text, part.value == 0 ? Role::Tick : Role::Value,
                                        {onLeft ? plot.left() - gap : plot.right() + gap, middle}, onLeft ? 1 : 0));
        layout.areas.emplace_back(onLeft ? 0 : border, line.top(), onLeft ? border : line.width() - border,
                                  line.height());
    }
    layout.labels.push_back(
        labelAt(nameOf(parts[0], line.width()), parts[0].strong ? Role::Strong : Role::Name, {2, middle}, 0));
}

} // namespace

int heightOfSplit(const Chart& chart)
{
    const auto lines = static_cast<int>(chart.data.size() / 2);
    return legendHeight + lines * (lines > 12 ? leastLine : leastLine + 4) + axisHeight;
}

ChartLayout splitLayout(const Chart& chart, QSizeF size)
{
    double names = 0;
    std::array<double, 2> values{};
    for (const Datum& part : chart.data) {
        names = std::max(names, widthOf(nameOf(part, size.width()), Role::Strong));
        values.at(part.series) = std::max(values.at(part.series), widthOf(part.text, Role::Value));
    }
    const std::size_t lines = chart.data.size() / 2;
    const double pitch = std::min<double>(tallestLine, (size.height() - legendHeight - axisHeight) / lines);
    const double left = std::ceil(names + values[0]) + 3 * gap;
    ChartLayout layout{
        .plot = {left, legendHeight, std::floor(size.width() - left - values[1] - 2 * gap), pitch * lines}};
    addLegend(chart, layout);
    QStringList quarters;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        quarters << shown(Amount{share, Measure::Share});
    addGrid(quarters, gap, layout);
    for (std::size_t line = 0; line < lines; ++line)
        addParts(chart, std::span(chart.data).subspan(2 * line, 2),
                 {0, legendHeight + pitch * line, size.width(), pitch}, layout);
    return layout;
}

} // namespace rackatlas
