#include "core/evaluation/evaluator.h"

#include "core/atlas/recorded_weather.h"
#include "core/evaluation/checks.h"
#include "core/evaluation/coverage.h"
#include "core/evaluation/job_evaluation.h"
#include "core/evaluation/leases.h"
#include "core/evaluation/site_evaluation.h"
#include "core/model/catalog_growth.h"
#include "core/model/parallel.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::size_t versionsKept = 3;
/// An object that so many plans in a row have lacked is forgotten.
constexpr std::uint64_t callsKept = 8;

/// The version that `matches`, else the one that `make` gives. Either way it becomes the latest.
template <typename T, typename Matches, typename Make>
std::shared_ptr<const T> recalled(std::deque<std::shared_ptr<const T>>& versions, const Matches& matches,
                                  const Make& make)
{
    const auto found = std::ranges::find_if(versions, [&](const auto& version) { return matches(*version); });
    if (found != versions.end()) {
        std::rotate(versions.begin(), found, found + 1);
    } else {
        versions.push_front(make());
        versions.resize(std::min(versions.size(), versionsKept));
    }
    return versions.front();
}

/// Null if the site's climate is the atlas's.
const WeatherFile* weatherFileOf(const Site& site, const Assumptions& assumptions)
{
    return site.weatherFile ? &entry(assumptions.catalog.weatherFiles, *site.weatherFile) : nullptr;
}

std::shared_ptr<const BinnedWeather> weatherOf(const Site& site, const Assumptions& assumptions,
                                               const std::deque<std::shared_ptr<const SiteResult>>& earlier)
{
    const WeatherFile* file = weatherFileOf(site, assumptions);
    const Place& place = site.place;
    for (const auto& result : earlier) {
        const WeatherFile* known = weatherFileOf(*result->site, *result->assumptions);
        const Place& then = result->site->place;
        if (file == known && (file || (then.climate == place.climate && then.elevation == place.elevation)))
            return result->weather;
    }
    return std::make_shared<BinnedWeather>(
        binned(file ? recordedYear(*file) : synthesizeYear(place.climate, place.elevation)));
}

/// A site gets the same result under both. It uses no entry that either catalogue lacks.
bool agree(const Assumptions& a, const Assumptions& b)
{
    return &a == &b || (a.finance == b.finance && a.terms.calendar == b.terms.calendar &&
                        (grewFrom(a.catalog, b.catalog) || grewFrom(b.catalog, a.catalog)));
}

} // namespace

std::shared_ptr<const Assumptions> Evaluator::assumptionsOf(const Plan& plan)
{
    const Calendar calendar(plan);
    return recalled(
        m_assumptions,
        [&](const Assumptions& known) {
            return known.finance == plan.finance && known.terms.calendar == calendar && known.catalog == plan.catalog;
        },
        [&] { return std::make_shared<const Assumptions>(plan); });
}

std::shared_ptr<const LinkResult> Evaluator::resultOf(const Shared<Link>& link, GeoPoint from, GeoPoint to,
                                                      const Exchange& exchange)
{
    History<LinkResult>& history = m_links[link->uid];
    history.lastUsed = m_calls;
    return recalled(
        history.results,
        [&](const LinkResult& known) {
            return known.link == link && known.from == from && known.to == to && known.exchange == exchange;
        },
        [&] {
            return std::make_shared<const LinkResult>(
                LinkResult{link, from, to, exchange, figuresOf(*link, from, to, exchange)});
        });
}

void Evaluator::addSites(Results& results, std::unordered_map<ObjectId, std::vector<LeasedLink>> leases)
{
    const std::shared_ptr<const Assumptions>& assumptions = results.assumptions;
    std::vector<std::pair<SiteResult*, const History<SiteResult>*>> wanted;
    for (const Shared<Site>& site : results.plan.sites) {
        const History<SiteResult>& history = m_sites[site->uid];
        std::vector<LeasedLink>& links = leases[site->uid];
        const auto known = std::ranges::find_if(history.results, [&](const auto& version) {
            return version->links == links && version->site == site && agree(*version->assumptions, *assumptions);
        });
        if (known != history.results.end()) {
            results.sites.push_back(*known);
        } else {
            auto fresh = std::make_shared<SiteResult>(SiteResult{site, assumptions, std::move(links)});
            wanted.emplace_back(fresh.get(), &history);
            results.sites.push_back(std::move(fresh));
        }
    }
    inParallel(wanted.size(), [&](std::size_t index) {
        const auto [result, history] = wanted[index];
        result->weather = weatherOf(*result->site, *assumptions, history->results);
        evaluateSite(*result);
    });
    m_sitesComputed = static_cast<int>(wanted.size());
    for (const auto& result : results.sites) {
        History<SiteResult>& history = m_sites[result->site->uid];
        history.lastUsed = m_calls;
        recalled(
            history.results, [&](const SiteResult& known) { return &known == result.get(); }, [&] { return result; });
    }
}

std::shared_ptr<const Wan> Evaluator::wanOf(const std::vector<std::shared_ptr<const LinkResult>>& links)
{
    if (!m_wan || links != m_wanLinks) {
        std::vector<WanLink> parts;
        parts.reserve(links.size());
        for (const auto& link : links)
            parts.push_back({link->link, link->figures.bandwidth, link->figures.rtt});
        m_wan = std::make_shared<const Wan>(std::move(parts));
        m_wanLinks = links;
    }
    return m_wan;
}

std::shared_ptr<const JobResult> Evaluator::resultOf(const Shared<Job>& job, const Results& results)
{
    History<JobResult>& history = m_jobs[job->uid];
    history.lastUsed = m_calls;
    JobResult wanted = jobToEvaluate(job, results.sites, results.wan);
    return recalled(
        history.results,
        [&](const JobResult& known) {
            return known.job == job && known.wan == wanted.wan &&
                   std::ranges::equal(known.sites, wanted.sites, {}, &JobSite::result, &JobSite::result);
        },
        [&] {
            evaluateJob(wanted, history.results.empty() ? nullptr : history.results.front().get());
            return std::make_shared<const JobResult>(std::move(wanted));
        });
}

std::shared_ptr<const Results> Evaluator::evaluate(const Plan& plan)
{
    ++m_calls;
    auto results = std::make_shared<Results>(Results{.plan = plan, .assumptions = assumptionsOf(plan)});
    const FinanceTerms& terms = results->assumptions->terms;

    std::unordered_map<ObjectId, GeoPoint> positions;
    for (const Shared<Site>& site : plan.sites)
        positions[site->uid] = site->position;
    for (const Shared<Hub>& hub : plan.hubs)
        positions[hub->uid] = hub->position;
    const std::vector<std::vector<ObjectId>> payers = payersOfLinks(plan);
    std::unordered_map<ObjectId, std::vector<LeasedLink>> leases;
    for (std::size_t index = 0; index < payers.size(); ++index) {
        const Shared<Link>& link = plan.links[index];
        const auto& result = results->links.emplace_back(
            resultOf(link, positions.at(link->from), positions.at(link->to), terms.exchange));
        for (const ObjectId site : payers[index])
            leases[site].push_back({result, static_cast<int>(payers[index].size())});
    }
    results->wan = wanOf(results->links);

    std::vector<Finding>& findings = results->findings;
    checkFinance(plan, findings);
    addSites(*results, std::move(leases));
    for (const auto& site : results->sites)
        std::ranges::copy(site->findings, std::back_inserter(findings));
    for (std::size_t index = 0; index < payers.size(); ++index)
        checkLink(*results->links[index], !payers[index].empty(), findings);
    for (const Shared<Job>& job : plan.jobs)
        std::ranges::copy(results->jobs.emplace_back(resultOf(job, *results))->findings, std::back_inserter(findings));
    results->coverage = m_coverage = std::make_shared<const Coverage>(coverageOf(*results, m_coverage.get()));
    checkCoverage(*m_coverage, findings);
    std::ranges::stable_sort(results->findings, {}, &Finding::severity);
    results->totals = totalsOf(results->sites, terms);

    const auto stale = [this](const auto& item) { return item.second.lastUsed + callsKept < m_calls; };
    std::erase_if(m_sites, stale);
    std::erase_if(m_links, stale);
    std::erase_if(m_jobs, stale);
    return results;
}

std::shared_ptr<const Results> evaluate(const Plan& plan)
{
    return Evaluator().evaluate(plan);
}

} // namespace rackatlas
