#include "widgets/charts/network_layouts.h"

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int headHeight = 2 * labelHeight + 4;
constexpr int lineHeight = 30;
constexpr int widestName = 120;
constexpr int widestCell = 120;

} // namespace

int heightOfMatrix(const Chart& chart)
{
    return headHeight + lineHeight * static_cast<int>(chart.headings.size());
}

ChartLayout matrixLayout(const Chart& chart, QSizeF size)
{
    ChartLayout layout;
    double middle = headHeight + lineHeight / 2.0;
    for (const QString& name : chart.headings)
        addWrapped(layout, name, Role::Name, widestName, {0, std::exchange(middle, middle + lineHeight)}, 0);
    double left = 0;
    for (const ChartLayout::Label& label : layout.labels)
        left = std::max(left, label.box.right() + 10);
    const double pitch = std::min<double>(widestCell, (size.width() - left) / chart.headings.size());
    double centre = left + pitch / 2;
    for (const QString& name : chart.headings)
        addAbove(layout, name, Role::Tick, pitch - 3, {std::exchange(centre, centre + pitch), headHeight - 3.0}, 0.5);

    const double longest = std::ranges::max(chart.data, {}, &Datum::value).value;
    double top = headHeight - lineHeight;
    for (const Datum& cell : chart.data) {
        top += cell.column == 0 ? lineHeight : 0;
        const QRectF& area = layout.areas.emplace_back(left + pitch * cell.column, top, pitch, lineHeight);
        if (cell.text.isEmpty())
            continue;
        const double depth = longest > 0 ? cell.value / longest : 0;
        addShape(layout, chart.series.at(cell.series).hue, 0.12 + 0.38 * depth)
            .addRoundedRect(area.adjusted(1, 1, -1, -1), 3, 3);
        // Where there is no room for the number, the shade and the tooltip remain.
        const Role role = cell.strong ? Role::Strong : Role::Name;
        if (widthOf(cell.text, role) <= pitch - 2)
            layout.labels.push_back(labelAt(cell.text, role, area.center(), 0.5));
    }
    return layout;
}

} // namespace rackatlas
