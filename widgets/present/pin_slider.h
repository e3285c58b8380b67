#pragma once

#include "core/studies/what_if.h"

#include <QWidget>

namespace rackatlas {

/// A large slider, with its value and the plan's own. It never takes the focus, which the clicker's keys need.
class PinSlider : public QWidget {
    Q_OBJECT
public:
    /// In the units of a slide, to which it scales.
    static constexpr double designHeight = 54;

    explicit PinSlider(QWidget* parent);

    /// Amounts are written in the currency that is shown now.
    void display(const Slider& slider, double value, bool chosen);
    /// Asks for the value so many steps on. The plan's own is a stop on the way.
    void step(int steps);

signals:
    void moved(double value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double zoom() const { return height() / designHeight; }
    QLineF track() const;
    QPointF pointOf(double value) const;
    double onStep(double steps) const;

    Slider m_slider;
    double m_value = 0;
    bool m_chosen = false;
    QString m_valueWords;
    QString m_ownWords;
};

} // namespace rackatlas
