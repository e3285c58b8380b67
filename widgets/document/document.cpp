#include "widgets/document/document.h"

#include "core/editing/weather_files.h"
#include "core/exchange/projects.h"
#include "core/model/validation.h"
#include "widgets/theme/words.h"

#include <QFileInfo>

#include <utility>

namespace rackatlas {

/// Undo and redo go to the scenario that was edited, so that what they do is seen.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& description, Project after, std::string scenarioAfter)
        : QUndoCommand(description),
          m_document(document),
          m_before(document.m_project),
          m_after(std::move(after)),
          m_scenarioBefore(document.m_scenario),
          m_scenarioAfter(std::move(scenarioAfter))
    {
    }

    void undo() override { m_document.show(m_before, m_scenarioBefore); }
    void redo() override { m_document.show(m_after, m_scenarioAfter); }

private:
    Document& m_document;
    Project m_before;
    Project m_after;
    std::string m_scenarioBefore;
    std::string m_scenarioAfter;
};

Document::Document(const Library& library, QObject* parent)
    : QObject(parent), m_library(library), m_results(evaluate({}))
{
    connect(&m_evaluator, &BackgroundEvaluator::finished, this, &Document::receive);
    connect(&m_evaluator, &BackgroundEvaluator::failed, this, &Document::failed);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document()
{
    m_history.disconnect(this); // it reports itself clean as it goes
}

void Document::reset(Project project, const QString& path, const std::string& scenario)
{
    m_plan = project.plan(scenario);
    m_project = std::move(project);
    m_scenario = scenario;
    m_path = path;
    m_preview.reset();
    m_results = evaluate({});
    m_before.reset();
    m_scenarioResults = std::make_shared<ScenarioResults>();
    m_firstRequest = m_requested = m_evaluator.request(m_plan);
    setUiCurrency(m_plan);
    m_history.clear();
    emit replaced();
    emit scenarioChanged();
    emit projectChanged();
    emit planChanged();
    emit resultsChanged();
    emit fileChanged();
}

void Document::apply(const QString& description, Plan plan)
{
    try {
        checkEdit(m_plan, plan);
        if (plan != m_plan)
            m_history.push(
                new Change(*this, description, withEdit(m_project, std::move(plan), m_scenario), m_scenario));
    } catch (const InputError&) {
        cancelPreview();
        throw;
    }
    cancelPreview();
}

void Document::applyToProject(const QString& description, Project project, const std::optional<std::string>& scenario)
{
    checkPresentation(project);
    const std::string next = scenario.value_or(project.find(m_scenario) ? m_scenario : std::string());
    if (project == m_project) {
        showScenario(next);
        return;
    }
    checkEdit(m_plan, project.plan(next));
    m_history.push(new Change(*this, description, std::move(project), next));
}

void Document::showScenario(const std::string& name)
{
    if (name == m_scenario)
        return;
    m_plan = m_project.plan(name);
    m_scenario = name;
    m_preview.reset();
    m_beforePreview.reset();
    m_before = name.empty() ? nullptr : m_scenarioResults->find({}, m_project.base);
    emit scenarioChanged();
    publish();
}

void Document::preview(Plan plan)
{
    if (!m_preview)
        m_beforePreview = std::exchange(m_before, m_results);
    m_preview = std::move(plan);
    publish();
}

void Document::cancelPreview()
{
    if (!m_preview)
        return;
    m_preview.reset();
    m_before = std::move(m_beforePreview);
    publish();
}

void Document::reword()
{
    // What is written from results is kept for as long as they are the same object.
    m_scenarioResults = std::make_shared<ScenarioResults>();
    m_results = std::make_shared<const Results>(*m_results);
    m_before.reset();
    emit projectChanged();
    publish();
    emit resultsChanged();
}

void Document::show(Project project, const std::string& scenario)
{
    if (!m_preview)
        m_before = m_results;
    m_preview.reset();
    m_beforePreview.reset();
    m_project = std::move(project);
    m_plan = m_project.plan(scenario);
    m_scenarioResults->keepOnly(m_project);
    if (std::exchange(m_scenario, scenario) != scenario) {
        m_before.reset();
        emit scenarioChanged();
    }
    emit projectChanged();
    publish();
}

void Document::publish()
{
    setUiCurrency(plan());
    const auto known = m_preview ? nullptr : m_scenarioResults->find(m_scenario, m_plan);
    if (known) {
        m_firstRequest = m_answered = m_requested = m_evaluator.withdraw();
        m_results = withLostOverrides(known, m_project.find(m_scenario));
    } else {
        m_requested = m_evaluator.request(plan());
    }
    emit planChanged();
    if (known)
        emit resultsChanged();
}

void Document::receive(quint64 number, const std::shared_ptr<const Results>& results)
{
    if (number < m_firstRequest)
        return;
    m_answered = number;
    if (isSettled() && !m_preview)
        m_scenarioResults->keep(m_scenario, results);
    m_results = withLostOverrides(results, m_project.find(m_scenario));
    emit resultsChanged();
}

QString Document::title() const
{
    if (!m_plan.name.empty())
        return QString::fromStdString(m_plan.name);
    return m_path.isEmpty() ? tr("Untitled plan") : QFileInfo(m_path).completeBaseName();
}

void Document::saveAs(const QString& path)
{
    saveProject(m_project, path.toStdString());
    m_path = path;
    m_history.setClean();
    emit fileChanged();
}

} // namespace rackatlas
