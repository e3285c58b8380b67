#include "widgets/panels/controls.h"

#include "widgets/theme/style.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QGraphicsOpacityEffect>
#include <QKeyEvent>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace rackatlas {

QLabel* wrappedLabel(const QString& text, TextStyle style, const char* role)
{
    QLabel* label = plainLabel(text, style, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QFrame* ruleLine(Qt::Orientation orientation)
{
    auto* line = new QFrame;
    setRole(line, "rule");
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

PaintedButton::PaintedButton(QWidget* parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void PaintedButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

QPushButton* linkButton(const char* name)
{
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, "link");
    return button;
}

QComboBox* chooser(const char* name, const QStringList& choices)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    box->setMaxVisibleItems(18);
    return box;
}

QComboBox* narrowed(QComboBox* box)
{
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return box;
}

void showFold(QAbstractButton& heading, bool open)
{
    heading.setIcon(themedIcon(open ? "chevron-down" : "chevron-right"));
    heading.setAccessibleDescription(open ? QCoreApplication::translate("Controls", "Unfolded")
                                          : QCoreApplication::translate("Controls", "Folded"));
}

void setFaded(QWidget& part, bool faded)
{
    if (part.isEnabled() != faded)
        return;
    // Left to itself, Qt hands the focus to the next widget, and the page scrolls there.
    if (QWidget* focused = part.window()->focusWidget(); faded && part.isAncestorOf(focused))
        focused->clearFocus();
    part.setEnabled(!faded);
    auto* effect = faded ? new QGraphicsOpacityEffect(&part) : nullptr;
    if (effect)
        effect->setOpacity(0.25);
    part.setGraphicsEffect(effect);
}

void commitTyping(const QWidget& window)
{
    const QPointer<QWidget> focused = window.window()->focusWidget();
    if (!focused)
        return;
    focused->clearFocus();
    if (focused && focused->isVisible()) // the edit may have done away with its field
        focused->setFocus();
}

} // namespace rackatlas
