#pragma once

#include "widgets/document/workspace.h"

class QAction;
class QMenu;

namespace rackatlas {

struct ScenarioQuestion;

/// What can be done to the scenario that is shown. The menu bar and the switcher share them. It also tells the status
/// bar when an edit of the base costs a scenario its overrides.
class ScenarioActions : public QObject {
    Q_OBJECT
public:
    ScenarioActions(Workspace& workspace, QWidget* parent);

    /// For the menu bar.
    QMenu* menu() const { return m_menu; }
    /// The base and every scenario, and under them the commands.
    QMenu* switcherMenu() const { return m_switcher; }

signals:
    void changesRequested();

private:
    const Project& project() const { return m_workspace.document().project(); }
    const std::string& shownName() const { return m_workspace.document().scenario(); }
    QAction* add(const char* name, const QString& label, const QKeySequence& keys, const std::function<void()>& act);
    void addSwitching();
    void addCommands();
    void listScenarios(QMenu& menu);
    void step(int by);
    void ask(ScenarioQuestion question);
    void toggleFrozen();
    void toggleCompared();
    void updateEnabled();
    void reportLosses();

    Workspace& m_workspace;
    QWidget* m_owner;
    QMenu* m_menu;
    QMenu* m_switcher;
    QList<QAction*> m_commands;
    QList<QAction*> m_needOthers;
    QList<QAction*> m_needScenario;
    QAction* m_freeze = nullptr;
    QAction* m_compared = nullptr;
    /// As it was before the last edit.
    Project m_before;
};

/// Such as "frozen", "2 errors" and "1 lost change". Errors are told only where the results are known.
QStringList remarksOn(const Document& document, const std::string& scenario);

/// None while the results of that plan are not known.
std::optional<std::size_t> errorsIn(const Document& document, const std::string& scenario);

} // namespace rackatlas
