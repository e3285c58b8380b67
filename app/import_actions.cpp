#include "app/import_actions.h"

#include "core/database/files.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/dialogs/messages.h"
#include "widgets/document/workspace.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr auto folderKey = "importFolder";

} // namespace

ImportActions::ImportActions(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    const auto add = [this](const char* name, const char* icon, const QString& label, const QKeySequence& keys,
                            const std::function<void()>& deed) {
        QAction* action = m_actions.emplace_back(new QAction(themedIcon(icon), label, this));
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, deed);
    };
    add("import_file", "table", tr("&Import a list or a GIS file…"), Qt::CTRL | Qt::Key_I, [this] { browse({}); });
    add("import_cells", "clipboard-paste", tr("&Paste cells from a spreadsheet…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
        [this] { pasteCells(); });
    add("import_reference", "map-pin", tr("Import re&ference points…"), {}, [this] { browse(ImportKind::Reference); });
}

bool ImportActions::takes(const QString& path)
{
    return std::ranges::count(tableSuffixes(), suffixOf(path.toStdString())) > 0 ||
           suffixOf(path.toStdString()) == ".xls";
}

void ImportActions::browse(std::optional<ImportKind> kind)
{
    QStringList patterns;
    for (const std::string& suffix : tableSuffixes())
        patterns << '*' + qt(suffix);
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Import a list or a GIS file"), QSettings().value(folderKey).toString(),
        tr("Lists and GIS files (%1)").arg(patterns.join(' ')) + ";;" + tr("All files (*)"));
    if (!path.isEmpty())
        importFile(path, kind);
}

void ImportActions::importFile(const QString& path, std::optional<ImportKind> kind)
{
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    ImportDialog& dialog =
        preview(QFileInfo(path).fileName(), [name = path.toStdString()] { return openTables(name); });
    if (kind)
        dialog.importAs(*kind);
}

void ImportActions::pasteCells()
{
    preview(tr("pasted cells"), [cells = QGuiApplication::clipboard()->text().toStdString()] {
        std::vector<SourceTable> tables{tableFromText(cells)};
        if (tables.front().rows.size() < 2)
            throw InputError(text(TR("the clipboard holds no cells. Copy some rows, with their headings, first")));
        return tables;
    });
}

ImportDialog& ImportActions::preview(const QString& name, std::function<std::vector<SourceTable>()> read)
{
    auto* dialog = new ImportDialog(m_workspace, name, std::move(read), m_window);
    connect(dialog, &ImportDialog::imported, this,
            [this](const QString& summary, const std::vector<ObjectId>& objects) {
                if (objects.size() == 1)
                    m_workspace.select(objects);
                if (!objects.empty())
                    emit m_workspace.revealRequested(objects.size() == 1 ? objects.front() : planId);
                emit m_workspace.announced(summary);
            });
    showOnce(dialog);
    return *dialog;
}

} // namespace rackatlas
