#pragma once

#include "core/model/shared.h"
#include "core/model/units.h"

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace rackatlas {

/// A bar, a point of a line, a node among flows or a cell of a table. Values are in SI units.
struct Datum {
    QString label;
    double value = 0;
    /// Written beside it, if not empty.
    QString text;
    QString tip;
    std::size_t series = 0;
    /// Where a bar starts; it ends at `from + value`.
    double from = 0;
    /// Its place along the bottom of a sweep, of curves or of a histogram. Among tiers, its level: 0 for the GPUs, 1
    /// for the leaves, and halves for the links.
    double at = 0;
    /// On a line: the text stands under the point, not over it.
    bool textBelow = false;
    /// The figure that it shows, if it is one.
    ObjectId object = planId;
    std::string key;
    /// Among flows and in a table, from the left.
    std::size_t column = 0;
    /// In a table: the best of its column.
    bool strong = false;
    /// In a table: a button sets the object's field `key` to this.
    std::string choice;
    /// In a table and among tiers: that of its value; none for words.
    std::optional<Measure> measure;
    /// On a scorecard: from the first of its line. Of a bar that is drawn without its sign: what it stands for.
    std::optional<double> change;
    /// On a scorecard: ways to write the change, the longest first.
    QStringList changeInWords;

    double end() const { return from + value; }
    bool operator==(const Datum&) const = default;
};

/// Which of the theme's series colours.
enum class Hue : std::uint8_t { Navy = 0, Blue = 1, Green = 2, Amber = 3, Violet = 4, Brown = 5, Pink = 7, Grey = 8 };

struct Series {
    /// For the legend; empty for none.
    QString name;
    Hue hue = Hue::Navy;
    /// These two are for curves.
    bool dashed = false;
    bool strong = false;
    /// On a scorecard: it stands under the name, in red if it tells of violations.
    QString remark;
    bool violates = false;
    /// A curve keeps each value until its next.
    bool stepped = false;

    bool operator==(const Series&) const = default;
};

/// A place along the bottom of a chart: a tick, or a line with its label and text above the plot.
struct Mark {
    double at = 0;
    QString label;
    QString text;
    /// The height of a dot on the line.
    std::optional<double> value;

    bool operator==(const Mark&) const = default;
};

/// From one datum to another in the next column.
struct Ribbon {
    std::size_t from = 0;
    std::size_t to = 0;
    double value = 0;

    bool operator==(const Ribbon&) const = default;
};

/// One hour of a heat map.
struct Cell {
    float value = 0;
    float dryBulbC = 0;
    float wetBulbC = 0;

    bool operator==(const Cell&) const = default;
};

/// What the sketch of a fabric needs to know.
struct Wiring {
    /// Of switches.
    int tiers = 0;
    int planes = 1;
    /// With more than one, each leaf serves one rank of GPUs.
    int rails = 1;
    /// No switch joins two rails.
    bool railsApart = false;
    /// The first tier, from 1 for the leaves, that oversubscription has thinned; 0 for none.
    int thinFrom = 0;

    bool operator==(const Wiring&) const = default;
};

/// What a chart shows, whatever its size and theme. It has at least one datum, and all its text is plain.
struct Chart {
    enum class Kind : std::uint8_t {
        /// Lying, the first on top.
        Bars,
        Columns,
        /// Through one point for each label, on an axis that fits the values.
        Line,

        // The rest are diagrams.
        /// A Sankey diagram. The data are its nodes, in each column from the top.
        Flows,
        /// Days across and hours down. The data are the months: `value` days from day `from`.
        HeatMap,
        /// The data are its cells, line by line, each with its line's label. Series 1 marks a line.
        Table,
        /// A table of shaded cells with a line for each heading. Series 1 holds the estimates.
        Matrix,
        /// A share against bandwidth, on a logarithmic axis. Series 0 is the curve, the others' data are marked
        /// points, and `origin` is the share to reach.
        Sweep,
        /// A sketch of a fabric. The data are lines of text, on its left in column 0 and on its right in column 1.
        Tiers,
        /// A line for each series, through its data. The last datum has the text at the line's end. Any other that has
        /// a tip speaks for all the lines at its place.
        Curves,
        /// The data are bins of one width, each `at` its middle.
        Histogram,
        /// Two data on each line, of series 0 and 1, with bars from `origin` to their values. The headings stand under
        /// the lines' labels, and the one mark names the origin.
        Tornado,
        /// A lying waterfall. The first and the last datum are totals, and those between them steps.
        Bridge,
        /// A table with a column for each series and a figure on each line.
        Scorecard,
        /// A table of words. Its lines have no labels.
        List,
        /// Two data on each line, of series 0 and 1, which share one bar. A value below zero gets none of it.
        Split,
    };

    /// Names it to tests and to assistive tools.
    QString id;
    Kind kind = Kind::Bars;
    QString title;
    /// What is measured, and how to read it.
    QString note;
    Measure measure = Measure::Number;
    /// Where the axis of bars starts.
    double origin = 0;
    std::vector<Series> series{Series{}};
    std::vector<Datum> data;
    std::vector<Ribbon> ribbons;
    /// Whole days, from midnight.
    std::vector<Cell> cells;
    static constexpr int hoursInDay = 24;
    /// Of a table's columns, and of a heat map's values.
    QStringList headings;
    Wiring wiring;
    /// Both rise. Curves and histograms need at least one tick.
    std::vector<Mark> ticks;
    std::vector<Mark> marks;
    /// Curves may be cut off above it.
    std::optional<double> ceiling;
    /// What `at` is, in a sweep, curves and a histogram.
    QString across;
    Measure acrossMeasure = Measure::Number;
    /// The sign of its prices; empty for the window's.
    QString currency;

    /// It is drawn without Qt Charts, and takes a row to itself.
    bool isDiagram() const { return kind >= Kind::Flows; }

    bool operator==(const Chart&) const = default;
};

} // namespace rackatlas
