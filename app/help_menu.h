#pragma once

class QMenu;

namespace rackatlas {

class MainWindow;
class Workbench;

void addHelp(QMenu& menu, MainWindow& window, Workbench& workbench);

} // namespace rackatlas
