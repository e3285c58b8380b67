#pragma once

#include "widgets/charts/chart.h"
#include "widgets/charts/scale.h"

#include <QFont>
#include <QRectF>

namespace rackatlas {

/// Where everything in a chart goes. Qt Charts would read labels as HTML, and cut or drop those that it finds too long,
/// so the text is placed here and Qt Charts is given the plot area.
struct ChartLayout {
    struct Label {
        enum class Role : std::uint8_t { Tick, Name, Value };

        /// One line, which fills the box.
        QString text;
        QRectF box;
        Role role = Role::Tick;
    };

    struct Swatch {
        QRectF box;
        Hue hue = Hue::Navy;
    };

    Scale scale;
    QRectF plot;
    std::vector<Label> labels;
    std::vector<Swatch> legend;
    /// For each datum, where the pointer finds it.
    std::vector<QRectF> areas;
};

/// A chart needs this much, and can use more.
inline constexpr int leastChartWidth = 320;
int leastHeightOf(const Chart& chart);

ChartLayout layoutOf(const Chart& chart, QSizeF size);

QFont fontFor(ChartLayout::Label::Role role);

} // namespace rackatlas
