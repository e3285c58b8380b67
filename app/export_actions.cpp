#include "app/export_actions.h"

#include "app/attempt.h"
#include "app/workbook_export.h"
#include "core/exchange/geo_writer.h"
#include "widgets/dialogs/file_choice.h"
#include "widgets/dialogs/messages.h"
#include "widgets/document/workspace.h"
#include "widgets/panels/controls.h"
#include "widgets/report/data_tables.h"
#include "widgets/report/report_dialog.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QDir>
#include <QMenu>

namespace rackatlas {

ExportActions::ExportActions(Workspace& workspace, QMenu& menu)
    : QObject(menu.parentWidget()->window()), m_workspace(workspace), m_window(menu.parentWidget()->window())
{
    QAction* report =
        menu.addAction(themedIcon("file-down"), tr("&Export report…"), this, &ExportActions::exportReport);
    report->setObjectName("export_report");
    // On X11 a text field takes Ctrl+E for itself.
    report->setShortcuts({Qt::CTRL | Qt::Key_E, Qt::CTRL | Qt::Key_P});
    QAction* workbook = menu.addAction(tr("Export work&book…"), this, &ExportActions::exportWorkbook);
    workbook->setObjectName("export_workbook");
    QMenu* tables = menu.addMenu(themedIcon("table"), tr("Export a &table as CSV"));
    for (const DataTableName& name : dataTableNames())
        tables->addAction(translated(name.label) + "…", this, [this, &name] { exportTable(name); })
            ->setObjectName(QString("export_table:") + name.key);
    QAction* map =
        menu.addAction(themedIcon("globe"), tr("Export the &map for a GIS…"), this, &ExportActions::exportMap);
    map->setObjectName("export_map");
    m_actions = {report, workbook, tables->menuAction(), map};
}

QString ExportActions::askWhere(const QString& title, const QStringList& filters, const QString& detail)
{
    commitTyping(*m_window);
    return askWhereToWrite(m_window, m_workspace.document(), title, filters, detail);
}

void ExportActions::announce(const QString& path)
{
    emit m_workspace.announced(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
}

void ExportActions::exportReport()
{
    commitTyping(*m_window);
    auto* dialog = new ReportDialog(m_workspace, m_window);
    connect(dialog, &ReportDialog::exported, this, &ExportActions::announce);
    showOnce(dialog);
}

void ExportActions::exportWorkbook()
{
    const QString path = askWhere(tr("Export a workbook"), {tr("Excel workbook (*.xlsx)")});
    if (path.isEmpty())
        return;
    const Document& document = m_workspace.document();
    const auto* task = new WorkbookExport(m_window, document.committed(),
                                          workbookOptions(document.title(), document.scenario()), path);
    connect(task, &WorkbookExport::written, this, [this, path] { announce(path); });
}

void ExportActions::exportTable(const DataTableName& name)
{
    const QString title = tr("Export a table");
    const QString path = askWhere(title, {tr("CSV (*.csv)")}, translated(name.label));
    if (path.isEmpty())
        return;
    const auto make = [table = name.table, source = sourceOnScreen(m_workspace)](const std::stop_token& stop) {
        return csvOf(dataTableOf(table, source, stop));
    };
    const auto* task = new BackgroundExport(
        m_window, {title, tr("Writing the table…"), tr("The table could not be written.")}, path, make);
    connect(task, &BackgroundExport::written, this, [this, path] { announce(path); });
}

void ExportActions::exportMap()
{
    const QString path = askWhere(tr("Export the map"), {tr("GeoJSON (*.geojson)"), tr("KML (*.kml)")});
    if (!path.isEmpty() && attempt(m_window, tr("The map could not be exported."),
                                   [&] { exportGeo(m_workspace.document().committed(), path.toStdString()); }))
        announce(path);
}

} // namespace rackatlas
