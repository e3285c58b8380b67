#include "app/status_line.h"

#include "app/workbench.h"
#include "widgets/canvas/canvas.h"
#include "widgets/theme/style.h"

namespace rackatlas {

StatusLine::StatusLine(Workspace& workspace, Workbench& workbench) : m_workbench(workbench)
{
    setObjectName("status");
    setTextFormat(Qt::PlainText);
    setFont(fontFor(TextStyle::Small));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(6));

    connect(&m_timer, &QTimer::timeout, this, &StatusLine::showHint);
    connect(&workbench.canvas(), &Canvas::hintChanged, this, &StatusLine::showHint);
    connect(&workbench.canvas(), &Canvas::toolChanged, this, &StatusLine::endMessage);
    connect(&workbench, &Workbench::pageChanged, this, &StatusLine::endMessage);
    connect(&workspace.document(), &Document::planChanged, this, &StatusLine::endMessage);
    connect(&workspace, &Workspace::entryChanged, this, &StatusLine::endMessage);
    connect(&workspace, &Workspace::refused, this, [this](const QString& message) { say(message, "caution"); });
    connect(&workspace, &Workspace::announced, this, [this](const QString& message) { say(message); });
}

void StatusLine::say(const QString& message, const char* role)
{
    m_timer.start();
    setText(message);
    setRole(this, role);
}

void StatusLine::showHint()
{
    if (m_timer.isActive())
        return;
    setText(m_workbench.hint());
    setRole(this, "muted");
}

void StatusLine::endMessage()
{
    m_timer.stop();
    showHint();
}

} // namespace rackatlas
