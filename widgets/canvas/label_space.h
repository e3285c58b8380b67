#pragma once

#include <QRectF>

#include <algorithm>
#include <vector>

namespace rackatlas {

/// A label's place `apart` from a centre. `side` runs from −1 to 1 each way: (1, 0) is to the right.
inline QRectF rectBeside(QPointF centre, double apart, QPointF side, QSizeF size)
{
    QRectF rect({}, size);
    rect.moveCenter(centre + QPointF(side.x() * (apart + size.width() / 2), side.y() * (apart + size.height() / 2)));
    return rect;
}

/// Keeps labels apart and whole: whoever asks first gets the room.
class LabelSpace {
public:
    explicit LabelSpace(const QRectF& viewport) : m_viewport(viewport) {}

    void reserve(const QRectF& rect) { m_taken.push_back(rect); }

    /// And wholly in view.
    bool isFree(const QRectF& rect) const
    {
        // QRectF::intersects() is a call into Qt, and a frame may ask a million times.
        return m_viewport.contains(rect) && std::ranges::none_of(m_taken, [&](const QRectF& taken) {
                   return taken.left() < rect.right() && rect.left() < taken.right() && taken.top() < rect.bottom() &&
                          rect.top() < taken.bottom() && !taken.isEmpty() && !rect.isEmpty();
               });
    }

    /// Takes the rectangle if it is free.
    bool claim(const QRectF& rect)
    {
        if (!isFree(rect))
            return false;
        reserve(rect);
        return true;
    }

private:
    QRectF m_viewport;
    std::vector<QRectF> m_taken;
};

} // namespace rackatlas
