#include "widgets/charts/flows.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr double nodeWidth = 10;
constexpr double gap = 6;
constexpr double oneLine = labelHeight + 2;
constexpr double twoLines = 2 * labelHeight + 2;
constexpr double betweenNodes = 3;
constexpr double betweenGroups = 10;
/// A part too small to see is drawn this thick.
constexpr double thinnest = 1;

QPainterPath bandBetween(QPointF from, QPointF to, double thickness)
{
    const double middle = (from.x() + to.x()) / 2;
    QPainterPath path(from);
    path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    const QPointF down(0, thickness);
    path.lineTo(to + down);
    path.cubicTo({middle, to.y() + thickness}, {middle, from.y() + thickness}, from + down);
    path.closeSubpath();
    return path;
}

class FlowsLayout {
public:
    FlowsLayout(const Chart& chart, QSizeF size) : m_chart(chart), m_size(size), m_nodes(chart.data.size())
    {
        m_layout.areas.resize(chart.data.size());
        findScale();
        placeColumns();
        stack(flow_column::source, (size.height() - heightOf(flow_column::source)) / 2);
        stack(flow_column::sum, (size.height() - heightOf(flow_column::sum)) / 2);
        stack(flow_column::part, (size.height() - heightOf(flow_column::part)) / 2);
        placeGroupsAndOnward();
        addShapes();
        for (std::size_t node = 0; node < m_nodes.size(); ++node)
            addLabels(node);
    }

    const ChartLayout& layout() const { return m_layout; }

private:
    std::vector<std::size_t> nodesIn(std::size_t column) const
    {
        std::vector<std::size_t> nodes;
        for (std::size_t node = 0; node < m_nodes.size(); ++node)
            if (m_chart.data[node].column == column)
                nodes.push_back(node);
        return nodes;
    }

    const Ribbon* ribbonFrom(std::size_t node) const
    {
        const auto found = std::ranges::find(m_chart.ribbons, node, &Ribbon::from);
        return found == m_chart.ribbons.end() ? nullptr : &*found;
    }

    double thicknessOf(double value) const { return std::max(value * m_pixels, thinnest); }

    /// The height of a node with its label. A group's two lines fit beside its only part.
    double slotOf(std::size_t node) const
    {
        const Datum& datum = m_chart.data[node];
        const bool alone = std::ranges::count(m_chart.data, datum.series, &Datum::series) <= 2;
        const bool tall = datum.column != flow_column::part || alone || ribbonFrom(node);
        return std::max(thicknessOf(datum.value), tall ? twoLines : oneLine);
    }

    double spaceAbove(std::size_t node, std::size_t previous) const
    {
        return m_chart.data[node].series == m_chart.data[previous].series ? betweenNodes : betweenGroups;
    }

    double heightOf(std::size_t column) const
    {
        const std::vector<std::size_t> nodes = nodesIn(column);
        double height = 0;
        for (std::size_t index = 0; index < nodes.size(); ++index)
            height += slotOf(nodes[index]) + (index > 0 ? spaceAbove(nodes[index], nodes[index - 1]) : 0);
        return height;
    }

    /// The largest at which the sources and the parts fit, by bisection.
    void findScale()
    {
        double low = 0;
        double high = m_size.height() / std::ranges::max_element(m_chart.data, {}, &Datum::value)->value;
        for (int pass = 0; pass < 16; ++pass) {
            m_pixels = (low + high) / 2;
            (std::max(heightOf(flow_column::source), heightOf(flow_column::part)) <= m_size.height() ? low : high) =
                m_pixels;
        }
        m_pixels = low;
    }

    /// Of the labels in a column, on one line or on two.
    double widestIn(std::size_t column, bool oneLined) const
    {
        double widest = 0;
        for (const std::size_t node : nodesIn(column)) {
            const double name = widthOf(m_chart.data[node].label, oneLined ? Role::Name : Role::Strong);
            const double value = widthOf(m_chart.data[node].text, oneLined ? Role::Tick : Role::Value);
            widest = std::max(widest, oneLined ? name + gap + value : std::max(name, value));
        }
        return widest;
    }

    void placeColumns()
    {
        using namespace flow_column;
        const double onwardRoom = nodesIn(onward).empty() ? 0 : nodeWidth + gap;
        const double parts = std::max(widestIn(part, true), widestIn(onward, true)) + gap + onwardRoom;
        const double right = m_size.width() - parts - nodeWidth;
        const double steps = nodesIn(sum).empty() ? 2 : 3;
        const double inner = std::max(widestIn(sum, false), widestIn(group, false)) + nodeWidth + 2 * gap;
        const double sources = widestIn(source, false) + gap;
        m_labelsInside = (right - sources) / steps >= inner;
        const double left = m_labelsInside ? sources : 0;
        const double pitch = (right - left) / steps;
        m_x = {left, left + pitch, right - pitch, right, m_size.width() - nodeWidth};
    }

    void place(std::size_t node, double middle)
    {
        const Datum& datum = m_chart.data[node];
        const double thickness = thicknessOf(datum.value);
        m_nodes[node] = {m_x.at(datum.column), middle - thickness / 2, nodeWidth, thickness};
    }

    void stack(std::size_t column, double top)
    {
        const std::vector<std::size_t> nodes = nodesIn(column);
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            top += index > 0 ? spaceAbove(nodes[index], nodes[index - 1]) : 0;
            place(nodes[index], top + slotOf(nodes[index]) / 2);
            top += slotOf(nodes[index]);
        }
    }

    /// A group stands level with the middle of its parts, and what goes on with the top of its part.
    void placeGroupsAndOnward()
    {
        for (const std::size_t node : nodesIn(flow_column::group)) {
            QRectF parts;
            for (const Ribbon& ribbon : m_chart.ribbons)
                if (ribbon.from == node)
                    parts |= m_nodes[ribbon.to];
            place(node, parts.center().y());
        }
        for (const Ribbon& ribbon : m_chart.ribbons)
            if (m_chart.data[ribbon.to].column == flow_column::onward)
                place(ribbon.to, m_nodes[ribbon.from].top() + thicknessOf(ribbon.value) / 2);
    }

    void addShapes()
    {
        const auto hueOf = [this](std::size_t node) { return m_chart.series[m_chart.data[node].series].hue; };
        std::vector<double> left(m_nodes.size());
        std::vector<double> arrived(m_nodes.size());
        for (const Ribbon& ribbon : m_chart.ribbons) {
            const QPointF from = m_nodes[ribbon.from].topRight() + QPointF(0, left[ribbon.from]);
            const QPointF to = m_nodes[ribbon.to].topLeft() + QPointF(0, arrived[ribbon.to]);
            const bool merges = m_chart.data[ribbon.to].column == flow_column::sum;
            m_layout.shapes.push_back(
                {bandBetween(from, to, thicknessOf(ribbon.value)), hueOf(merges ? ribbon.from : ribbon.to), 0.25});
            left[ribbon.from] += ribbon.value * m_pixels;
            arrived[ribbon.to] += ribbon.value * m_pixels;
        }
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            addShape(m_layout, hueOf(node)).addRect(m_nodes[node]);
            m_layout.areas[node] = m_nodes[node];
        }
    }

    /// A part's label makes way for that of what goes on from it.
    double levelOf(std::size_t node) const
    {
        const QRectF& box = m_nodes[node];
        const std::size_t column = m_chart.data[node].column;
        if (column == flow_column::onward) {
            const std::size_t part = std::ranges::find(m_chart.ribbons, node, &Ribbon::to)->from;
            const double top = m_nodes[part].center().y() - slotOf(part) / 2;
            return std::clamp(box.center().y(), top + oneLine / 2,
                              std::max(top + oneLine / 2, levelOf(part) - oneLine));
        }
        const Ribbon* onward = column == flow_column::part ? ribbonFrom(node) : nullptr;
        if (!onward)
            return box.center().y();
        const double last = box.center().y() + (slotOf(node) - labelHeight) / 2;
        return std::min(last, box.center().y() + std::max(thicknessOf(onward->value), oneLine) / 2);
    }

    void addLabels(std::size_t node)
    {
        const Datum& datum = m_chart.data[node];
        const double level = levelOf(node);
        const auto add = [&](const QString& words, Role role, QPointF at, double share) {
            ChartLayout::Label& label = m_layout.labels.emplace_back(labelAt(words, role, at, share));
            label.covers = datum.column == flow_column::group && m_nodes[node].height() < twoLines;
            m_layout.areas[node] |= label.box;
            return label.box;
        };
        if (datum.column == flow_column::part) {
            const QRectF name = add(datum.label, Role::Name, {m_nodes[node].right() + gap, level}, 0);
            add(datum.text, Role::Tick, {name.right() + gap, level}, 0);
        } else if (datum.column == flow_column::onward) {
            const QRectF value = add(datum.text, Role::Tick, {m_nodes[node].left() - gap, level}, 1);
            add(datum.label, Role::Name, {value.left() - gap, level}, 1);
        } else if (m_labelsInside) {
            const bool before = datum.column == flow_column::source;
            const double x = before ? m_nodes[node].left() - gap : m_nodes[node].right() + gap;
            add(datum.label, Role::Strong, {x, level - labelHeight / 2.0}, before ? 1 : 0);
            add(datum.text, Role::Value, {x, level + labelHeight / 2.0}, before ? 1 : 0);
        }
    }

    const Chart& m_chart;
    QSizeF m_size;
    /// For each unit of value.
    double m_pixels = 0;
    std::array<double, 5> m_x{};
    bool m_labelsInside = true;
    std::vector<QRectF> m_nodes;
    ChartLayout m_layout;
};

} // namespace

int heightOfFlows(const Chart& chart)
{
    const auto parts = std::ranges::count(chart.data, flow_column::part, &Datum::column);
    return 150 + static_cast<int>(static_cast<double>(parts) * (oneLine + betweenNodes));
}

ChartLayout flowsLayout(const Chart& chart, QSizeF size)
{
    return FlowsLayout(chart, size).layout();
}

} // namespace rackatlas
