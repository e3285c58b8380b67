#include "widgets/report/sections.h"

#include "core/finance/works_costs.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/limit_words.h"
#include "widgets/inspector/list_editor.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::size_t mostHallsDetailed = 12;
constexpr std::size_t mostSitesListed = 30;
constexpr std::size_t mostOthersDetailed = 3;
constexpr std::size_t mostWorksListed = 40;

QString stateInWords(const Limit& limit, bool binds)
{
    constexpr std::array words{TR("Over"), TR("Unknown"), TR("Within"), TR("Designed to fit")};
    const Text state = text(words.at(static_cast<std::size_t>(limit.state)));
    return binds ? said(TR("%1, and binds"), state) : shown(state);
}

QString summaryOf(const std::vector<Limit>& limits, const AnyTerm& stranded)
{
    const Room room = roomWithin(limits);
    if (!room.binding)
        return {};
    const std::string binding = nameInSentence(room.binding->kind).toStdString();
    const std::string first = capitalised(roomInWords(room)).toStdString();
    return stranded.si() > 0 ? said(TR("%1: %2 binds, and strands %3."), first, binding, shown(stranded).toStdString())
                             : said(TR("%1: %2 binds."), first, binding);
}

void addLimits(ReportSection& section, const QString& heading, const std::vector<Limit>& limits,
               const AnyTerm& stranded)
{
    if (limits.empty())
        return;
    const std::array tones{Tone::Violation, Tone::Caution, Tone::Plain, Tone::Muted};
    Table table{{{said(TR("Limit")), 1.5, Qt::AlignLeft},
                 {said(TR("State")), 1.5, Qt::AlignLeft},
                 {said(TR("Used"))},
                 {said(TR("Available"))},
                 {said(TR("Share")), 0.7},
                 {said(TR("Racks")), 1.8}}};
    const bool oneBinds = roomWithin(limits).binding != nullptr;
    for (const Limit& limit : bindingFirst(limits)) {
        const bool binds = oneBinds && table.lines.empty();
        const bool rated = limit.state == LimitState::Over || limit.state == LimitState::Within;
        table.lines.push_back(
            {.cells = {translated(limit.label()), stateInWords(limit, binds),
                       limit.used.hasValue() ? shown(limit.usedAmount()) : QString(),
                       rated ? shown(limit.capacityAmount()) : QString(),
                       rated && limit.capacity.si() > 0 ? shown(Amount{limit.share(), Measure::Share}) : QString(),
                       spareRacksOf(limit)},
             .strong = binds,
             .mark = tones.at(static_cast<std::size_t>(limit.state)),
             .marked = 1});
    }
    section.subheading(heading);
    section.aside(summaryOf(limits, stranded));
    section.add(table);
}

QString limitsLiftedBy(WorkKind kind)
{
    const auto name = [](LimitKind limit) { return translated(infoOf(limit).label); };
    switch (kind) {
    case WorkKind::Power:
        return name(LimitKind::HallPower);
    case WorkKind::Feed:
        return name(LimitKind::RackFeed);
    case WorkKind::RearDoors:
        return name(LimitKind::AirHeat);
    case WorkKind::Liquid:
        return name(LimitKind::Liquid) + ", " + nameInSentence(LimitKind::CoolantFlow);
    case WorkKind::Floor:
        return name(LimitKind::FloorLoad) + ", " + nameInSentence(LimitKind::PointLoad);
    }
    return {};
}

void addWorks(ReportSection& section, const HallResult& result, const Exchange& exchange)
{
    const std::vector<Shared<Work>>& works = result.hall->works;
    if (works.empty())
        return;
    Table table{{{said(TR("Works in %1"), result.hall->name), 1.5, Qt::AlignLeft},
                 {said(TR("Limits lifted")), 2, Qt::AlignLeft},
                 {said(TR("Size")), 2.5, Qt::AlignLeft},
                 {said(TR("Basis")), 0.8, Qt::AlignLeft},
                 {said(TR("Cost")), 0.9}}};
    for (const Shared<Work>& work : std::span(works).first(std::min(mostWorksListed, works.size())))
        table.lines.push_back({{qt(work->name), limitsLiftedBy(work->kind), sizeInWords(*work),
                                said(work->cost ? TR("Quote") : TR("Estimate")), shown(costOf(*work, exchange))}});
    const QString all =
        works.size() > mostWorksListed ? said(TR("All %1 works"), countOf(works.size())) : said(TR("In all"));
    table.lines.push_back({{all, {}, {}, {}, shown(result.worksCost)}, true});
    section.add(table);
}

/// What the hall has without any works, which the table of limits includes.
void addRatings(ReportSection& section, const HallResult& result)
{
    const Hall& hall = *result.hall;
    QStringList ratings;
    for (const void* member : std::initializer_list<const void*>{
             &hall.cooling, &hall.itCapacity, &hall.airPerRack, &hall.rearDoor, &hall.liquidCapacity, &hall.coolantFlow,
             &hall.floorRating, &hall.pointRating})
        if (const Field& field = Hall::schema().fieldOf(&hall, member); isSet(field.get(&hall)))
            ratings << said(TR("%1: %2"), text(field.label), field.show(field.get(&hall), uiLanguage()));
    if (result.feed.capacity.hasValue())
        ratings << said(TR("Rack feed: %1, from %2"), amount(*result.feed.capacity), result.feed.inWords());
    QStringList sentences;
    if (!ratings.isEmpty())
        sentences << said(TR("The hall's own ratings are these. %1."), ratings.join("; ").toStdString());
    if (!hall.works.empty())
        sentences << said(TR("What is available above includes the works below. Those for feeds, doors and floors "
                             "serve only their own positions."));
    if (!sentences.isEmpty())
        section.footnote(sentences.join(' '));
}

bool isDetailed(const HallResult& hall)
{
    return hall.hall->existing || !hall.hall->works.empty();
}

void addExistingHalls(ReportSection& section, const SiteResult& site)
{
    std::vector<const HallResult*> halls;
    for (const HallResult& hall : site.halls)
        if (isDetailed(hall))
            halls.push_back(&hall);
    for (const HallResult* hall : std::span(halls).first(std::min(mostHallsDetailed, halls.size()))) {
        addLimits(section, said(TR("The limits of %1 at %2"), hall->hall->name, site.site->name), hall->limits,
                  hall->stranded);
        addRatings(section, *hall);
        addWorks(section, *hall, site.assumptions->terms.exchange);
    }
    if (halls.size() > mostHallsDetailed)
        section.footnote(said(TR("These are the first %1 of %2 existing halls."), countOf(mostHallsDetailed),
                              countOf(halls.size())));
}

} // namespace

void addLimitsOf(ReportSection& section, const SiteResult& site)
{
    addLimits(section, said(TR("The limits of %1"), site.site->name), site.limits, site.figures.stranded);
    addExistingHalls(section, site);
}

void addLimitsOfOthers(ReportSection& section, std::span<const SiteResult* const> others)
{
    std::vector<const SiteResult*> sites;
    std::ranges::copy_if(others, std::back_inserter(sites), [](const SiteResult* site) {
        return !site->limits.empty() && !isRented(site->site->heldAs());
    });
    std::ranges::stable_sort(sites, {}, [](const SiteResult* site) { return site->limits.front().state; });
    const std::size_t all = sites.size();
    if (all == 0)
        return;
    sites.resize(std::min(all, mostSitesListed));

    Table table{{{said(TR("Site")), 1, Qt::AlignLeft},
                 {said(TR("Limits")), 2.2, Qt::AlignLeft, true},
                 {said(TR("Room")), 2.2, Qt::AlignLeft}}};
    for (const SiteResult* site : sites) {
        QStringList limits;
        for (const Limit& limit : bindingFirst(site->limits))
            if (limit.state != LimitState::Designed)
                limits << said(TR("%1: %2"), text(limit.label()), useOf(limit).toStdString());
        if (limits.isEmpty())
            limits << said(TR("All are designed to fit"));
        table.lines.push_back(
            {.cells = {qt(site->site->name), limits.join('\n'), summaryOf(site->limits, site->figures.stranded)},
             .mark = site->limits.front().state == LimitState::Over ? Tone::Violation : Tone::Plain,
             .marked = 2});
    }
    section.heading(said(TR("The limits of the other sites")));
    if (all > sites.size())
        section.aside(
            said(TR("%1 of %2, beginning with those that are over a limit."), countOf(sites.size()), countOf(all)));
    section.add(table);
    // So that a fleet of existing halls does not fill hundreds of pages.
    std::erase_if(sites, [](const SiteResult* site) { return std::ranges::none_of(site->halls, isDetailed); });
    for (const SiteResult* site : std::span(sites).first(std::min(mostOthersDetailed, sites.size())))
        addExistingHalls(section, *site);
    if (sites.size() > mostOthersDetailed)
        section.footnote(said(TR("The existing halls of the remaining sites are not shown.")));
}

} // namespace rackatlas
