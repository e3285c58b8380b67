#include "widgets/report/sections.h"

#include "core/evaluation/job_result.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/table.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::size_t mostChapters = 3;
constexpr std::size_t mostHallsListed = 24;

QString inWords(const AnyTerm& term)
{
    return term.hasValue() ? shown(term) : said(TR("none"));
}

QString exactly(const Term<double>& count)
{
    return qt(format(countOf(*count), uiLanguage(), 4));
}

QStringList cellsOf(const QString& name, const QString& country, const Figures& figures)
{
    const bool waterUnknown = !figures.wue.hasValue() && figures.pue.hasValue();
    return {name,
            country,
            exactly(figures.gpus),
            inWords(figures.itDesign),
            inWords(figures.facilityPeak),
            inWords(figures.pue),
            waterUnknown ? said(TR("unknown")) : inWords(figures.wue),
            inWords(figures.ownership.capex),
            inWords(figures.ownership.tco),
            inWords(figures.costPerGpuHour)};
}

QString nameWithTenure(const Site& site)
{
    if (isBuilt(site.heldAs()))
        return qt(site.name);
    return said(isRented(site.heldAs()) ? TR("%1 (rented)") : TR("%1 (colocated)"), site.name);
}

Table sitesTable(const Subject& fleet)
{
    Table table{{{said(TR("Site")), 1.7, Qt::AlignLeft},
                 {said(TR("Country")), 1.5, Qt::AlignLeft},
                 {said(TR("GPUs")), 1.1},
                 {said(TR("IT load"))},
                 {said(TR("Peak grid"))},
                 {said(TR("PUE")), 0.65},
                 {said(TR("WUE")), 1.15},
                 {said(TR("CapEx")), 0.9},
                 {said(TR("TCO")), 0.9},
                 {said(TR("Per GPU-hour")), 1.3}}};
    for (const SiteResult* result : fleet.sites)
        table.lines.push_back(
            {cellsOf(nameWithTenure(*result->site), qt(result->site->place.territory.countryName), result->figures)});
    table.lines.push_back({cellsOf(said(TR("Whole fleet")), {}, fleet.figures), true});
    return table;
}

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
            cells << inWords(item.term);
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
                       figures.gpus.hasValue() ? exactly(figures.gpus) : shown(figures.gpus), shown(figures.mfu),
                       shown(job->wan ? figures.crossSiteEfficiency : Term<double>()),
                       shown(figures.reliability.goodput), shown(figures.duration), shown(figures.energy),
                       shown(figures.cost)},
             .mark = fails ? lightTheme().violation : QColor()});
    }
    return table;
}

QString stockOf(const ComputeLoad& load)
{
    QStringList parts;
    for (const Stock& stock : load.stock)
        parts << said(*stock.racks == 1 ? TR("%1 rack of %2") : TR("%1 racks of %2"),
                      exactly(stock.racks).toStdString(), stock.type->listing.title());
    return parts.isEmpty() ? said(TR("none")) : parts.join(", ");
}

/// The fullest one.
QString limitInWords(const std::vector<Limit>& limits)
{
    if (limits.empty() || limits.front().state == LimitState::Designed)
        return said(TR("none set"));
    const Limit& limit = limits.front();
    if (limit.state == LimitState::Unknown)
        return said(TR("%1: unknown"), text(limit.label()));
    return said(TR("%1: %2 of %3"), text(limit.label()), limit.usedAmount(), limit.capacityAmount());
}

void addHalls(PageFlow& flow, const SiteResult& site)
{
    Table table{{{said(TR("Hall")), 1, Qt::AlignLeft},
                 {said(TR("Compute racks")), 2.4, Qt::AlignLeft},
                 {said(TR("GPUs")), 0.8},
                 {said(TR("IT load")), 0.9},
                 {said(TR("Floor area")), 0.9},
                 {said(TR("Compute density")), 1.5},
                 {said(TR("Tightest limit")), 2.6}}};
    for (const HallResult& hall : std::span(site.halls).first(std::min(mostHallsListed, site.halls.size()))) {
        const bool over = !hall.limits.empty() && hall.limits.front().share() > 1;
        table.lines.push_back({.cells = {qt(hall.hall->name), stockOf(hall.load), exactly(hall.load.gpus),
                                         inWords(hall.itDesign), inWords(hall.load.floorArea),
                                         inWords(hallFigures(site, hall).density), limitInWords(hall.limits)},
                               .mark = over ? lightTheme().violation : QColor(),
                               .marked = 6});
    }
    flow.addKeptWithNext(
        aside(said(TR("IT load includes network and storage. Density counts the compute racks only.")), flow.width()));
    if (site.halls.size() > mostHallsListed)
        flow.addKeptWithNext(aside(
            said(TR("The first %1 of %2 halls."), countOf(mostHallsListed), countOf(site.halls.size())), flow.width()));
    addTable(flow, table);
}

/// A picture shrinks a little rather than leave the foot of a page empty.
double pictureHeight(const PageFlow& flow, double usual)
{
    return flow.room() >= 0.7 * usual ? std::min(flow.room(), usual) : usual;
}

void addSite(PageFlow& flow, const SiteResult& result, const Results& results, const Library& library)
{
    const Site& site = *result.site;
    const double width = flow.width();
    const QStringList facts{placeOf(site), qt(formatPosition(site.position.lat, site.position.lon, uiLanguage())),
                            tenureOf(site), stockOf(result.load),
                            said(TR("%1 utilisation"), Amount{*result.utilization, Measure::Share})};

    addHeading(flow, qt(site.name));
    flow.addKeptWithNext(aside(facts.join(" · "), width), spacing::medium);

    const Subject subject(results, site.uid);
    std::vector<KeyFigure> figures;
    for (const char* key : {"gpus", "it_design_kw", "facility_peak_kw", "pue", "capex", "cost_per_gpu_hour"})
        figures.push_back(subject.keyFigure(key));
    Block grid = figureGrid(figures, figures.size(), width);
    if (result.halls.empty()) {
        flow.add(std::move(grid), spacing::large);
        return;
    }
    flow.addKeptWithNext(std::move(grid), spacing::medium);
    flow.add(pictureOf(site.uid, {width, pictureHeight(flow, 300)}, results, library), spacing::medium);
    addHalls(flow, result);
}

/// Gives false if the site has no rows to show.
bool addLargestHall(PageFlow& flow, const SiteResult& site, const Results& results, const Library& library)
{
    const auto hall = std::ranges::max_element(
        site.halls, {}, [](const HallResult& part) { return part.hall->rows.empty() ? -1 : part.itDesign.si(); });
    if (hall == site.halls.end() || hall->hall->rows.empty())
        return false;
    addSubheading(flow, said(TR("The racks of %1 at %2"), hall->hall->name, site.site->name));
    const double height = pictureHeight(flow, 480);
    flow.add(pictureOf(hall->hall->uid, {flow.width(), height}, results, library), spacing::large);
    return true;
}

} // namespace

void addSitesAndLinks(PageFlow& flow, const Results& results)
{
    if (results.sites.size() > 1) {
        addHeading(flow, said(TR("Sites")));
        addTable(flow, sitesTable({results, planId}));
    }
    if (!results.links.empty()) {
        addHeading(flow, said(TR("Links")));
        addTable(flow, linksTable(results));
    }
    if (!results.plan.hubs.empty()) {
        addHeading(flow, said(TR("Hubs")));
        addTable(flow, hubsTable(results.plan));
    }
    if (!results.jobs.empty()) {
        addHeading(flow, said(TR("Training jobs")));
        addTable(flow, jobsTable(results));
    }
}

void addLargestSites(PageFlow& flow, const Results& results, const Library& library)
{
    const Subject fleet(results, planId);
    bool racksShown = false;
    for (const SiteResult* site : std::span(fleet.sites).first(std::min(mostChapters, fleet.sites.size()))) {
        if (site->figures.itDesign.si() == 0 && site->halls.empty())
            continue;
        addSite(flow, *site, results, library);
        addLimitsOf(flow, *site);
        racksShown = racksShown || addLargestHall(flow, *site, results, library);
    }
    addLimitsOfOthers(flow, std::span(fleet.sites).subspan(std::min(mostChapters, fleet.sites.size())));
}

} // namespace rackatlas
