#include "app/workbook_export.h"

#include "core/database/files.h"
#include "core/evaluation/evaluator.h"
#include "widgets/dialogs/messages.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QDate>
#include <QProgressDialog>

namespace rackatlas {

WorkbookOptions workbookOptions(const QString& title, const std::string& scenario)
{
    return {title.toStdString(), scenario, QDate::currentDate().toString(Qt::ISODate).toStdString(),
            QCoreApplication::applicationVersion().toStdString(), uiLanguage()};
}

WorkbookExport::WorkbookExport(QWidget* window, Plan plan, WorkbookOptions options, const QString& path)
    : QObject(window),
      m_window(window),
      m_progress(new QProgressDialog(tr("Writing the workbook…"), tr("Cancel"), 0, 0, window))
{
    m_progress->setWindowTitle(tr("Export a workbook"));
    m_progress->setMinimumDuration(700);
    m_progress->setValue(0);
    connect(m_progress, &QProgressDialog::canceled, this, [this] { m_thread.request_stop(); });
    m_thread = std::jthread([this, plan = std::move(plan), options = std::move(options),
                             file = path.toStdString()](const std::stop_token& stop) {
        bool isWritten = false;
        QString failure;
        try {
            const std::optional<std::string> bytes = workbookOf(*evaluate(plan), options, stop);
            isWritten = bytes && !stop.stop_requested();
            if (isWritten)
                replaceFile(file, *bytes);
        } catch (const InputError& error) {
            failure = shown(error.message());
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this, [this, isWritten, failure] { finish(isWritten, failure); });
    });
}

void WorkbookExport::finish(bool isWritten, const QString& failure)
{
    delete m_progress;
    if (!failure.isEmpty())
        showError(m_window, tr("The workbook could not be written."), failure);
    else if (isWritten)
        emit written();
    deleteLater();
}

} // namespace rackatlas
