#pragma once

#include "core/exchange/import/table.h"
#include "core/exchange/import/targets.h"

#include <QObject>

#include <functional>

class QAction;
class QWidget;

namespace rackatlas {

class ImportDialog;
class Workspace;

/// Lists and GIS files, coming in from a file or the clipboard.
class ImportActions : public QObject {
    Q_OBJECT
public:
    ImportActions(Workspace& workspace, QWidget* window);

    /// They need an open plan.
    const QList<QAction*>& actions() const { return m_actions; }

    /// By its suffix.
    static bool takes(const QString& path);

    void importFile(const QString& path, std::optional<ImportKind> kind = {});
    void pasteCells();

private:
    void browse(std::optional<ImportKind> kind);
    ImportDialog& preview(const QString& name, std::function<std::vector<SourceTable>()> read);

    Workspace& m_workspace;
    QWidget* m_window;
    QList<QAction*> m_actions;
};

} // namespace rackatlas
