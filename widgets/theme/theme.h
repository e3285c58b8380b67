#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace rackatlas {

/// The palette, type scale and spacing of the window, the map, charts and reports.
struct Theme {
    bool dark = false;

    QColor surface;
    QColor panel;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentSoft;
    QColor onAccent;
    /// Red is for violations alone.
    QColor violation;
    QColor caution;
    QColor bar;
    QColor tip;
    QColor onTip;

    QColor sea;
    QColor land;
    QColor coast;
    QColor countryBorder;
    QColor stateBorder;
    QColor urban;
    QColor road;
    QColor placeLabel;
    QColor site;
    QColor link;

    QColor ground;
    QColor floor;
    QColor floorGrid;
    QColor wall;
    QColor hotAisle;
    QColor plant;
    /// Rack power from low to high.
    std::array<QColor, 3> ramp;
    /// Chart series, told apart with any colour vision.
    std::array<QColor, 9> series;

    /// The colour at 0 to 1 along the ramp.
    QColor rampAt(double share) const;
};

const Theme& lightTheme();
const Theme& darkTheme();

enum class TextStyle { Caption, Small, Body, Strong, Heading, Figure, Title };

/// The bundled typeface, sized in pixels.
QFont fontFor(TextStyle style);

namespace spacing {
inline constexpr int small = 4;
inline constexpr int medium = 8;
inline constexpr int large = 16;
inline constexpr int page = 24;
inline constexpr int radius = 6;
} // namespace spacing

/// `share` of the way from one colour to another.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);

} // namespace rackatlas
