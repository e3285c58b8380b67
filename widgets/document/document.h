#pragma once

#include "core/editing/edits.h"
#include "core/evaluation/scenario_results.h"
#include "widgets/document/background_evaluator.h"

#include <QUndoStack>

namespace rackatlas {

/// The open project, its undo history and its results. Every edit comes through apply().
class Document : public QObject {
    Q_OBJECT
public:
    /// The library must outlive the document.
    explicit Document(const Library& library, QObject* parent = nullptr);
    ~Document() override;

    /// Starts over with another project. `path` is where it saves to, or empty. Throws InputError, and changes nothing,
    /// if it has no such scenario.
    void reset(Project project, const QString& path = {}, const std::string& scenario = {});

    const Library& library() const { return m_library; }
    const Project& project() const { return m_project; }
    /// The one that is shown and edited; empty for the base. Like the selection, it is not in the project.
    const std::string& scenario() const { return m_scenario; }
    /// If its results are known, they show at once. Throws InputError if there is no such scenario.
    void showScenario(const std::string& name);
    /// The results of every scenario, which other threads may hold on to. Those of the one shown are kept there too.
    const std::shared_ptr<ScenarioResults>& scenarioResults() const { return m_scenarioResults; }

    /// What is to be shown: during a drag, its preview.
    const Plan& plan() const { return m_preview ? *m_preview : m_plan; }
    /// What edits start from.
    const Plan& committed() const { return m_plan; }

    /// One undo step, or none if nothing changed. Throws InputError, and changes nothing, if the plan is not valid.
    void apply(const QString& description, Plan plan);

    /// Likewise for an edit of the scenarios, the views, the pins or the cover. Afterwards it shows `scenario`, and
    /// without one that which it shows now, or the base if that has gone.
    void applyToProject(const QString& description, Project project, const std::optional<std::string>& scenario = {});

    /// Shows a plan, with its figures, until it is applied or cancelled.
    void preview(Plan plan);
    void cancelPreview();
    bool isPreviewing() const { return m_preview.has_value(); }

    /// Has all that shows the plan or its figures written again, as after a change of units.
    void reword();

    QUndoStack& history() { return m_history; }

    /// Never null. They carry their own plan, which may be a moment behind plan(): an object may have no result yet.
    const std::shared_ptr<const Results>& results() const { return m_results; }
    /// Those from before the last edit, undo or running drag; null if there was none.
    const std::shared_ptr<const Results>& resultsBefore() const { return m_before; }
    /// Whether results() are those of plan(). After an evaluation that failed() they are not, until one succeeds.
    bool isSettled() const { return m_answered == m_requested; }

    const QString& path() const { return m_path; }
    /// The plan's name, or else the file's.
    QString title() const;
    bool isModified() const { return !m_history.isClean(); }

    /// Throws InputError, and leaves the file as it was, if that fails.
    void saveAs(const QString& path);

signals:
    /// After reset(), and before the planChanged() that goes with it.
    void replaced();
    /// Another is shown. It comes before the planChanged() that goes with it.
    void scenarioChanged();
    /// After any edit, undo or reset, but no preview.
    void projectChanged();
    void planChanged();
    void resultsChanged();
    /// The path changed, or whether there is unsaved work.
    void fileChanged();
    void failed(const QString& message);

private:
    class Change;

    void show(Project project, const std::string& scenario);
    void publish();
    void receive(quint64 number, const std::shared_ptr<const Results>& results);

    const Library& m_library;
    Project m_project;
    std::string m_scenario;
    Plan m_plan;
    std::optional<Plan> m_preview;
    QString m_path;
    QUndoStack m_history;

    std::shared_ptr<ScenarioResults> m_scenarioResults = std::make_shared<ScenarioResults>();
    BackgroundEvaluator m_evaluator;
    quint64 m_firstRequest = 0;
    quint64 m_requested = 0;
    quint64 m_answered = 0;
    std::shared_ptr<const Results> m_results;
    std::shared_ptr<const Results> m_before;
    std::shared_ptr<const Results> m_beforePreview;
};

} // namespace rackatlas
