#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>
class QMenu;
namespace rackatlas {

/// In the window's header: which scenario is shown, and what it changes.
class ScenarioBar : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioBar(Workspace& workspace, QWidget* parent = nullptr);

    /// For the menu bar.
    QMenu* menu();
};

} // namespace rackatlas
