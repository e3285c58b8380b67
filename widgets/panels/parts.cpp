#include "widgets/panels/parts.h"

#include "core/evaluation/explanation.h"
#include "widgets/theme/words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>
#include <QVBoxLayout>

#include <cmath>

namespace rackatlas {

int widthOf(const QString& text, const QFont& font)
{
    return static_cast<int>(std::ceil(QFontMetricsF(font).horizontalAdvance(text)));
}

int drawLine(QPainter& painter, const QRect& box, const QString& text, const QFont& font, const QColor& colour,
             Qt::Alignment side)
{
    if (text.isEmpty())
        return 0;
    const int width = widthOf(text, font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(side) | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     width > box.width() ? QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()) : text);
    return std::min(width, box.width());
}

void drawPair(QPainter& painter, QRect box, const QString& name, const QFont& nameFont, const QColor& nameColour,
              const QString& figure, const QFont& figureFont, const QColor& figureColour)
{
    if (const int taken = drawLine(painter, box, figure, figureFont, figureColour, Qt::AlignRight); taken > 0)
        box.setRight(box.right() - taken - spacing::medium);
    drawLine(painter, box, name, nameFont, nameColour);
}

void drawPlate(QPainter& painter, const QRect& box, const QColor& fill, const QColor& edge)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), spacing::radius, spacing::radius);
}

void drawChevron(QPainter& painter, const QPoint& centre, bool open)
{
    themedIcon(open ? "chevron-down" : "chevron-right").paint(&painter, {centre - QPoint(6, 6), QSize(14, 14)});
}

bool showsFocus(const QWidget& widget)
{
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

bool isEstimate(std::string_view source)
{
    return source.starts_with("Estimate");
}

bool isEstimate(const Step& step)
{
    return step.origin == Origin::Location || (step.field && step.origin == Origin::Computed) ||
           isEstimate(noteOf(step));
}

QScrollArea* scrollWithin(QWidget* owner, QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->addWidget(area);
    return area;
}

ElidedLabel::ElidedLabel(const QString& text, TextStyle style, const char* role)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(fontFor(style));
    setRole(this, role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || widthOf(text(), font()) <= contentsRect().width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawLine(painter, contentsRect(), text(), font(), palette().color(foregroundRole()));
}

} // namespace rackatlas
