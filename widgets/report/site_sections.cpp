#include "core/model/month_amount.h"
#include "widgets/canvas/scene.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/sections.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// In a fleet of more sites than the first, only so many as the second have a chapter.
constexpr std::size_t mostWithChapterEach = 10;
constexpr std::size_t chaptersInLargeFleet = 3;
constexpr std::size_t mostSitesListed = 1000;
constexpr std::size_t mostHallsListed = 24;

QStringList siteCells(const QString& name, const QString& country, const Figures& figures)
{
    const bool waterUnknown = !figures.wue.hasValue() && figures.pue.hasValue();
    return {name,
            country,
            inFull(figures.gpus),
            shownOrNone(figures.itDesign),
            shownOrNone(figures.facilityPeak),
            shownOrNone(figures.pue),
            waterUnknown ? said(TR("unknown")) : shownOrNone(figures.wue),
            shownOrNone(figures.ownership.capex),
            shownOrNone(figures.ownership.tco),
            shownOrNone(figures.costPerGpuHour)};
}

QString nameWithTenure(const Site& site)
{
    if (isBuilt(site.heldAs()))
        return qt(site.name);
    return said(isRented(site.heldAs()) ? TR("%1 (rented)") : TR("%1 (colocated)"), site.name);
}

Table sitesTable(const Subject& fleet)
{
    Table table{{{said(TR("Site")), 0, Qt::AlignLeft},
                 {said(TR("Country")), 0, Qt::AlignLeft},
                 {said(TR("GPUs"))},
                 {said(TR("IT load"))},
                 {said(TR("Peak grid"))},
                 {said(TR("PUE"))},
                 {said(TR("WUE"))},
                 {said(TR("CapEx"))},
                 {said(TR("TCO"))},
                 {said(TR("Per GPU-hour"))}}};
    for (const SiteResult* result : std::span(fleet.sites).first(std::min(mostSitesListed, fleet.sites.size())))
        table.lines.push_back(
            {siteCells(nameWithTenure(*result->site), qt(result->site->place.territory.countryName), result->figures)});
    table.lines.push_back({siteCells(said(TR("Whole fleet")), {}, fleet.figures), true});
    return table;
}

QString stockOf(const ComputeLoad& load)
{
    QStringList parts;
    for (const Stock& stock : load.stock)
        parts << said(*stock.racks == 1 ? TR("%1 rack of %2") : TR("%1 racks of %2"), inFull(stock.racks).toStdString(),
                      stock.type->listing.title());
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

void addHalls(ReportSection& section, const SiteResult& site)
{
    Table table{{{said(TR("Hall")), 0, Qt::AlignLeft},
                 {said(TR("Compute racks")), 0, Qt::AlignLeft},
                 {said(TR("GPUs"))},
                 {said(TR("IT load"))},
                 {said(TR("Floor area"))},
                 {said(TR("Compute density"))},
                 {said(TR("Tightest limit"))}}};
    for (const HallResult& hall : std::span(site.halls).first(std::min(mostHallsListed, site.halls.size()))) {
        const bool over = !hall.limits.empty() && hall.limits.front().share() > 1;
        table.lines.push_back({.cells = {qt(hall.hall->name), stockOf(hall.load), inFull(hall.load.gpus),
                                         shownOrNone(hall.itDesign), shownOrNone(hall.load.floorArea),
                                         shownOrNone(hallFigures(site, hall).density), limitInWords(hall.limits)},
                               .mark = over ? Tone::Violation : Tone::Plain,
                               .marked = 6});
    }
    section.subheading(said(TR("The halls of %1"), site.site->name));
    section.aside(said(TR("IT load includes network and storage. Density counts the compute racks only.")));
    if (site.halls.size() > mostHallsListed)
        section.aside(said(TR("The first %1 of %2 halls."), countOf(mostHallsListed), countOf(site.halls.size())));
    section.add(table);
}

void addSite(ReportSection& section, const SiteResult& result, const Results& results)
{
    const Site& site = *result.site;
    const bool stands = !site.tenure && !site.halls.empty() &&
                        std::ranges::all_of(site.halls, [](const Shared<Hall>& hall) { return hall->existing; });
    QStringList facts{placeOf(site), qt(formatPosition(site.position.lat, site.position.lon, uiLanguage())),
                      stands ? said(TR("Existing halls")) : tenureOf(site),
                      result.load.stock.empty() ? QString() : stockOf(result.load),
                      said(TR("%1 utilisation"), Amount{*result.utilization, Measure::Share})};
    facts.removeAll(QString());
    section.heading(qt(site.name));
    section.aside(facts.join(" · "));

    const Subject subject(results, site.uid);
    if (results.whole && result.figures.itDesign.si() == 0) {
        section.say(said(TR("No rack is live here in %1. The CapEx that is paid by then is %2."),
                         monthAmount(results.month), amount(*result.figures.ownership.capex)));
        return;
    }
    if (isRented(site.heldAs())) {
        section.say(said(TR("The GPUs are rented, so the building, its limits and its network are the provider's.")));
        section.add(subject.keyFigures({"gpus", "it_design_kw", "annual_cost", "tco", "cost_per_gpu_hour"}));
        return;
    }
    section.add(subject.keyFigures({"gpus", "it_design_kw", "facility_peak_kw", "pue", "capex", "cost_per_gpu_hour"}));
    if (!result.halls.empty()) {
        const Box grounds = SiteView(site, {}).grounds;
        section.parts.emplace_back(content::Picture{site.uid, said(TR("The site plan of %1"), site.name),
                                                    grounds.depth / std::max(1.0, grounds.width)});
        addHalls(section, result);
    }
    addLimitsOf(section, result);
    addFloorPlans(section, result);
}

} // namespace

ReportSection sitesSection(const Results& results)
{
    ReportSection section(SectionKind::Sites);
    const Subject fleet(results, planId);
    const std::size_t count = fleet.sites.size();
    const std::size_t chapters = count > mostWithChapterEach ? chaptersInLargeFleet : count;
    if (count > chapters)
        section.say(said(TR("The plan has %1 sites. The %2 with the largest IT load have a chapter each."),
                         countOf(count), countOf(chapters)));
    if (count > mostSitesListed)
        section.aside(said(TR("The table lists the %1 largest; its last line covers all."), countOf(mostSitesListed)));
    if (count > 1)
        section.add(sitesTable(fleet), mostSitesListed + 1);
    addPhases(section, results.inFull());
    for (const SiteResult* site : std::span(fleet.sites).first(chapters))
        addSite(section, *site, results);
    addLimitsOfOthers(section, std::span(fleet.sites).subspan(chapters));
    return section;
}

} // namespace rackatlas
