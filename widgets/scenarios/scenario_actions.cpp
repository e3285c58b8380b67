#include "widgets/scenarios/scenario_actions.h"

#include "core/editing/scenario_edits.h"
#include "core/studies/compared_scenarios.h"
#include "widgets/charts/lettering.h"
#include "widgets/dialogs/messages.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/scenarios/change_marks.h"
#include "widgets/scenarios/scenario_questions.h"

#include <QActionGroup>
#include <QDate>
#include <QMenu>
#include <QTimer>

namespace rackatlas {
namespace {

/// The base's first.
std::vector<std::string> namesOf(const Project& project)
{
    std::vector<std::string> names(project.scenarios.size() + 1);
    std::ranges::transform(project.scenarios, names.begin() + 1, &Scenario::name);
    return names;
}

} // namespace

std::optional<std::size_t> errorsIn(const Document& document, const std::string& scenario)
{
    const std::shared_ptr<const Results> results =
        scenario == document.scenario() && document.isSettled()
            ? document.results()
            : document.scenarioResults()->find(scenario, document.project().plan(scenario));
    if (!results)
        return std::nullopt;
    return static_cast<std::size_t>(std::ranges::count(results->findings, Severity::Error, &Finding::severity));
}

QStringList remarksOn(const Document& document, const std::string& scenario)
{
    const Scenario* own = document.project().find(scenario);
    QStringList remarks;
    const auto count = [&](std::size_t number, const char* one, const char* many) {
        if (number > 0)
            remarks << said(number == 1 ? one : many, countOf(static_cast<double>(number)));
    };
    if (own && own->frozen)
        remarks << said(TR("frozen"));
    count(errorsIn(document, scenario).value_or(0), TR("1 error"), TR("%1 errors"));
    count(own ? own->lost.size() : 0, TR("1 lost change"), TR("%1 lost changes"));
    if (own && !isCompared(document.project(), scenario))
        remarks << said(TR("not compared"));
    return remarks;
}

ScenarioActions::ScenarioActions(Workspace& workspace, QWidget* parent)
    : QObject(parent),
      m_workspace(workspace),
      m_owner(parent),
      m_menu(new QMenu(tr("&Scenario"), parent)),
      m_switcher(new QMenu(parent)),
      m_before(project())
{
    m_menu->setObjectName("scenario:menu");
    m_switcher->setObjectName("scenario:choices");
    addSwitching();
    m_menu->addSeparator();
    addCommands();
    connect(m_switcher, &QMenu::aboutToShow, this, [this] {
        listScenarios(*m_switcher);
        m_switcher->addSeparator();
        m_switcher->addActions(m_commands);
    });

    const Document& document = workspace.document();
    connect(&document, &Document::replaced, this, [this] { m_before = project(); });
    connect(&document, &Document::scenarioChanged, this, &ScenarioActions::updateEnabled);
    connect(&document, &Document::projectChanged, this, &ScenarioActions::updateEnabled);
    connect(&document, &Document::projectChanged, this, &ScenarioActions::reportLosses);
    updateEnabled();
}

QAction* ScenarioActions::add(const char* name, const QString& label, const QKeySequence& keys,
                              const std::function<void()>& act)
{
    QAction* action = m_menu->addAction(label, keys, this, [this, act] {
        commitTyping(*m_owner); // what is half typed belongs to the plan that it was typed in
        act();
    });
    action->setObjectName(QString("scenario-") + name);
    return action;
}

void ScenarioActions::addSwitching()
{
    QMenu* choices = m_menu->addMenu(themedIcon("git-branch"), tr("&Switch to"));
    connect(choices, &QMenu::aboutToShow, this, [this, choices] { listScenarios(*choices); });
    m_needOthers << add("next", tr("Ne&xt scenario"), Qt::CTRL | Qt::Key_PageDown, [this] { step(1); })
                 << add("previous", tr("Pre&vious scenario"), Qt::CTRL | Qt::Key_PageUp, [this] { step(-1); });
    m_needScenario << add("base", tr("Back to the &base"), Qt::ALT | Qt::Key_Home, [this] {
        m_workspace.document().showScenario({});
    }) << add("changes", tr("&Changes from the base"), Qt::CTRL | Qt::Key_J, [this] { emit changesRequested(); });
}

void ScenarioActions::addCommands()
{
    const auto own = [this]() -> const Scenario& { return project().scenario(shownName()); };
    QAction* create =
        add("new", tr("&New scenario…"), Qt::CTRL | Qt::Key_T, [this] { ask(questionToAdd(project(), {})); });
    QAction* copy = add("duplicate", tr("D&uplicate…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                        [this] { ask(questionToAdd(project(), shownName())); });
    QAction* rename =
        add("rename", tr("&Rename and notes…"), Qt::SHIFT | Qt::Key_F2, [this, own] { ask(questionToRename(own())); });
    QAction* remove = add("delete", tr("&Delete…"), {}, [this, own] { ask(questionToDelete(project(), own())); });
    QAction* separator = m_menu->addSeparator();
    m_freeze = add("freeze", {}, {}, [this] { toggleFrozen(); });
    QAction* promote =
        add("promote", tr("&Promote to base…"), {}, [this, own] { ask(questionToPromote(project(), own())); });
    m_compared = add("compared", tr("&Include in comparisons"), {}, [this] { toggleCompared(); });
    m_compared->setCheckable(true);
    for (const auto& [action, icon] : {std::pair{create, "plus"},
                                       {copy, "copy-plus"},
                                       {rename, "pencil"},
                                       {remove, "trash-2"},
                                       {m_freeze, "lock"},
                                       {promote, "arrow-up-to-line"}})
        action->setIcon(themedIcon(icon));
    m_commands = {create, copy, rename, remove, separator, m_freeze, promote, m_compared};
    m_needScenario << copy << rename << remove << promote << m_compared;
}

void ScenarioActions::listScenarios(QMenu& menu)
{
    delete menu.findChild<QActionGroup*>();
    menu.clear();
    menu.setToolTipsVisible(true);
    auto* group = new QActionGroup(&menu);
    for (const std::string& name : namesOf(project())) {
        const QString remarks = remarksOn(m_workspace.document(), name).join(", ");
        // A menu sets what follows a tab in the column of the shortcuts.
        QAction* action =
            group->addAction(withoutMnemonic(scenarioTitle(name)) + (remarks.isEmpty() ? "" : '\t' + remarks));
        action->setCheckable(true);
        action->setChecked(name == shownName());
        const Scenario* own = project().find(name);
        action->setToolTip(own ? plainToolTip(qt(name + "\n\n" + own->notes).trimmed().left(900))
                               : tr("The plan that the scenarios follow"));
        connect(action, &QAction::triggered, this, [this, name] {
            commitTyping(*m_owner);
            if (name.empty() || project().find(name))
                m_workspace.document().showScenario(name);
        });
    }
    menu.addActions(group->actions());
}

void ScenarioActions::step(int by)
{
    const std::vector<std::string> names = namesOf(project());
    const auto at = std::ranges::find(names, shownName()) - names.begin();
    m_workspace.document().showScenario(names[static_cast<std::size_t>(at + by + std::ssize(names)) % names.size()]);
}

void ScenarioActions::ask(ScenarioQuestion question)
{
    showOnce(new ScenarioDialog(m_workspace, std::move(question), m_owner->window()));
}

void ScenarioActions::toggleFrozen()
{
    const std::string name = shownName();
    const std::string today = QDate::currentDate().toString(Qt::ISODate).toStdString();
    if (name.empty()) {
        ask(questionToFreezeBase(project(), today));
        return;
    }
    const bool thaws = isFrozen(m_workspace.document());
    const auto toggled = [&](const Project& now) {
        return thaws ? unfreezeScenario(now, name) : freezeScenario(now, name, today);
    };
    if (m_workspace.editProject(thaws ? tr("Unfreeze scenario") : tr("Freeze scenario"), toggled))
        emit m_workspace.announced(
            (thaws ? tr("“%1” can be edited again. All that sets it apart from today's base is now its own change.")
                   : tr("“%1” is frozen: it takes no edits, and edits of the base no longer move it."))
                .arg(scenarioTitle(name)));
}

void ScenarioActions::toggleCompared()
{
    const bool compared = !isCompared(project(), shownName());
    m_workspace.editProject(compared ? tr("Include in comparisons") : tr("Leave out of comparisons"),
                            [&](const Project& now) { return withCompared(now, shownName(), compared); });
    updateEnabled(); // a refused tick is taken back
}

void ScenarioActions::updateEnabled()
{
    const Scenario* own = project().find(shownName());
    for (QAction* action : m_needOthers)
        action->setEnabled(!project().scenarios.empty());
    for (QAction* action : m_needScenario)
        action->setEnabled(own != nullptr);
    m_compared->setChecked(isCompared(project(), shownName()));
    if (!own)
        m_freeze->setText(tr("&Freeze a copy as approved baseline…"));
    else
        m_freeze->setText(own->frozen ? tr("Un&freeze") : tr("&Freeze as approved baseline"));
}

void ScenarioActions::reportLosses()
{
    const Project before = std::exchange(m_before, project());
    const QString losses = lossesInWords(before, m_before);
    if (losses.isEmpty() || before.base == m_before.base) // as when a dismissal is undone
        return;
    // Later, since the window clears its message when the plan changes, which is still to come. What the edit says of
    // itself meanwhile is kept.
    const auto earlier = std::make_shared<QString>();
    const auto listening =
        connect(&m_workspace, &Workspace::announced, this, [earlier](const QString& words) { *earlier = words; });
    QTimer::singleShot(0, this, [this, losses, earlier, listening] {
        disconnect(listening);
        emit m_workspace.announced((tr("%1 Ctrl+Z takes it back.").arg(losses) + ' ' + *earlier).trimmed());
    });
}

} // namespace rackatlas
