#pragma once

#include "widgets/document/workspace.h"
#include "widgets/fit/fit_worker.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace rackatlas {

class ExplanationPanel;
class FigureLabel;
class FitTable;
class MissingRatings;

/// "Will it fit?": whether a hall takes so many more racks, and what the works would cost. It stays open beside the
/// main window, and follows the plan.
class FitWindow : public QDialog {
    Q_OBJECT
public:
    explicit FitWindow(Workspace& workspace, QWidget* parent = nullptr);

    /// For the hall that is or holds the object, or else the likeliest one. The rack type is the workspace's.
    void openFor(ObjectId object, std::optional<int> count = {});

    /// Whether what it shows answers what is chosen, in the plan as it is.
    bool isSettled() const { return !m_question || (m_answer && m_answer->question == *m_question); }

private:
    QLayout* makeQuestion();
    QWidget* makeAnswer();
    QLayout* makeButtons();
    void follow();
    void listHalls(ObjectId wanted);
    ObjectId chosenHall() const;
    void ask();
    void display(const std::shared_ptr<const FitAnswer>& answer);
    void showWords(const QString& verdict, const char* role, const QString& today, const QString& works);
    void enableButtons();
    void addHall();
    void addRacks(bool withWorks);

    Workspace& m_workspace;
    FitWorker m_worker;
    /// None while there is no hall to ask about.
    std::optional<FitQuestion> m_question;
    std::shared_ptr<const FitAnswer> m_answer;

    QComboBox* m_hall;
    QSpinBox* m_count;
    QLabel* m_verdict;
    QLabel* m_today;
    FigureLabel* m_works;
    QLabel* m_caveats;
    QLabel* m_note;
    QLabel* m_busy;
    MissingRatings* m_ratings;
    FitTable* m_table;
    QPushButton* m_addHall;
    QPushButton* m_copy;
    QPushButton* m_addRacks;
    QPushButton* m_addAll;
    ExplanationPanel* m_explanation;
};

} // namespace rackatlas
