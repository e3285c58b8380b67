#pragma once

// What the dialogs that are forms have in common.

class QDialog;
class QFormLayout;
class QPushButton;
class QString;
class QWidget;

namespace rackatlas {

/// Cancel, and `accept` as the default. They close the dialog.
QWidget* closingButtons(QDialog& dialog, QPushButton* accept);

/// A line of two editors, such as an amount and its unit. The label leads to the first.
void addPair(QFormLayout& form, const QString& words, QWidget* first, QWidget* second);

} // namespace rackatlas
