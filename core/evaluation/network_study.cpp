#include "core/evaluation/network_study.h"

#include "core/evaluation/job_evaluation.h"
#include "core/evaluation/site_evaluation.h"
#include "core/model/input.h"
#include "core/model/tree.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool isBuiltAs(const Fabric& fabric, const FabricOption& option)
{
    const FabricSettings& settings = *fabric.settings;
    return *fabric.topology == option.topology && settings.oversubscription.value_or(1) == option.oversubscription &&
           settings.spineOversubscription.value_or(1) == 1 && settings.coreOversubscription.value_or(1) == 1;
}

std::shared_ptr<const SiteResult> rebuilt(const SiteResult& site, ObjectId owner, const FabricOption& option)
{
    const Plan changed = withFabric({.sites = {site.site}}, owner, option);
    return std::make_shared<const SiteResult>(evaluatedLike(site, changed.sites.front()));
}

/// `job` in place of the one that `before` was worked out for, and `changed`, if any, in place of its own site.
std::shared_ptr<const JobResult> rerun(const JobResult& before, const Shared<Job>& job,
                                       const std::shared_ptr<const SiteResult>& changed = {})
{
    std::vector<std::shared_ptr<const SiteResult>> sites;
    sites.reserve(before.sites.size());
    for (const JobSite& site : before.sites)
        sites.push_back(changed && changed->site->uid == site.result->site->uid ? changed : site.result);
    auto result = std::make_shared<JobResult>(jobToEvaluate(job, sites, before.wan));
    evaluateJob(*result, &before);
    return result;
}

} // namespace

void FabricOption::applyTo(FabricSettings& settings) const
{
    settings.topology = topology;
    settings.oversubscription = oversubscription > 1 ? std::optional(oversubscription) : std::nullopt;
    settings.spineOversubscription.reset();
    settings.coreOversubscription.reset();
}

std::span<const FabricOption> fabricOptions()
{
    static constexpr std::array<FabricOption, 4> options{
        {{"fat_tree", TR("Fat tree"), Topology::FatTree},
         {"rail_optimized", TR("Rail-optimised"), Topology::RailOptimized},
         {"rail_only", TR("Rail-only"), Topology::RailOnly},
         {"oversubscribed", TR("Rail-optimised, 3:1"), Topology::RailOptimized, 3}}};
    return options;
}

Plan withFabric(const Plan& plan, ObjectId owner, const FabricOption& option)
{
    const auto change = [&option](auto& object) { option.applyTo(object.fabric); };
    return plan.site(owner) ? withChanged<Site>(plan, owner, change) : withChanged<Cluster>(plan, owner, change);
}

std::vector<FabricCase> studyFabrics(const std::shared_ptr<const SiteResult>& site, ObjectId owner,
                                     const std::shared_ptr<const JobResult>& job)
{
    const Fabric* present = site->network.fabricOf(owner);
    std::vector<FabricCase> cases;
    for (const FabricOption& option : fabricOptions()) {
        if (isBuiltAs(*present, option)) {
            cases.push_back({&option, true, site, present, job});
            continue;
        }
        const std::shared_ptr<const SiteResult> other = rebuilt(*site, owner, option);
        cases.push_back(
            {&option, false, other, other->network.fabricOf(owner), job ? rerun(*job, job->job, other) : nullptr});
    }
    if (std::ranges::none_of(cases, &FabricCase::inUse))
        cases.push_back({nullptr, true, site, present, job});
    return cases;
}

const Field& acrossSitesField()
{
    static const Job sample;
    return Job::schema().fieldOf(&sample, &sample.acrossSites);
}

std::vector<std::shared_ptr<const JobResult>> studySplits(const std::shared_ptr<const JobResult>& job)
{
    std::vector<std::shared_ptr<const JobResult>> splits;
    for (std::size_t index = 0; index < acrossSitesField().choices.size(); ++index) {
        Job changed = *job->job;
        const bool inUse = setting(changed, changed.acrossSites) == static_cast<AcrossSites>(index);
        changed.acrossSites = static_cast<AcrossSites>(index);
        splits.push_back(inUse ? job : rerun(*job, std::move(changed)));
    }
    return splits;
}

Term<double> linksUnder(const Fabric& fabric, std::size_t tier)
{
    const auto count = static_cast<double>(fabric.clos.links.at(tier));
    if (tier == 0)
        return worked(TR("Links"), count, TR("One for each GPU in each plane."), {fabric.ports, fabric.planes},
                      Measure::Count);
    return worked(TR("Links"), count, TR("One for each uplink of the tier below."),
                  {fabric.bill.parts.at(tier - 1).quantity, fabric.oversubscription}, Measure::Count);
}

Term<double> oversubscriptionUnder(const Fabric& fabric, std::size_t tier)
{
    return worked(TR("Oversubscription"), fabric.clos.tapers.at(tier),
                  TR("Ports down for each port up, multiplied over the tiers below these links."),
                  {fabric.oversubscription, fabric.tiers});
}

JobAfterCut afterWorstCut(const JobResult& job)
{
    const char* label = TR("Efficiency after the worst cut");
    const std::vector<ObjectId>& ends = job.job->sites;
    WorstCut cut = job.wan->worstCut(ends);
    if (*cut.flow == BitRate{})
        return {cut, absent<double>(label, cut.flow.step->note, Measure::Share)};
    const Wan left(job.wan->links(), cut.links);
    Term<Duration> longest;
    for (std::size_t one = 0; one < ends.size(); ++one)
        for (std::size_t other = 0; other < one; ++other)
            if (Term<Duration> rtt = left.between(ends[other], ends[one]).rtt; !longest.step || *rtt > *longest)
                longest = std::move(rtt);
    return {cut, worked(label, efficiencyOver(job, *cut.flow, *longest),
                        TR("The fastest step over ample links, divided by the fastest over these."),
                        {cut.flow, longest, input(*job.job, job.job->acrossSites), job.terms.parameters,
                         job.terms.globalBatch, job.figures.gpus},
                        Measure::Share)};
}

CandidateTerms termsOf(const Candidate& candidate, const JobResult& job)
{
    const char* fastest = TR("As in the fastest layout that splits the model in this way and fits in memory.");
    const std::vector<AnyTerm> task{job.terms.parameters, job.terms.sequence, job.terms.globalBatch};
    const Layout& layout = candidate.layout;
    CandidateTerms terms{worked(TR("GPUs at work"), layout.gpus(), TR("TP × CP × PP × DP."), task, Measure::Count),
                         worked<double>(TR("Microbatch"), layout.microbatch, fastest, task, Measure::Count),
                         worked<double>(TR("Interleave"), layout.interleave, fastest, task, Measure::Count)};
    std::vector<AnyTerm> inputs = task;
    inputs.insert(inputs.end(), {terms.gpus, terms.microbatch, terms.interleave});
    terms.memory =
        worked(TR("Memory needed"), asGpuMemory(candidate.memory),
               TR("Weights, gradients, optimiser's state, activations and buffers of the fullest GPU."), inputs);
    inputs.insert(inputs.end(), job.machine.computeBasis.begin(), job.machine.computeBasis.end());
    inputs.insert(inputs.end(), job.machine.networkBasis.begin(), job.machine.networkBasis.end());
    const char* how = TR("Compute, and the traffic that it does not hide, without any wait for data.");
    terms.step = worked(TR("Step time"), candidate.seconds * second, how, inputs, Measure::Time);
    const Term<Duration> best =
        worked(TR("Step of the best layout"), job.searched.best.front().seconds * second, how, task, Measure::Time);
    terms.behind = named(TR("Slower by"), Measure::Share, terms.step / best - literal(1));
    return terms;
}

} // namespace rackatlas
