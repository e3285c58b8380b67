#pragma once

#include "widgets/charts/ledger.h"
#include "widgets/document/workspace.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace rackatlas {

class InputTree;

/// A card that says how a figure came about. It answers Workspace::explanationRequested, and floats at the top right of
/// its parent, in no layout.
class ExplanationPanel : public QWidget {
    Q_OBJECT
public:
    explicit ExplanationPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// A page's own card, which explains only what it is given, and makes way for the window's.
    static ExplanationPanel* ownedBy(QWidget* page, Workspace& workspace, const QString& name);

    /// From here on it explains only what explainGiven() hands it.
    void ignoreRequests();
    /// The first of some figures that are in no result, such as those of racks that are only asked about.
    void explainGiven(const QString& owner, std::vector<Reported> figures);
    /// Newer values of the same figures, for a card that is open.
    void updateGiven(const QString& owner, std::vector<Reported> figures);
    /// Likewise for a figure of a ledger. Null stands for one that has gone.
    void explainGiven(const Ledger::Entry& entry);
    void updateGiven(const Ledger::Entry* entry);
    /// Off for figures whose inputs are not in the plan yet, and so have no field to go to.
    void offerFields(bool on);

    /// What the card shows, with the inputs as far as they are unfolded.
    QString plainText() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeHeader();
    void open(ObjectId id, const std::string& key);
    void refresh();
    void display(const Reported& figure);
    void showOtherSide(const Reported& own, const std::vector<Reported>& figures);
    void place();

    Workspace& m_workspace;
    ObjectId m_object = planId;
    std::string m_key;
    /// The figure is the strip's, and follows the month shown.
    bool m_inMonth = false;
    /// The key of the other side, where the figure is one side of a limit.
    std::string m_otherKey;
    std::vector<Reported> m_given;
    StepPtr m_step;
    /// It gets the focus back, where the card explains what it is given.
    QPointer<QWidget> m_asker;

    QLabel* m_title;
    QLabel* m_value;
    QLabel* m_owner;
    QLabel* m_formula;
    QLabel* m_note;
    QLabel* m_hint;
    QPushButton* m_other;
    InputTree* m_inputs;
};

} // namespace rackatlas
