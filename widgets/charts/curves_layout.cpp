#include "widgets/charts/cost_layouts.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int gap = 6;
constexpr int axisHeight = 24;
constexpr int marksHeight = 2 * labelHeight + 10;
/// From the end of a curve to its label.
constexpr int leader = 22;

struct Span {
    double from = 0;
    double size = 0;
};

/// Moves spans, whose order stays, off each other and into the room from `low` to `high`. Those that touch share the
/// move.
void spread(std::vector<Span>& spans, double low, double high)
{
    struct Run {
        Span whole;
        std::size_t count = 1;
    };
    std::vector<Run> runs;
    const auto settle = [&](Span& span) { span.from = std::max(low, std::min(span.from, high - span.size)); };
    for (const Span& span : spans) {
        Run run{span};
        settle(run.whole);
        for (; !runs.empty() && runs.back().whole.from + runs.back().whole.size > run.whole.from; runs.pop_back()) {
            const Run& before = runs.back();
            const double share = static_cast<double>(run.count) / static_cast<double>(run.count + before.count);
            run = {{std::lerp(before.whole.from, run.whole.from - before.whole.size, share),
                    before.whole.size + run.whole.size},
                   before.count + run.count};
            settle(run.whole);
        }
        runs.push_back(run);
    }
    auto span = spans.begin();
    for (const Run& run : runs) {
        double from = run.whole.from;
        for (std::size_t index = 0; index < run.count; ++index, ++span) {
            span->from = from;
            from += span->size;
        }
    }
}

class Curves {
public:
    Curves(const Chart& chart, QSizeF size) : m_chart(chart), m_size(size)
    {
        const auto [first, last] = std::ranges::minmax(chart.data, {}, &Datum::at);
        m_first = std::min(first.at, chart.ticks.front().at);
        m_last = std::max(last.at, chart.ticks.back().at);
        const auto [low, high] = std::ranges::minmax(chart.data, {}, &Datum::value);
        // A dip that is thinner than a line gets no step of the axis.
        m_layout.scale = {low.value < -0.01 * std::abs(high.value) ? low.value : 0.0,
                          std::clamp(high.value, 0.0, chart.ceiling.value_or(HUGE_VAL)), chart.measure,
                          hasBins() ? 3 : 6, chart.currency};
        m_layout.areas.resize(chart.data.size());

        const double left = std::max(widthOf(chart.ticks.front().label, Role::Tick) / 2,
                                     widestOf(m_layout.scale.labels(), Role::Tick) + gap);
        double right = widthOf(chart.ticks.back().label, Role::Tick) / 2;
        for (std::size_t index = 0; index < chart.data.size() && !hasBins(); ++index) {
            if (index + 1 < chart.data.size() && chart.data[index + 1].series == chart.data[index].series)
                continue;
            m_ends.push_back(index);
            const Datum& end = chart.data[index];
            right = std::max(right, leader + widthOf(chart.series.at(end.series).name, Role::Strong) + gap +
                                        widthOf(end.text, Role::Value));
        }
        m_layout.plot = QRectF({}, size).adjusted(std::ceil(left), (chart.marks.empty() ? 0 : marksHeight) + 8,
                                                  -std::ceil(right), -axisHeight);
    }

    ChartLayout finish()
    {
        addAxes();
        if (hasBins()) {
            addBins();
        } else {
            addLines();
            addEnds();
        }
        addMarks();
        return m_layout;
    }

private:
    bool hasBins() const { return m_chart.kind == Chart::Kind::Histogram; }

    QPointF placeOf(double at, double value) const
    {
        const QRectF& plot = m_layout.plot;
        return {plot.left() + plot.width() * (at - m_first) / (m_last - m_first),
                plot.bottom() - plot.height() * m_layout.scale.shareOf(value)};
    }

    void addAxes()
    {
        const QRectF& plot = m_layout.plot;
        const Scale& scale = m_layout.scale;
        for (int index = 0; index <= scale.steps(); ++index) {
            const double y = plot.bottom() - plot.height() * index / scale.steps();
            addLine(addShape(m_layout, Hue::Grey, scale.tick(index) == 0 ? 0.8 : 0.3, 1), {plot.left(), y},
                    {plot.right(), y});
            m_layout.labels.push_back(labelAt(scale.label(index), Role::Tick, {plot.left() - gap, y}, 1));
        }
        std::vector<std::pair<QString, double>> ticks;
        QPainterPath& notches = addShape(m_layout, Hue::Grey, 0.8, 1);
        for (const Mark& tick : m_chart.ticks) {
            const double x = ticks.emplace_back(tick.label, placeOf(tick.at, 0).x()).second;
            addLine(notches, {x, plot.bottom()}, {x, plot.bottom() + 4});
        }
        addAlongBottom(ticks, 2 * gap, m_layout);
    }

    void addBins()
    {
        const QRectF& plot = m_layout.plot;
        const double pitch = plot.width() / static_cast<double>(m_chart.data.size());
        for (std::size_t index = 0; index < m_chart.data.size(); ++index) {
            const Datum& bin = m_chart.data[index];
            const QPointF top = placeOf(bin.at, bin.value);
            m_layout.areas[index] = {top.x() - pitch / 2, plot.top(), pitch, plot.height()};
            addShape(m_layout, m_chart.series.at(bin.series).hue, 0.8)
                .addRect(top.x() - pitch / 2 + 0.5, top.y(), pitch - 1, plot.bottom() - top.y());
        }
    }

    /// Leaves out what lies above the plot.
    void extend(QPainterPath& path, QPointF from, QPointF to) const
    {
        const double top = m_layout.plot.top() - 0.01;
        if (from.y() < top && to.y() < top)
            return;
        const auto crossing = [&] { return from + (to - from) * ((top - from.y()) / (to.y() - from.y())); };
        if (from.y() < top || path.elementCount() == 0)
            path.moveTo(from.y() < top ? crossing() : from);
        path.lineTo(to.y() < top ? crossing() : to);
    }

    void addLines()
    {
        const QRectF& plot = m_layout.plot;
        const auto tips = std::ranges::count_if(m_chart.data, [](const Datum& point) { return !point.tip.isEmpty(); });
        const double pitch = plot.width() / static_cast<double>(std::max<std::ptrdiff_t>(1, tips - std::ssize(m_ends)));
        for (std::size_t index = 0; index < m_chart.data.size(); ++index) {
            const Datum& point = m_chart.data[index];
            const QPointF place = placeOf(point.at, point.value);
            if (index == 0 || m_chart.data[index - 1].series != point.series) {
                const Series& series = m_chart.series.at(point.series);
                m_layout.shapes.push_back({{}, series.hue, 1, series.strong ? 3 : 1.75, series.dashed});
            } else {
                const Datum& before = m_chart.data[index - 1];
                const QPointF from = placeOf(before.at, before.value);
                const bool stepped = m_chart.series.at(point.series).stepped;
                const QPointF corner = stepped ? QPointF(place.x(), from.y()) : from;
                if (stepped)
                    extend(m_layout.shapes.back().path, from, corner);
                extend(m_layout.shapes.back().path, corner, place);
            }
            const double before = m_chart.series.at(point.series).stepped ? 0 : pitch / 2;
            if (!point.tip.isEmpty())
                m_layout.areas[index] = {place.x() - before, plot.top(), 1.5 * pitch, plot.height()};
        }
    }

    /// Each line is named where it ends, so that no colour has to be told from another.
    void addEnds()
    {
        const QRectF& plot = m_layout.plot;
        const auto endOf = [&](std::size_t index) {
            const QPointF place = placeOf(m_chart.data[index].at, m_chart.data[index].value);
            return QPointF(place.x(), std::max(place.y(), plot.top()));
        };
        constexpr double pitch = labelHeight + 2;
        std::ranges::stable_sort(m_ends, {}, [&](std::size_t index) { return endOf(index).y(); });
        std::vector<Span> spans(m_ends.size());
        std::ranges::transform(m_ends, spans.begin(),
                               [&](std::size_t index) { return Span{endOf(index).y() - pitch / 2, pitch}; });
        spread(spans, plot.top() - pitch / 2, plot.bottom() + gap);
        for (std::size_t rank = 0; rank < m_ends.size(); ++rank) {
            const Datum& end = m_chart.data[m_ends[rank]];
            const Series& series = m_chart.series.at(end.series);
            const QPointF at(plot.right() + leader, spans[rank].from + pitch / 2);
            const QPointF dot = at - QPointF(8, 0);
            addLine(addShape(m_layout, series.hue, 0.6, 1), endOf(m_ends[rank]), dot);
            addShape(m_layout, series.hue).addEllipse(dot, 3.5, 3.5);
            m_layout.labels.push_back(labelAt(series.name, series.strong ? Role::Strong : Role::Name, at, 0));
            if (!end.text.isEmpty())
                m_layout.labels.push_back(labelAt(end.text, Role::Value, {m_size.width(), at.y()}, 1));
            m_layout.areas[m_ends[rank]] = {dot.x(), spans[rank].from, m_size.width() - dot.x(), pitch};
        }
    }

    void addMarks()
    {
        const QRectF& plot = m_layout.plot;
        std::vector<Span> spans;
        for (const Mark& mark : m_chart.marks) {
            const double width = std::max(widthOf(mark.label, Role::Tick), widthOf(mark.text, Role::Strong)) + 2 * gap;
            spans.push_back({placeOf(mark.at, 0).x() - width / 2, width});
        }
        spread(spans, -gap, m_size.width() + gap);
        for (std::size_t index = 0; index < spans.size(); ++index) {
            const Mark& mark = m_chart.marks[index];
            const double middle = spans[index].from + spans[index].size / 2;
            const QPointF place = placeOf(mark.at, mark.value.value_or(0));
            m_layout.labels.push_back(labelAt(mark.label, Role::Tick, {middle, 0.5 * labelHeight}, 0.5));
            m_layout.labels.push_back(labelAt(mark.text, Role::Strong, {middle, 1.5 * labelHeight}, 0.5));
            QPainterPath& line = addShape(m_layout, Hue::Grey, 1, 1);
            addLine(line, {middle, 2.0 * labelHeight + 2}, {place.x(), plot.top()});
            line.lineTo(place.x(), plot.bottom());
            if (mark.value && place.y() >= plot.top())
                addShape(m_layout, Hue::Navy, 1, 2).addEllipse(place, 4.5, 4.5);
        }
    }

    const Chart& m_chart;
    QSizeF m_size;
    double m_first = 0;
    double m_last = 1;
    /// The index of each line's last datum.
    std::vector<std::size_t> m_ends;
    ChartLayout m_layout;
};

} // namespace

int heightOfCurves(const Chart& chart)
{
    return (chart.kind == Chart::Kind::Histogram ? 100 : 210) + axisHeight + (chart.marks.empty() ? 0 : marksHeight);
}

ChartLayout curvesLayout(const Chart& chart, QSizeF size)
{
    return Curves(chart, size).finish();
}

} // namespace rackatlas
