#include "bench/suite.h"
#include "core/editing/moves.h"
#include "core/evaluation/evaluator.h"
#include "core/exchange/projects.h"
#include "core/model/validation.h"

#include <QTemporaryDir>

namespace rackatlas::bench {
namespace {

/// The last of the largest sites, which takes longest both to find and to compute.
const Site& campusOf(const Plan& fleet)
{
    return *fleet.sites[fleet.sites.size() - 10];
}

void rackEdit(benchmark::State& state, const Plan& fleet)
{
    const ObjectId row = campusOf(fleet).halls.back()->rows.front()->uid;
    timeEdits(state, fleet, [&](int pass) { return setRacks(fleet, row, "gb300-nvl72", 8 + pass % 16, library()); });
}

/// Every pass lands in a new climate, so the weather year is made anew. The sites at the far ends of its two links are
/// recomputed too, since their leases change.
void siteMove(benchmark::State& state, const Plan& fleet)
{
    const std::array site{campusOf(fleet).uid};
    timeEdits(state, fleet, [&](int pass) { return moveSites(fleet, site, {0.001 * (1 + pass % 97), 0}, library()); });
}

void coldEvaluation(benchmark::State& state, const Plan& fleet)
{
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(evaluate(fleet));
    const Figures totals = evaluate(fleet)->totals;
    state.counters["gpus"] = *totals.gpus;
    state.counters["racks"] = *totals.racks;
}

void saveFile(benchmark::State& state, const Plan& fleet)
{
    const QTemporaryDir folder;
    const std::string path = folder.filePath("fleet.rackatlas").toStdString();
    for ([[maybe_unused]] const auto pass : state)
        saveProject({fleet}, path);
}

void openFile(benchmark::State& state, const Plan& fleet)
{
    const QTemporaryDir folder;
    const std::string path = folder.filePath("fleet.rackatlas").toStdString();
    saveProject({fleet}, path);
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(openProject(path, library()));
}

/// A year of both loops with its explanation, in Chicago, whose wide range of weather fills many bins.
void coolingYear(benchmark::State& state, HeatRejection plant)
{
    const auto prepared = evaluate(addSite({}, {41.98, -87.92}, library()).plan)->sites.front();
    const BinnedWeather& weather = *prepared->weather;
    Site site = *prepared->site;
    site.heatRejection = plant;
    const auto heat = [](double air, double liquid) {
        return Heat{constant("Air", 0.8 * air * megawatt, ""), constant("Doors", 0.2 * air * megawatt, ""),
                    constant("Liquid", liquid * megawatt, "")};
    };
    const CoolingSystem cooling(site, weather,
                                {heat(20, 80), usualOversupply(), constant("Rise", 15 * kelvin, ""),
                                 Redundancies(site).cooling, designWeatherOf(site, weather, {})});
    const Heat average = heat(16, 58);
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(cooling.yearAt(average));
    state.counters["bins"] = static_cast<double>(weather.bins.size());
}

BENCHMARK_CAPTURE(coolingYear, dryCoolers, HeatRejection::DryCooler)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(coolingYear, towers, HeatRejection::Tower)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(coolingYear, adiabatic, HeatRejection::Adiabatic)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(coolingYear, outsideAir, HeatRejection::OutsideAir)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(coolingYear, airChillers, HeatRejection::ChillerAir)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(coolingYear, waterChillers, HeatRejection::ChillerWater)->Unit(benchmark::kMicrosecond);
RACKATLAS_BENCHMARK(rackEdit);
RACKATLAS_BENCHMARK(siteMove);
RACKATLAS_BENCHMARK(coldEvaluation);
RACKATLAS_BENCHMARK(saveFile);
RACKATLAS_BENCHMARK(openFile);

} // namespace

void timeEdits(benchmark::State& state, const Plan& fleet, const std::function<Plan(int)>& edit)
{
    Evaluator evaluator;
    evaluator.evaluate(fleet);
    int number = 0;
    double sites = 0;
    for ([[maybe_unused]] const auto pass : state) {
        const Plan edited = edit(number++);
        checkEdit(fleet, edited);
        benchmark::DoNotOptimize(evaluator.evaluate(edited));
        if (evaluator.sitesComputed() == 0 && edited.demands == fleet.demands) {
            state.SkipWithError("the edit was answered from the cache");
            break;
        }
        sites += evaluator.sitesComputed();
    }
    state.counters["sites_recomputed"] = benchmark::Counter(sites, benchmark::Counter::kAvgIterations);
}

} // namespace rackatlas::bench
