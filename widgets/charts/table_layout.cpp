#include "widgets/charts/table_layout.h"

#include "widgets/charts/lettering.h"

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int headHeight = 2 * labelHeight + 6;
constexpr int lineHeight = 32;
constexpr int padding = 6;
constexpr int widestHeading = 74;

/// The most that a line's name takes of the table's width.
double roomForName(double width)
{
    return std::max(150.0, 0.27 * width);
}

double widthWhenWrapped(const QString& words, Role role, double room)
{
    return widestOf(wrapped(words, fontFor(role), room, 2), role) + 2 * padding;
}

/// For each column; zero for one that is left out.
std::vector<double> widthsOf(const Chart& chart, double room)
{
    std::vector<double> widths;
    for (const QString& heading : chart.headings)
        widths.push_back(heading.isEmpty() ? 0 : widthWhenWrapped(heading, Role::Tick, widestHeading));
    for (const Datum& cell : chart.data)
        widths[cell.column] =
            std::max(widths[cell.column], widthOf(cell.text, Role::Strong) + (cell.choice.empty() ? 2 : 7) * padding);

    const auto slack = [&] { return room - std::accumulate(widths.begin(), widths.end(), 0.0); };
    std::size_t kept = widths.size() - 1;
    while (kept > 1 && slack() < 0)
        widths[--kept] = 0;
    // A last column without a heading holds buttons, which need no more room.
    const bool lastGrows = !chart.headings.back().isEmpty();
    const double extra = slack() / static_cast<double>(kept + (lastGrows ? 1 : 0));
    widths.back() += lastGrows ? extra : 0;
    for (double& width : std::span(widths).first(kept))
        width += extra;
    return widths;
}

void startLine(const Datum& cell, const QRectF& line, ChartLayout& layout)
{
    addShape(layout, Hue::Grey, 0.3).addRect({line.topLeft(), QSizeF(line.width(), 1)});
    if (cell.series == 1)
        addShape(layout, Hue::Blue, 0.14).addRect(line);
    addWrapped(layout, cell.label, Role::Name, roomForName(line.width()), {padding, line.center().y()}, 0);
}

} // namespace

int heightOfTable(const Chart& chart)
{
    return headHeight + lineHeight * static_cast<int>(std::ssize(chart.data) / chart.headings.size());
}

ChartLayout tableLayout(const Chart& chart, QSizeF size)
{
    double left = 0;
    for (const Datum& cell : chart.data)
        left = std::max(left, widthWhenWrapped(cell.label, Role::Name, roomForName(size.width())));
    const std::vector<double> widths = widthsOf(chart, size.width() - left);
    std::vector<double> rights(widths.size());
    std::inclusive_scan(widths.begin(), widths.end(), rights.begin(), std::plus(), left);

    ChartLayout layout;
    for (std::size_t column = 0; column < widths.size(); ++column)
        if (widths[column] > 0)
            addAbove(layout, chart.headings[static_cast<qsizetype>(column)], Role::Tick, widestHeading,
                     {rights[column] - padding, headHeight - 4.0}, 1);
    QRectF line(0, headHeight - lineHeight, size.width(), lineHeight);
    for (const Datum& cell : chart.data) {
        if (cell.column == 0) {
            line.translate(0, lineHeight);
            startLine(cell, line, layout);
        }
        const double width = widths[cell.column];
        const QRectF& area = layout.areas.emplace_back(rights[cell.column] - width, line.top(), width, lineHeight);
        if (width > 0 && cell.choice.empty() && !cell.text.isEmpty())
            layout.labels.push_back(labelAt(cell.text, cell.strong ? Role::Strong : Role::Name,
                                            {area.right() - padding, area.center().y()}, 1));
    }
    return layout;
}

} // namespace rackatlas
