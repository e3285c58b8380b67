#include "app/commands.h"
#include "app/main_window.h"
#include "app/preferences.h"
#include "widgets/document/shown_month.h"
#include "widgets/theme/words.h"

#include <QApplication>

namespace rackatlas {
namespace {

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

int runWindow(const Request& request)
{
    const std::optional<YearMonth> date = monthOf(request);
    if (!hasDisplay()) {
        if (!request.project.empty())
            planOf(request); // a fault in the file is the more useful message
        throw InputError(
            text(TR("there is no display for the window; for the commands that need none, see rackatlas --help")));
    }
    std::string name = "rackatlas";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QApplication application(count, arguments.data());
    QGuiApplication::setDesktopFileName("org.rackatlas.RackAtlas");
    applyPreferences(qt(request.language), qt(request.units));
    MainWindow window(builtInLibrary());
    window.show();
    if (!request.project.empty() && window.open(QString::fromStdString(request.project), request.scenario))
        ShownMonth::of(window.workspace()).choose(date);
    QMetaObject::invokeMethod(&window, &MainWindow::offerRecovery, Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace rackatlas
