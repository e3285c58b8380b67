#include "app/help_menu.h"

#include "app/main_window.h"
#include "app/workbench.h"
#include "widgets/dialogs/messages.h"
#include "widgets/help/command_search.h"
#include "widgets/help/manual.h"
#include "widgets/help/shortcut_sheet.h"
#include "widgets/theme/style.h"

#include <QMenu>

namespace rackatlas {
namespace {

/// That which explains the page on screen.
QString pageFor(const Workbench& workbench)
{
    static const QMap<QString, QString> pages{{"page:3d", "space.md"},
                                              {"page:energy", "guide.md#the-energy-page"},
                                              {"page:network", "network-guide.md"},
                                              {"page:costs", "costs-guide.md"},
                                              {"page:placement", "placing.md"},
                                              {"page:compare", "comparing.md"},
                                              {"page:hardware", "guide.md#hardware"}};
    for (const QAction* action : workbench.pageActions())
        if (workbench.isVisible() && action->isChecked() && pages.contains(action->objectName()))
            return "docs/" + pages[action->objectName()];
    return "docs/guide.md";
}

void showManual(MainWindow& window, const QString& page)
{
    auto* manual = window.findChild<Manual*>();
    (manual ? manual : new Manual(&window))->openAt(page);
}

} // namespace

void addHelp(QMenu& menu, MainWindow& window, Workbench& workbench)
{
    menu.addAction(themedIcon("circle-help"), MainWindow::tr("&Manual"), Qt::Key_F1, &window,
                   [&] { showManual(window, pageFor(workbench)); });
    menu.addAction(MainWindow::tr("&Tutorials"), &window, [&] { showManual(window, "docs/tutorials.md"); });
    menu.addAction(themedIcon("search"), MainWindow::tr("Find a &command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, &window,
                   [&] {
                       showOnce(new CommandSearch(*window.menuBar(),
                                                  workbench.isVisible() ? &window.workspace() : nullptr, &window));
                   });
    menu.addAction(MainWindow::tr("&Keyboard shortcuts"), Qt::CTRL | Qt::Key_Slash, &window,
                   [&] { showOnce(makeShortcutSheet(*window.menuBar(), &window)); });
    for (QAction* action : menu.actions()) // so that they work in the table and in the other windows of ours
        action->setShortcutContext(Qt::ApplicationShortcut);
    menu.addSeparator();
    menu.addAction(themedIcon("info"), MainWindow::tr("&About RackAtlas"), &window, [&] { showAbout(&window); });
}

} // namespace rackatlas
