#pragma once

#include "widgets/document/workspace.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace rackatlas {

struct ScenarioAnswer {
    /// Empty if none was asked for, or it was declined.
    std::string name;
    std::string notes;
};

struct ScenarioQuestion {
    /// It names the undo step too.
    QString title;
    QString explanation;
    QString button;
    /// What the boxes start with. Those without are left out.
    std::optional<std::string> name;
    std::optional<std::string> notes;
    /// The label of a tick that may decline the name.
    QString tick;
    /// Throws InputError while the answer cannot be used.
    std::function<Project(const Project&, const ScenarioAnswer&)> edit;
    /// Whether the scenario with the answer's name is shown afterwards, and not the base.
    bool showsNamed = false;
};

/// Asks what an edit of the scenarios needs, says in place why an answer will not do, and makes one undo step.
class ScenarioDialog : public QDialog {
    Q_OBJECT
public:
    ScenarioDialog(Workspace& workspace, ScenarioQuestion question, QWidget* parent);

    void accept() override;

private:
    /// Throws InputError while the answer cannot be used.
    Project edited(const Project& project) const;
    ScenarioAnswer answer() const;
    bool wantsName() const;
    void check();

    Workspace& m_workspace;
    ScenarioQuestion m_question;
    QCheckBox* m_tick;
    QLineEdit* m_name;
    QPlainTextEdit* m_notes;
    QLabel* m_refusal;
    QPushButton* m_accept;
};

} // namespace rackatlas
