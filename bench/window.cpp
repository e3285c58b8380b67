#include "app/main_window.h"
#include "bench/suite.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/framing.h"
#include "widgets/start/start_page.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>

#include <algorithm>

namespace rackatlas::bench {
namespace {

const Site& largestSiteOf(const Plan& fleet)
{
    return **std::ranges::max_element(fleet.sites, {}, [](const Shared<Site>& site) { return site->halls.size(); });
}

/// Flies from the whole world into the racks of the largest site. Every frame has a new scale, so none is reused. The
/// slowest zoom has the highest median of the frames within a half-octave.
void canvasFrame(benchmark::State& state, const Plan& fleet)
{
    constexpr int framesInStep = 7;
    Document document(library());
    Workspace workspace(document);
    Canvas canvas(workspace);
    canvas.resize(1600, 900);
    document.reset({fleet});
    settle(document);
    QImage frame(canvas.size(), QImage::Format_RGB32);
    const Camera hall = framed(fleet, largestSiteOf(fleet).halls.front()->uid, canvas.size());

    for ([[maybe_unused]] const auto pass : state) {
        std::vector<double> all;
        double slowest = 0;
        for (Camera camera{hall.centre, 1600, 0, hall.size}; camera.metresPerPixel() > 0.005;) {
            std::array<double, framesInStep> times{};
            for (double& time : times) {
                camera.scale *= std::exp2(0.5 / framesInStep);
                QElapsedTimer clock;
                clock.start();
                canvas.jumpTo(camera);
                canvas.render(&frame);
                time = all.emplace_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            }
            std::ranges::sort(times);
            if (times[framesInStep / 2] > slowest) {
                slowest = times[framesInStep / 2];
                state.counters["slowest_at_m_per_px"] = camera.metresPerPixel();
            }
        }
        std::ranges::sort(all);
        state.counters["slowest_zoom_ms"] = slowest;
        state.counters["median_ms"] = all[all.size() / 2];
        state.counters["worst_frame_ms"] = all.back();
        state.counters["frames"] = static_cast<double>(all.size());
        state.counters["over_16_ms"] =
            static_cast<double>(std::ranges::count_if(all, [](double time) { return time > 16; }));
    }
}

Document& openIn(MainWindow& window, Project project)
{
    window.setWindowState(Qt::WindowNoState);
    window.resize(1600, 940);
    window.show();
    emit window.findChild<StartPage*>()->newRequested();
    window.workspace().document().reset(std::move(project));
    return window.workspace().document();
}

void sendMouse(Canvas& canvas, QEvent::Type type, QPointF pixel)
{
    QMouseEvent event(type, pixel, canvas.mapToGlobal(pixel), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      Qt::LeftButton, Qt::ControlModifier); // which keeps it from snapping back to where it was
    QCoreApplication::sendEvent(&canvas, &event);
}

/// Each step is from the mouse event to the repainted window with the new figures. None lands where an earlier one did.
void timeDrag(benchmark::State& state, Canvas& canvas, QPointF from, QPointF way)
{
    constexpr std::size_t steps = 200;
    const Document& document = canvas.workspace().document();
    settle(document);
    sendMouse(canvas, QEvent::MouseButtonPress, from);
    for ([[maybe_unused]] const auto pass : state) {
        std::vector<double> times;
        while (times.size() < steps) {
            const auto before = document.results();
            QElapsedTimer clock;
            clock.start();
            sendMouse(canvas, QEvent::MouseMove, from + way * (0.1 + static_cast<double>(times.size()) / steps));
            settle(document);
            times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            if (document.results() == before) {
                state.SkipWithError("a step of the drag changed nothing");
                return;
            }
        }
        std::ranges::sort(times);
        state.counters["median_ms"] = times[steps / 2];
        state.counters["p95_ms"] = times[steps * 95 / 100];
    }
}

/// The largest site, with the whole fleet in view.
void dragSite(benchmark::State& state, const Plan& fleet)
{
    MainWindow window(library());
    settle(openIn(window, {fleet}));
    auto& canvas = *window.findChild<Canvas*>();
    timeDrag(state, canvas, canvas.view().toScreen(largestSiteOf(fleet).position), {60, 40});
}

/// One of its rows, with their hall in view.
void dragRow(benchmark::State& state, const Plan& fleet)
{
    MainWindow window(library());
    settle(openIn(window, {fleet}));
    auto& canvas = *window.findChild<Canvas*>();
    const Site& site = largestSiteOf(fleet);
    const Hall& hall = *site.halls.front();
    canvas.jumpTo(framed(fleet, hall.uid, canvas.size()));
    const Point row = hall.pose.toParent(hall.rows.front()->pose.centre);
    timeDrag(state, canvas, canvas.view().siteTransform(site.position).map(toQt(row)), {60, 40});
}

/// Goes round the base and four scenarios that have each been shown once, with every panel repainted. Each scenario has
/// its own discount rate and changes a field of every site, so no two share a result.
void switchScenario(benchmark::State& state, const Plan& fleet)
{
    Project project{fleet};
    std::vector<std::string> names{""};
    for (int number = 1; number <= 4; ++number) {
        Plan plan = fleet;
        plan.finance.discountRate = 0.01 * number;
        for (Shared<Site>& shared : plan.sites) {
            Site site = *shared;
            site.utilization = 0.5 + 0.01 * number;
            shared = std::move(site);
        }
        project = project.withScenario(names.emplace_back(std::to_string(number)), plan);
    }
    MainWindow window(library());
    Document& document = openIn(window, project);
    const auto show = [&](std::size_t index) {
        document.showScenario(names[index % names.size()]);
        settle(document);
    };
    std::size_t next = 0;
    while (next < names.size())
        show(next++);
    for ([[maybe_unused]] const auto pass : state)
        show(next++);
}

BENCHMARK_CAPTURE(switchScenario, million, millionGpuFleet())->Unit(benchmark::kMillisecond)->UseRealTime();
RACKATLAS_BENCHMARK(canvasFrame);
RACKATLAS_BENCHMARK(dragSite);
RACKATLAS_BENCHMARK(dragRow);

} // namespace
} // namespace rackatlas::bench
