#pragma once

#include <QFont>
#include <QRectF>

class QColor;
class QPainter;

namespace rackatlas {

/// Slides are laid out on a surface of this size, whose units are the points of the PDF.
inline constexpr QSizeF slideSize{960, 540};

/// Text shrinks from `size` to `least` until it fits, and after that ends in an ellipsis.
struct Type {
    int size = 13;
    int least = 13;
    bool strong = false;

    QFont font() const;
};

/// What write() would take up.
QSizeF sizeOf(const QString& words, Type type, QSizeF room);

/// Plain text, wrapped from the top of the box, on its left or its right. Gives the size that it took.
QSizeF write(QPainter& painter, const QRectF& box, const QString& words, Type type, const QColor& colour,
             Qt::Alignment side = Qt::AlignLeft);

} // namespace rackatlas
