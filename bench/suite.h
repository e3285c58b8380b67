#pragma once

#include "bench/fleet.h"

#include <benchmark/benchmark.h>

class QString;

namespace rackatlas {
class Document;
} // namespace rackatlas

namespace rackatlas::bench {

using FleetBenchmark = std::function<void(benchmark::State&, const Plan& fleet)>;

/// Has the benchmark run once on each fleet, as "million/NAME" and "tenfold/NAME". Call it before main() starts.
bool onBothFleets(std::string name, FleetBenchmark run);

/// Times an edit as the window makes it: the edit, its check and the evaluation. `edit` gets the number of the pass,
/// and must not repeat itself within the few versions that the evaluator keeps.
void timeEdits(benchmark::State& state, const Plan& fleet, const std::function<Plan(int)>& edit);

/// Until the window shows the figures of its plan.
void settle(const Document& document);

/// What a process that is started with "--open FILE EDITS" does. It prints "ready" once the map shows the file's
/// figures, and then the memory that it holds, before and after so many edits of rows all over the fleet.
int runOpened(const QString& path, int edits);

/// They run after the fleets, whose peak memory they would otherwise set.
void registerAir();

/// They run last, since on some CPUs writing a PDF slows the arithmetic that follows; see docs/speed.md.
void registerReports();

} // namespace rackatlas::bench

/// Adds `void function(benchmark::State&, const Plan& fleet)` to both groups.
#define RACKATLAS_BENCHMARK(function)                                                                                  \
    [[maybe_unused]] const bool registered##function = rackatlas::bench::onBothFleets(#function, function)
