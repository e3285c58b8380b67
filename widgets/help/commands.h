#pragma once

#include <QAction>
#include <QPointer>

class QMenuBar;

namespace rackatlas {

/// An entry of the menus.
struct MenuCommand {
    QPointer<QAction> action;
    /// Without access keys.
    QString name;
    /// The menus that lead to it, the outermost first.
    QStringList path;
    /// Its keys as the user knows them, or empty.
    QString keys;
    /// It and all the menus on the way.
    bool enabled = true;
};

/// In the order of the menus, and each once. Menus that fill themselves as they open are asked to.
std::vector<MenuCommand> commandsIn(const QMenuBar& bar);

} // namespace rackatlas
