#include "bench/suite.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/month_results.h"
#include "core/studies/options.h"
#include "core/studies/risk.h"

namespace rackatlas::bench {
namespace {

/// 29 sites of the million-GPU fleet, held in every way. Their halls come a quarter apart, and the plan has revenue,
/// escalation, tax and debt.
std::shared_ptr<const Results> datedFleet()
{
    const Plan& all = millionGpuFleet();
    Plan plan{.finance = {.start = YearMonth{2027, 1},
                          .powerEscalation = 0.03,
                          .costEscalation = 0.02,
                          .revenue = {.price = 5 * dollar / hour},
                          .tax = {.rate = 0.25, .depreciation = Depreciation::DecliningBalance},
                          .debt = {.share = 0.6}},
              .catalog = all.catalog,
              .lastId = all.lastId};
    for (int index = 0; index < 29; ++index) {
        Site site = *all.sites[static_cast<std::size_t>(index)];
        int when = YearMonth{2027, 1}.index() + index % 12;
        site.tenure = static_cast<Tenure>(index % 7);
        site.powerReady = YearMonth::at(when);
        site.rampMonths = 6;
        for (Shared<Hall>& shared : site.halls) {
            Hall hall = *shared;
            hall.delivery = YearMonth::at(when += 3);
            shared = std::move(hall);
        }
        plan.sites.emplace_back(std::move(site));
    }
    return evaluate(plan);
}

void riskOf29Sites(benchmark::State& state)
{
    const auto results = datedFleet();
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(studyRisk(*results, {.samples = 10'000}));
    double lines = 0;
    for (const auto& site : results->sites)
        lines += static_cast<double>(site->figures.books->schedule.outlays.size() +
                                     site->figures.books->schedule.streams.size());
    state.counters["schedule_lines"] = lines;
    state.counters["gpus"] = *results->totals.gpus;
}

void optionsOf29Sites(benchmark::State& state)
{
    const auto results = datedFleet();
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(studyOptions(*results, planId));
}

void monthOf29Sites(benchmark::State& state)
{
    const auto results = datedFleet();
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(resultsAt(results, {2027, 12}));
}

BENCHMARK(riskOf29Sites)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(optionsOf29Sites)->Unit(benchmark::kMillisecond);
BENCHMARK(monthOf29Sites)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace rackatlas::bench
