#pragma once

#include <QObject>

#include <functional>
#include <optional>
#include <thread>

class QProgressDialog;
class QWidget;

namespace rackatlas {

/// Writes one file on a thread of its own, and then deletes itself. If that takes long, a dialog offers to cancel.
class BackgroundExport : public QObject {
    Q_OBJECT
public:
    struct Words {
        QString title;
        QString meanwhile;
        QString failure;
    };

    /// Gives the file's bytes, or none if it is stopped.
    using Maker = std::function<std::optional<std::string>(const std::stop_token&)>;

    BackgroundExport(QWidget* window, const Words& words, const QString& path, Maker make);

signals:
    void written();

private:
    void finish(bool isWritten, const QString& cause);

    QWidget* m_window;
    QString m_failure;
    QProgressDialog* m_progress;
    std::jthread m_thread;
};

} // namespace rackatlas
