#include "core/evaluation/route.h"
#include "core/model/input.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Best = TableMaker::Best;

constexpr std::size_t mostLinks = 16;

/// Those that matter most to the pair, in the plan's order.
std::vector<const LinkResult*> linksShown(const Results& results, const Route& route)
{
    std::vector<std::pair<int, std::size_t>> ranked;
    for (const auto& result : results.links) {
        const Link& link = *result->link;
        const auto isAnEnd = [&route](ObjectId id) { return id == route.from || id == route.to; };
        const bool inRoute = std::ranges::count(route.passage.path, link.uid) > 0 ||
                             std::ranges::count(route.worstCut.links, link.uid) > 0;
        const int weight = (inRoute || link.cut ? 3 : 0) + (isAnEnd(link.from) ? 2 : 0) + (isAnEnd(link.to) ? 2 : 0);
        ranked.emplace_back(-weight, ranked.size());
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), mostLinks));
    std::ranges::sort(ranked, {}, [](const auto& item) { return item.second; });
    std::vector<const LinkResult*> links(ranked.size());
    std::ranges::transform(ranked, links.begin(), [&](const auto& item) { return results.links[item.second].get(); });
    return links;
}

Chart linksTable(const Results& results, const Route& route, Ledger& ledger)
{
    QString note = said(TR("A link that is cut carries nothing, nor do the others in its conduit. Its lease runs on."));
    if (results.links.size() > mostLinks)
        note += ' ' + said(TR("These are the %1 of %2 that matter most to the pair."), countOf(mostLinks),
                           countOf(results.links.size()));
    TableMaker table(ledger, "links", said(TR("What if a link is cut?")), note,
                     {said(TR("State")),
                      said(TR("Bandwidth")),
                      said(TR("Round trip")),
                      said(TR("Fibre route")),
                      said(TR("Lease a year")),
                      said(TR("Pair's flow if it is cut")),
                      {}});
    for (const LinkResult* result : linksShown(results, route)) {
        const Link& link = *result->link;
        const bool down = results.wan->isDown(link.uid);
        const char* state = down ? TR("Conduit cut") : TR("Up");
        table.startLine(qt(link.name), qt(link.name), down);
        Datum& cell = table.addWords(said(link.cut ? TR("Cut") : state));
        cell.strong = down;
        cell.tip = said(TR("From %1 to %2"), results.plan.end(link.from).name, results.plan.end(link.to).name);
        table.addFigure(result->figures.bandwidth);
        table.addFigure(result->figures.rtt);
        table.addFigure(result->figures.route);
        table.addFigure(result->figures.annualLease);
        const Wan without(results.wan->links(), std::array{link.uid});
        table.addFigure(down ? Term<BitRate>()
                             : named(TR("Flow if it is cut"), without.between(route.from, route.to).flow));
        table.addButton(said(link.cut ? TR("Restore") : TR("Cut this link")),
                        said(link.cut ? TR("Restore %1") : TR("Cut %1"), link.name), link.uid,
                        link.cut ? network_action::restore : network_action::cut, "link:" + link.name);
    }
    return table.finish();
}

std::string namesOf(std::span<const ObjectId> links, const Results& results, const char* between)
{
    constexpr std::size_t mostNamed = 6;
    QStringList names;
    for (const ObjectId id : links.first(std::min(links.size(), mostNamed)))
        names << qt(results.link(id)->link->name);
    if (links.size() > mostNamed)
        names << "…";
    return names.join(between).toStdString();
}

QString routeInWords(const Results& results, const Route& route, Reader reader)
{
    if (route.passage.path.empty()) {
        const bool anyCut = std::ranges::any_of(results.plan.links, [](const Shared<Link>& link) { return link->cut; });
        if (reader == Reader::OnPaper)
            return said(anyCut ? TR("No route is left between them.") : TR("No links in the plan join them."));
        return said(anyCut ? TR("No route is left between them. Restore a link, or draw one with the Link tool.")
                           : TR("No drawn links join them. Draw one on the map with the Link tool."));
    }
    const std::string worst = namesOf(route.worstCut.links, results, " + ");
    return said(TR("The quickest way is %1."), namesOf(route.passage.path, results, " → ")) + ' ' +
           (*route.worstCut.flow == BitRate{}
                ? said(TR("Cutting %1 would leave no route."), worst)
                : said(TR("The worst single cut is %1, which leaves %2."), worst, route.worstCut.flow.amount()));
}

Chapter pairChapter(const NetworkFocus& focus, Ledger& ledger, Reader reader)
{
    const Results& results = focus.results;
    const Route route = routeBetween(results, focus.from, focus.to);
    const std::string from = results.plan.end(focus.from).name;
    const std::string to = results.plan.end(focus.to).name;
    const QString owner = qt(from + " – " + to);
    Chapter chapter{.title = said(TR("Between %1 and %2"), from, to), .words = routeInWords(results, route, reader)};
    chapter.figures = {ledger.keyFigure("route/flow", owner, route.passage.flow),
                       ledger.keyFigure("route/rtt", owner, route.passage.rtt),
                       ledger.keyFigure("route/worst_cut", owner, route.worstCut.flow)};
    if (focus.spansSites()) {
        chapter.figures.push_back(jobFigure(*focus.job, "cross_site_efficiency", ledger));
        chapter.figures.push_back(jobFigure(*focus.job, "days", ledger));
    } else {
        chapter.figures.push_back(
            ledger.keyFigure("route/backbone", owner, route.backboneRtt, TR("Round trip over backbones")));
    }
    if (!results.links.empty())
        chapter.charts.push_back(linksTable(results, route, ledger));
    return chapter;
}

Chart splitsTable(std::span<const std::shared_ptr<const JobResult>> splits, AcrossSites used, Ledger& ledger)
{
    const Job& job = *splits.front()->job;
    TableMaker table(
        ledger, "splits", said(TR("Three ways to split the job across the sites")),
        said(TR("Each in its best layout. Data parallelism exchanges gradients at every step, and a "
                "pipeline sends activations. Infrequent sync exchanges once in %1 steps; what that does to "
                "the model's quality is not counted."),
             countOf(setting(job, job.syncSteps))),
        {said(TR("Efficiency")),
         said(TR("Time to finish")),
         said(TR("Needed for %1"), Amount{setting(job, job.targetEfficiency), Measure::Share}),
         said(TR("Cost to finish")),
         said(TR("Step time")),
         said(TR("GPUs")),
         {}});
    for (std::size_t index = 0; index < splits.size(); ++index) {
        const Choice& way = acrossSitesField().choices.at(index);
        const std::vector<Reported> all = reported(*splits[index]);
        const auto term = [&all](std::string_view key) { return std::ranges::find(all, key, &Reported::key)->term; };
        const bool inUse = static_cast<AcrossSites>(index) == used;
        const bool fits = std::ranges::count(splits[index]->findings, "gpu-memory", &Finding::code) == 0 ||
                          !splits[index]->machine.memory.hasValue();
        const auto rank = [fits](Best best) { return fits ? best : Best::None; };
        table.startLine(fits ? translated(way.label) : said(TR("%1 (does not fit in memory)"), text(way.label)),
                        qt(job.name) + " · " + translated(way.label), inUse);
        table.addFigure(term("cross_site_efficiency"), rank(Best::Most));
        for (const char* key : {"days", "needed_tbps", "cost", "step_s"})
            table.addFigure(term(key), rank(Best::Least));
        table.addFigure(term("gpus"));
        if (inUse)
            table.addWords(said(TR("In use")));
        else
            table.addButton(said(TR("Use")), said(TR("%1: use for %2"), text(way.label), job.name), job.uid,
                            network_action::useSplit, way.key);
    }
    return table.finish();
}

} // namespace

std::vector<Chapter> linkChapters(const NetworkFocus& focus, std::span<const std::shared_ptr<const JobResult>> splits,
                                  Ledger& ledger, Reader reader)
{
    if (focus.from == planId)
        return {{.words = said(TR("Links run between sites. Place a second site with the Site tool, and join the two "
                                  "with the Link tool."))}};
    std::vector<Chapter> chapters;
    const bool laidOut = focus.spansSites() && focus.job->layout();
    if (laidOut)
        chapters.push_back({.charts = {efficiencyCurve(*focus.job, ledger)}});
    Chapter pair = pairChapter(focus, ledger, reader);
    if (focus.spansSites() && std::ranges::any_of(splits, [](const auto& job) { return job->layout() != nullptr; }))
        pair.charts.push_back(splitsTable(splits, setting(*focus.job->job, focus.job->job->acrossSites), ledger));
    pair.charts.push_back(latencyMatrix(focus, ledger));
    chapters.push_back(std::move(pair));
    if (!focus.spansSites())
        chapters.push_back({.words = said(TR("To see whether the two can train as one, use “Add a job” here, or choose "
                                             "a job that runs at several sites."))});
    return chapters;
}

} // namespace rackatlas
