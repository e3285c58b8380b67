#include "bench/suite.h"
#include "core/editing/demand_edits.h"
#include "core/editing/moves.h"
#include "core/evaluation/evaluator.h"
#include "core/exchange/projects.h"
#include "core/studies/placement/question.h"

#include <chrono>
#include <cmath>
#include <random>

namespace rackatlas::bench {
namespace {

/// Demand in the 300 largest cities of Europe and North America, with a mix of workloads, and candidates at every
/// fifth, with grid offers of 5 to 100 MW. Prices and climates are the atlas's.
std::shared_ptr<const Results> sixtyCandidates()
{
    static const auto results = [] {
        constexpr std::array workloads{Workload::Chat,  Workload::CloudGaming, Workload::Voice, Workload::Chat,
                                       Workload::Batch, Workload::CloudGaming, Workload::Voice};
        std::mt19937 random(1); // NOLINT(*-msc*): every run gets the same plan
        Plan plan;
        for (const City& city : library().atlas.cities().largerThan(100'000)) {
            const bool inEurope = city.at.lat > 37 && city.at.lon > -12 && city.at.lon < 28;
            if (plan.demands.size() == 300 || !(inEurope || city.country == "US" || city.country == "CA"))
                continue;
            if (plan.demands.size() % 5 == 0) {
                const Edited added = addSite(plan, city.at, library());
                plan = withChanged<Site>(added.plan, added.added.front(), [&](Site& site) {
                    site.candidate = true;
                    site.gridCapacity = static_cast<double>(5 + random() % 96) * megawatt;
                });
            }
            plan = addDemand(plan, city.at, library(),
                             {.workload = workloads.at(random() % workloads.size()), .gpus = city.population / 2000})
                       .plan;
        }
        return evaluate(plan);
    }();
    return results;
}

template <typename Work>
double secondsFor(const Work& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// From the evaluated plan to a proposal that can be shown: the candidates are costed, and the winners evaluated. The
/// question is kept for the search that follows, so freeing it is not counted.
double secondsToFirstProposal(const std::shared_ptr<const Results>& asked)
{
    std::optional<Question> question;
    Proposal proposal;
    return secondsFor([&] {
        question.emplace(asked, library());
        proposal = question->proposalOf(question->firstSolution());
    });
}

void firstProposal(benchmark::State& state)
{
    const auto asked = sixtyCandidates();
    for ([[maybe_unused]] const auto pass : state) {
        state.SetIterationTime(secondsToFirstProposal(asked));
    }
}

/// Both start from the same numbers. The first answer is set against the proven bound, so its gap is at most that.
void firstAnswerAgainstGlpk(benchmark::State& state, solver::PlainModel model)
{
    constexpr double patience = 20;
    Question question(sixtyCandidates(), library());
    solver::Solution first = question.firstSolution();
    const solver::Problem& problem = question.problem();
    for ([[maybe_unused]] const auto pass : state) {
        const double own = secondsFor([&] { first = solver::firstSolution(problem); });
        const solver::Solution best = solver::improved(problem, first, {.seconds = patience});
        const solver::PlainRun plain = solver::plainGlpk(problem, best, 0.01, patience, model);
        state.SetIterationTime(own);
        state.counters["percent_above_bound"] = 100 * (first.cost / best.bound - 1);
        state.counters["gpus_fewer_than_best"] = first.unserved - best.unserved;
        state.counters["glpk_s"] = plain.seconds;
        state.counters["glpk_reached"] = plain.reached ? 1 : 0;
        state.counters["times_sooner"] = plain.seconds / own;
    }
}

const Plan& fleet29()
{
    static const Plan plan = openProject("example:fleet-29", library()).base;
    return plan;
}

/// In the site with the most halls.
void fleet29RackEdit(benchmark::State& state)
{
    const Site& site =
        *std::ranges::max(fleet29().sites, {}, [](const Shared<Site>& each) { return each->halls.size(); });
    const ObjectId row = site.halls.back()->rows.front()->uid;
    timeEdits(state, fleet29(),
              [&](int pass) { return setRacks(fleet29(), row, "gb300-nvl72", 8 + pass % 16, library()); });
}

void fleet29DemandMove(benchmark::State& state)
{
    const std::array demand{fleet29().demands.front()->uid};
    timeEdits(state, fleet29(),
              [&](int pass) { return moveSites(fleet29(), demand, {0.0005 * (1 + pass % 97), 0}, library()); });
}

void fleet29Frontier(benchmark::State& state)
{
    const auto whole = evaluate(fleet29());
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(frontierOf(whole, library()));
}

BENCHMARK(firstProposal)->Unit(benchmark::kMillisecond)->UseManualTime();
BENCHMARK_CAPTURE(firstAnswerAgainstGlpk, compact, solver::PlainModel::Compact)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(1);
BENCHMARK_CAPTURE(firstAnswerAgainstGlpk, strong, solver::PlainModel::Strong)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(1);
BENCHMARK(fleet29RackEdit)->Unit(benchmark::kMillisecond);
BENCHMARK(fleet29DemandMove)->Unit(benchmark::kMillisecond);
BENCHMARK(fleet29Frontier)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace rackatlas::bench
