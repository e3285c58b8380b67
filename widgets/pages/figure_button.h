#pragma once

#include "widgets/charts/key_figure.h"
#include "widgets/panels/controls.h"

namespace rackatlas {

/// A key figure under its label.
class FigureButton : public PaintedButton {
    Q_OBJECT
public:
    static constexpr int padding = 10;

    explicit FigureButton(QWidget* parent = nullptr);

    const KeyFigure& figure() const { return m_figure; }
    void setFigure(const KeyFigure& figure);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    KeyFigure m_figure;
};

} // namespace rackatlas
