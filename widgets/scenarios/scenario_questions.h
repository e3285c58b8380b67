#pragma once

// What the Scenario menu asks before it acts. The empty name is the base's.

#include "widgets/scenarios/scenario_dialog.h"

namespace rackatlas {

ScenarioQuestion questionToAdd(const Project& project, const std::string& from);
ScenarioQuestion questionToRename(const Scenario& scenario);
ScenarioQuestion questionToDelete(const Project& project, const Scenario& scenario);
ScenarioQuestion questionToPromote(const Project& project, const Scenario& scenario);

/// The base itself is never frozen, so it gets a frozen copy.
ScenarioQuestion questionToFreezeBase(const Project& project, const std::string& date);

/// Such as "“Four halls” loses 2 changes, whose objects are no longer in the base." Empty if none does.
QString lossesInWords(const Project& before, const Project& after);

} // namespace rackatlas
