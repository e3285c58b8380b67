#pragma once

// Qt's controls, set up in the ways that many panels and dialogs need.

#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QStringList>

class QComboBox;
class QFrame;
class QLabel;
class QPushButton;

namespace rackatlas {

/// A plain label that wraps. A long name without spaces does not widen what it stands in.
QLabel* wrappedLabel(const QString& text, TextStyle style, const char* role = "");

QFrame* ruleLine(Qt::Orientation orientation = Qt::Horizontal);

/// For a figure that paints itself, and that a click, Space or Enter asks about.
class PaintedButton : public QAbstractButton {
public:
    explicit PaintedButton(QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// Words in the accent colour. A click does not take the focus, and Enter in a dialog does not press it.
QPushButton* linkButton(const char* name = "");

QComboBox* chooser(const char* name, const QStringList& choices = {});

/// Long choices then do not widen what it stands in.
QComboBox* narrowed(QComboBox* box);

/// Turns the chevron of a heading that folds, and tells a screen reader.
void showFold(QAbstractButton& heading, bool open);

/// For what is out of date while its successor is worked out.
void setFaded(QWidget& part, bool faded);

/// A field commits when it loses the focus, which a shortcut does not take from it.
void commitTyping(const QWidget& window);

} // namespace rackatlas
