#pragma once

// How sure the costs are. It shifts prices, lives and use in the sites' schedules, and runs no physical model again.

#include "core/evaluation/results.h"
#include "core/model/uncertain.h"

#include <stop_token>

namespace rackatlas {

inline constexpr int usualSamples = 10'000;
inline constexpr int mostSamples = 1'000'000;

struct RiskRequest {
    /// A site, or a hall for its site; any other id stands for the fleet.
    ObjectId scope = planId;
    /// From 1 to `mostSamples`.
    int samples = usualSamples;
    std::uint64_t seed = 1;
    /// 0 for one on each core. No result depends on it.
    unsigned threads = 0;
    /// It is told the samples that are done so far, on any thread.
    std::function<void(int done)> progress;
};

struct Outcome {
    /// In a steady year; zero where no GPU-hour is used.
    MoneyRate costPerGpuHour;
    Money tco;
    Money npv;

    bool operator==(const Outcome&) const = default;
};

/// One input at each end of its range, with the others as planned.
struct Swinging {
    Uncertain input = Uncertain::HardwarePrice;
    /// The ends, in the unit of the input's fields.
    double lowEnd = 0;
    double highEnd = 0;
    Outcome low;
    Outcome high;
};

/// In SI units.
struct Samples {
    /// All the samples, rising.
    std::vector<double> values;

    /// The value that this share of the samples lie below, interpolated.
    double percentile(double share) const;
};

struct Risk {
    int samples = 0;
    std::uint64_t seed = 0;
    /// Without used GPU-hours there is no cost for one, and the first tornado is empty.
    bool usesGpus = false;
    bool hasRevenue = false;
    Outcome planned;
    Samples costPerGpuHour;
    Samples tco;
    Samples npv;
    /// By cost per GPU-hour and by NPV, the widest first. The second is empty without revenue.
    std::vector<Swinging> tornado;
    std::vector<Swinging> npvTornado;

    /// The share of the samples with a negative NPV.
    double chanceOfLoss() const;
};

/// Each sample draws every input once for all the sites. An input is as likely below the plan's value as above it, and
/// less likely the nearer an end of its range. None if it is stopped.
std::optional<Risk> studyRisk(const Results& results, const RiskRequest& request, const std::stop_token& stop = {});

} // namespace rackatlas
