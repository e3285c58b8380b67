#include "widgets/pages/figure_button.h"

#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QPainter>

namespace rackatlas {

FigureButton::FigureButton(QWidget* parent) : PaintedButton(parent)
{
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void FigureButton::setFigure(const KeyFigure& figure)
{
    m_figure = figure;
    setObjectName(qt(figure.key));
    setText(figure.number + figure.unit);
    setAccessibleName(figure.label + ": " + text());
    setToolTip(plainToolTip(figure.whyNot.isEmpty() ? tr("Click to see how it comes about.") : figure.whyNot));
    updateGeometry();
    update();
}

QSize FigureButton::sizeHint() const
{
    return {qCeil(widthOf(m_figure)) + 2 * padding, keyFigureHeight + 2 * spacing::medium};
}

void FigureButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.border);
    painter.setBrush(underMouse() ? theme.accentSoft : theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), spacing::medium, spacing::medium);
    paintKeyFigure(painter, {padding, spacing::medium}, m_figure, theme);
}

} // namespace rackatlas
