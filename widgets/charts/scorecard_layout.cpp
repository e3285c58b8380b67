#include "widgets/charts/compare_layouts.h"

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

using Role = ChartLayout::Label::Role;

constexpr int lineHeight = 2 * labelHeight + 2;
constexpr int padding = 6;
constexpr int ruleHeight = 3;
constexpr int widestName = 190;
constexpr int narrowestColumn = 76;

int headHeightOf(const Chart& chart)
{
    const bool remarks = std::ranges::any_of(chart.series, [](const Series& plan) { return !plan.remark.isEmpty(); });
    return (remarks ? 3 : 2) * labelHeight + padding + ruleHeight;
}

/// How the changes are written.
struct Form {
    bool inFull = true;
    /// Under their values, not beside them.
    bool stacked = false;

    QString changeOf(const Datum& cell) const
    {
        return cell.changeInWords.value(inFull ? 0 : cell.changeInWords.size() - 1);
    }
};

struct Column {
    double value = 0;
    double change = 0;
    double width = 0;
    double right = 0;
};

std::vector<Column> columnsIn(const Chart& chart, Form form)
{
    std::vector<Column> columns(chart.series.size());
    for (const Datum& cell : chart.data) {
        Column& column = columns[cell.column];
        column.value = std::max(column.value, widthOf(cell.text, Role::Strong));
        if (const QString change = form.changeOf(cell); !change.isEmpty())
            column.change = std::max(column.change, widthOf(change, Role::Tick) + 1.5 * padding);
    }
    for (Column& column : columns) {
        const double needed =
            form.stacked ? std::max(column.value, column.change) : column.value + column.change + 2 * padding;
        column.width = std::max<double>(needed + 2 * padding, narrowestColumn);
    }
    return columns;
}

double widthOf(const std::vector<Column>& columns)
{
    return std::transform_reduce(columns.begin(), columns.end(), 0.0, std::plus(), std::mem_fn(&Column::width));
}

class Scorecard {
public:
    Scorecard(const Chart& chart, QSizeF size) : m_chart(chart), m_width(size.width())
    {
        for (const Datum& cell : chart.data)
            m_left = std::max(m_left, std::min<double>(widthOf(cell.label, Role::Name) + 1, widestName) + 2 * padding);
        for (const Form form : {Form{true, false}, {false, false}, {false, true}}) {
            m_form = form;
            m_columns = columnsIn(chart, form);
            if (m_left + widthOf(m_columns) <= m_width)
                break;
        }
        m_left = std::max(0.18 * m_width, std::min(m_left, m_width - widthOf(m_columns)));
        share(m_width - m_left);
        double right = m_left;
        for (Column& column : m_columns)
            column.right = right += column.width;
    }

    ChartLayout finish()
    {
        const int head = headHeightOf(m_chart);
        for (std::size_t column = 0; column < m_columns.size(); ++column)
            addHeading(m_chart.series[column], m_columns[column], head);
        double top = head - lineHeight;
        for (const Datum& cell : m_chart.data) {
            if (cell.column == 0) {
                top += lineHeight;
                if (top > head)
                    addShape(m_layout, Hue::Grey, 0.3).addRect(0, top, m_width, 1);
                addWrapped(m_layout, cell.label, Role::Name, m_left - 2 * padding, {padding, top + lineHeight / 2.0},
                           0);
            }
            addCell(cell, top);
        }
        return m_layout;
    }

private:
    /// As evenly as the widest columns allow.
    void share(double room)
    {
        const double squeeze = std::min(1.0, room / widthOf(m_columns));
        std::vector<Column*> widestFirst;
        widestFirst.reserve(m_columns.size());
        for (Column& column : m_columns)
            widestFirst.push_back(&column);
        std::ranges::stable_sort(widestFirst, std::greater(), &Column::width);
        auto left = static_cast<double>(m_columns.size());
        for (Column* column : widestFirst) {
            column->width = std::max(squeeze * column->width, room / left--);
            room -= column->width;
        }
    }

    void addHeading(const Series& plan, const Column& column, int head)
    {
        const double room = column.width - 2 * padding;
        const double right = column.right - padding;
        addShape(m_layout, plan.hue).addRect(right - room, head - ruleHeight, room + padding, ruleHeight);
        const double foot = addAbove(m_layout, plan.remark, plan.violates ? Role::Violation : Role::Tick, room,
                                     {right, head - ruleHeight - padding / 2.0}, 1, 1);
        addAbove(m_layout, plan.name, Role::Strong, room, {right, foot}, 1.0, static_cast<int>(foot / labelHeight));
    }

    void addCell(const Datum& cell, double top)
    {
        const Column& column = m_columns[cell.column];
        const QRectF area = m_layout.areas.emplace_back(column.right - column.width, top, column.width, lineHeight);
        if (!cell.choice.empty())
            return;
        if (cell.strong)
            addShape(m_layout, Hue::Green, 0.14).addRect(area.adjusted(padding, 1, 0, 0));
        const QString change = m_form.changeOf(cell);
        const QPointF end(area.right() - padding, area.center().y() + 0.5);
        const QPointF apart(0, m_form.stacked && !change.isEmpty() ? labelHeight / 2.0 : 0);
        const QPointF beside(m_form.stacked ? 0 : column.change, 0);
        if (!cell.text.isEmpty())
            m_layout.labels.push_back(
                labelAt(cell.text, cell.strong ? Role::Strong : Role::Name, end - apart - beside, 1));
        if (!change.isEmpty())
            m_layout.labels.push_back(labelAt(change, Role::Tick, end + apart, 1));
    }

    const Chart& m_chart;
    double m_width;
    /// Where the first column of figures starts.
    double m_left = 0;
    Form m_form;
    std::vector<Column> m_columns;
    ChartLayout m_layout;
};

} // namespace

int heightOfScorecard(const Chart& chart)
{
    return headHeightOf(chart) + lineHeight * static_cast<int>(chart.data.size() / chart.series.size());
}

ChartLayout scorecardLayout(const Chart& chart, QSizeF size)
{
    return Scorecard(chart, size).finish();
}

} // namespace rackatlas
