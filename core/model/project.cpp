#include "core/model/project.h"

#include "core/model/validation.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace rackatlas {
namespace {

/// What `checked` holds is not checked again.
void checkScenario(const Plan& checked, const Plan& plan, const Scenario& scenario)
{
    try {
        checkEdit(checked, plan);
    } catch (const InputError& error) {
        throw error.at("scenarios/" + escapedName(scenario.name));
    }
}

template <typename T>
void checkFields(const T& object, const std::string& path)
{
    std::string_view key;
    try {
        for (const Field& field : T::schema().fields) {
            key = field.key;
            field.check(field.get(&object));
        }
        key = {};
        if (T::schema().checkWhole)
            T::schema().checkWhole(&object);
    } catch (const InputError& error) {
        const std::string place = joinedPath(path, key);
        throw place.empty() ? error : error.at(place);
    }
}

void checkCount(const char* key, std::size_t count, std::size_t most)
{
    if (count > most)
        throw InputError(text(TR("there are more than the limit of %1"), countOf(static_cast<double>(most)))).at(key);
}

void checkBackdrop(const Backdrop& backdrop)
{
    checkCount("floor_plans", backdrop.floorPlans.size(), mostFloorPlans);
    checkCount("landmarks", backdrop.landmarks.size(), mostLandmarks);
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < backdrop.floorPlans.size(); ++index) {
        const Shared<FloorPlan>& plan = backdrop.floorPlans[index];
        const std::string path = "floor_plans/" + std::to_string(index);
        checkFields(*plan, path);
        if (backdrop.floorPlanOf(plan->hall) != &plan)
            throw InputError(text(TR("its hall has a floor plan already"))).at(path);
        bytes += plan->picture.size();
    }
    if (bytes > longestFloorPlans)
        throw InputError(text(TR("the floor plans take more than %1 MB in all"), countOf(longestFloorPlans / 1e6)));
    for (std::size_t index = 0; index < backdrop.landmarks.size(); ++index)
        checkFields(backdrop.landmarks[index], "landmarks/" + std::to_string(index));
}

} // namespace

const Scenario* Project::find(std::string_view name) const
{
    const auto found = std::ranges::find(scenarios, name, &Scenario::name);
    return found == scenarios.end() ? nullptr : &*found;
}

const Scenario& Project::scenario(std::string_view name) const
{
    if (const Scenario* found = find(name))
        return *found;
    std::vector<std::string> names(scenarios.size());
    std::ranges::transform(scenarios, names.begin(), &Scenario::name);
    throw unknown(TR("scenario"), name, names);
}

Scenario& Project::scenario(std::string_view name)
{
    return scenarios[static_cast<std::size_t>(&std::as_const(*this).scenario(name) - scenarios.data())];
}

Plan Project::plan(std::string_view name) const
{
    if (name.empty())
        return base;
    const Scenario& own = scenario(name);
    if (!own.frozen)
        return resolve(base, own.overlay);
    Plan plan = own.frozen->plan;
    plan.lastId = base.lastId;
    return plan;
}

Project Project::with(Plan edited, std::string_view name) const
{
    Project result = *this;
    const std::uint32_t lastId = std::max(base.lastId, edited.lastId);
    if (!name.empty()) {
        Scenario& own = result.scenario(name);
        if (own.frozen)
            throw InputError(
                text(TR("the scenario \"%1\" is frozen; duplicate it or unfreeze it to change it"), excerpt(name)));
        own.overlay = diff(base, edited);
        own.overlay.lastId = 0; // the base counts ids for the whole project
        result.base.lastId = lastId;
        return result;
    }
    result.base = std::move(edited);
    result.base.lastId = lastId;
    const Plan checked{.catalog = {.weatherFiles = base.catalog.weatherFiles}};
    for (Scenario& own : result.scenarios) {
        if (own.frozen)
            continue;
        followRenamedClusters(own.overlay, base, result.base);
        rebaseEntries(own.overlay, result.base);
        std::ranges::move(takeLost(own.overlay, base, result.base), std::back_inserter(own.lost));
        // A scenario that no longer fits its base would be saved, and the file would then not open.
        checkScenario(checked, resolve(result.base, own.overlay), own);
    }
    return result;
}

Project Project::withAll(const std::function<Plan(const Plan&)>& edit) const
{
    Project result = *this;
    result.base = edit(base);
    checkPlan(result.base);
    for (const Scenario& own : scenarios)
        if (!own.frozen)
            result = result.with(edit(plan(own.name)), own.name);
    checkScenarios(result);
    return result;
}

Project Project::withScenario(const std::string& name, Plan edited) const
{
    Site::schema().fields.front().check(name);
    if (find(name))
        throw InputError(text(TR("the name \"%1\" is used twice"), excerpt(name)));
    Project result = *this;
    result.scenarios.push_back({name});
    return result.with(std::move(edited), name);
}

Project Project::tidied() const
{
    Project result = *this;
    std::vector<Plan> plans{base};
    for (const Scenario& own : scenarios)
        if (plans.push_back(plan(own.name)); !own.frozen)
            result = result.with(plans.back(), own.name);
    for (View& view : result.views)
        if (view.subject != planId && !locate(plan(view.scenario), view.subject))
            view.subject = planId;
    std::erase_if(result.pins, [&](const Pin& pin) {
        return std::ranges::none_of(plans, [&](const Plan& one) {
            const Trail trail = locate(one, pin.object);
            return trail && trail.last().schema->field(pin.key);
        });
    });
    Backdrop kept = *backdrop;
    const auto hasNoHall = [&](const Shared<FloorPlan>& drawing) {
        return std::ranges::none_of(plans, [&](const Plan& one) {
            const Trail trail = locate(one, drawing->hall);
            return trail && trail.last().schema == &Hall::schema();
        });
    };
    if (std::erase_if(kept.floorPlans, hasNoHall) > 0)
        result.backdrop = std::move(kept);
    return result;
}

void checkDate(const std::string& date)
{
    const auto isDigit = [&](std::size_t at) { return date[at] >= '0' && date[at] <= '9'; };
    const std::optional<YearMonth> start = YearMonth::parse(date.substr(0, 7));
    const bool spelt = start && date.size() == 10 && date[7] == '-' && isDigit(8) && isDigit(9);
    if (!spelt || !(std::chrono::year(start->year) / start->month / std::stoi(date.substr(8))).ok())
        throw InputError(text(TR("it must be a date such as 2027-03-09")));
}

void checkScenarios(const Project& project)
{
    for (const Scenario& scenario : project.scenarios)
        checkScenario({}, project.plan(scenario.name), scenario);
}

void checkPresentation(const Project& project)
{
    checkCount("views", project.views.size(), mostViews);
    checkCount("pins", project.pins.size(), mostPins);
    checkFields(project.cover, "cover");
    checkBackdrop(*project.backdrop);
    for (std::size_t index = 0; index < project.pins.size(); ++index)
        checkFields(project.pins[index], "pins/" + std::to_string(index));
    std::string path;
    try {
        for (const Scenario& scenario : project.scenarios) {
            path = "scenarios/" + escapedName(scenario.name) + "/notes";
            notesField().check(scenario.notes);
        }
        for (std::size_t index = 0; index < project.views.size(); ++index) {
            path = "views/" + std::to_string(index);
            checkFields(project.views[index], {});
            if (const std::string& name = project.views[index].scenario; !name.empty())
                project.scenario(name);
        }
    } catch (const InputError& error) {
        throw error.at(path);
    }
}

} // namespace rackatlas
