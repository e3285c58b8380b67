#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"
#include "widgets/report/sections.h"

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

constexpr std::size_t mostListed = 40;
/// Of a plan with more, only the fabric in focus is drawn.
constexpr std::size_t mostFabricsDrawn = 4;

template <typename Enum>
QString choiceInWords(std::string_view key, Enum choice)
{
    return translated(Site::schema().field(key)->choice(choice).label);
}

QStringList fabricCells(const Fabric& fabric, const SiteResult& site)
{
    QString topology = choiceInWords("fabric/topology", *fabric.topology);
    if (const double ratio = std::round(100 * *fabric.oversubscription) / 100; ratio > 1)
        topology += ", " + qt(formatExact(ratio, uiLanguage())) + ":1";
    return {qt(nameOf(fabric, site)),
            topology,
            choiceInWords("fabric/protocol", *fabric.protocol),
            qt(fabric.model->listing.title()),
            inFull(fabric.load.gpus),
            inFull(fabric.tiers),
            inFull(fabric.switches),
            shown(fabric.bisection),
            shown(fabric.power),
            shown(fabric.price)};
}

/// Keeps the largest, and says what the others come to.
QString shorten(std::vector<SiteFabric>& all)
{
    std::ranges::stable_sort(all, std::greater(), [](const SiteFabric& item) { return *item.fabric->load.gpus; });
    Money price;
    Power power;
    for (const SiteFabric& item : std::span(all).subspan(mostListed)) {
        price = price + *item.fabric->price;
        power = power + *item.fabric->power;
    }
    const QString words = said(TR("These are the %1 largest of %2; the rest come to %3 and %4."), countOf(mostListed),
                               countOf(all.size()), amount(price), amount(power));
    all.resize(mostListed);
    return words;
}

/// A line for each fabric, and which of them are drawn. Nothing for a plan with only one.
void addFabricTable(ReportSection& section, std::vector<SiteFabric> all, const NetworkFocus& focus)
{
    if (all.size() < 2)
        return;
    QString words = said(all.size() > mostFabricsDrawn
                             ? TR("Only the largest, that of %1, is drawn below, with its parts and other topologies.")
                             : TR("Each is drawn below, with its parts. Topologies are compared for that of %1."),
                         nameOf(*focus.fabric, *focus.site));
    if (all.size() > mostListed)
        words.prepend(shorten(all) + ' ');
    Table table{{{said(TR("Site › cluster")), 0, Qt::AlignLeft},
                 {said(TR("Topology")), 0, Qt::AlignLeft},
                 {said(TR("Protocol")), 0, Qt::AlignLeft},
                 {said(TR("Switch")), 0, Qt::AlignLeft},
                 {said(TR("GPUs"))},
                 {said(TR("Tiers"))},
                 {said(TR("Switches"))},
                 {said(TR("Bisection"))},
                 {said(TR("Power"))},
                 {said(TR("Price"))}}};
    for (const auto& [site, fabric] : all)
        table.lines.push_back({.cells = fabricCells(*fabric, *site)});
    section.heading(said(TR("The fabrics")));
    section.say(words);
    section.add(std::move(table));
}

/// Those of words alone tell the planner what to add, which is nothing to a reader.
void addChapters(ReportSection& section, const std::vector<Chapter>& chapters)
{
    for (const Chapter& chapter : chapters)
        if (!chapter.title.isEmpty() || !chapter.charts.empty())
            section.add(chapter);
}

/// Among several fabrics, each chapter but the first, which names it already, says whose it is.
std::vector<Chapter> named(std::vector<Chapter> chapters, const NetworkFocus& focus, std::size_t fabrics)
{
    for (std::size_t index = 1; index < chapters.size() && fabrics > 1; ++index)
        chapters[index].title =
            said(TR("%1: %2"), nameOf(*focus.fabric, *focus.site), chapters[index].title.toStdString());
    return chapters;
}

/// The one in focus with its other topologies, and then the rest if they are few.
void addFabrics(ReportSection& section, const std::vector<SiteFabric>& all, const NetworkFocus& focus, Ledger& ledger)
{
    addFabricTable(section, all, focus);
    const std::vector<FabricCase> study = studyFabrics(focus.site, focus.fabric->owner, focus.jobOnFabric());
    addChapters(section, named(fabricChapters(focus, study, ledger), focus, all.size()));
    if (all.size() > mostFabricsDrawn)
        return;
    std::set<const SiteResult*> seen{focus.site.get()};
    for (const auto& [site, fabric] : all) {
        if (fabric == focus.fabric)
            continue;
        const NetworkFocus other(focus.results, planId, {.fabric = fabric->owner});
        std::vector<Chapter> chapters = named(fabricChapters(other, {}, ledger), other, all.size());
        if (!seen.insert(site).second) // its fabrics share the other networks and the storage
            for (Chapter& chapter : chapters)
                std::erase_if(chapter.charts, [](const Chart& chart) { return chart.id == "other_parts"; });
        addChapters(section, chapters);
    }
}

} // namespace

ReportSection networkSection(const Results& results, const std::stop_token& stop)
{
    ReportSection section(SectionKind::Network);
    std::vector<SiteFabric> own = fabricsOf(results);
    const bool someRented =
        std::erase_if(own, [](const SiteFabric& item) { return isRented(item.site->site->heldAs()); }) > 0;
    if (results.sites.empty() || (own.empty() && results.links.empty() && results.jobs.empty()))
        return section;
    const auto largest =
        std::ranges::max_element(own, {}, [](const SiteFabric& item) { return *item.fabric->load.gpus; });
    const NetworkFocus focus(results, planId, {.fabric = own.empty() ? planId : largest->fabric->owner});
    const Briefing answer = own.empty() ? linksAnswer(focus) : networkAnswer(focus);
    if (!own.empty() || !results.links.empty())
        section.add(answer);
    if (someRented)
        section.say(said(TR("The fabric of a rented site is the provider's, and is paid for in the rent, so it is not "
                            "shown.")));

    Ledger ledger;
    if (focus.spansSites())
        addChapters(section, linkChapters(focus, studySplits(focus.job), ledger, Reader::OnPaper));
    if (!own.empty() && !stop.stop_requested())
        addFabrics(section, own, focus, ledger);
    std::vector<Chapter> training = trainingChapters(focus, ledger);
    if (Chapter& first = training.front();
        focus.job && !first.title.isEmpty()) // a sentence would not suit the contents
        first.words = (std::exchange(first.title, said(TR("Training"))) + ' ' + first.words).trimmed();
    addChapters(section, training);
    if (!focus.spansSites())
        addChapters(section, linkChapters(focus, {}, ledger, Reader::OnPaper));
    addNetworkTables(section, results);
    return section;
}

} // namespace rackatlas
