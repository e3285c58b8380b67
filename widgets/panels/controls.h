#pragma once

// Qt's controls, set up in the ways that many panels and dialogs need.

#include <QStringList>

class QAbstractButton;
class QComboBox;
class QPushButton;
class QWidget;

namespace rackatlas {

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
