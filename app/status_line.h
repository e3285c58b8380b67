#pragma once

#include <QLabel>
#include <QTimer>

namespace rackatlas {

class Workbench;
class Workspace;

/// The hint for the tool or the page, or for a few seconds a message in its place.
class StatusLine : public QLabel {
    Q_OBJECT
public:
    StatusLine(Workspace& workspace, Workbench& workbench);

    /// `role` is that of the style sheet, such as "caution".
    void say(const QString& message, const char* role = "");
    void showHint();

private:
    void endMessage();

    const Workbench& m_workbench;
    /// Runs while a message stands.
    QTimer m_timer;
};

} // namespace rackatlas
