#include "widgets/charts/compare_layouts.h"
#include "widgets/charts/lettering.h"

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int headHeight = labelHeight + 8;
constexpr int padding = 6;

/// Of text, that each cell may take: more where one holds whole sentences.
int linesOf(const Chart& chart)
{
    return std::ranges::any_of(chart.data, [](const Datum& cell) { return widthOf(cell.text, Role::Name) > 800; }) ? 3
                                                                                                                   : 2;
}

int lineHeightOf(const Chart& chart)
{
    return 32 + (linesOf(chart) - 2) * (labelHeight + 4);
}

/// Narrow columns get all that they need, and the wide ones share the rest.
std::vector<double> widthsOf(const Chart& chart, double room)
{
    std::vector<double> widths;
    for (const QString& heading : chart.headings)
        widths.push_back(widthOf(heading, Role::Tick) + 2 * padding + 1);
    for (const Datum& cell : chart.data)
        widths[cell.column] =
            std::max(widths[cell.column], widthOf(cell.text, Role::Name) + (cell.choice.empty() ? 2 : 7) * padding + 1);
    std::vector<std::size_t> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t column) { return widths[column]; });
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        double& width = widths[order[rank]];
        width = std::min(width, room / static_cast<double>(order.size() - rank));
        room -= width;
    }
    for (double& width : widths)
        width += room / static_cast<double>(widths.size());
    return widths;
}

} // namespace

int heightOfList(const Chart& chart)
{
    return headHeight + lineHeightOf(chart) * static_cast<int>(std::ssize(chart.data) / chart.headings.size());
}

ChartLayout listLayout(const Chart& chart, QSizeF size)
{
    const std::vector<double> widths = widthsOf(chart, size.width());
    std::vector<double> lefts(widths.size());
    std::exclusive_scan(widths.begin(), widths.end(), lefts.begin(), 0.0);
    ChartLayout layout;
    for (std::size_t column = 0; column < widths.size(); ++column) {
        const QString& heading = chart.headings[static_cast<qsizetype>(column)];
        if (heading.isEmpty())
            continue;
        layout.labels.push_back(labelAt(wrapped(heading, fontFor(Role::Tick), widths[column] - 2 * padding, 1).value(0),
                                        Role::Tick, {lefts[column] + padding, headHeight / 2.0 - 1}, 0));
    }
    const int lines = linesOf(chart);
    const int lineHeight = lineHeightOf(chart);
    double top = headHeight - lineHeight;
    for (const Datum& cell : chart.data) {
        if (cell.column == 0) {
            top += lineHeight;
            addShape(layout, Hue::Grey, 0.3).addRect(0, top, size.width(), 1);
        }
        const QRectF& area = layout.areas.emplace_back(lefts[cell.column], top, widths[cell.column], lineHeight);
        if (cell.choice.empty())
            addWrapped(layout, cell.text, Role::Name, area.width() - 2 * padding,
                       {area.left() + padding, area.center().y()}, 0, lines);
    }
    return layout;
}

} // namespace rackatlas
