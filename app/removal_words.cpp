#include "app/removal_words.h"

#include "core/evaluation/coverage.h"
#include "core/evaluation/job_result.h"
#include "widgets/charts/lettering.h"

#include <QStringList>

#include <algorithm>

namespace rackatlas {
namespace {

/// The status bar has one line.
Text listOf(const std::vector<Text>& names)
{
    return listInWords(names, 2);
}

QString movedInWords(const std::vector<Text>& jobs, const Plan& after)
{
    const bool one = jobs.size() == 1;
    if (after.sites.empty())
        return said(one ? TR("%1 has no site left.") : TR("%1 have no site left."), listOf(jobs));
    const Text where =
        after.sites.size() == 1 ? text(TR("%1"), after.sites.front()->name) : text(TR("the site with the most GPUs"));
    return said(one ? TR("%1 has moved to %2.") : TR("%1 have moved to %2."), listOf(jobs), where);
}

/// Of the sites whose offer in force has gone.
QStringList contractsInWords(const Plan& before, const Plan& after)
{
    QStringList words;
    for (const Shared<Site>& site : after.sites) {
        const Offer* old = before.site(site->uid)->contract();
        const Offer* now = site->contract();
        if (old && !now)
            words << said(TR("%1 now pays the market's rent."), site->name);
        else if (old && old->uid != now->uid)
            words << said(TR("%1 now pays by “%2”."), site->name, now->name);
    }
    return words;
}

/// Of the demand that stays.
QStringList demandInWords(const Plan& before, const Plan& after, const Coverage& coverage)
{
    std::vector<Text> served;
    const auto gone = [&](const Service& service) { return !after.site(coverage.sites[service.site]->uid); };
    for (const DemandResult& result : coverage.demands)
        if (std::ranges::any_of(result.services, gone) && after.demand(result.demand().uid))
            served.push_back(text(TR("“%1”"), result.demand().name));
    double measured = 0;
    for (const Shared<Demand>& demand : before.demands)
        if (const Demand* now = demand->measured.empty() ? nullptr : after.demand(demand->uid))
            measured += static_cast<double>(demand->measured.size() - now->measured.size());

    QStringList words;
    if (!served.empty())
        words << said(served.size() == 1 ? TR("%1 was served from there.") : TR("%1 were served from there."),
                      listOf(served));
    if (measured > 0)
        words << (measured == 1 ? said(TR("A measured round trip went too."))
                                : said(TR("%1 measured round trips went too."), countOf(measured)));
    return words;
}

} // namespace

QString removalInWords(const Plan& before, const Plan& after, const Results& results)
{
    std::vector<Text> moved;
    std::vector<Text> narrowed;
    const auto gone = [&after](const JobSite& site) { return !after.site(site.result->site->uid); };
    for (const Shared<Job>& job : after.jobs) {
        const Job& old = **std::ranges::find(before.jobs, job->uid, [](const Shared<Job>& each) { return each->uid; });
        const JobResult* result = results.job(job->uid);
        if (old.sites.empty() ? result && std::ranges::any_of(result->sites, gone) : old.sites != job->sites)
            (job->sites.empty() ? moved : narrowed).push_back(text(TR("“%1”"), job->name));
    }
    std::vector<Text> links;
    for (const Shared<Link>& link : before.links)
        if (!after.hasEnd(link->from) || !after.hasEnd(link->to))
            links.push_back(text("%1", link->name));

    QStringList words = contractsInWords(before, after);
    if (!moved.empty())
        words << movedInWords(moved, after);
    if (!narrowed.empty())
        words << said(narrowed.size() == 1 ? TR("%1 now runs at fewer sites.") : TR("%1 now run at fewer sites."),
                      listOf(narrowed));
    if (!links.empty())
        words << said(links.size() == 1 ? TR("The link %1 went too.") : TR("The links %1 went too."), listOf(links));
    return (words + demandInWords(before, after, *results.coverage)).join(' ');
}

} // namespace rackatlas
