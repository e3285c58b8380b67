#pragma once

// Scenarios side by side.

#include "core/evaluation/scenario_results.h"
#include "core/model/differences.h"

#include <stop_token>

namespace rackatlas {

/// With the base.
inline constexpr std::size_t mostCompared = 5;

struct ComparedPlan {
    /// Empty for the base.
    std::string scenario;
    /// The day on which it was frozen; else empty.
    std::string frozenOn;
    std::string notes;
    std::shared_ptr<const Results> results;
    /// From the first plan.
    std::vector<Difference> differences;
    /// Of the full build-out, whatever the month. A plan with errors is never the best in anything.
    int errors = 0;
    int unknowns = 0;
    /// Turns its amounts into the first plan's currency, at the two plans' rates to the dollar.
    double toCommon = 1;

    /// Its scenario's, or the base's.
    Text name() const { return scenario.empty() ? text(baseName) : text("%1", scenario); }
    /// Used before the horizon, not discounted.
    Duration gpuHours() const;
    /// Its results of the full build-out.
    const Results& whole() const { return results->inFull(); }
};

/// One figure of every plan.
struct ComparedFigure {
    Text label;
    /// The fleet or a job, and the figure's key there; see Results::explainable().
    ObjectId object = planId;
    std::string_view key;
    Measure measure = Measure::Number;
    /// Without a step in a plan that lacks the object.
    std::vector<AnyTerm> terms;
    /// In SI units and the first plan's currency.
    std::vector<std::optional<double>> values;
    /// None if neither more nor less is better, if it is a total of plans that deliver other GPU-hours, or if no one
    /// plan without errors leads the others of that kind by enough to show in three digits.
    std::optional<std::size_t> best;
    /// That plan, or those that tie for the lead while another is behind.
    std::vector<std::size_t> leaders;
};

struct Comparison {
    /// The base first.
    std::vector<ComparedPlan> plans;
    /// Those that have a value in some plan.
    std::vector<ComparedFigure> figures;

    /// Null if no plan has it.
    const ComparedFigure* figure(std::string_view key, ObjectId object = planId) const;
    /// The plan whose GPU-hours cost the least over the horizon.
    std::optional<std::size_t> winner() const;
};

/// The figure that decides the winner.
inline constexpr std::string_view decidingKey = "levelized_cost_per_gpu_hour";

/// The base and the first scenarios that are marked as compared. `wanted` is among them whether it is marked or not.
std::vector<std::string> comparedIn(const Project& project, const std::string& wanted = {});

/// Any thread may call it. None if it is stopped. Throws InputError for an unknown name.
std::optional<Comparison> compare(const Project& project, const std::vector<std::string>& scenarios,
                                  ScenarioResults& cache, std::optional<YearMonth> date = {},
                                  const std::stop_token& stop = {});

/// Of plans whose results are at hand, such as a what-if's. It fills in all but their names, notes and results.
Comparison compare(std::vector<ComparedPlan> plans);

} // namespace rackatlas
