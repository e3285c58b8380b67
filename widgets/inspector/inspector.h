#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

#include <set>

class QFrame;
class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace rackatlas {

class ExplanationPanel;
class Form;
class FormShape;
class ResultList;
class ScenarioNote;
struct Selected;

/// The fields, limits and results of what is selected, or of the plan while nothing is. It answers
/// Workspace::fieldRequested.
class Inspector : public QWidget {
    Q_OBJECT
public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);
    ~Inspector() override;

    /// An offer's figures are in no result, so the inspector explains them itself, in a card over this widget.
    void explainOver(QWidget* area) { m_cardArea = area; }

    QSize sizeHint() const override { return {310, 400}; }
    QSize minimumSizeHint() const override { return {290, 100}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addHeading();
    QWidget* makeContent();
    void refresh();
    void showForm(const std::optional<FormShape>& shape);
    void showButtons(const Selected& selected);
    void showOutcome(const Selected& selected);
    void goTo(ObjectId id, const Field* field);
    void explainOffer(ObjectId id, const std::string& key);
    void straighten();
    void openRack();

    Workspace& m_workspace;
    /// The first of the objects shown.
    ObjectId m_object = planId;
    std::set<std::string> m_unfolded;

    QLabel* m_heading;
    QLabel* m_subtitle;
    ScenarioNote* m_scenario;
    QLabel* m_mixed;
    QVBoxLayout* m_formPlace;
    Form* m_form = nullptr;
    QPushButton* m_owner;
    QPushButton* m_fit;
    QPushButton* m_fill;
    QPushButton* m_openRack;
    QPushButton* m_straighten;
    QPushButton* m_cut;
    QFrame* m_rule;
    ResultList* m_route;
    ResultList* m_results;
    QScrollArea* m_area;
    QWidget* m_cardArea = nullptr;
    ExplanationPanel* m_card = nullptr;
};

} // namespace rackatlas
