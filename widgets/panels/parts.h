#pragma once

// What the panels share.

#include "core/model/term.h"
#include "widgets/theme/style.h"

#include <QLabel>

class QScrollArea;

namespace rackatlas {

/// One line of text, elided to fit. Gives the width that it took.
int drawLine(QPainter& painter, const QRect& box, const QString& text, const QFont& font, const QColor& colour,
             Qt::Alignment side = Qt::AlignLeft);

/// A name at the left and a figure at the right. The name gives way.
void drawPair(QPainter& painter, QRect box, const QString& name, const QFont& nameFont, const QColor& nameColour,
              const QString& figure, const QFont& figureFont, const QColor& figureColour);

/// A rounded plate behind a line or a card. Either colour may be transparent.
void drawPlate(QPainter& painter, const QRect& box, const QColor& fill, const QColor& edge = Qt::transparent);

void drawChevron(QPainter& painter, const QPoint& centre, bool open);

int widthOf(const QString& text, const QFont& font);

/// Whether the focus is there and came by the keyboard, so that it needs a ring.
bool showsFocus(const QWidget& widget);

/// For buttons and menus, which read "&" as a shortcut.
QString withoutMnemonic(QString text);

/// Whether a source says of itself that it is an estimate.
bool isEstimate(std::string_view source);

/// Such a source, a figure from the atlas, or an unset input that a model fills in.
bool isEstimate(const Step& step);

inline QString estimateMark()
{
    return QStringLiteral("≈");
}

/// Fills `owner` with an area that scrolls `content` up and down, and shows the owner's background.
QScrollArea* scrollWithin(QWidget* owner, QWidget* content);

/// A plain label that takes the width it is given, and then has the whole text as its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text, TextStyle style = TextStyle::Body, const char* role = "");

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace rackatlas
