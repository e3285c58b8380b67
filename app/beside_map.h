#pragma once

#include "widgets/theme/theme.h"

#include <QWidget>

#include <algorithm>

namespace rackatlas {

/// Puts a dialog over the inspector, where it hides neither its preview nor, if there is room, the figures.
inline void moveBesideMap(QWidget& dialog, const QWidget& window)
{
    constexpr int belowFigures = 170;
    constexpr int forFrameAndStatus = 60;
    dialog.adjustSize();
    dialog.move(
        window.mapToGlobal(QPoint(window.width() - dialog.width() - spacing::small,
                                  std::clamp(window.height() - dialog.height() - forFrameAndStatus, 0, belowFigures))));
}

} // namespace rackatlas
