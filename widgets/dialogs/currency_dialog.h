#pragma once

#include "widgets/document/workspace.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace rackatlas {

/// Asks for the plan's currency, its rate, and what becomes of the amounts that were typed. It makes one undo step.
class CurrencyDialog : public QDialog {
    Q_OBJECT
public:
    CurrencyDialog(Workspace& workspace, Currency proposed, QWidget* parent);

    void accept() override;

private:
    Currency currency() const;
    /// A new rate for the same currency leaves the typed amounts as they are.
    bool isOther(const Plan& plan) const;
    /// Throws InputError while the answers cannot be used.
    Project changed(const Project& project) const;
    void chooseCurrency();
    void showOutcome();

    Workspace& m_workspace;
    QFormLayout* m_form;
    QComboBox* m_currency;
    QLineEdit* m_rate;
    QComboBox* m_amounts;
    QLabel* m_note;
    QPushButton* m_change;
};

/// Opens the dialog over `window`, and returns at once.
void askForCurrency(Workspace& workspace, Currency proposed, QWidget* window);

} // namespace rackatlas
