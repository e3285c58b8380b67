#include "widgets/charts/key_figure.h"

#include <QPainter>

namespace rackatlas {
namespace {

TextStyle styleOfNumber(const KeyFigure& figure)
{
    return figure.whyNot.isEmpty() ? TextStyle::Figure : TextStyle::Heading;
}

double advanceOf(const QString& words, TextStyle style)
{
    return QFontMetricsF(fontFor(style)).horizontalAdvance(words);
}

} // namespace

double widthOf(const KeyFigure& figure)
{
    return std::max(advanceOf(figure.label, TextStyle::Caption),
                    advanceOf(figure.number, styleOfNumber(figure)) + advanceOf(figure.unit, TextStyle::Small));
}

void paintKeyFigure(QPainter& painter, QPointF topLeft, const KeyFigure& figure, const Theme& theme)
{
    const auto write = [&](QPointF at, const QString& words, TextStyle style, const QColor& colour) {
        painter.setFont(fontFor(style));
        painter.setPen(colour);
        painter.drawText(topLeft + at, words);
    };
    write({0, 12}, figure.label, TextStyle::Caption, theme.muted);
    write({0, 38}, figure.number, styleOfNumber(figure), figure.whyNot.isEmpty() ? theme.text : theme.muted);
    write({advanceOf(figure.number, styleOfNumber(figure)), 38}, figure.unit, TextStyle::Small, theme.muted);
}

} // namespace rackatlas
