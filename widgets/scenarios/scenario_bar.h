#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace rackatlas {

class ChangesList;
class ScenarioActions;

/// In the window's header: which scenario is shown, and what it changes.
class ScenarioBar : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioBar(Workspace& workspace, QWidget* parent = nullptr);

    /// For the menu bar.
    QMenu* menu();

private:
    class Switcher;

    void refresh();
    void openChanges();

    Workspace& m_workspace;
    ScenarioActions* m_actions;
    Switcher* m_switcher;
    QPushButton* m_changes;
    /// Made when it is first opened.
    ChangesList* m_list = nullptr;
};

} // namespace rackatlas
