#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;

namespace rackatlas {

class InputTree;

/// A card that says how a figure came about. It answers Workspace::explanationRequested, and floats at the top right of
/// its parent, in no layout.
class ExplanationPanel : public QWidget {
    Q_OBJECT
public:
    explicit ExplanationPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// What the card shows, with the inputs as far as they are unfolded.
    QString plainText() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeHeader();
    void open(ObjectId id, const std::string& key);
    void refresh();
    void display(const Reported& figure);
    void place();

    Workspace& m_workspace;
    ObjectId m_object = planId;
    std::string m_key;
    StepPtr m_step;

    QLabel* m_title;
    QLabel* m_value;
    QLabel* m_owner;
    QLabel* m_formula;
    QLabel* m_note;
    QLabel* m_hint;
    InputTree* m_inputs;
};

} // namespace rackatlas
