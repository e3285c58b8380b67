#pragma once

#include "core/exchange/workbook/workbook.h"

#include <QObject>

#include <thread>

class QProgressDialog;
class QWidget;

namespace rackatlas {

/// Dated today, and in the language of the window.
WorkbookOptions workbookOptions(const QString& title, const std::string& scenario);

/// Writes one workbook on a thread of its own, and then deletes itself. If that takes long, a dialog offers to cancel.
class WorkbookExport : public QObject {
    Q_OBJECT
public:
    WorkbookExport(QWidget* window, Plan plan, WorkbookOptions options, const QString& path);

signals:
    void written();

private:
    void finish(bool isWritten, const QString& failure);

    QWidget* m_window;
    QProgressDialog* m_progress;
    std::jthread m_thread;
};

} // namespace rackatlas
