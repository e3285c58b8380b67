#include "widgets/charts/chart_layout.h"

#include "widgets/charts/compare_layouts.h"
#include "widgets/charts/cost_layouts.h"
#include "widgets/charts/flows.h"
#include "widgets/charts/heat_map.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/network_layouts.h"
#include "widgets/charts/split_layout.h"
#include "widgets/charts/table_layout.h"
#include "widgets/theme/theme.h"

#include <QFontMetricsF>

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int axisHeight = 22;
constexpr int legendHeight = 24;
constexpr int widestName = 128;
constexpr int tallestRow = 64;
constexpr int gap = 6;
/// The least space between neighbours on an axis. Values need more than a word's space, as they hold one themselves.
constexpr int betweenValues = 12;
constexpr int betweenNames = 2;

/// From the plot's left side to its right.
std::vector<std::pair<QString, double>> evenlyAlong(const QRectF& plot, const QStringList& labels)
{
    std::vector<std::pair<QString, double>> marks;
    const auto steps = static_cast<double>(labels.size() - 1);
    for (const QString& label : labels)
        marks.emplace_back(label, plot.left() + plot.width() * static_cast<double>(marks.size()) / steps);
    return marks;
}

QStringList linesOf(const Datum& bar)
{
    return wrapped(bar.label, fontFor(Role::Name), widestName, 2);
}

bool hasLegend(const Chart& chart)
{
    return !chart.series.front().name.isEmpty();
}

Scale scaleOf(const Chart& chart, int mostSteps)
{
    const auto [low, high] = std::ranges::minmax(chart.data, {}, &Datum::end);
    if (chart.kind != Chart::Kind::Line)
        return {chart.origin, high.end(), chart.measure, mostSteps, chart.currency};
    const double roomForText = 0.2 * (high.end() - low.end());
    return {low.end() - roomForText, high.end() + roomForText, chart.measure, mostSteps, chart.currency};
}

/// The longest axis for which its last label and the text beside each bar stay within `room`.
double lengthOf(const Scale& scale, const Chart& chart, double room)
{
    double length = room - widthOf(scale.label(scale.steps()), Role::Tick) / 2;
    for (const Datum& bar : chart.data)
        if (const double share = scale.shareOf(bar.end()); share > 0)
            length = std::min(length, (room - gap - 1 - widthOf(bar.text, Role::Value)) / share);
    return std::floor(length);
}

/// The finest scale whose labels stand apart, or else the coarsest.
Scale lyingScale(const Chart& chart, double room)
{
    for (int mostSteps = std::clamp(static_cast<int>((room - 50) / 44), 3, 8); mostSteps > 2; --mostSteps) {
        const Scale scale = scaleOf(chart, mostSteps);
        if (widestOf(scale.labels(), Role::Tick) + betweenValues <= lengthOf(scale, chart, room) / scale.steps())
            return scale;
    }
    return scaleOf(chart, 2);
}

ChartLayout lyingLayout(const Chart& chart, const QRectF& room)
{
    double left = 0;
    for (const Datum& bar : chart.data)
        left = std::max(left, std::ceil(widestOf(linesOf(bar), Role::Name)) + 12);

    ChartLayout layout{lyingScale(chart, room.width() - left)};
    const Scale& scale = layout.scale;
    const double width = lengthOf(scale, chart, room.width() - left);
    const double row = std::min<double>(tallestRow, (room.height() - axisHeight) / chart.data.size());
    const QRectF& plot = layout.plot = {left, room.top(), width, std::floor(row * chart.data.size())};

    for (const Datum& bar : chart.data) {
        const double middle = plot.top() + (layout.areas.size() + 0.5) * row;
        layout.areas.emplace_back(0, middle - row / 2, room.width(), row);
        addWrapped(layout, bar.label, Role::Name, widestName, {0, middle}, 0);
        layout.labels.push_back(labelAt(bar.text, Role::Value, {layout.xOf(bar.end()) + gap, middle}, 0));
    }
    addAlongBottom(evenlyAlong(plot, scale.labels()), betweenValues, layout);
    return layout;
}

ChartLayout uprightLayout(const Chart& chart, const QRectF& room)
{
    ChartLayout layout{scaleOf(chart, 6)};
    const Scale& scale = layout.scale;
    const double left = std::ceil(widestOf(scale.labels(), Role::Tick)) + gap;
    const double overhang =
        (widthOf(chart.data.back().label, Role::Tick) - (room.width() - left) / chart.data.size()) / 2;
    const QRectF& plot = layout.plot =
        room.adjusted(left, labelHeight / 2.0, -std::ceil(std::max(0.0, overhang)), -axisHeight);
    for (int index = 0; index <= scale.steps(); ++index)
        layout.labels.push_back(labelAt(scale.label(index), Role::Tick,
                                        {left - gap, plot.bottom() - plot.height() * index / scale.steps()}, 1));

    const double pitch = plot.width() / chart.data.size();
    std::vector<std::pair<QString, double>> marks;
    for (const Datum& datum : chart.data) {
        const double x = left + pitch * (layout.areas.size() + 0.5);
        layout.areas.emplace_back(x - pitch / 2, plot.top(), pitch, plot.height());
        marks.emplace_back(datum.label, x);
        if (datum.text.isEmpty())
            continue;
        const double y = plot.bottom() - plot.height() * scale.shareOf(datum.end()) + (datum.textBelow ? 15 : -13);
        QRectF& box = layout.labels.emplace_back(labelAt(datum.text, Role::Value, {x, y}, 0.5)).box;
        box.moveLeft(std::max(left + gap, std::min(box.left(), room.right() - box.width())));
        box.moveBottom(std::min(box.bottom(), plot.bottom() - 1));
    }
    addAlongBottom(marks, betweenNames, layout);
    return layout;
}

struct Diagram {
    Chart::Kind kind;
    int (*height)(const Chart&);
    ChartLayout (*layout)(const Chart&, QSizeF);
};

const Diagram& diagramOf(Chart::Kind kind)
{
    using Kind = Chart::Kind;
    static constexpr std::array<Diagram, 13> diagrams{{
        {Kind::Flows, heightOfFlows, flowsLayout},
        {Kind::HeatMap, [](const Chart&) { return heatMapHeight; }, heatMapLayout},
        {Kind::Table, heightOfTable, tableLayout},
        {Kind::Matrix, heightOfMatrix, matrixLayout},
        {Kind::Sweep, [](const Chart&) { return sweepHeight; }, sweepLayout},
        {Kind::Tiers, heightOfTiers, tiersLayout},
        {Kind::Curves, heightOfCurves, curvesLayout},
        {Kind::Histogram, heightOfCurves, curvesLayout},
        {Kind::Tornado, heightOfTornado, tornadoLayout},
        {Kind::Bridge, heightOfBridge, bridgeLayout},
        {Kind::Scorecard, heightOfScorecard, scorecardLayout},
        {Kind::List, heightOfList, listLayout},
        {Kind::Split, heightOfSplit, splitLayout},
    }};
    return *std::ranges::find(diagrams, kind, &Diagram::kind);
}

} // namespace

double widthOf(const QString& words, Role role)
{
    return QFontMetricsF(fontFor(role)).horizontalAdvance(words);
}

double widestOf(const QStringList& lines, Role role)
{
    double widest = 0;
    for (const QString& line : lines)
        widest = std::max(widest, widthOf(line, role));
    return widest;
}

ChartLayout::Label labelAt(const QString& words, Role role, QPointF at, double share)
{
    const double width = widthOf(words, role);
    return {words, {at.x() - share * width, at.y() - labelHeight / 2.0, width, labelHeight}, role};
}

void addWrapped(ChartLayout& layout, const QString& words, Role role, double width, QPointF at, double share,
                int mostLines)
{
    if (words.isEmpty())
        return;
    const QStringList lines = wrapped(words, fontFor(role), width, mostLines);
    double level = at.y() - static_cast<double>(lines.size() - 1) * labelHeight / 2;
    for (const QString& line : lines)
        layout.labels.push_back(labelAt(line, role, {at.x(), std::exchange(level, level + labelHeight)}, share));
}

double addAbove(ChartLayout& layout, const QString& words, Role role, double width, QPointF foot, double share,
                int mostLines)
{
    const std::size_t first = layout.labels.size();
    addWrapped(layout, words, role, width, foot, share, mostLines);
    const double height = static_cast<double>(layout.labels.size() - first) * labelHeight;
    for (ChartLayout::Label& line : std::span(layout.labels).subspan(first))
        line.box.translate(0, -height / 2);
    return foot.y() - height;
}

void addLegend(const Chart& chart, ChartLayout& layout)
{
    double x = 0;
    for (std::size_t index = 0; index < chart.series.size(); ++index) {
        if (std::ranges::find(chart.data, index, &Datum::series) == chart.data.end())
            continue;
        layout.legend.push_back({{x, 3, 10, 10}, chart.series[index].hue});
        x = layout.labels.emplace_back(labelAt(chart.series[index].name, Role::Tick, {x + 15, 8}, 0)).box.right() + 14;
    }
}

void addAlongBottom(const std::vector<std::pair<QString, double>>& marks, int space, ChartLayout& layout)
{
    double widest = 0;
    for (const auto& [words, x] : marks)
        widest = std::max(widest, widthOf(words, Role::Tick));
    const double pitch = marks.size() > 1 ? marks[1].second - marks[0].second : layout.plot.width();
    const auto stride = static_cast<std::size_t>(std::ceil((widest + space) / std::max(pitch, 1.0)));
    for (std::size_t index = 0; index < marks.size(); index += stride)
        layout.labels.push_back(
            labelAt(marks[index].first, Role::Tick, {marks[index].second, layout.plot.bottom() + 14}, 0.5));
}

void addGrid(const QStringList& labels, int space, ChartLayout& layout, double overhang)
{
    const std::vector<std::pair<QString, double>> marks = evenlyAlong(layout.plot, labels);
    QPainterPath& grid = addShape(layout, Hue::Grey, 0.3, 1);
    for (const auto& [words, x] : marks)
        addLine(grid, {x, layout.plot.top()}, {x, layout.plot.bottom() + overhang});
    addAlongBottom(marks, space, layout);
}

std::size_t chartsInRow(std::span<const Chart> charts)
{
    return charts.size() > 1 && !charts[0].isDiagram() && !charts[1].isDiagram() ? 2 : 1;
}

int leastHeightOf(const Chart& chart)
{
    if (chart.isDiagram())
        return diagramOf(chart.kind).height(chart);
    const int frame = axisHeight + (hasLegend(chart) ? legendHeight : 0);
    if (chart.kind != Chart::Kind::Bars)
        return frame + 170;
    const bool wraps = std::ranges::any_of(chart.data, [](const Datum& bar) { return linesOf(bar).size() > 1; });
    return frame + static_cast<int>(chart.data.size()) * (wraps ? 2 * labelHeight + 1 : 22);
}

ChartLayout layoutOf(const Chart& chart, QSizeF size)
{
    if (chart.isDiagram())
        return diagramOf(chart.kind).layout(chart, size);
    const QRectF room = QRectF({}, size).adjusted(0, hasLegend(chart) ? legendHeight : 0, 0, 0);
    ChartLayout layout = chart.kind == Chart::Kind::Bars ? lyingLayout(chart, room) : uprightLayout(chart, room);
    if (hasLegend(chart))
        addLegend(chart, layout);
    return layout;
}

QFont fontFor(Role role)
{
    QFont font = fontFor(role == Role::Name || role == Role::Strong ? TextStyle::Small : TextStyle::Caption);
    if (role == Role::Tick)
        font.setWeight(QFont::Normal);
    if (role == Role::Strong)
        font.setWeight(fontFor(TextStyle::Strong).weight());
    return font;
}

} // namespace rackatlas
