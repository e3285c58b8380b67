#include "widgets/present/view_dialogs.h"

#include "widgets/charts/lettering.h"
#include "widgets/theme/style.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

/// Empty if the view can hold them.
QString objectionTo(const View& view)
{
    if (view.title.empty())
        return said(TR("A slide needs a title."));
    try {
        View::schema().field("title")->check(view.title);
        notesField().check(view.notes);
    } catch (const InputError& error) {
        return sentence(error);
    }
    return {};
}

} // namespace

std::optional<View> askTitleAndNotes(QWidget* parent, View view)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(said(TR("Title and notes")));
    dialog.resize(480, 340);
    auto* title = new QLineEdit(qt(view.title));
    title->setObjectName("viewTitle");
    title->setAccessibleName(said(TR("Title")));
    title->selectAll();
    auto* notes = new QPlainTextEdit(qt(view.notes));
    notes->setObjectName("viewNotes");
    notes->setAccessibleName(said(TR("Notes")));
    notes->setTabChangesFocus(true);
    QLabel* objection = plainLabel({}, TextStyle::Small, "caution");
    objection->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(said(TR("Cancel")), QDialogButtonBox::RejectRole);
    QPushButton* accept = buttons->addButton(said(TR("OK")), QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    setRole(accept, "primary");

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(plainLabel(said(TR("Title")), TextStyle::Strong));
    column->addWidget(title);
    column->addWidget(plainLabel(said(TR("Notes, which N shows while presenting")), TextStyle::Strong));
    column->addWidget(notes, 1);
    column->addWidget(objection);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        view.title = title->text().trimmed().toStdString();
        view.notes = notes->toPlainText().trimmed().toStdString();
        objection->setText(objectionTo(view));
        if (objection->text().isEmpty())
            dialog.accept();
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(view) : std::nullopt;
}

bool askToKeep(QWidget* parent, std::span<const WhatIf> whatIfs)
{
    const bool one = whatIfs.size() == 1;
    QStringList paragraphs{
        said(one ? TR("Keep the what-if as a new scenario?") : TR("Keep the what-ifs as new scenarios?"))};
    for (const WhatIf& whatIf : whatIfs)
        paragraphs << (whatIf.scenario.empty() ? said(TR("On the base plan:"))
                                               : said(TR("On “%1”:"), whatIf.scenario)) +
                          '\n' + whatIf.inWords().join('\n');
    QMessageBox box(parent);
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setTextFormat(Qt::PlainText);
    box.setText(paragraphs.join("\n\n"));
    box.setIconPixmap(themedIcon("git-branch").pixmap(28));
    QPushButton* keep = box.addButton(said(TR("&Keep")), QMessageBox::AcceptRole);
    box.addButton(said(TR("&Discard")), QMessageBox::DestructiveRole); // not on Esc, which has just been pressed
    box.setDefaultButton(keep);
    setRole(keep, "primary");
    box.exec();
    return box.clickedButton() == keep;
}

} // namespace rackatlas
