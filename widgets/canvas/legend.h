#pragma once

#include "widgets/canvas/scene.h"

#include <QCoreApplication>

class QPainter;

namespace rackatlas {

/// The key at the bottom left and the scale bar at the bottom right. It explains only what is in view.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)
public:
    struct Shown {
        bool sites = false;
        bool dedicated = false;
        bool backbone = false;
        bool racks = false;
    };

    Legend(const Scene& scene, Shown shown);

    QRectF keyRect() const { return m_key; }
    QRectF scaleRect() const { return m_scale; }
    void paint(QPainter& painter) const;

private:
    enum class Sign { Site, Dedicated, Backbone, Ramp, Swatch, Outline };

    struct Item {
        Sign sign;
        QString words;
        QColor colour;
    };

    static double signWidth(Sign sign);
    void paintSign(QPainter& painter, const Item& item, const QRectF& rect) const;
    void paintScale(QPainter& painter) const;

    const Scene& m_scene;
    std::vector<Item> m_items;
    QRectF m_key;
    QRectF m_scale;
    Length m_scaleLength;
};

} // namespace rackatlas
