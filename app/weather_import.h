#pragma once

#include "widgets/document/workspace.h"

class QAction;
class QWidget;

namespace rackatlas {

/// "Import weather file…": gives an EPW file's year to the selected sites, or to the one in view, in one undo step.
class WeatherImport : public QObject {
    Q_OBJECT
public:
    WeatherImport(Workspace& workspace, QWidget* window);

    QAction* action() const { return m_action; }

    /// If the file cannot be used, a message says why and the plan stays as it is.
    void importFile(const QString& path);

private:
    void browse();
    bool requireSite();
    /// Empty if the planner, asked which, cancels.
    std::vector<ObjectId> sitesFor(const WeatherFile& file);

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_action;
};

} // namespace rackatlas
