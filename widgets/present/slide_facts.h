#pragma once

// The slow half of a slide. It makes no words, which depend on the currency that is shown, so any thread may do it.

#include "core/evaluation/stages.h"
#include "core/studies/comparison.h"
#include "core/studies/placement/proposal.h"
#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/network_focus.h"
#include "widgets/coverage/demand_briefing.h"

namespace rackatlas {

struct AirLayer;

/// A plan that is no scenario yet.
struct TriedPlan {
    /// That from which it starts.
    std::string scenario;
    std::shared_ptr<const Results> results;
};

struct SlideFacts {
    View view;
    std::shared_ptr<const Backdrop> backdrop;
    /// Of the full build-out.
    std::shared_ptr<const Results> whole;
    /// As of the view's month, where the plan has dates and the page knows months.
    std::shared_ptr<const Results> results;
    Stages stages;
    /// The id of the chart that is wanted.
    std::string chart;
    /// Of a chart of one scenario: its index among the compared plans. Else zero.
    std::size_t plan = 0;

    // Only the study that the chart needs is there.
    std::vector<FabricCase> fabrics;
    std::vector<std::shared_ptr<const JobResult>> splits;
    std::optional<Comparisons> costs;
    std::optional<Risk> risk;
    std::optional<Comparison> comparison;
    std::optional<DemandStudy> demand;
    std::optional<Proposal> proposal;
    std::vector<FrontierPoint> frontier;
    std::shared_ptr<const AirLayer> air;

    NetworkFocus networkFocus() const;
    /// Whether it shows a map of who is served in place of a chart.
    bool showsPlacementMap() const;
};

/// A tried plan stands in for its scenario. Null if it is stopped.
std::shared_ptr<const SlideFacts> factsOf(const Project& project, const View& view, ScenarioResults& cache,
                                          const Library& library, std::span<const TriedPlan> tried = {},
                                          const std::stop_token& stop = {});

} // namespace rackatlas
