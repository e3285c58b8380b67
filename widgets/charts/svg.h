#pragma once

#include <QByteArray>
#include <QSizeF>
#include <QString>

#include <functional>

class QPainter;

namespace rackatlas {

/// One `<svg>` element in UTF-8, for a file or for inlining in HTML. A unit of the painter is a CSS pixel. Clipping is
/// kept, and text stays text, held to the width that it has here whichever font the reader has.
QByteArray svgOf(QSizeF size, const QString& title, const std::function<void(QPainter&)>& paint);

} // namespace rackatlas
