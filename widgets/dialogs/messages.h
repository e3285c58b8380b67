#pragma once

#include <QString>

class QDialog;
class QWidget;

namespace rackatlas {

/// A modal message that shows its text as it is.
void showError(QWidget* parent, const QString& heading, const QString& detail);

/// Likewise with buttons. Gives the index of that which was clicked. The first is the default, and Esc is the last.
int askToChoose(QWidget* parent, const QString& heading, const QString& detail, const QStringList& answers);

enum class UnsavedChoice { Save, Discard, Cancel };
UnsavedChoice askAboutUnsaved(QWidget* parent, const QString& title);

/// Shows a modal dialog without waiting for it. It deletes itself when it closes.
void showOnce(QDialog* dialog);

/// The version, the licence and the credit for all bundled data.
void showAbout(QWidget* parent);

} // namespace rackatlas
