#pragma once

#include "core/editing/library.h"
#include "core/exchange/json.h"
#include "core/exchange/weather_paths.h"
#include "core/model/project.h"

namespace rackatlas {

/// Adds the scenario that `json` describes by "remove", "set" and "add". Its paths use the base plan's names, or those
/// of what it adds. Throws InputError with the place and the cause.
/// `readWhole` reads the plan that a frozen scenario holds.
Project withScenarioFrom(const Json& json, const Project& project, const Library& library, WeatherPaths& weather,
                         const std::function<Plan(const Json&)>& readWhole);

} // namespace rackatlas
