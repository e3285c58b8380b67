#pragma once

#include <QRectF>

#include <algorithm>
#include <vector>

namespace rackatlas {

/// Keeps labels apart and whole: whoever asks first gets the room.
class LabelSpace {
public:
    explicit LabelSpace(const QRectF& viewport) : m_viewport(viewport) {}

    void reserve(const QRectF& rect) { m_taken.push_back(rect); }

    /// Takes the rectangle if it is free and wholly in view.
    bool claim(const QRectF& rect)
    {
        if (!m_viewport.contains(rect) ||
            std::ranges::any_of(m_taken, [&](const QRectF& taken) { return taken.intersects(rect); }))
            return false;
        reserve(rect);
        return true;
    }

private:
    QRectF m_viewport;
    std::vector<QRectF> m_taken;
};

} // namespace rackatlas
