#include "widgets/inspector/demand_lines.h"

#include "core/evaluation/coverage.h"
#include "core/model/month_amount.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Lines = std::vector<ResultLine>;
using Amounts = std::vector<std::pair<const Demand*, double>>;

constexpr std::size_t mostDemands = 12;

QString count(double gpus)
{
    return shown(countOf(gpus));
}

void addHeading(Lines& lines, const char* heading)
{
    lines.push_back({.label = translated(heading), .heading = true});
}

void addFigures(Lines& lines, const std::vector<Reported>& figures, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys)
        if (const auto item = std::ranges::find(figures, key, &Reported::key);
            item != figures.end() && item->term.hasValue() && (item->term.si() != 0 || key.ends_with("gpus")))
            lines.push_back({translated(item->label), shown(item->term), std::string(key)});
}

/// The largest first, and none that is zero.
void addDemands(Lines& lines, Amounts amounts, bool asParts)
{
    std::erase_if(amounts, [](const auto& item) { return item.second <= 0; });
    std::ranges::stable_sort(amounts, std::greater(), [](const auto& item) { return item.second; });
    const std::size_t named = amounts.size() > mostDemands ? mostDemands - 1 : amounts.size();
    double rest = 0;
    for (std::size_t index = 0; const auto& [demand, gpus] : amounts) {
        if (index++ < named)
            lines.push_back({.label = qt(demand->name), .value = count(gpus), .part = asParts, .object = demand->uid});
        else
            rest += gpus;
    }
    if (rest > 0)
        lines.push_back({.label = said(TR("%1 more"), countOf(static_cast<double>(amounts.size() - named))),
                         .value = count(rest),
                         .part = asParts});
}

Lines linesOf(const DemandResult& result, const Results& results)
{
    const std::vector<Reported> figures = reported(result, results);
    Lines lines;
    addHeading(lines, TR("COVERAGE"));
    addFigures(lines, figures, {"unserved_gpus", "max_rtt_ms", "tokens_per_year"});
    if (result.served > 0) {
        addHeading(lines, TR("MONEY"));
        addFigures(lines, figures, {"annual_cost", "haul_cost", "annual_value"});
    }
    if (result.services.size() > mostServingLines) {
        addHeading(lines, TR("ALL ITS SITES"));
        std::ranges::copy(servingLinesOf(result, *results.coverage, result.services.size()), std::back_inserter(lines));
    }
    return lines;
}

} // namespace

std::vector<ResultLine> demandLinesOf(const Selected& selected, const Results& results)
{
    if (const auto* demand = selected.only<Demand>()) {
        const DemandResult* result = results.coverage->demand(demand->uid);
        return result ? linesOf(*result, results) : Lines();
    }
    Lines lines;
    if (selected.only<Plan>() && !results.coverage->demands.empty()) {
        const std::optional<YearMonth>& date = results.coverage->month;
        lines.push_back(
            {.label = date ? said(TR("DEMAND IN %1"), monthAmount(*date)) : said(TR("DEMAND")), .heading = true});
        addFigures(lines, reportedCoverage(results),
                   {"coverage/gpus", "coverage/served_share", "coverage/unserved_gpus", "coverage/free_gpus"});
    }
    return lines;
}

std::vector<ResultLine> servingLinesOf(const DemandResult& result, const Coverage& coverage, std::size_t most)
{
    const std::size_t named = result.services.size() > most ? most - 1 : result.services.size();
    Lines lines;
    double rest = result.served;
    for (const Service& service : std::span(result.services).first(named)) {
        const Way& way = result.wayTo(service.site);
        const Site& site = *coverage.sites[service.site];
        lines.push_back({.label = qt(site.name),
                         .value = said(way.measured ? TR("%1 at %2, measured") : TR("%1 at %2"), countOf(service.gpus),
                                       Amount{way.rtt.si, Measure::Delay}),
                         .object = site.uid});
        rest -= service.gpus;
    }
    if (named < result.services.size())
        lines.push_back({said(TR("%1 more sites"), countOf(static_cast<double>(result.services.size() - named))),
                         count(rest), "served_gpus"});
    return lines;
}

std::vector<ResultLine> totalLinesOf(const Selected& selected, const Coverage& coverage)
{
    std::unordered_set<ObjectId> ids;
    for (const Crumb& object : selected.objects)
        ids.insert(object.id());
    double needed = 0;
    double served = 0;
    Amounts unserved;
    for (const DemandResult& result : coverage.demands) {
        if (!ids.contains(result.demand().uid))
            continue;
        needed += result.needed;
        served += result.served;
        unserved.emplace_back(&result.demand(), result.unserved());
    }
    Lines lines{{said(TR("GPUs needed")), count(needed)},
                {said(TR("GPUs served")), count(served)},
                {said(TR("GPUs unserved")), count(needed - served)}};
    addDemands(lines, std::move(unserved), true);
    return lines;
}

std::vector<ResultLine> servedLinesOf(std::size_t site, const Results& results)
{
    const Coverage& coverage = *results.coverage;
    Lines lines;
    addFigures(lines, reportedCoverage(results, *results.sites[site]), {"coverage/free_gpus", "coverage/served_gpus"});
    if (coverage.usedAt(site) == 0)
        return lines;
    const Coverage without = withoutSite(coverage, site);
    Amounts served;
    Amounts lost;
    for (std::size_t index = 0; index < coverage.demands.size(); ++index) {
        const DemandResult& result = coverage.demands[index];
        if (const auto from = std::ranges::find(result.services, site, &Service::site); from != result.services.end())
            served.emplace_back(&result.demand(), from->gpus);
        lost.emplace_back(&result.demand(), result.served - without.demands[index].served);
    }
    addDemands(lines, std::move(served), true);
    addHeading(lines, TR("IF IT IS LOST"));
    if (without.served >= coverage.served) {
        lines.push_back({said(TR("Other sites make up for it."))});
        return lines;
    }
    lines.push_back({said(TR("More GPUs unserved")), count(coverage.served - without.served)});
    addDemands(lines, std::move(lost), true);
    return lines;
}

} // namespace rackatlas
