#include "core/evaluation/job_evaluation.h"

#include "core/model/input.h"

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

const Fabric* fabricFor(const Job& job, const SiteResult& site)
{
    if (job.cluster.empty())
        return &site.network.largest();
    const auto found = std::ranges::find(site.network.fabrics, std::optional(job.cluster), &Fabric::cluster);
    return found == site.network.fabrics.end() ? nullptr : &*found;
}

Term<double> gpusOffered(const JobResult& result)
{
    const Job& job = *result.job;
    const std::vector<double>& gpus = result.machine.gpus;
    if (job.gpus)
        return input(job, job.gpus);
    std::vector<AnyTerm> inputs;
    inputs.reserve(result.sites.size());
    for (const JobSite& site : result.sites)
        inputs.push_back(
            namedFor(site.result->site->name, TR("GPUs on the fabric"), Measure::Count, site.fabric->load.gpus));
    return worked(TR("GPUs on offer"), std::accumulate(gpus.begin(), gpus.end(), 0.0),
                  TR("All that one fabric joins at each site, less any so slow that they would hold the others back."),
                  inputs, Measure::Count);
}

void addTask(JobResult& result, const Term<double>& offered, bool routed)
{
    /// So much that no link is felt.
    constexpr BitRate boundless = 1e9 * terabitPerSecond;
    const Job& job = *result.job;
    const JobTerms& terms = result.terms;
    result.task = {terms.shape, static_cast<int>(*terms.sequence), static_cast<int>(*terms.globalBatch),
                   result.machine.flashAttention, result.machine.machine};
    if (result.sites.size() > 1)
        result.task.spread = {result.machine.gpus,
                              setting(job, job.acrossSites),
                              (routed ? *result.figures.linkBandwidth : boundless) * second / oneByte,
                              result.figures.linkRtt.si(),
                              setting(job, job.syncSteps),
                              setting(job, job.linkBits) / oneByte.si};
    result.wish = {*offered, job.gpus.has_value(), job.tp,         job.cp,        job.pp,
                   job.ep,   job.microbatch,       job.interleave, job.recompute, job.sharding};
}

void addLayout(JobResult& result, const Term<double>& offered)
{
    const Job& job = *result.job;
    const Layout& layout = *result.layout();
    const JobTerms& terms = result.terms;
    const Term<double> tried = worked(TR("Layouts tried"), static_cast<double>(result.searched.tried),
                                      TR("Each way to split the GPUs that divides, with the microbatches, "
                                         "interleaving, recomputation and sharding that could make it the fastest."),
                                      {offered, terms.parameters, terms.sequence, terms.globalBatch}, Measure::Count);
    const auto read = [&]<typename T>(const std::optional<T>& member, T value) {
        using Number = std::conditional_t<std::is_same_v<T, int>, double, T>;
        return input(
            job, member,
            worked<Number>("", value,
                           TR("As in the fastest layout that fits in memory, or else in the one that needs the least."),
                           {tried}, Measure::Count));
    };
    LayoutTerms& out = result.figures.layout;
    out = {read(job.tp, layout.tp),
           read(job.cp, layout.cp),
           read(job.pp, layout.pp),
           {},
           read(job.ep, layout.ep),
           read(job.microbatch, layout.microbatch),
           read(job.interleave, layout.interleave),
           read(job.recompute, layout.recompute),
           read(job.sharding, layout.sharding)};
    result.figures.gpus = input(job, job.gpus,
                                worked("", layout.gpus(),
                                       TR("Those that the fastest layout uses. Any others would not shorten the step."),
                                       {offered, tried}, Measure::Count));
    out.dp = named(TR("Replicas"), Measure::Count, result.figures.gpus / (out.tp * out.cp * out.pp));
    const std::vector<double> given = gpusBySite(result.task, layout);
    for (std::size_t index = 0; index < given.size(); ++index)
        result.sites[index].gpus = given[index];
}

} // namespace

JobResult jobToEvaluate(const Shared<Job>& job, std::span<const std::shared_ptr<const SiteResult>> sites,
                        std::shared_ptr<const Wan> wan)
{
    JobResult result{job};
    const auto add = [&](const std::shared_ptr<const SiteResult>& site) {
        result.sites.push_back({site, fabricFor(*job, *site)});
    };
    for (const ObjectId id : job->sites)
        add(*std::ranges::find(sites, id, [](const auto& site) { return site->site->uid; }));
    if (job->sites.empty() && !sites.empty())
        add(*std::ranges::max_element(sites, {}, [&](const auto& site) {
            const Fabric* fabric = fabricFor(*job, *site);
            return fabric ? *fabric->load.gpus : -1;
        }));
    if (result.sites.size() > 1)
        result.wan = std::move(wan);
    return result;
}

void evaluateJob(JobResult& result, const JobResult* earlier)
{
    const Job& job = *result.job;
    if (!checkJobSites(result)) {
        result.terms = termsOf(job, zero<double>(TR("GPUs on offer"), result.obstacle));
        return;
    }
    std::vector<const Fabric*> fabrics(result.sites.size());
    std::ranges::transform(result.sites, fabrics.begin(), &JobSite::fabric);
    result.machine = machineOf(job, fabrics);
    const Term<double> offered = gpusOffered(result);
    result.terms = termsOf(job, offered);
    const bool routed = addRoutes(result);
    if (checkJobGpus(result)) {
        addTask(result, offered, routed);
        result.contenders = contendersFor(result.task, result.wish, earlier ? &earlier->contenders : nullptr);
        result.searched = rankedFor(result.task, result.contenders);
        if (result.layout()) {
            addLayout(result, offered);
            addLinkNeeds(result);
            if (routed)
                addJobFigures(result);
        } else {
            reportMisfit(result);
        }
    }
    checkJob(result);
}

} // namespace rackatlas
