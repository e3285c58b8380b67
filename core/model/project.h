#pragma once

#include "core/model/overlay.h"

namespace rackatlas {

struct Scenario {
    std::string name;
    Overlay overlay;

    bool operator==(const Scenario&) const = default;
};

/// What a file holds. Wherever a scenario is named, the empty name means the base.
struct Project {
    Plan base;
    std::vector<Scenario> scenarios;

    bool operator==(const Project&) const = default;

    /// Throws InputError, with the nearest name, if there is no such scenario.
    Plan plan(std::string_view scenario = {}) const;

    /// The project after an edit of that plan.
    Project with(Plan edited, std::string_view scenario = {}) const;

    /// With one more scenario, whose plan is `edited`. Throws InputError if the name is taken.
    Project withScenario(const std::string& name, Plan edited) const;

    /// The same plans, with overlays that say nothing of objects that have left the base.
    Project tidied() const;
};

/// checkPlan() for every scenario.
void checkScenarios(const Project& project);

} // namespace rackatlas
