#pragma once

#include <QStringList>

class QWidget;

namespace rackatlas {

class Document;

/// The latest first.
QStringList recentFiles();
void setRecentFiles(const QStringList& paths);

/// That of a file, or without one of the latest.
QString usualFolder(const QString& path);

/// A path with the suffix of one of the filters, such as "PDF (*.pdf)"; empty if the dialog is cancelled. It proposes
/// the document's name, and after it `detail`.
QString askWhereToWrite(QWidget* parent, const Document& document, const QString& title, const QStringList& filters,
                        const QString& detail = {});

} // namespace rackatlas
