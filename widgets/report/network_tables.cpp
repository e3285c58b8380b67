#include "core/evaluation/job_result.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/sections.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::size_t mostListed = 200;

Table linksTable(const Results& results)
{
    Table table{{{said(TR("Link")), 2, Qt::AlignLeft},
                 {said(TR("From")), 1.3, Qt::AlignLeft},
                 {said(TR("To")), 1.3, Qt::AlignLeft}}};
    for (const Reported& item : reported(results.links.front()->figures))
        table.columns.push_back({translated(item.label)});
    for (const auto& result : results.links) {
        const Link& link = *result->link;
        QStringList cells{link.cut ? said(TR("%1 (cut)"), link.name) : qt(link.name),
                          qt(results.plan.end(link.from).name), qt(results.plan.end(link.to).name)};
        for (const Reported& item : reported(result->figures))
            cells << shownOrNone(item.term);
        table.lines.push_back({cells});
    }
    return table;
}

Table hubsTable(const Plan& plan)
{
    Table table{{{said(TR("Hub")), 2, Qt::AlignLeft},
                 {said(TR("Position")), 2, Qt::AlignLeft},
                 {said(TR("Linked to")), 6, Qt::AlignLeft}}};
    for (const Shared<Hub>& hub : plan.hubs) {
        QStringList ends;
        for (const Shared<Link>& link : plan.links)
            if (link->from == hub->uid || link->to == hub->uid)
                ends << qt(plan.end(link->from == hub->uid ? link->to : link->from).name);
        ends.removeDuplicates();
        table.lines.push_back({{qt(hub->name), qt(formatPosition(hub->position.lat, hub->position.lon, uiLanguage())),
                                ends.isEmpty() ? said(TR("none")) : ends.join(", ")}});
    }
    return table;
}

Table jobsTable(const Results& results)
{
    Table table{{{said(TR("Job")), 2.3, Qt::AlignLeft},
                 {said(TR("Sites")), 2, Qt::AlignLeft},
                 {said(TR("GPUs")), 0.8},
                 {said(TR("MFU")), 0.8},
                 {said(TR("Across sites")), 1.2},
                 {said(TR("Goodput")), 0.9},
                 {said(TR("Time")), 1.1},
                 {said(TR("Energy")), 1.1},
                 {said(TR("Cost")), 0.8}}};
    for (const auto& job : results.jobs) {
        const JobFigures& figures = job->figures;
        QStringList sites;
        for (const JobSite& site : job->sites)
            sites << qt(site.result->site->name);
        const bool fails = std::ranges::count(job->findings, Severity::Error, &Finding::severity) > 0;
        table.lines.push_back(
            {.cells = {fails ? said(TR("%1 (cannot run)"), job->job->name) : qt(job->job->name), sites.join(", "),
                       figures.gpus.hasValue() ? inFull(figures.gpus) : shown(figures.gpus), shown(figures.mfu),
                       shown(job->wan ? figures.crossSiteEfficiency : Term<double>()),
                       shown(figures.reliability.goodput), shown(figures.duration), shown(figures.energy),
                       shown(figures.cost)},
             .mark = fails ? Tone::Violation : Tone::Plain});
    }
    return table;
}

} // namespace

void addNetworkTables(ReportSection& section, const Results& results)
{
    if (!results.links.empty()) {
        section.heading(said(TR("Links")));
        section.add(linksTable(results), mostListed);
    }
    if (!results.plan.hubs.empty()) {
        section.heading(said(TR("Hubs")));
        section.add(hubsTable(results.plan), mostListed);
    }
    if (!results.jobs.empty()) {
        section.heading(said(TR("Training jobs")));
        section.add(jobsTable(results), mostListed);
    }
}

} // namespace rackatlas
