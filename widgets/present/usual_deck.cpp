#include "widgets/present/usual_deck.h"

#include "core/evaluation/job_result.h"
#include "core/studies/outlook.h"
#include "widgets/air/air_layer.h"
#include "widgets/charts/compare_briefing.h"
#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/network_focus.h"
#include "widgets/coverage/demand_briefing.h"
#include "widgets/placement/placement_briefing.h"
#include "widgets/present/view_parts.h"

#include <algorithm>

namespace rackatlas {
namespace {

View viewOf(const QString& title, ViewPage page, std::string part = {}, ObjectId subject = planId)
{
    return {.title = asTitle(title), .page = page, .part = std::move(part), .subject = subject};
}

void addLargestSite(std::vector<View>& deck, const Results& base)
{
    const Subject fleet(base, planId);
    if (fleet.sites.empty())
        return;
    const SiteResult& largest = *fleet.sites.front();
    if (largest.halls.empty())
        return;
    const std::string& name = largest.site->name;
    deck.push_back(viewOf(fleet.sites.size() == 1 ? qt(name) : said(TR("%1, the largest site"), name), ViewPage::Map,
                          {}, largest.site->uid));
    const HallResult& hall =
        *std::ranges::max_element(largest.halls, {}, [](const HallResult& one) { return one.ownDesign.si(); });
    if (hall.hall->rows.empty())
        return;
    deck.push_back(viewOf(said(TR("Inside %1"), hall.hall->name), ViewPage::Map, {}, hall.hall->uid));
    if (hall.plant.roomHeat.si() == 0)
        return;
    deck.push_back(viewOf(said(TR("The air in %1"), hall.hall->name), ViewPage::Space, {}, hall.hall->uid));
    deck.back().air = {.shown = true, .level = airLevelOnPlan * metre};
}

void addNetwork(std::vector<View>& deck, const Results& base)
{
    const NetworkFocus focus(base, planId);
    if (focus.fabric && focus.fabric->model && focus.fabric->mainStock() && *focus.fabric->tiers > 1)
        deck.push_back(viewOf(said(TR("How the GPUs are joined")), ViewPage::Network, "tiers"));
    if (focus.spansSites() && focus.job->layout())
        deck.push_back(viewOf(said(TR("Can the sites train as one?")), ViewPage::Network, "efficiency"));
    if (focus.job && focus.job->runs() && focus.job->figures.duration.hasValue())
        deck.push_back(viewOf(said(TR("How long the training takes")), ViewPage::Network, "time_by"));
}

void addCosts(std::vector<View>& deck, const Results& base)
{
    const CostFocus focus(base, planId);
    if (!focus.hasCosts())
        return;
    deck.push_back(viewOf(said(TR("What it costs")), ViewPage::Costs, "cost_parts"));
    if (*base.totals.gpus > 0)
        deck.push_back(viewOf(said(TR("Build, colocate or rent?")), ViewPage::Costs, "cumulative_cash"));
    if (focus.hasRevenue())
        deck.push_back(viewOf(said(TR("When the cash comes back")), ViewPage::Costs, "net_cash"));
}

void addPlacement(std::vector<View>& deck, const Results& base)
{
    const auto add = [&deck](const char* title, const char* chart) {
        deck.push_back(viewOf(said(title), ViewPage::Placement, chart));
    };
    if (base.coverage->needed > 0)
        add(TR("Who is served from where"), demand_chart::map);
    if (base.coverage->served < base.coverage->needed)
        add(TR("What is not served"), demand_chart::unserved);
    if (!base.plan.demands.empty() && spanOf(base))
        add(TR("Capacity against demand"), demand_chart::byMonth);
    if (!canBeAsked(PlacementPart::Proposal, base))
        return;
    add(TR("Where the next racks go"), placement_chart::map);
    add(TR("Why these sites?"), placement_chart::reasons);
    if (canBeAsked(PlacementPart::Frontier, base))
        add(TR("What nearness costs"), placement_chart::curve);
}

void addComparison(std::vector<View>& deck, const Project& project, const Results& base)
{
    const std::vector<std::string> compared = comparedIn(project);
    if (compared.size() < 2 || base.sites.empty())
        return;
    deck.push_back(viewOf(said(TR("How the scenarios compare")), ViewPage::Compare, compare_chart::figures));
    for (const std::string& name : std::span(compared).subspan(1)) {
        if (project.plan(name) == project.base)
            continue;
        deck.push_back(viewOf(said(TR("From the base to “%1”"), name), ViewPage::Compare, compare_chart::bridge));
        deck.back().scenario = name;
    }
}

} // namespace

std::vector<View> usualDeck(const Project& project, const Results& base, const QString& title)
{
    std::vector<View> deck{viewOf(title.trimmed().isEmpty() ? said(TR("Untitled plan")) : title, ViewPage::Title)};
    if (!base.sites.empty())
        deck.push_back(
            viewOf(said(base.sites.size() == 1 ? TR("Where it stands") : TR("Where the sites are")), ViewPage::Map));
    addComparison(deck, project, base); // the decision comes before the details of the base
    addLargestSite(deck, base);
    if (base.totals.pue.hasValue())
        deck.push_back(viewOf(said(TR("Where the energy goes")), ViewPage::Energy, "energy_use"));
    addNetwork(deck, base);
    addCosts(deck, base);
    addPlacement(deck, base);
    if (!base.findings.empty())
        deck.push_back(viewOf(said(TR("What the checks found")), ViewPage::Findings));
    return deck;
}

std::vector<View> deckOf(const Project& project, ScenarioResults& cache, const QString& title)
{
    return project.views.empty() ? usualDeck(project, *cache.of(project, {}), title) : project.views;
}

} // namespace rackatlas
