#include "bench/suite.h"

#include <QApplication>

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace rackatlas::bench {
namespace {

std::vector<std::pair<std::string, FleetBenchmark>>& fleetBenchmarks()
{
    static std::vector<std::pair<std::string, FleetBenchmark>> all;
    return all;
}

/// The most that the process has held so far.
void peakMemory(benchmark::State& state)
{
#ifdef _WIN32
    state.SkipWithError("peak memory is not measured on Windows");
#else
#ifdef __APPLE__
    constexpr double bytesInUnit = 1;
#else
    constexpr double bytesInUnit = 1024;
#endif
    rusage usage{};
    for ([[maybe_unused]] const auto pass : state)
        getrusage(RUSAGE_SELF, &usage);
    state.counters["MB"] = static_cast<double>(usage.ru_maxrss) * bytesInUnit / 1e6;
#endif
}

/// Benchmarks run in the order of registration, and the fleet is built by the first that needs it.
void registerGroup(const std::string& prefix, const Plan& (*fleet)())
{
    for (const auto& entry : fleetBenchmarks())
        benchmark::RegisterBenchmark((prefix + entry.first).c_str(),
                                     [run = entry.second, fleet](benchmark::State& state) { run(state, fleet()); })
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime();
    benchmark::RegisterBenchmark((prefix + "peakMemory").c_str(), peakMemory)->Iterations(1);
}

} // namespace

bool onBothFleets(std::string name, FleetBenchmark run)
{
    fleetBenchmarks().emplace_back(std::move(name), std::move(run));
    return true;
}

} // namespace rackatlas::bench

int main(int argc, char** argv)
{
    using namespace rackatlas::bench;
    const QApplication application(argc, argv);
    // The offscreen platform complains of each window that is shown.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("This plugin does not support"))
                usual(type, context, message);
        });
    if (const QStringList words = QApplication::arguments(); words.value(1) == "--open")
        return runOpened(words.value(2), words.value(3).toInt());
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    registerGroup("million/", millionGpuFleet);
    registerGroup("tenfold/", tenfoldFleet);
    registerAir();
    registerReports();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
