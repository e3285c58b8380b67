#include "app/main_window.h"
#include "bench/suite.h"
#include "core/exchange/projects.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <iostream>

namespace rackatlas::bench {
namespace {

double residentMb()
{
    QFile file("/proc/self/statm");
    return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ').value(1).toDouble() * 4096 / 1e6 : NAN;
}

void launch(benchmark::State& state, int edits)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("fleet.rackatlas");
    saveProject({millionGpuFleet()}, path.toStdString());
    for ([[maybe_unused]] const auto pass : state) {
        QProcess process;
        QElapsedTimer clock;
        clock.start();
        process.start(QCoreApplication::applicationFilePath(), {"--open", path, QString::number(edits)});
        process.waitForReadyRead(-1);
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        process.waitForFinished(-1);
        const QByteArrayList lines = process.readAllStandardOutput().split('\n');
        state.counters["MB"] = lines.value(1).toDouble();
        state.counters["MB_more"] = lines.value(2).toDouble() - lines.value(1).toDouble();
    }
}

BENCHMARK_CAPTURE(launch, toTheMap, 0)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(5);
BENCHMARK_CAPTURE(launch, thenEdits, 1000)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);

} // namespace

void settle(const Document& document)
{
    while (!document.isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

int runOpened(const QString& path, int edits)
{
    MainWindow window(library());
    window.setWindowState(Qt::WindowNoState);
    window.resize(1600, 940);
    window.show();
    window.open(path);
    Document& document = window.workspace().document();
    settle(document);
    std::cout << "ready\n" << residentMb() << '\n' << std::flush;
    for (int number = 0; number < edits; ++number) {
        const Plan& plan = document.committed();
        const Site& site = *plan.sites[static_cast<std::size_t>(number) % plan.sites.size()];
        const ObjectId row = site.halls.front()->rows.front()->uid;
        window.workspace().select({row});
        document.apply("Edit", setRacks(plan, row, "gb300-nvl72", 8 + number % 7, library()));
        settle(document);
    }
    std::cout << residentMb() << '\n';
    return 0;
}

} // namespace rackatlas::bench
