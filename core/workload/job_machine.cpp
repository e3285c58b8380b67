#include "core/workload/job_machine.h"

#include "core/model/input.h"
#include "core/workload/gpu_terms.h"
#include "core/workload/step_time.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace rackatlas {
namespace {

constexpr const char* guess = TR("Estimate");

// The shares of the line rate that collectives attain, and the delays of a message. All are estimates.
constexpr double scaleUpEfficiency = 0.8;
constexpr double infiniBandEfficiency = 0.9;
constexpr double roceEfficiency = 0.85;
constexpr double scaleUpLatency = 1e-6;
constexpr double cardLatency = 2e-6;
constexpr double switchLatency = 1e-6;
constexpr double roceSlowdown = 2;

/// Makers' gigabytes of GPU memory are binary.
constexpr double binaryGigabyte = 1.073741824;

/// The GPUs of one kind, in one type of rack, on one of the fabrics.
struct Pool {
    std::size_t fabric = 0;
    const Stock* stock = nullptr;
    const Accelerator* chip = nullptr;
    double gpus = 0;
};

std::vector<Pool> poolsOf(std::span<const Fabric* const> fabrics)
{
    std::vector<Pool> pools;
    for (std::size_t index = 0; index < fabrics.size(); ++index)
        for (const Stock& item : fabrics[index]->load.stock)
            for (const RackTerms::Chips& chips : item.each.chips)
                if (const double gpus = *item.racks * *chips.count; gpus > 0)
                    pools.push_back({index, &item, chips.accelerator, gpus});
    std::ranges::stable_sort(pools, std::greater(), [](const Pool& pool) { return pool.chip->bf16Flops; });
    return pools;
}

std::vector<double> gpusIn(std::span<const Pool> pools, std::span<const Fabric* const> fabrics)
{
    std::vector<double> gpus(fabrics.size());
    for (const Pool& pool : pools) {
        double& sum = gpus[pool.fabric];
        sum = fabrics[pool.fabric]->model ? sum + pool.gpus
                                          : std::max(sum, std::min(pool.gpus, *scaleUpDomainOf(*pool.stock)));
    }
    for (double& count : gpus)
        count = std::round(count);
    return gpus;
}

/// How many of the pools, the fastest first, give the job its GPUs or else the most FLOP/s.
std::size_t poolsToTake(const Job& job, std::span<const Pool> pools, std::span<const Fabric* const> fabrics)
{
    std::size_t best = pools.size();
    double most = 0;
    for (std::size_t count = 1; count <= pools.size(); ++count) {
        const double pace = pools[count - 1].chip->bf16Flops;
        if (count < pools.size() && pools[count].chip->bf16Flops == pace)
            continue;
        const std::vector<double> gpus = gpusIn(pools.first(count), fabrics);
        const double all = std::accumulate(gpus.begin(), gpus.end(), 0.0);
        if (std::ranges::min(gpus) == 0)
            continue;
        if (job.gpus && all >= *job.gpus)
            return count;
        if (!job.gpus && all * pace > most) {
            most = all * pace;
            best = count;
        }
    }
    return best;
}

/// The least that `read` gives of any pool.
template <typename Read>
auto leastOf(std::span<const Pool> pools, const Read& read)
{
    auto least = read(pools.front());
    for (const Pool& pool : pools.subspan(1))
        if (auto term = read(pool); term.hasValue() && (!least.hasValue() || term.si() < least.si()))
            least = std::move(term);
    return least;
}

Term<BitRate> memoryBandwidthOf(const Pool& pool)
{
    constexpr double flopsPerByte = 300;
    const Accelerator& chip = *pool.chip;
    return input(chip, chip.memoryBandwidth,
                 usual(chip.bf16Flops / flopsPerByte * oneByte / second, TR("Estimate, in proportion to an H100's")));
}

void addGpu(JobMachine& result, const Job& job, std::span<const Pool> pools)
{
    const Accelerator& chip = *(result.accelerator = pools.back().chip);
    const Term<Precision> precision = input(job, job.precision);
    result.peak = input(chip, chip.bf16Flops);
    const Term<double> matrix = leastOf(pools, [&](const Pool& pool) {
        const Accelerator& each = *pool.chip;
        return *precision == Precision::Fp8 && each.fp8Flops ? input(each, each.fp8Flops) : input(each, each.bf16Flops);
    });
    const Term<double> share =
        input(chip, chip.matrixShare,
              usual(usualMatrixShare(chip.bf16Flops), TR("Fitted to published runs on its generation")));
    const Term<BitRate> bandwidth = leastOf(pools, memoryBandwidthOf);
    result.memory = leastOf(pools, [](const Pool& pool) {
        return pool.chip->memory ? input(*pool.chip, pool.chip->memory)
                                 : absent<DataSize>(TR("Memory of a GPU"), TR("The catalogue does not state it."));
    });
    result.flashAttention = job.flashAttention.value_or(usuallyHasFlashAttention(chip.bf16Flops));
    const Term<double> flash{{steps::leaf(TR("FlashAttention, 1 if used"), result.flashAttention ? 1 : 0,
                                          Measure::Count, job.flashAttention ? Origin::Typed : Origin::Default,
                                          job.flashAttention ? "" : TR("The H100 and later have it"))}};
    result.machine.gpu = {*result.peak, *matrix, *share,
                          result.memory.hasValue() ? *result.memory * binaryGigabyte / oneByte
                                                   : std::numeric_limits<double>::max(),
                          *bandwidth * second / oneByte};
    result.computeBasis = {result.peak, precision, matrix, share, bandwidth, flash};
}

void addLevels(JobMachine& result, std::span<const Pool> pools, std::span<const Fabric* const> fabrics)
{
    const Term<double> domain = leastOf(pools, [](const Pool& pool) { return scaleUpDomainOf(*pool.stock); });
    const Term<BitRate> bothWays = leastOf(pools, [](const Pool& pool) { return scaleUpBandwidthOf(*pool.chip); });
    std::vector<Level>& levels = result.machine.levels;
    levels = {{*domain, *bothWays / 2 * second / oneByte, scaleUpEfficiency, scaleUpLatency}};
    result.networkBasis = {domain, bothWays};

    // The sites keep step with each other, so the thinnest fabric sets the pace.
    const auto thinness = [](const Fabric* fabric) {
        return fabric->model ? fabric->perGpu.si() / fabric->clos.oversubscription()
                             : std::numeric_limits<double>::infinity();
    };
    const Fabric& fabric = **std::ranges::min_element(fabrics, {}, thinness);
    if (fabric.model) {
        const bool roce = *fabric.protocol == Protocol::Roce;
        const double offered = *fabric.planes * fabric.model->portRate.si;
        for (std::size_t tier = 0; tier < fabric.clos.spans.size(); ++tier) {
            const double switches = 2.0 * static_cast<double>(tier) + 1;
            levels.push_back({std::max(levels.back().gpus, static_cast<double>(fabric.clos.spans[tier])),
                              std::min(fabric.perGpu.si(), offered / fabric.clos.tapers[tier]) / oneByte.si,
                              roce ? roceEfficiency : infiniBandEfficiency,
                              (cardLatency + switches * switchLatency) * (roce ? roceSlowdown : 1)});
        }
        result.machine.railOnly = *fabric.topology == Topology::RailOnly;
        result.networkBasis.insert(result.networkBasis.end(),
                                   {fabric.perGpu, fabric.oversubscription, fabric.tiers, fabric.topology,
                                    fabric.protocol,
                                    constant(TR("Share of the line rate that collectives attain"),
                                             levels.back().efficiency, Measure::Share, guess)});
    }
    levels.back().gpus = std::max(levels.back().gpus, std::ranges::max(result.gpus));
}

} // namespace

DataSize asGpuMemory(double bytes)
{
    return bytes / binaryGigabyte * oneByte;
}

JobMachine machineOf(const Job& job, std::span<const Fabric* const> fabrics)
{
    std::vector<Pool> pools = poolsOf(fabrics);
    pools.resize(poolsToTake(job, pools, fabrics));
    JobMachine result{.gpus = gpusIn(pools, fabrics)};
    addGpu(result, job, pools);
    addLevels(result, pools, fabrics);
    return result;
}

} // namespace rackatlas
