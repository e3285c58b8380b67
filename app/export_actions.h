#pragma once

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace rackatlas {

class Workspace;
struct DataTableName;

/// The File menu's exports: the report, the workbook, tables and the map.
class ExportActions : public QObject {
    Q_OBJECT
public:
    ExportActions(Workspace& workspace, QMenu& menu);

    /// They need an open plan.
    const QList<QAction*>& actions() const { return m_actions; }
    QAction* reportAction() const { return m_actions.front(); }

private:
    void exportReport();
    void exportWorkbook();
    void exportTable(const DataTableName& name);
    void exportMap();
    /// Empty if the planner cancels.
    QString askWhere(const QString& title, const QStringList& filters, const QString& detail = {});
    void announce(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
    QList<QAction*> m_actions;
};

} // namespace rackatlas
