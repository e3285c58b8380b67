#pragma once

// Edits that must mind the base and the scenarios together. They are pure, and throw InputError to refuse.

#include "core/editing/entries.h"
#include "core/editing/money_edits.h"
#include "core/model/differences.h"

namespace rackatlas {

/// withCurrency() for the base, the scenarios that share its currency, and the ends of sliders. A scenario with a rate
/// of its own keeps its proportion to the base's. Frozen ones stay as they are.
Project withProjectCurrency(const Project& project, Currency currency, double perDollar, TypedAmounts amounts);

/// promoteScenario(), after which the other scenarios' amounts keep their worth even if the currency is another.
Project promotedWithAmounts(const Project& project, const std::string& name, const std::string& formerName);

/// The base with the built-in entries that only `plan` has taken in, under the plan's ids. The base offers them too, so
/// they are what the plan's copies are compared with.
Plan stockedFor(const Plan& plan, Plan base, const Catalog& builtIn);

/// differences(), and after them the hardware that only the plan's catalogue has.
std::vector<Difference> differencesWithEntries(const Plan& base, const Plan& plan);

/// reverted(), with amounts converted between the two plans' currencies, and never two offers in force.
Plan withBaseSide(const Plan& base, const Plan& plan, const Difference& difference);

/// removeEntry() from the base or a scenario. Only plans that would lose the entry count as its users.
Plan withoutEntry(const Project& project, const std::string& scenario, const EntryKey& key);

bool isPinned(const Project& project, ObjectId object, const Field& field);
Project withPinToggled(Project project, ObjectId object, const Field& field);

/// The names of the scenarios that have more lost overrides afterwards, with how many more.
std::vector<std::pair<std::string, std::size_t>> newlyLost(const Project& before, const Project& after);

} // namespace rackatlas
