#pragma once

#include "widgets/charts/chart_layout.h"

#include <algorithm>

namespace rackatlas::test {

/// What is cut or touches something else.
inline QStringList faultsOf(const Chart& chart, QSizeF size, bool mayElide = false)
{
    const std::vector<ChartLayout::Label> labels = layoutOf(chart, size).labels;
    QStringList faults;
    for (const ChartLayout::Label& label : labels) {
        const bool touches = std::ranges::any_of(labels, [&](const ChartLayout::Label& other) {
            return &other != &label && other.box.intersects(label.box.adjusted(0, 0.5, 0, -0.5));
        });
        if (touches || (!mayElide && label.text.contains("…")) ||
            !QRectF({}, size).adjusted(-0.5, -0.5, 0.5, 0.5).contains(label.box))
            faults << chart.id + ": " + label.text;
    }
    return faults;
}

} // namespace rackatlas::test
