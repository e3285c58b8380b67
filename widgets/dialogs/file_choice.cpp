#include "widgets/dialogs/file_choice.h"

#include "widgets/document/document.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace rackatlas {
namespace {

constexpr auto recentKey = "recentFiles";

/// "Plans (*.json)" gives "json".
QString suffixIn(const QString& filter)
{
    return filter.section("*.", 1).section(')', 0, 0);
}

} // namespace

QStringList recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void setRecentFiles(const QStringList& paths)
{
    QSettings().setValue(recentKey, paths);
}

QString usualFolder(const QString& path)
{
    const QString known = path.isEmpty() ? recentFiles().value(0) : path;
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).absolutePath();
}

QString askWhereToWrite(QWidget* parent, const Document& document, const QString& title, const QStringList& filters,
                        const QString& detail)
{
    static const QRegularExpression unfit(R"([/\\:*?"<>|])");
    QString stem = document.path().isEmpty() ? document.title().replace(unfit, "-").left(80)
                                             : QFileInfo(document.path()).completeBaseName();
    if (!detail.isEmpty())
        stem += " - " + detail.left(60).replace(unfit, "-");
    // The folder of the last file that was written for this document.
    static std::pair<QString, QString> last;
    const bool knowsFolder = last.first == document.path() && QFileInfo(last.second).isDir();
    QFileDialog dialog(parent, title, knowsFolder ? last.second : usualFolder(document.path()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixIn(filters.front()));
    dialog.selectFile(stem + '.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixIn(filter)); });
    while (dialog.exec() == QDialog::Accepted) {
        // A name such as "plan v1.2" looks as if it had its suffix.
        QString path = dialog.selectedFiles().value(0);
        last = {document.path(), QFileInfo(path).absolutePath()};
        if (std::ranges::any_of(filters, [&](const QString& filter) {
                return path.endsWith('.' + suffixIn(filter), Qt::CaseInsensitive);
            }))
            return path;
        path += '.' + dialog.defaultSuffix();
        if (!QFileInfo::exists(path))
            return path;
        dialog.selectFile(path); // so that the dialog asks before replacing it
    }
    return {};
}

} // namespace rackatlas
