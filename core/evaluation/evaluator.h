#pragma once

#include "core/evaluation/results.h"

#include <deque>
#include <unordered_map>

namespace rackatlas {

/// Evaluates plans, and remembers the last few results of each site, link and job by what they were computed from, so
/// an edit costs only what it touches. Use it from one thread at a time; its results may go anywhere.
class Evaluator {
public:
    /// The plan must have passed checkPlan(). It reads neither the atlas nor the clock.
    std::shared_ptr<const Results> evaluate(const Plan& plan);

    /// How many sites the last call had to compute.
    int sitesComputed() const { return m_sitesComputed; }

private:
    template <typename Result>
    struct History {
        /// The latest first.
        std::deque<std::shared_ptr<const Result>> results;
        std::uint64_t lastUsed = 0;
    };

    std::shared_ptr<const Assumptions> assumptionsOf(const Plan& plan);
    std::shared_ptr<const LinkResult> resultOf(const Shared<Link>& link, GeoPoint from, GeoPoint to,
                                               const Exchange& exchange);
    /// Those that are not known are computed on all cores.
    void addSites(Results& results, std::unordered_map<ObjectId, std::vector<LeasedLink>> leases);
    std::shared_ptr<const JobResult> resultOf(const Shared<Job>& job, const Results& results);
    std::shared_ptr<const Wan> wanOf(const std::vector<std::shared_ptr<const LinkResult>>& links);

    std::deque<std::shared_ptr<const Assumptions>> m_assumptions;
    std::unordered_map<ObjectId, History<SiteResult>> m_sites;
    std::unordered_map<ObjectId, History<LinkResult>> m_links;
    std::unordered_map<ObjectId, History<JobResult>> m_jobs;
    /// The last one, and what it was made of.
    std::shared_ptr<const Wan> m_wan;
    std::vector<std::shared_ptr<const LinkResult>> m_wanLinks;
    std::shared_ptr<const Coverage> m_coverage;
    std::uint64_t m_calls = 0;
    int m_sitesComputed = 0;
};

/// Without a cache.
std::shared_ptr<const Results> evaluate(const Plan& plan);

} // namespace rackatlas
