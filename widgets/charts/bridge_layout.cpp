#include "widgets/charts/compare_layouts.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int rowHeight = 2 * labelHeight;
constexpr int tallestRow = 48;
constexpr int axisHeight = 24;
constexpr int gap = 6;
/// From zero to the first tick of a broken axis, with the break half way.
constexpr int stub = 56;
constexpr int breakWidth = 6;
constexpr int slant = 3;

/// The least and the most that the running total reaches.
std::pair<double, double> reachOf(const Chart& chart)
{
    const auto [low, high] = std::ranges::minmax(chart.data, {}, &Datum::end);
    return {low.end(), high.end()};
}

class Waterfall {
public:
    Waterfall(const Chart& chart, QSizeF size) : m_chart(chart), m_size(size), m_broken(hasBrokenAxis(chart))
    {
        m_nameRoom = std::clamp(0.25 * size.width(), 90.0, 220.0);
        double left = 0;
        double right = 0;
        for (const Datum& bar : chart.data) {
            left = std::max(left, std::min(m_nameRoom, widthOf(bar.label, Role::Strong)) + 2 * gap);
            right = std::max(right, widthOf(bar.text, Role::Strong) + gap + 1);
        }
        m_zero = std::ceil(left);
        m_row = std::min<double>(tallestRow, (size.height() - axisHeight) / static_cast<double>(chart.data.size()));
        m_layout.plot = QRectF(QPointF(m_zero + (m_broken ? stub : 0), 0),
                               QPointF(size.width() - right, m_row * static_cast<double>(chart.data.size())));
        const auto [low, high] = reachOf(chart);
        m_layout.scale = {m_broken ? low - 0.05 * (high - low) : std::min(low, 0.0), std::max(high, 0.0), chart.measure,
                          std::clamp(static_cast<int>(m_layout.plot.width() / 80), 2, 8), chart.currency};
    }

    ChartLayout finish()
    {
        addAxis();
        for (std::size_t index = 0; index < m_chart.data.size(); ++index)
            addBar(index);
        return m_layout;
    }

private:
    double breakAt() const { return m_zero + (stub - breakWidth) / 2.0; }

    void addAxis()
    {
        const QRectF& plot = m_layout.plot;
        addGrid(m_layout.scale.labels(), 2 * gap, m_layout, 4);
        QPainterPath& axis = addShape(m_layout, Hue::Grey, 0.8, 1);
        if (!m_broken) {
            addLine(axis, plot.bottomLeft(), plot.bottomRight());
            return;
        }
        const double level = plot.bottom();
        addLine(axis, {m_zero, plot.top()}, {m_zero, level + 4});
        addLine(axis, {m_zero, level}, {breakAt(), level});
        addLine(axis, {breakAt() + breakWidth, level}, plot.bottomRight());
        for (const double x : {breakAt(), breakAt() + breakWidth})
            addLine(axis, {x + 2, level - 5}, {x - 2, level + 5});
        const QString zero = Scale(0, 1, m_chart.measure, 2, m_chart.currency).label(0);
        m_layout.labels.push_back(labelAt(zero, Role::Tick, {m_zero, level + 14}, 0.5));
    }

    void addBrokenBar(QPainterPath& path, const QRectF& bar) const
    {
        for (const auto& [end, cut] : {std::pair(m_zero, breakAt()), {bar.right(), breakAt() + breakWidth}}) {
            path.addPolygon(QPolygonF(
                {{end, bar.top()}, {cut + slant, bar.top()}, {cut - slant, bar.bottom()}, {end, bar.bottom()}}));
            path.closeSubpath();
        }
    }

    void addBar(std::size_t index)
    {
        const Datum& datum = m_chart.data[index];
        const bool last = index + 1 == m_chart.data.size();
        const bool total = index == 0 || last;
        const QRectF row = m_layout.areas.emplace_back(0, m_row * static_cast<double>(index), m_size.width(), m_row);
        const double level = row.center().y();
        const double thickness = 0.62 * m_row;
        const double end = m_layout.xOf(datum.end());
        const double start = total && m_broken ? m_zero : m_layout.xOf(datum.from);
        const QRectF bar(std::min(start, end), level - thickness / 2, std::max(1.0, std::abs(end - start)), thickness);
        if (!last)
            addLine(addShape(m_layout, Hue::Grey, 1, 1), {end, bar.bottom()}, {end, bar.top() + m_row});
        QPainterPath& path = addShape(m_layout, m_chart.series.at(datum.series).hue);
        if (total && m_broken)
            addBrokenBar(path, bar);
        else
            path.addRect(bar);
        addWrapped(m_layout, datum.label, total ? Role::Strong : Role::Name, m_nameRoom, {0, level}, 0);
        const Role role = m_chart.series.at(datum.series).violates ? Role::Violation : Role::Strong;
        m_layout.labels.emplace_back(labelAt(datum.text, total ? role : Role::Value, {bar.right() + gap, level}, 0))
            .covers = true;
    }

    const Chart& m_chart;
    QSizeF m_size;
    bool m_broken;
    double m_nameRoom = 0;
    /// Where the bars of the totals start.
    double m_zero = 0;
    double m_row = 0;
    ChartLayout m_layout;
};

} // namespace

bool hasBrokenAxis(const Chart& bridge)
{
    const auto [low, high] = reachOf(bridge);
    return low > 0.7 * high && low > 0;
}

int heightOfBridge(const Chart& chart)
{
    return axisHeight + rowHeight * static_cast<int>(chart.data.size());
}

ChartLayout bridgeLayout(const Chart& chart, QSizeF size)
{
    return Waterfall(chart, size).finish();
}

} // namespace rackatlas
