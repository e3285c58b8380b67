#include "widgets/dialogs/dialog_parts.h"

#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace rackatlas {

QWidget* closingButtons(QDialog& dialog, QPushButton* accept)
{
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(translated(TR("Cancel")), QDialogButtonBox::RejectRole);
    buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    setRole(accept, "primary");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void addPair(QFormLayout& form, const QString& words, QWidget* first, QWidget* second)
{
    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    line->addWidget(first, 1);
    line->addWidget(second);
    auto* label = new QLabel(words);
    label->setBuddy(first);
    form.addRow(label, line);
}

} // namespace rackatlas
