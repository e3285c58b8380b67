#pragma once

#include "widgets/present/what_if.h"

#include <QWidget>

class QPushButton;

namespace rackatlas {

class PinSlider;

/// The sliders under a slide, with a line that says how to work them or why a value was refused.
class SliderStrip : public QWidget {
    Q_OBJECT
public:
    explicit SliderStrip(QWidget* parent);

    /// In the units of a slide.
    double designHeight() const;
    bool isEmpty() const { return m_sliders.empty(); }

    void display(std::vector<Slider> sliders, const WhatIf& whatIf, const QString& refusal = {});
    void offerReset(bool on);
    const std::vector<Slider>& sliders() const { return m_sliders; }

    /// Acts on the sliders' keys, none of which a clicker sends.
    void takeKey(const QKeyEvent& event);

signals:
    void moved(const rackatlas::Slider& slider, double value);
    void resetRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::size_t rows() const;
    double zoom() const { return height() / designHeight(); }
    /// In the units of a slide.
    QRectF content() const;
    void choose(std::size_t index);
    void refresh();

    std::vector<Slider> m_sliders;
    WhatIf m_whatIf;
    QString m_refusal;
    /// That which the keys move, once one has been used.
    std::optional<std::size_t> m_chosen;
    std::vector<PinSlider*> m_widgets;
    QPushButton* m_reset;
};

} // namespace rackatlas
