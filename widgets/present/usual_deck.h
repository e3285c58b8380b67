#pragma once

#include "core/evaluation/scenario_results.h"

#include <QString>

namespace rackatlas {

/// The slides of a project that has saved no views. Each has something to show. `base` are the base's results.
std::vector<View> usualDeck(const Project& project, const Results& base, const QString& title);

/// The project's own views, or else the usual ones, for which it may have to evaluate the base.
std::vector<View> deckOf(const Project& project, ScenarioResults& cache, const QString& title);

} // namespace rackatlas
