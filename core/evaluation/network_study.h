#pragma once

// Closer looks at fabrics and jobs. The studies search for layouts, so they are too dear to take with every edit.

#include "core/evaluation/job_result.h"

namespace rackatlas {

/// A fabric to compare. Switches, planes and tiers stay as they are set.
struct FabricOption {
    const char* key;
    const char* label;
    Topology topology;
    /// At the leaves. The tiers above them block nothing.
    double oversubscription = 1;

    void applyTo(FabricSettings& settings) const;
};

std::span<const FabricOption> fabricOptions();

/// `owner` is a site or a cluster.
Plan withFabric(const Plan& plan, ObjectId owner, const FabricOption& option);

/// A site with one of its fabrics built in one way, and a job on it.
struct FabricCase {
    /// Null for the fabric as it is, where that is none of the options.
    const FabricOption* option = nullptr;
    bool inUse = false;
    std::shared_ptr<const SiteResult> site;
    const Fabric* fabric = nullptr;
    /// Null in a study without a job.
    std::shared_ptr<const JobResult> job;
};

/// The site's fabric of `owner` under each option. Exactly one case is in use. The job may be null, and must otherwise
/// run on that fabric; its other sites stay as they are.
std::vector<FabricCase> studyFabrics(const std::shared_ptr<const SiteResult>& site, ObjectId owner,
                                     const std::shared_ptr<const JobResult>& job);

/// The job's field, whose choices are in the order of AcrossSites.
const Field& acrossSitesField();

/// A job of several sites as it would run under each of AcrossSites, in that order.
std::vector<std::shared_ptr<const JobResult>> studySplits(const std::shared_ptr<const JobResult>& job);

/// The links that go down from a tier.
Term<double> linksUnder(const Fabric& fabric, std::size_t tier);

/// What traffic meets on its way up to a tier.
Term<double> oversubscriptionUnder(const Fabric& fabric, std::size_t tier);

/// What a job of several sites keeps when it loses the link or conduit that costs it the most bandwidth.
struct JobAfterCut {
    WorstCut cut;
    /// Over the routes that are left. Without a value if there are none.
    Term<double> efficiency;
};

/// The job must have a layout.
JobAfterCut afterWorstCut(const JobResult& job);

/// One of the layouts that a job's search kept.
struct CandidateTerms {
    Term<double> gpus;
    Term<double> microbatch;
    Term<double> interleave;
    Term<DataSize> memory;
    Term<Duration> step;
    /// How much longer its step is than the best's.
    Term<double> behind;
};

/// The job must run.
CandidateTerms termsOf(const Candidate& candidate, const JobResult& job);

} // namespace rackatlas
