#include "widgets/dialogs/messages.h"

#include "widgets/theme/style.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QDirIterator>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)
};

/// Heading and detail share the one label whose format can be fixed as plain text.
void prepare(QMessageBox& box, const QString& heading, const QString& detail)
{
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setTextFormat(Qt::PlainText);
    box.setText(heading + "\n\n" + detail);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setIconPixmap(themedIcon("triangle-alert").pixmap(28));
}

QString credits()
{
    QStringList names;
    for (QDirIterator files(":/", {"CREDITS*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        names << files.next();
    names.sort();
    QString all;
    for (const QString& name : names)
        if (QFile file(name); file.open(QIODevice::ReadOnly))
            all += QString::fromUtf8(file.readAll());
    return all;
}

} // namespace

void showError(QWidget* parent, const QString& heading, const QString& detail)
{
    QMessageBox box(parent);
    prepare(box, heading, detail);
    setRole(box.addButton(Messages::tr("OK"), QMessageBox::AcceptRole), "primary");
    box.exec();
}

int askToChoose(QWidget* parent, const QString& heading, const QString& detail, const QStringList& answers)
{
    QMessageBox box(parent);
    prepare(box, heading, detail);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    setRole(buttons.front(), "primary");
    box.exec();
    return static_cast<int>(box.clickedButton() ? buttons.indexOf(box.clickedButton()) : buttons.size() - 1);
}

UnsavedChoice askAboutUnsaved(QWidget* parent, const QString& title)
{
    QMessageBox box(parent);
    prepare(box, Messages::tr("Save the changes to “%1”?").arg(title),
            Messages::tr("If you don't, they will be lost."));
    QPushButton* save = box.addButton(Messages::tr("&Save"), QMessageBox::AcceptRole);
    const QPushButton* discard = box.addButton(Messages::tr("&Don't save"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(Messages::tr("Cancel"), QMessageBox::RejectRole));
    box.setDefaultButton(save);
    setRole(save, "primary");
    box.exec();
    if (box.clickedButton() == save)
        return UnsavedChoice::Save;
    return box.clickedButton() == discard ? UnsavedChoice::Discard : UnsavedChoice::Cancel;
}

void showOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
}

void showAbout(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Messages::tr("About RackAtlas"));
    dialog.resize(620, 520);
    QLabel* licence = plainLabel(
        Messages::tr(
            "Free software under the GNU General Public License, version 3 or later, with no warranty. "
            "Its German and Chinese are model-translated. It carries, and is built with, these works of others:"),
        TextStyle::Body, "muted");
    licence->setWordWrap(true);
    auto* list = new QTextBrowser;
    list->setOpenExternalLinks(true);
    list->setMarkdown(credits());
    setRole(list, "card");
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(Messages::tr("Close"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    layout->setSpacing(12);
    layout->addWidget(plainLabel("RackAtlas " + QCoreApplication::applicationVersion(), TextStyle::Figure));
    layout->addWidget(licence);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace rackatlas
