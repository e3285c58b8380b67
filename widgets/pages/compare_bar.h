#pragma once

#include "widgets/document/workspace.h"

#include <QFrame>

class QComboBox;
class QProgressBar;
class QPushButton;

namespace rackatlas {

/// Between which plans the bridges go, by their scenarios' names.
struct BridgeChoice {
    std::string from;
    /// None for each of the others.
    std::optional<std::string> to;
};

/// The top of the Compare page: which scenarios are compared, and the ends of the bridge.
class CompareBar : public QFrame {
    Q_OBJECT
public:
    enum class Work : std::uint8_t { None, Running, Stopped };

    explicit CompareBar(Workspace& workspace, QWidget* parent = nullptr);

    /// Follows the project, and forgets an end of the bridge that is no longer compared.
    void display();
    void showWork(Work work);

    const BridgeChoice& bridge() const { return m_bridge; }
    void forgetBridge() { m_bridge = {}; }

signals:
    void bridgeChosen();
    /// To stop the work that runs, or to start again that which was stopped.
    void workToggled();

private:
    void fillMenu();
    void setCompared(const std::string& name, bool compared);

    Workspace& m_workspace;
    BridgeChoice m_bridge;
    QPushButton* m_scenarios;
    QWidget* m_ends;
    QComboBox* m_from;
    QComboBox* m_to;
    QProgressBar* m_progress;
    QPushButton* m_stop;
};

} // namespace rackatlas
