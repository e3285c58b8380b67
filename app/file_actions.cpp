#include "app/file_actions.h"

#include "app/attempt.h"
#include "core/database/files.h"
#include "core/exchange/projects.h"
#include "widgets/dialogs/file_choice.h"
#include "widgets/dialogs/messages.h"
#include "widgets/panels/controls.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QFileDialog>
#include <QMenu>

namespace rackatlas {
namespace {

constexpr int mostRecent = 8;

} // namespace

FileActions::FileActions(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window), m_autosave(document)
{
}

void FileActions::addOpenAndSave(QMenu& menu)
{
    menu.addAction(themedIcon("file-plus"), tr("&New plan"), QKeySequence::New, this, &FileActions::startNew);
    menu.addAction(themedIcon("folder-open"), tr("&Open…"), QKeySequence::Open, this, &FileActions::browse);
    QMenu* recent = menu.addMenu(themedIcon("clock"), tr("Open &recent"));
    const auto listRecent = [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    };
    listRecent();
    connect(this, &FileActions::recentFilesChanged, recent, listRecent, Qt::QueuedConnection);
    QMenu* samples = menu.addMenu(tr("Open e&xample"));
    for (const Example& example : examples())
        samples->addAction(translated(example.title), this,
                           [this, id = example.id] { open(qt(std::string(examplePrefix) + std::string(id))); });

    menu.addSeparator();
    m_save = menu.addAction(themedIcon("save"), tr("&Save"), QKeySequence::Save, this, &FileActions::save);
    m_needPlan = {m_save,
                  menu.addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileActions::saveAs)};
}

void FileActions::addClose(QMenu& menu)
{
    m_needPlan << menu.addAction(tr("&Close plan"), Qt::CTRL | Qt::Key_W, this, &FileActions::closePlan);
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, m_window, &QWidget::close);
}

void FileActions::setPlanOpen(bool open)
{
    for (QAction* action : m_needPlan)
        action->setEnabled(open);
}

void FileActions::startNew()
{
    if (!mayLeave())
        return;
    m_claim.reset();
    m_document.reset({});
    m_savesInPlace = false;
    emit opened();
}

void FileActions::closePlan()
{
    if (!mayLeave())
        return;
    m_claim.reset();
    m_document.reset({});
    emit closed();
}

void FileActions::browse()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a plan"), usualFolder(m_document.path()),
                                                      tr("Plans (*.rackatlas *.json)") + ";;" + tr("All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileActions::open(const QString& name, const std::string& scenario)
{
    const bool isExample = name.toStdString().starts_with(examplePrefix);
    const QString path = isExample ? QString() : QFileInfo(name).absoluteFilePath();
    const QString failure = tr("The plan could not be opened.");
    Project project;
    // A JSON plan is only read, until Save asks where it is to go.
    const std::shared_ptr<FileClaim> claim = suffixOf(path.toStdString()) == ".rackatlas" ? claimOn(path) : nullptr;
    const auto read = [&] { project = openProject(name.toStdString(), m_document.library()); };
    if (!attempt(m_window, failure, read)) {
        if (!isExample && !QFileInfo::exists(path))
            remember(path, false);
        return false;
    }
    const auto replace = [&] {
        if (!isExample && (path == m_document.path() || (claim && claim->wasChanged())))
            read();             // it was saved to while a question was open
        project.plan(scenario); // which throws if there is none
        if (claim)
            claim->noteContents();
        m_claim = claim;
        m_document.reset(std::move(project), path, scenario);
    };
    if ((claim && !mayOpen(*claim)) || !mayLeave() || !attempt(m_window, failure, replace))
        return false;
    m_savesInPlace = claim && !claim->holder();
    if (!isExample)
        remember(path, true);
    emit opened();
    return true;
}

std::shared_ptr<FileClaim> FileActions::claimOn(const QString& path) const
{
    if (m_claim && !m_claim->holder() && QFileInfo(m_claim->path()) == QFileInfo(path))
        return m_claim;
    auto claim = std::make_shared<FileClaim>(path);
    claim->noteContents();
    return claim;
}

bool FileActions::mayOpen(FileClaim& claim)
{
    const std::optional<QString> holder = claim.holder();
    if (!holder)
        return true;
    const int answer =
        askToChoose(m_window, tr("“%1” is open: %2 has it.").arg(QFileInfo(claim.path()).fileName(), *holder),
                    tr("Read-only, you can try anything, and save it under another name. Take it over only if you know "
                       "that they have left it."),
                    {tr("Open &read-only"), tr("&Take it over"), tr("Cancel")});
    if (answer == 1)
        claim.takeOver();
    return answer < 2;
}

void FileActions::offerRecovery()
{
    for (const Leftover& leftover : Leftover::all()) {
        const QString when = QLocale().toString(leftover.savedAt, QLocale::ShortFormat);
        const int answer = askToChoose(
            m_window, tr("Recover the unsaved work on “%1”?").arg(leftover.title),
            leftover.origin.isEmpty() ? tr("RackAtlas ended before it was saved. There is a copy from %1.").arg(when)
                                      : tr("RackAtlas ended before it was saved. There is a copy from %1. %2 stays as "
                                           "it is until you save over it.")
                                            .arg(when, QDir::toNativeSeparators(leftover.origin)),
            {tr("&Recover"), tr("&Discard it"), tr("&Later")});
        if (answer == 1)
            leftover.discard();
        else if (answer == 0 && recover(leftover))
            return;
    }
}

bool FileActions::recover(const Leftover& leftover)
{
    Project project;
    if (!attempt(m_window, tr("The work could not be recovered. Its copy is kept."),
                 [&] { project = openProject(leftover.copy.toStdString(), m_document.library()); }) ||
        !mayLeave())
        return false;
    m_claim.reset();
    m_savesInPlace = false; // the file may be newer than the copy, so Save asks
    m_document.reset(std::move(project), leftover.origin);
    m_document.history().resetClean();
    m_autosave.save();
    if (m_autosave.wait())
        leftover.discard();
    emit opened();
    return true;
}

bool FileActions::mayLeave()
{
    commitTyping(*m_window);
    if (!m_document.isModified())
        return true;
    const UnsavedChoice choice = askAboutUnsaved(m_window, m_document.title());
    return choice == UnsavedChoice::Discard || (choice == UnsavedChoice::Save && save());
}

bool FileActions::save()
{
    commitTyping(*m_window);
    return m_savesInPlace ? saveTo(m_document.path()) : saveAs();
}

bool FileActions::saveAs()
{
    commitTyping(*m_window);
    const QString path = askWhereToWrite(m_window, m_document, tr("Save the plan"),
                                         {tr("RackAtlas project (*.rackatlas)"), tr("JSON plan (*.json)")});
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path)
{
    const std::shared_ptr<FileClaim> claim = claimOn(path);
    const QString name = QFileInfo(path).fileName();
    if (const std::optional<QString> holder = claim->holder(); holder || claim->wasChanged()) {
        const int answer =
            askToChoose(m_window,
                        holder ? tr("“%1” is open: %2 has it.").arg(name, *holder)
                               : tr("“%1” has been changed by someone else since you opened or saved it.").arg(name),
                        tr("If you overwrite it, their changes are lost."),
                        {tr("Save under &another name…"), tr("&Overwrite"), tr("Cancel")});
        if (answer != 1)
            return answer == 0 && saveAs();
        if (holder)
            claim->takeOver();
    }
    if (!attempt(m_window, tr("The plan could not be saved. It is still open, and the file is as it was."),
                 [&] { m_document.saveAs(path); }))
        return false;
    claim->noteContents();
    m_claim = claim;
    m_savesInPlace = true;
    emit m_document.fileChanged();
    remember(path, true);
    emit done(tr("Saved to %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

void FileActions::remember(const QString& path, bool keep)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    if (keep)
        paths.prepend(path);
    setRecentFiles(paths.mid(0, mostRecent));
    emit recentFilesChanged();
}

} // namespace rackatlas
