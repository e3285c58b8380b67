#include "widgets/scenarios/scenario_questions.h"

#include "core/editing/project_edits.h"
#include "core/editing/scenario_edits.h"
#include "widgets/charts/lettering.h"
#include "widgets/scenarios/change_marks.h"

#include <algorithm>

namespace rackatlas {
namespace {

std::string titleOf(const std::string& name)
{
    return scenarioTitle(name).toStdString();
}

std::string freeName(const Project& project, const QString& wish)
{
    return freeScenarioName(project, wish.toStdString());
}

Project withNotes(Project project, const ScenarioAnswer& answer)
{
    project.scenario(answer.name).notes = answer.notes;
    return project;
}

QString promotionInWords(const Project& project, const Scenario& scenario)
{
    QStringList words{said(TR("The plan of “%1” becomes the base."), titleOf(scenario.name))};
    words << said(scenario.frozen ? TR("The frozen scenario stays, as the record of what was approved.")
                                  : TR("The scenario itself goes, and any saved views of it show the base."));
    if (std::ranges::any_of(project.scenarios, [&](const Scenario& other) { return &other != &scenario; }))
        words << said(TR("The other scenarios keep their own changes and follow the new base in all else, unless they "
                         "are frozen."));
    try {
        if (const QString losses = lossesInWords(project, promotedWithAmounts(project, scenario.name, {}));
            !losses.isEmpty())
            return words.join(' ') + "\n\n" + losses;
    } catch (const InputError&) {
        return words.join(' '); // the dialog gives the reason
    }
    return words.join(' ');
}

} // namespace

ScenarioQuestion questionToAdd(const Project& project, const std::string& from)
{
    const bool copies = !from.empty();
    return {
        .title = said(copies ? TR("Duplicate scenario") : TR("New scenario")),
        .explanation = copies ? said(TR("It starts as a copy of “%1”, and can be edited."), titleOf(from))
                              : said(TR("It starts as the base. What you change in it stays in it, and all else "
                                        "goes on following the base.")),
        .button = said(TR("Create")),
        .name = freeName(project, copies ? said(TR("%1 copy"), from) : said(TR("Scenario 1"))),
        .notes = copies ? project.scenario(from).notes : std::string(),
        .edit = [from](const Project& now,
                       const ScenarioAnswer& answer) { return withNotes(addScenario(now, answer.name, from), answer); },
        .showsNamed = true};
}

ScenarioQuestion questionToRename(const Scenario& scenario)
{
    return {.title = said(TR("Rename scenario")),
            .explanation = said(TR("Its saved views follow it to the new name.")),
            .button = said(TR("OK")),
            .name = scenario.name,
            .notes = scenario.notes,
            .edit =
                [name = scenario.name](const Project& now, const ScenarioAnswer& answer) {
                    return withNotes(renameScenario(now, name, answer.name), answer);
                },
            .showsNamed = true};
}

ScenarioQuestion questionToDelete(const Project& project, const Scenario& scenario)
{
    QStringList words{scenario.frozen ? said(TR("“%1”, the baseline approved on %2, will be deleted."),
                                             titleOf(scenario.name), dayInWords(scenario.frozen->date).toStdString())
                                      : said(TR("“%1” and its changes will be deleted."), titleOf(scenario.name))};
    const auto views = std::ranges::count(project.views, scenario.name, &View::scenario);
    if (views == 0)
        words << said(TR("No saved view shows it."));
    else
        words << said(views == 1 ? TR("1 saved view goes with it.") : TR("%1 saved views go with it."),
                      countOf(static_cast<double>(views)));
    words << said(TR("The base stays as it is."));
    return {.title = said(TR("Delete scenario")),
            .explanation = words.join(' '),
            .button = said(TR("Delete")),
            .edit = [name = scenario.name](const Project& now, const ScenarioAnswer&) {
                return removeScenario(now, name);
            }};
}

ScenarioQuestion questionToPromote(const Project& project, const Scenario& scenario)
{
    return {.title = said(TR("Promote to base")),
            .explanation = promotionInWords(project, scenario),
            .button = said(TR("Promote")),
            .name = freeName(project, said(TR("Former base"))),
            .tick = said(TR("&Keep the former base as a scenario")),
            .edit = [name = scenario.name](const Project& now, const ScenarioAnswer& answer) {
                return promotedWithAmounts(now, name, answer.name);
            }};
}

ScenarioQuestion questionToFreezeBase(const Project& project, const std::string& date)
{
    return {.title = said(TR("Freeze a copy of the base")),
            .explanation = said(TR("The base as it is now is kept as an approved baseline, which later edits do not "
                                   "move. You go on editing the base.")),
            .button = said(TR("Freeze")),
            .name = freeName(project, said(TR("Approved"))),
            .notes = std::string(),
            .edit = [date](const Project& now, const ScenarioAnswer& answer) {
                return withNotes(freezeScenario(addScenario(now, answer.name), answer.name, date), answer);
            }};
}

QString lossesInWords(const Project& before, const Project& after)
{
    const auto losers = newlyLost(before, after);
    if (losers.empty())
        return {};
    const auto& [name, count] = losers.front();
    if (losers.size() > 1)
        return said(TR("%1 scenarios, “%2” among them, lose changes whose objects are no longer in the base."),
                    countOf(static_cast<double>(losers.size())), titleOf(name));
    return said(count == 1 ? TR("“%1” loses a change whose object is no longer in the base.")
                           : TR("“%1” loses %2 changes whose objects are no longer in the base."),
                titleOf(name), countOf(static_cast<double>(count)));
}

} // namespace rackatlas
