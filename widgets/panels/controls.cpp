#include "widgets/panels/controls.h"

#include "widgets/theme/style.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QGraphicsOpacityEffect>
#include <QPushButton>

namespace rackatlas {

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
    if (QWidget* focused = window.window()->focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace rackatlas
