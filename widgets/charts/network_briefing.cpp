#include "widgets/charts/network_briefing.h"

#include "core/evaluation/route.h"
#include "core/model/input.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

Text sitesOf(const JobResult& job)
{
    if (job.sites.size() > 2)
        return text(TR("The %1 sites"), countOf(job.sites.size()));
    return text(TR("%1 and %2"), job.sites.front().result->site->name, job.sites.back().result->site->name);
}

const Finding* errorOf(const JobResult& job)
{
    const auto found = std::ranges::find(job.findings, Severity::Error, &Finding::severity);
    return found == job.findings.end() ? nullptr : &*found;
}

Briefing answerAcrossSites(const JobResult& job)
{
    const JobFigures& figures = job.figures;
    const std::string& name = job.job->name;
    if (errorOf(job) || !figures.duration.hasValue())
        return {said(TR("%1 cannot train “%2” as the plan stands."), sitesOf(job), name), findingsOf(job)};
    const Amount target{setting(*job.job, job.job->targetEfficiency), Measure::Share};
    const bool reached = *figures.crossSiteEfficiency >= target.si;
    Briefing briefing{said(reached ? TR("%1 can train as one, at %2 efficiency and in %3.")
                                   : TR("%1 train as one at only %2 efficiency, in %3."),
                           sitesOf(job), figures.crossSiteEfficiency.amount(), figures.duration.amount())};
    briefing.detail = figures.bandwidthNeeded.hasValue()
                          ? said(TR("“%1” has %2, and needs %3 for %4."), name, figures.linkBandwidth.amount(),
                                 figures.bandwidthNeeded.amount(), target)
                          : said(TR("With a round trip of %1, no bandwidth brings “%2” to %3."),
                                 figures.linkRtt.amount(), name, target);
    const JobAfterCut after = afterWorstCut(job);
    briefing.detail += ' ' + (after.efficiency.hasValue() ? said(TR("The worst cut leaves %1 and %2."),
                                                                 after.cut.flow.amount(), after.efficiency.amount())
                                                          : said(TR("A single cut would stop it.")));
    double offered = 0;
    for (const JobSite& site : job.sites)
        offered += site.fabric ? *site.fabric->load.gpus : 0;
    if (!job.job->gpus && *figures.gpus < 0.9 * offered)
        briefing.detail += ' ' + said(TR("Its fastest layout takes only %1 of the %2 GPUs, and its cost is of those."),
                                      figures.gpus.amount(), countOf(offered));
    return briefing;
}

QString fabricInWords(const Fabric& fabric, const SiteResult& site)
{
    const std::string name = nameOf(fabric, site);
    if (!fabric.model)
        return said(fabric.mainStock() ? TR("%1 has no fabric.") : TR("%1 has no GPUs to join yet."), name);
    // In the order of Topology.
    constexpr std::array kinds{TR("fat tree"), TR("rail-optimised fabric"), TR("rail-only fabric")};
    const Text kind = text(kinds.at(static_cast<std::size_t>(*fabric.topology)));
    const std::string gpus = inFull(fabric.load.gpus).toStdString();
    if (*fabric.ports > *fabric.reach)
        return said(TR("The %1 of %2 cannot be wired: its switches reach %3 GPUs, and it needs ports for %4."), kind,
                    name, inFull(fabric.reach).toStdString(), inFull(fabric.ports).toStdString());
    return said(*fabric.switches == 1 ? TR("%1 joins %2 GPUs with one switch, for %6 and %7.")
                                      : TR("%1 joins %2 GPUs in a %3-tier %4 of %5 switches, for %6 and %7."),
                name, gpus, fabric.tiers.amount(), kind, inFull(fabric.switches).toStdString(), fabric.price.amount(),
                fabric.power.amount());
}

} // namespace

std::vector<SiteFabric> fabricsOf(const Results& results)
{
    std::vector<SiteFabric> all;
    for (const auto& site : results.sites)
        for (const Fabric& fabric : site->network.fabrics)
            if (fabric.model && fabric.mainStock())
                all.push_back({site.get(), &fabric});
    return all;
}

QString findingsOf(const JobResult& job)
{
    std::vector<Finding> findings = job.findings;
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    QStringList messages;
    for (const Finding& finding : findings)
        messages << shown(finding.message);
    return messages.join(' ');
}

QString jobInWords(const JobResult& job)
{
    const JobFigures& figures = job.figures;
    if (errorOf(job) || !figures.duration.hasValue())
        return said(TR("“%1” cannot run as the plan stands."), job.job->name);
    const bool billed = figures.energy.hasValue() && figures.cost.hasValue();
    const Text time = text(TR("“%1” takes %2 on %3 GPUs"), job.job->name, figures.duration.amount(),
                           inFull(figures.gpus).toStdString());
    return billed ? said(TR("%1, for %2 and %3."), time, figures.cost.amount(), figures.energy.amount())
                  : said(TR("%1."), time);
}

KeyFigure jobFigure(const JobResult& job, std::string_view key, Ledger& ledger)
{
    const std::vector<Reported> all = reported(job);
    const Reported& item = *std::ranges::find(all, key, &Reported::key);
    return ledger.keyFigure("job/" + std::string(key), qt(job.job->name), item.term, item.label);
}

Briefing networkAnswer(const NetworkFocus& focus)
{
    if (!focus.site)
        return Subject(focus.results, planId).nothingYet(said(TR("There is no network yet.")));
    return focus.spansSites() ? answerAcrossSites(*focus.job) : fabricAnswer(focus);
}

Briefing linksAnswer(const NetworkFocus& focus)
{
    if (focus.spansSites())
        return answerAcrossSites(*focus.job);
    if (focus.from == planId)
        return {said(TR("There is nothing to link yet."))};
    const std::string from = focus.results.plan.end(focus.from).name;
    const std::string to = focus.results.plan.end(focus.to).name;
    const Route route = routeBetween(focus.results, focus.from, focus.to);
    if (route.passage.path.empty())
        return {said(TR("%1 and %2 have no route between them."), from, to)};
    return {said(TR("%1 and %2 have %3 between them, with a round trip of %4."), from, to, route.passage.flow.amount(),
                 route.passage.rtt.amount())};
}

Briefing fabricAnswer(const NetworkFocus& focus)
{
    Briefing briefing{fabricInWords(*focus.fabric, *focus.site)};
    const Figures& figures = focus.site->figures;
    if (isRented(focus.site->site->heldAs()))
        briefing.detail =
            said(TR("The site is rented, so its network is the provider's, and is paid for in the rent."));
    else if (*figures.capital.network > Money{} && *figures.ownership.capex > Money{})
        briefing.detail =
            said(TR("All the site's networks come to %1, which is %2 of its CapEx."), figures.capital.network.amount(),
                 shareInWords(*figures.capital.network / *figures.ownership.capex).toStdString());
    const auto fabrics =
        std::ranges::count_if(focus.site->network.fabrics, [](const Fabric& fabric) { return *fabric.load.gpus > 0; });
    if (fabrics > 1)
        briefing.detail = (said(TR("The site's %1 GPUs are on %2 separate fabrics."),
                                inFull(figures.gpus).toStdString(), countOf(static_cast<double>(fabrics))) +
                           ' ' + briefing.detail)
                              .trimmed();
    return briefing;
}

} // namespace rackatlas
