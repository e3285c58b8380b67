#pragma once

#include "core/model/backdrop.h"
#include "core/model/overlay.h"
#include "core/model/presentation.h"

namespace rackatlas {

/// What the base is called beside the scenarios. No edit gives a scenario this name.
inline constexpr const char* baseName = TR("Base");

/// A scenario's plan as it was approved.
struct Frozen {
    /// "2027-03-09"
    std::string date;
    /// Its `lastId` is zero, since the base counts ids for the whole project.
    Plan plan;

    bool operator==(const Frozen&) const = default;
};

struct Scenario {
    std::string name;
    /// Empty while it is frozen.
    Overlay overlay;
    std::string notes;
    /// Whether the Compare page, reports and slides set it beside the base.
    bool compared = true;
    std::optional<Frozen> frozen;
    /// They stay until they are dismissed.
    std::vector<LostOverride> lost;

    bool operator==(const Scenario&) const = default;
};

/// What a file holds. Wherever a scenario is named, the empty name means the base.
struct Project {
    Plan base;
    std::vector<Scenario> scenarios;
    std::vector<View> views;
    std::vector<Pin> pins;
    Cover cover;
    Shared<Backdrop> backdrop = Backdrop();

    bool operator==(const Project&) const = default;

    /// Null if there is none, and for the base.
    const Scenario* find(std::string_view name) const;

    // These throw InputError, with the nearest name, if there is no such scenario.
    const Scenario& scenario(std::string_view name) const;
    Scenario& scenario(std::string_view name);
    Plan plan(std::string_view name = {}) const;

    /// The project after an edit of that plan. Throws InputError if the plan is frozen, or if it is the base and a
    /// scenario would no longer be valid.
    Project with(Plan edited, std::string_view name = {}) const;

    /// After the same edit of the base and of each scenario that is not frozen. The edit must add no object.
    Project withAll(const std::function<Plan(const Plan&)>& edit) const;

    /// With one more scenario, whose plan is `edited`. Throws InputError if the name is taken.
    Project withScenario(const std::string& name, Plan edited) const;

    /// The same plans, without what is said of objects that no longer exist.
    Project tidied() const;
};

/// Throws InputError unless it is a day of the calendar, spelt as Frozen::date is.
void checkDate(const std::string& date);

/// checkPlan() for every scenario.
void checkScenarios(const Project& project);

/// Throws InputError, with the place, unless the views, pins, cover, backdrop and scenarios' notes are valid.
void checkPresentation(const Project& project);

} // namespace rackatlas
