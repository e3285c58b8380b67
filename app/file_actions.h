#pragma once

#include "app/autosave.h"
#include "app/file_claim.h"
#include "widgets/document/document.h"

class QAction;
class QMenu;
class QWidget;

namespace rackatlas {

/// The File menu: new, open, recent files, save and close. Nothing here loses work without asking.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(Document& document, QWidget* window);

    void addOpenAndSave(QMenu& menu);
    void addClose(QMenu& menu);
    void setPlanOpen(bool open);
    QAction* saveAction() const { return m_save; }

    void startNew();
    void browse();

    /// A file's path or "example:NAME". If it cannot be opened, a message says why and the open plan stays.
    bool open(const QString& name, const std::string& scenario = {});

    /// Offers the work that a window left unsaved when it died, if there is any.
    void offerRecovery();
    Autosave& autosave() { return m_autosave; }
    /// Someone else has the file open.
    bool isReadOnly() const { return m_claim && m_claim->holder(); }

    /// Offers to save unsaved work. False if the planner would rather stay.
    bool mayLeave();

signals:
    void opened();
    void closed();
    void recentFilesChanged();
    /// For the status bar.
    void done(const QString& message);

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// The window's own if it has one for that path.
    std::shared_ptr<FileClaim> claimOn(const QString& path) const;
    bool mayOpen(FileClaim& claim);
    bool recover(const Leftover& leftover);
    void closePlan();
    void remember(const QString& path, bool keep);

    Document& m_document;
    QWidget* m_window;
    Autosave m_autosave;
    /// Null while the plan has no file.
    std::shared_ptr<FileClaim> m_claim;
    QList<QAction*> m_needPlan;
    QAction* m_save = nullptr;
    /// A JSON plan may be written by hand, with shorthand that saving would spell out, so Save asks before replacing
    /// it.
    bool m_savesInPlace = false;
};

} // namespace rackatlas
