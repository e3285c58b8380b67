#pragma once

#include "core/model/shared.h"
#include "core/model/units.h"

#include <QString>

#include <string>
#include <vector>

namespace rackatlas {

/// A bar, or a point of a line. Values are in SI units.
struct Datum {
    QString label;
    double value = 0;
    /// Written beside it, if not empty.
    QString text;
    QString tip;
    std::size_t series = 0;
    /// Where a bar starts; it ends at `from + value`.
    double from = 0;
    /// On a curve: years from the start.
    double years = 0;
    /// On a line or a curve: the text stands under the point, not over it.
    bool textBelow = false;
    /// The figure that it shows, if it is one.
    ObjectId object = planId;
    std::string key;

    double end() const { return from + value; }
    bool operator==(const Datum&) const = default;
};

/// Which of the theme's series colours.
enum class Hue : std::uint8_t { Navy = 0, Blue = 1, Green = 2, Amber = 3, Grey = 8 };

struct Series {
    /// For the legend; empty for none.
    QString name;
    Hue hue = Hue::Navy;

    bool operator==(const Series&) const = default;
};

/// What a chart shows, whatever its size and theme. It has at least one datum, and all its text is plain.
struct Chart {
    enum class Kind : std::uint8_t {
        /// Lying, the first on top.
        Bars,
        Columns,
        /// Through one point for each label, on an axis that fits the values.
        Line,
        /// Over years, from zero.
        Curve,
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

    bool operator==(const Chart&) const = default;
};

} // namespace rackatlas
