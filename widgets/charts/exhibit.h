#pragma once

// A chart, a table or the map as it leaves the program: with its title, its note and where it came from.

#include "core/exchange/csv.h"
#include "widgets/theme/stamp.h"
#include "widgets/theme/theme.h"

#include <QImage>

#include <functional>

namespace rackatlas {

struct Chart;

struct Exhibit {
    QString title;
    QString note;
    Stamp stamp;
    /// The part of the plan that it is about; may be empty.
    QString subject;
    /// Of the drawing alone, which `paint` starts at the origin.
    QSizeF size;
    std::function<void(QPainter&, const Theme&)> paint;
    /// Empty for a drawing without data.
    std::function<SheetRows()> cells;

    /// "Campus · Abilene · Full build-out · Base plan · 9 March 2027 · RackAtlas 0.1.0"
    QString source() const;
};

/// At least as large as `onScreen`, and wide enough for every column of a table.
Exhibit exhibitOf(Chart chart, QSizeF onScreen, const Stamp& stamp, const QString& subject);

/// With two dots for each pixel of the screen, and a resolution that says so.
QImage pictureOf(const Exhibit& exhibit, const Theme& theme);
QByteArray svgOf(const Exhibit& exhibit, const Theme& theme);
/// The data come first, so that the first row is their header.
SheetRows cellsOf(const Exhibit& exhibit);

} // namespace rackatlas
