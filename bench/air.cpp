#include "bench/suite.h"
#include "core/evaluation/evaluator.h"
#include "core/exchange/plan_json.h"
#include "core/exchange/projects.h"
#include "core/studies/air/hall_air.h"
#include "widgets/scene3d/space_view.h"

#include <QApplication>

#include <cmath>

namespace rackatlas::bench {
namespace {

/// A hall of 42 × 30 m with 240 air-cooled racks, or one with so many times its floor and its racks.
AirSetup hallOf(const char* containment, double times = 1, double cellSize = 0.3)
{
    const std::string json =
        R"({"version": 1, "sites": [{"name": "A", "lat": 39, "lon": -77.5, "halls": [{"name": "H", "width_m": )" +
        std::to_string(std::lround(42 * std::sqrt(times))) + R"(, "depth_m": )" +
        std::to_string(std::lround(30 * std::sqrt(times))) + R"(, "containment": ")" + containment +
        R"(", "fill": [{"rack_type": "dgx-h100-x4", "count": )" + std::to_string(std::lround(240 * times)) + "}]}]}]}";
    const auto results = evaluate(fromJson(json, library()).base);
    return airSetupOf(*results, results->plan.sites[0]->halls[0]->uid, nullptr, {cellSize, 10'000'000});
}

/// From the room to every inlet's temperature, on one core.
void airSolve(benchmark::State& state, const char* containment, double times, double cellSize)
{
    const AirSetup setup = hallOf(containment, times, cellSize);
    for ([[maybe_unused]] const auto pass : state) {
        const auto air = solveAir(setup);
        state.counters["cells"] = air->field->grid.cells();
        state.counters["flow_rounds"] = air->field->flowIterations;
        state.counters["heat_rounds"] = air->field->heatIterations;
    }
}

/// With the making of the matrix, or of the preconditioner.
void airPressure(benchmark::State& state, const char* containment, air::Method method)
{
    const AirSetup setup = hallOf(containment);
    const air::FlowProblem problem = air::flowProblemOf(setup.room, setup.cellSize);
    for ([[maybe_unused]] const auto pass : state)
        state.counters["rounds"] = air::potentialOf(problem.passages, problem.sources, method).iterations;
}

/// One frame of the 3D page's view at 1600 × 900, from the mouse's move to the painted widget.
void orbit(benchmark::State& state, bool inHall)
{
    Document document(library());
    Workspace workspace(document);
    SpaceView view(workspace);
    document.reset(openProject("example:campus-100k", library()));
    view.resize(1600, 900);
    view.show();
    while (!document.isSettled())
        QApplication::processEvents();
    if (!view.showsSomething()) {
        state.SkipWithError("There is no OpenGL.");
        return;
    }
    const Site& site = *view.site();
    Orbit now = framedInSpace(document.plan(), site, inHall ? site.halls.front()->uid : site.uid, {}, view.size());
    QImage frame(view.size(), QImage::Format_RGB32);
    view.render(&frame);
    for ([[maybe_unused]] const auto pass : state) {
        now.rotationDeg += 2;
        view.jumpTo(now);
        view.render(&frame);
    }
    state.counters["fps"] = benchmark::Counter(static_cast<double>(state.iterations()), benchmark::Counter::kIsRate);
}

} // namespace

void registerAir()
{
    const auto add = [](const char* name, auto run, auto... arguments) {
        return benchmark::RegisterBenchmark(name, run, arguments...)->Unit(benchmark::kMillisecond);
    };
    add("airSolve/open", airSolve, "none", 1, 0.3);
    add("airSolve/contained", airSolve, "hot_aisle", 1, 0.3);
    add("airSolve/openTenfoldFloor", airSolve, "none", 10, 0.3);
    add("airSolve/containedTenfoldFloor", airSolve, "hot_aisle", 10, 0.3);
    add("airSolve/containedTenfoldFiner", airSolve, "hot_aisle", 1, 0.139);
    add("airPressure/open", airPressure, "none", air::Method::Multigrid);
    add("airPressure/openPlain", airPressure, "none", air::Method::Plain);
    add("airPressure/contained", airPressure, "hot_aisle", air::Method::Multigrid);
    add("airPressure/containedPlain", airPressure, "hot_aisle", air::Method::Plain);
    add("orbit/campus", orbit, false)->UseRealTime()->Iterations(180);
    add("orbit/hall", orbit, true)->UseRealTime()->Iterations(180);
}

} // namespace rackatlas::bench
