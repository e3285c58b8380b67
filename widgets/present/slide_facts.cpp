#include "widgets/present/slide_facts.h"

#include "core/evaluation/month_results.h"
#include "widgets/placement/placement_briefing.h"
#include "widgets/present/view_parts.h"
#include "widgets/scene3d/view_picture.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool startsWithAny(std::string_view id, std::initializer_list<std::string_view> stems)
{
    return std::ranges::any_of(stems, [id](std::string_view stem) { return id.starts_with(stem); });
}

void studyNetwork(SlideFacts& facts)
{
    const NetworkFocus focus = facts.networkFocus();
    if (facts.chart == "topologies" && focus.fabric && focus.fabric->mainStock())
        facts.fabrics = studyFabrics(focus.site, focus.fabric->owner, focus.jobOnFabric());
    if (facts.chart == "splits" && focus.spansSites())
        facts.splits = studySplits(focus.job);
}

void studyCosts(SlideFacts& facts, const std::stop_token& stop)
{
    const ObjectId scope = facts.view.subject;
    const CostFocus focus(*facts.whole, scope);
    if (!focus.hasCosts())
        return;
    if (startsWithAny(facts.chart, {"options", "own_dates", "cumulative_cash", "cost_by_utilization", "offer"}))
        facts.costs = compareCosts(*facts.whole, scope, stop);
    if (startsWithAny(facts.chart, {"histogram:", "tornado:"}))
        facts.risk = studyRisk(*facts.whole, {scope, usualSamplesFor(focus.subject.sites.size())}, stop);
}

void studyScenarios(SlideFacts& facts, const Project& project, ScenarioResults& cache, std::span<const TriedPlan> tried,
                    const std::stop_token& stop)
{
    const View& view = facts.view;
    const std::optional<YearMonth> month = facts.results->whole ? view.month : std::nullopt;
    std::vector<std::string> names = comparedIn(project, view.scenario);
    facts.chart = chartIdOf(view, names);
    if (isOfOneScenario(view))
        facts.plan = static_cast<std::size_t>(std::ranges::find(names, view.scenario) - names.begin());
    facts.comparison = compare(project, names, cache, month, stop);
    if (!facts.comparison || tried.empty())
        return;
    std::vector<ComparedPlan> plans = std::move(facts.comparison->plans);
    for (ComparedPlan& plan : plans)
        if (const auto one = std::ranges::find(tried, plan.scenario, &TriedPlan::scenario); one != tried.end())
            plan.results = month ? resultsAt(one->results, *month) : one->results;
    facts.comparison = compare(std::move(plans));
}

void studyPlacement(SlideFacts& facts, const Library& library, const std::stop_token& stop)
{
    const std::optional<PlacementPart> part = placementPartOf(facts.chart);
    if (!part)
        facts.demand = studyDemand(facts.results, demandPartOf(facts.chart).value_or(DemandPart::Coverage), stop);
    if (!part || !canBeAsked(*part, *facts.whole))
        return;
    if (part == PlacementPart::Proposal)
        facts.proposal = briefProposal(facts.whole, library, stop);
    else
        facts.frontier = frontierOf(facts.whole, library, [&stop](const auto&) { return !stop.stop_requested(); });
}

bool knowsMonths(const View& view)
{
    if (view.page != ViewPage::Placement)
        return view.page != ViewPage::Costs;
    return !placementPartOf(view.part) &&
           demandPartOf(view.part).value_or(DemandPart::Coverage) == DemandPart::Coverage;
}

} // namespace

bool SlideFacts::showsPlacementMap() const
{
    return (proposal && chart == placement_chart::map) || (demand && chart == demand_chart::map);
}

NetworkFocus SlideFacts::networkFocus() const
{
    const bool isCluster = !results->siteAround(view.subject);
    return {*results, view.subject, {.fabric = isCluster ? view.subject : planId, .job = view.subject}};
}

std::shared_ptr<const SlideFacts> factsOf(const Project& project, const View& view, ScenarioResults& cache,
                                          const Library& library, std::span<const TriedPlan> tried,
                                          const std::stop_token& stop)
{
    SlideFacts facts{.view = view, .backdrop = project.backdrop.pointer(), .chart = view.part};
    const auto own = std::ranges::find(tried, view.scenario, &TriedPlan::scenario);
    facts.results = facts.whole = own == tried.end() ? cache.of(project, view.scenario) : own->results;
    if (view.month && knowsMonths(view) && facts.whole->assumptions->terms.calendar.start()) {
        facts.results =
            resultsAt(facts.whole, *view.month, view.page == ViewPage::Network ? WithJobs::Yes : WithJobs::No);
        facts.stages = Stages(*facts.whole, *view.month);
    }
    if (view.page == ViewPage::Map || view.page == ViewPage::Space)
        facts.air = airIn(view, *facts.whole, &facts.stages, stop);
    else if (view.page == ViewPage::Network)
        studyNetwork(facts);
    else if (view.page == ViewPage::Costs)
        studyCosts(facts, stop);
    else if (view.page == ViewPage::Placement)
        studyPlacement(facts, library, stop);
    else if (view.page == ViewPage::Compare)
        studyScenarios(facts, project, cache, tried, stop);
    return stop.stop_requested() ? nullptr : std::make_shared<const SlideFacts>(std::move(facts));
}

} // namespace rackatlas
