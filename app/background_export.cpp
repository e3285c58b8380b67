#include "app/background_export.h"

#include "core/database/files.h"
#include "widgets/dialogs/messages.h"
#include "widgets/theme/words.h"

#include <QProgressDialog>

namespace rackatlas {

BackgroundExport::BackgroundExport(QWidget* window, const Words& words, const QString& path, Maker make)
    : QObject(window),
      m_window(window),
      m_failure(words.failure),
      m_progress(new QProgressDialog(words.meanwhile, tr("Cancel"), 0, 0, window))
{
    m_progress->setWindowTitle(words.title);
    m_progress->setMinimumDuration(700);
    m_progress->setValue(0);
    connect(m_progress, &QProgressDialog::canceled, this, [this] { m_thread.request_stop(); });
    m_thread = std::jthread([this, make = std::move(make), file = path.toStdString()](const std::stop_token& stop) {
        bool isWritten = false;
        const QString cause = failureOf([&] {
            const std::optional<std::string> bytes = make(stop);
            isWritten = bytes && !stop.stop_requested();
            if (isWritten)
                replaceFile(file, *bytes);
        });
        QMetaObject::invokeMethod(this, [this, isWritten, cause] { finish(isWritten, cause); });
    });
}

void BackgroundExport::finish(bool isWritten, const QString& cause)
{
    delete m_progress;
    if (!cause.isEmpty())
        showError(m_window, m_failure, cause);
    else if (isWritten)
        emit written();
    deleteLater();
}

} // namespace rackatlas
