#pragma once

// Edits of a project's scenarios, as pure functions. They throw InputError for what cannot be done.

#include "core/model/project.h"

namespace rackatlas {

/// The wish itself, or else with the next free number.
std::string freeScenarioName(const Project& project, const std::string& wish);

/// A scenario that starts as a copy of `from`, which may be the base. It is not frozen.
Project addScenario(const Project& project, const std::string& name, const std::string& from = {});

/// Its views follow it.
Project renameScenario(Project project, const std::string& name, const std::string& newName);

/// Its views go with it.
Project removeScenario(Project project, const std::string& name);

/// It takes a whole plan of its own, which no edit moves. `date` is spelt as Frozen::date is.
Project freezeScenario(Project project, const std::string& name, const std::string& date);

/// All that sets it apart from today's base becomes its overrides.
Project unfreezeScenario(Project project, const std::string& name);

/// Its plan becomes the base, and the other scenarios follow that. The former base is kept as a scenario called
/// `formerName`, unless that is empty. The scenario itself goes, unless it is frozen, and its views show the base.
Project promoteScenario(const Project& project, const std::string& name, const std::string& formerName = {});

} // namespace rackatlas
