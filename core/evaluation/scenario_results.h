#pragma once

#include "core/evaluation/evaluator.h"
#include "core/model/project.h"

#include <map>
#include <mutex>

namespace rackatlas {

/// The code of the findings that withLostOverrides() adds. Their object is the plan.
inline constexpr std::string_view lostOverrideCode = "lost-override";

/// The results of a scenario's plan, with a finding for each override that it has lost and no other such finding.
/// Null stands for the base.
std::shared_ptr<const Results> withLostOverrides(std::shared_ptr<const Results> results, const Scenario* scenario);

/// Keeps the last results of the base and of each scenario. Any thread may use it.
class ScenarioResults {
public:
    /// Of the full build-out. It evaluates the plan if it must, one at a time. Throws InputError for an unknown name.
    std::shared_ptr<const Results> of(const Project& project, const std::string& scenario);

    /// Null unless those that are kept are of this plan. It never waits for an evaluation.
    std::shared_ptr<const Results> find(const std::string& scenario, const Plan& plan) const;

    void keep(const std::string& scenario, std::shared_ptr<const Results> results);

    /// Drops those of scenarios that the project no longer has.
    void keepOnly(const Project& project);

private:
    mutable std::mutex m_keptMutex;
    std::map<std::string, std::shared_ptr<const Results>> m_kept;
    std::mutex m_evaluatorMutex;
    Evaluator m_evaluator;
};

} // namespace rackatlas
