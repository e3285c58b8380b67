#pragma once

#include "widgets/charts/chart.h"
#include "widgets/charts/scale.h"

#include <QFont>
#include <QPainterPath>
#include <QRectF>

#include <span>

namespace rackatlas {

/// Where everything in a chart goes. Qt Charts would read labels as HTML, and cut or drop those that it finds too long,
/// so the text is placed here and Qt Charts is given the plot area.
struct ChartLayout {
    struct Label {
        enum class Role : std::uint8_t { Tick, Name, Value, Strong, Violation };

        /// One line, which fills the box.
        QString text;
        QRectF box;
        Role role = Role::Tick;
        /// It hides the lines that would cross it.
        bool covers = false;
    };

    struct Swatch {
        QRectF box;
        Hue hue = Hue::Navy;
    };

    struct Shape {
        QPainterPath path;
        Hue hue = Hue::Navy;
        double opacity = 1;
        /// The width of its line; with none, it is filled.
        double stroke = 0;
        bool dashed = false;
    };

    Scale scale{0, 1, Measure::Number, 2};
    QRectF plot;
    std::vector<Label> labels;
    std::vector<Swatch> legend;
    /// For each datum, where the pointer finds it.
    std::vector<QRectF> areas;
    /// Of a diagram, from the back.
    std::vector<Shape> shapes;
    /// A heat map's colours, from its lowest value to its highest.
    QRectF ramp;

    /// Where the scale runs along the bottom.
    double xOf(double value) const { return plot.left() + plot.width() * scale.shareOf(value); }
};

/// A chart needs this much, and can use more.
inline constexpr int leastChartWidth = 320;
int leastHeightOf(const Chart& chart);

ChartLayout layoutOf(const Chart& chart, QSizeF size);

QFont fontFor(ChartLayout::Label::Role role);
double widthOf(const QString& words, ChartLayout::Label::Role role);
double widestOf(const QStringList& lines, ChartLayout::Label::Role role);

inline constexpr int labelHeight = 14;
/// `share` of the text's width lies left of `at`, which is level with its middle.
ChartLayout::Label labelAt(const QString& words, ChartLayout::Label::Role role, QPointF at, double share);

/// Wraps words to lines around the level of `at`; see labelAt().
void addWrapped(ChartLayout& layout, const QString& words, ChartLayout::Label::Role role, double width, QPointF at,
                double share, int mostLines = 2);

/// Likewise, with the last line standing on `foot`. Gives the top of the first.
double addAbove(ChartLayout& layout, const QString& words, ChartLayout::Label::Role role, double width, QPointF foot,
                double share, int mostLines = 2);

/// Adds an empty shape, to be drawn on until the next is added.
inline QPainterPath& addShape(ChartLayout& layout, Hue hue, double opacity = 1, double stroke = 0)
{
    return layout.shapes.emplace_back(ChartLayout::Shape{{}, hue, opacity, stroke}).path;
}

inline void addLine(QPainterPath& path, QPointF from, QPointF to)
{
    path.moveTo(from);
    path.lineTo(to);
}

/// Under the plot, each at its x. Leaves out every second or third if they would come closer than `space`.
void addAlongBottom(const std::vector<std::pair<QString, double>>& marks, int space, ChartLayout& layout);

/// Upright lines, evenly from one side of the plot to the other and `overhang` below it, with a label under each.
void addGrid(const QStringList& labels, int space, ChartLayout& layout, double overhang = 0);

/// Along the top, for the series that have data.
void addLegend(const Chart& chart, ChartLayout& layout);

/// How many of the charts share the first row: two, unless one of them needs it all.
std::size_t chartsInRow(std::span<const Chart> charts);

} // namespace rackatlas
