#pragma once

class QDialog;
class QMenuBar;
class QWidget;

namespace rackatlas {

/// Every key of the menus, and those of the map, the timeline and the slides, which no menu has.
QDialog* makeShortcutSheet(const QMenuBar& menus, QWidget* window);

} // namespace rackatlas
