#include "core/studies/placement/question.h"

#include "core/editing/fill.h"
#include "core/model/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace rackatlas {
namespace {

Coverage inTime(const Results& asked)
{
    const Coverage& all = *asked.coverage;
    return reassigned(all, all.month, poolsOf(asked, asked.plan.placement.by));
}

std::vector<AskedLimit> limitsOf(const PlacementSettings& settings)
{
    std::vector<AskedLimit> limits;
    const auto add = [&](const auto& limit, Brought what, const char* label) {
        if (limit)
            limits.push_back({what, amount(*limit), limit->si * (1 - keptClear), label});
    };
    add(settings.budget, Brought::Capex, TR("budget"));
    add(settings.co2, Brought::Co2, TR("carbon limit"));
    add(settings.water, Brought::Water, TR("water limit"));
    return limits;
}

int wholeRacks(double racks)
{
    return static_cast<int>(std::clamp(racks, 0.0, 1.0 * mostRacksInOneFill));
}

} // namespace

Question::Question(std::shared_ptr<const Results> asked, const Library& library, bool anyLatency)
    : m_asked(std::move(asked)), m_library(&library), m_stock(*m_asked, library), m_before(inTime(*m_asked))
{
    const PlacementSettings& settings = m_asked->plan.placement;
    int most = racksAsked({});
    if (most < 0) {
        const double spare = settings.redundancy.value_or(Spare::None) == Spare::None ? 0 : m_before.needed;
        most = wholeRacks(std::ceil((m_before.needed + spare - (anyLatency || spare > 0 ? 0 : m_before.served)) /
                                    m_stock.gpusPerRack));
    }
    m_mostRacks = std::max(most, 1);
    m_costed = candidatesOf(*m_asked, 0, m_stock, m_mostRacks, library);
    askOf(m_asked);
}

void Question::askOf(std::shared_ptr<const Results> asked)
{
    if (asked != m_asked)
        m_before = inTime(*asked);
    if (const std::size_t known = m_asked->sites.size(); asked->sites.size() > known) {
        m_stock = Stockpile(*asked, *m_library);
        std::ranges::move(candidatesOf(*asked, known, m_stock, m_mostRacks, *m_library), std::back_inserter(m_costed));
    }
    m_asked = std::move(asked);
    m_candidates = m_costed;
    m_limits = limitsOf(m_asked->plan.placement);
    m_spare = m_asked->plan.placement.redundancy.value_or(Spare::None);
    m_droppedSpare = false;
    m_problem.units = racksAsked(m_costed);
    pose();
}

/// Negative for as many as the demand needs. Before any candidate is costed, it is the most that it can be.
int Question::racksAsked(const std::vector<Prospect>& costed) const
{
    const PlacementSettings& settings = m_asked->plan.placement;
    double racks = settings.gpus ? std::ceil(1.0 * *settings.gpus / m_stock.gpusPerRack) : solver::unlimited;
    if (settings.itLoad) {
        double each = costed.empty() ? specOf(*m_stock.type, m_stock.plan.catalog).design.si : solver::unlimited;
        for (const Prospect& candidate : costed)
            each = std::min(each, candidate.charge(Brought::ItLoad).each);
        racks = std::min(racks, std::floor(settings.itLoad->si / std::max(each, 1.0)));
    }
    return racks == solver::unlimited ? -1 : wholeRacks(racks);
}

solver::Customer Question::customerOf(const DemandResult& result, bool anyDistance) const
{
    const Demand& demand = result.demand();
    solver::Customer customer{.need = result.needed, .whole = demand.oneFabric};
    std::set<std::size_t> sites;
    for (std::size_t index = 0; index < m_pools.size() && result.needed > 0; ++index) {
        const GpuPool& pool = m_pools[index];
        const solver::Facility& facility = m_problem.facilities[index];
        const bool isOnlyFar = result.wayTo(pool.site).obstacle == Obstacle::Latency &&
                               demand.accelerator.value_or(pool.accelerator) == pool.accelerator;
        if ((result.mayUse(pool) || (anyDistance && isOnlyFar)) && (facility.standing > 0 || facility.mostUnits > 0) &&
            (!demand.oneFabric || pool.joined >= result.needed)) {
            customer.arcs.push_back({index, result.haulTo(pool.site).si});
            if (m_spare != Spare::None)
                sites.insert(pool.site);
        }
    }
    // With one of so many sites lost, the others still hold all that is needed.
    const auto spread = static_cast<double>(std::min<std::size_t>(sites.size(), m_spare == Spare::TwoN ? 2 : 3));
    if (spread >= 2 && !customer.whole) {
        customer.mostFromOneSite = std::ceil(result.needed / (spread - 1));
        customer.need += customer.mostFromOneSite;
    }
    return customer;
}

void Question::pose()
{
    std::vector<GpuPool> standing = m_before.pools;
    m_pools.clear();
    m_problem = {.units = m_problem.units};
    for (const Prospect& candidate : m_candidates) {
        solver::Facility facility{candidate.site, 0, 1.0 * m_stock.gpusPerRack, candidate.mostRacks,
                                  candidate.charge(Brought::Cost)};
        for (const AskedLimit& limit : m_limits)
            facility.uses.push_back(candidate.charge(limit.what));
        const bool joins = candidate.layout.joined && candidate.sample.hasFabric;
        std::erase_if(standing, [&](const GpuPool& pool) {
            const bool same =
                joins && pool.site == candidate.site && !pool.cluster && pool.accelerator == m_stock.accelerator;
            facility.standing += same ? pool.gpus : 0;
            return same;
        });
        m_pools.push_back(
            {.site = candidate.site, .accelerator = m_stock.accelerator, .joined = joins ? solver::unlimited : 0});
        m_problem.facilities.push_back(std::move(facility));
    }
    for (const GpuPool& pool : standing) {
        m_pools.push_back(pool);
        m_problem.facilities.push_back({pool.site, pool.gpus});
    }
    for (const AskedLimit& limit : m_limits)
        m_problem.limits.push_back(limit.kept);
    for (const DemandResult& result : m_before.demands)
        m_problem.customers.push_back(customerOf(result, false));
}

solver::Problem Question::problemAtAnyDistance(const solver::Solution& served) const
{
    solver::Problem problem = m_problem;
    for (std::size_t index = 0; index < problem.customers.size(); ++index) {
        problem.customers[index].arcs = customerOf(m_before.demands[index], true).arcs;
        problem.customers[index].need = std::reduce(served.flows[index].begin(), served.flows[index].end());
    }
    return problem;
}

bool Question::holds(const solver::Solution& solution)
{
    evaluate(solution);
    const PlacementSettings& settings = m_asked->plan.placement;
    for (std::size_t index = 0; index < m_candidates.size(); ++index)
        if (solution.units[index] > 0 && brokenBy(*grown(index, solution.units[index]), settings.by) != Ceiling::None)
            return false;
    return (!settings.itLoad || added(Brought::ItLoad, solution) <= settings.itLoad->si) &&
           std::ranges::all_of(m_limits, [&](const AskedLimit& limit) {
               return added(limit.what, solution) <= limit.asked.si * (1 - keptClear);
           });
}

bool Question::tightenFor(const solver::Solution& solution)
{
    if (holds(solution))
        return false;
    const PlacementSettings& settings = m_asked->plan.placement;
    inParallel(m_candidates.size(), [&](std::size_t index) {
        Prospect& candidate = m_candidates[index];
        int racks = solution.units[index];
        Ceiling broken = racks > 0 ? brokenBy(*grown(index, racks), settings.by) : Ceiling::None;
        while (broken != Ceiling::None) {
            racks -= 1 + racks / 200;
            std::tie(candidate.mostRacks, candidate.ceiling) = std::pair(racks, broken);
            broken = racks > 0
                         ? brokenBy(*sketched(*candidate.now, racks, candidate.layout, m_stock, Sketch::SteadyYear),
                                    settings.by)
                         : Ceiling::None;
        }
    });
    for (AskedLimit& limit : m_limits) {
        double counted = 0;
        for (std::size_t index = 0; index < m_candidates.size(); ++index)
            counted += m_candidates[index].charge(limit.what).of(solution.units[index]);
        const double allowed = limit.asked.si * (1 - keptClear);
        if (const double used = added(limit.what, solution); used > allowed)
            limit.kept = counted * allowed / used * (1 - 1e-4);
    }
    if (const double load = added(Brought::ItLoad, solution); settings.itLoad && load > settings.itLoad->si)
        m_problem.units =
            wholeRacks(std::reduce(solution.units.begin(), solution.units.end()) * settings.itLoad->si / load);
    pose();
    return true;
}

solver::Solution Question::settled()
{
    constexpr int mostRounds = 20;
    for (int round = 0; round < mostRounds; ++round)
        if (solver::Solution solution = solver::firstSolution(m_problem); !tightenFor(solution))
            return solution;
    return solver::solutionWith(m_problem, std::vector(m_problem.facilities.size(), 0));
}

solver::Solution Question::firstSolution()
{
    solver::Solution solution = settled();
    if (m_spare != Spare::None && solution.unserved > 0) {
        Question plain = *this;
        plain.m_spare = Spare::None;
        plain.pose();
        if (solver::Solution other = plain.settled();
            plain.coverageWith(other).served > coverageWith(solution).served) {
            *this = std::move(plain);
            m_droppedSpare = true;
            solution = std::move(other);
        }
    }
    const std::optional<double> share = m_asked->plan.placement.siteShare;
    if (!share)
        return solution;
    const int most = std::max(1, wholeRacks(*share * std::reduce(solution.units.begin(), solution.units.end()) + 1e-9));
    for (Prospect& candidate : m_candidates)
        if (most < candidate.mostRacks)
            std::tie(candidate.mostRacks, candidate.ceiling) = std::pair(most, Ceiling::SiteShare);
    pose();
    return settled();
}

} // namespace rackatlas
