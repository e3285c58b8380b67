#include "core/model/input.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Best = TableMaker::Best;

QString asRatio(const AnyTerm& term)
{
    return qt(formatExact(std::round(100 * term.si()) / 100, uiLanguage())) + ":1";
}

/// The medium that most of the links use.
QString mediumOf(const TierCables& cables)
{
    constexpr std::array<const char*, mediumCount> names{TR("copper"),      TR("active copper"), TR("multimode"),
                                                         TR("single-mode"), TR("2 km optics"),   TR("10 km optics")};
    const auto most = std::ranges::max_element(cables.links);
    const char* name = names.at(static_cast<std::size_t>(most - cables.links.begin()));
    const bool alone = std::ranges::count(cables.links, 0.0) == mediumCount - 1;
    return alone ? translated(name) : said(TR("mostly %1"), text(name));
}

Wiring wiringOf(const Fabric& fabric)
{
    const std::vector<double>& tapers = fabric.clos.tapers;
    const auto thin = std::ranges::find_if(tapers, [](double taper) { return taper > 1.2; });
    return {.tiers = static_cast<int>(fabric.clos.switches.size()),
            .planes = static_cast<int>(*fabric.planes),
            .rails = *fabric.topology == Topology::FatTree ? 1 : static_cast<int>(*fabric.rails),
            .railsApart = *fabric.topology == Topology::RailOnly,
            .thinFrom = thin == tapers.end() ? 0 : static_cast<int>(thin - tapers.begin()) + 1};
}

QString noteOn(const Wiring& wiring)
{
    QString note = said(TR("A sketch, with the real counts beside it."));
    if (wiring.railsApart)
        note += ' ' + said(TR("Each colour is a rail, a network of its own: rails meet only in the scale-up domain."));
    else if (wiring.rails > 1)
        note += ' ' + said(TR("Each colour is a rail: GPUs of one rank share a leaf."));
    else
        note += ' ' + said(TR("Neighbouring GPUs share a leaf."));
    return wiring.planes > 1 ? note + ' ' + said(TR("The counts cover all %1 planes."), countOf(wiring.planes)) : note;
}

Chart tiersChart(const Fabric& fabric, const QString& owner, Ledger& ledger)
{
    Chart chart{.id = "tiers", .kind = Chart::Kind::Tiers, .title = said(TR("Tiers")), .wiring = wiringOf(fabric)};
    chart.note = noteOn(chart.wiring);
    const auto add = [&](std::size_t column, double at, const QString& words, const AnyTerm& term, bool strong) {
        const QString label = translated(term.step->label);
        chart.data.push_back({.label = label,
                              .value = term.si(),
                              .text = words,
                              .tip = label + ": " + inFull(term),
                              .at = at,
                              .key = ledger.add("tiers/" + std::to_string(chart.data.size()), owner, term),
                              .column = column,
                              .strong = strong,
                              .measure = term.step->measure});
    };
    const auto count = [](const char* pattern, const AnyTerm& term) {
        return said(pattern, inFull(term).toStdString());
    };
    const Term<double> domain = scaleUpDomainOf(*fabric.mainStock());
    add(0, 0, count(TR("%1 GPUs"), fabric.load.gpus), fabric.load.gpus, true);
    add(0, 0, count(TR("Scale-up domains of %1"), domain), domain, false);
    if (const Term<double>& rails = fabric.rails; chart.wiring.rails > 1)
        add(1, -0.1, count(TR("%1 rails"), rails), rails, false);
    add(1, -0.1, count(*fabric.planes == 1 ? TR("%1 plane") : TR("%1 planes"), fabric.planes), fabric.planes, false);
    for (std::size_t tier = 0; tier < fabric.clos.switches.size(); ++tier) {
        const AnyTerm& switches = fabric.bill.parts.at(tier).quantity;
        const double level = static_cast<double>(tier) + 1;
        add(0, level, inFull(switches), switches, true);
        add(0, level, translated(labelOfTier(tier)), switches, false);
        const Term<double> links = linksUnder(fabric, tier);
        add(1, level - 0.45, count(TR("%1 links"), links), links, true);
        const TierCables& cables = fabric.cables.at(tier);
        add(1, level - 0.45, said(TR("Mean %1, %2"), cables.mean.amount(), mediumOf(cables).toStdString()), cables.mean,
            false);
        if (const Term<double> ratio = oversubscriptionUnder(fabric, tier); tier > 0)
            add(1, level - 0.45,
                said(*ratio > 1 ? TR("%1 oversubscribed") : TR("%1, non-blocking"), asRatio(ratio).toStdString()),
                ratio, false);
    }
    return chart;
}

TableMaker partsTable(Ledger& ledger, const char* id, const char* title, const QString& note)
{
    return {
        ledger, id, said(title), note, {said(TR("Model")), said(TR("Quantity")), said(TR("Power")), said(TR("Price"))}};
}

void addPart(TableMaker& table, const Part& part, const QString& owner, bool isTotal = false)
{
    table.startLine(translated(part.label), owner, isTotal);
    table.addWords(shortened(part.model)).tip = qt(part.model);
    if (isTotal)
        table.addWords({});
    else
        table.addFigure(part.quantity);
    table.addFigure(part.power).strong = isTotal;
    table.addFigure(part.price).strong = isTotal;
}

Chapter partsChapter(const Fabric& fabric, const SiteResult& site, Ledger& ledger)
{
    Chapter chapter{.title = said(TR("Parts")),
                    .words =
                        said(isRented(site.site->heldAs())
                                 ? TR("They count in the site's IT load. They are the provider's, so the rent pays "
                                      "for them.")
                                 : TR("They count in the site's IT load and CapEx. Prices and power are the "
                                      "catalogue's, or estimates where it has none."))};
    if (fabric.model) {
        const QString owner = qt(nameOf(fabric, site));
        TableMaker table =
            partsTable(ledger, "fabric_parts", TR("The fabric"),
                       said(TR("Each link has the cheapest medium that reaches across the floor plan.")));
        for (const Part& part : fabric.bill.parts)
            addPart(table, part, owner);
        addPart(table, {.label = TR("Total"), .power = fabric.power, .price = fabric.price}, owner, true);
        chapter.charts.push_back(table.finish());
    }
    const SiteNetwork& network = site.network;
    const Storage& storage = network.storage;
    Bill others = network.services;
    if (*storage.servers > 0) {
        const StorageServer& server =
            entry(site.assumptions->catalog.storageServers, setting(*site.site, site.site->storage.serverId));
        others.parts.push_back({.label = TR("Storage servers"),
                                .model = server.listing.title(),
                                .quantity = storage.servers,
                                .power = storage.power,
                                .price = storage.price});
    }
    if (others.parts.empty())
        return chapter;
    const QString owner = qt(site.site->name);
    TableMaker table = partsTable(ledger, "other_parts", TR("The site's other networks, and its storage"),
                                  *storage.servers > 0
                                      ? said(TR("The storage holds %1, reads %2 and writes %3."),
                                             storage.capacity.amount(), storage.reads.amount(), storage.writes.amount())
                                      : said(TR("The site has no storage.")));
    for (const Part& part : others.parts)
        addPart(table, part, owner);
    const char* total = TR("Total");
    addPart(table, {.label = total, .power = others.power(total), .price = others.price(total)}, owner, true);
    chapter.charts.push_back(table.finish());
    return chapter;
}

Text labelOf(const FabricCase& item)
{
    if (item.option)
        return text(item.option->label);
    return text(item.fabric->model ? TR("As it is set") : TR("No fabric"));
}

bool canBeWired(const FabricCase& item)
{
    return *item.fabric->ports <= *item.fabric->reach;
}

/// Empty unless the job's step is much the same on all that can be wired, and its own figures show why.
QString whyStepsAgree(std::span<const FabricCase> study)
{
    constexpr double sameWithin = 0.01;
    constexpr double littleWaiting = 0.1;
    std::vector<double> steps;
    double waiting = 0;
    bool inOneDomain = true;
    for (const FabricCase& item : study) {
        if (!canBeWired(item))
            continue;
        if (!item.job || !item.job->runs())
            return {};
        const JobFigures& figures = item.job->figures;
        const StepParts& by = figures.stepBy;
        steps.push_back(figures.step.si());
        waiting = std::max(waiting, (by.tensorTraffic.si() + by.contextTraffic.si() + by.expertTraffic.si() +
                                     by.pipelineTraffic.si() + by.dataTraffic.si()) /
                                        figures.step.si());
        inOneDomain = inOneDomain && *figures.gpus <= item.job->task.machine.levels.front().gpus;
    }
    if (steps.size() < 2 || std::ranges::max(steps) > (1 + sameWithin) * std::ranges::min(steps))
        return {};
    if (inOneDomain)
        return said(TR("The topology does not matter to this job: its traffic stays in one scale-up domain."));
    if (waiting > littleWaiting)
        return {};
    return said(TR("The topology hardly matters to this job: work hides its traffic, or the scale-up domains carry "
                   "it, and even on the slowest only %1 of a step waits for it."),
                shareInWords(waiting).toStdString());
}

QString verdictOn(std::span<const FabricCase> study)
{
    const FabricCase& used = *std::ranges::find_if(study, &FabricCase::inUse);
    const FabricCase& cheapest = *std::ranges::min_element(
        study, {}, [](const FabricCase& item) { return std::pair(!canBeWired(item), *item.fabric->price); });
    const Money saved = *used.fabric->price - *cheapest.fabric->price;
    QStringList words;
    if (!used.fabric->model) {
        words << said(TR("Any of them would add to the site's CapEx and IT load."));
    } else if (saved <= 1e-6 * *used.fabric->price) {
        words << said(TR("None of the others costs less."));
    } else {
        words << said(TR("%1 would save the most: %2."), labelOf(cheapest), amount(saved));
        if (used.job && used.job->runs() && cheapest.job->runs()) {
            const double change = *cheapest.job->figures.step / *used.job->figures.step - 1;
            const char* pattern = change > 0 ? TR("A step would take %1 longer.") : TR("A step would be %1 shorter.");
            words << (std::abs(change) < 5e-4 ? said(TR("A step would take the same time."))
                                              : said(pattern, shareInWords(std::abs(change)).toStdString()));
        }
    }
    if (const QString why = whyStepsAgree(study); !why.isEmpty())
        words << why;
    const auto switchesOf = [study](Topology topology) {
        return *std::ranges::find(study, topology, [](const FabricCase& item) {
                    return *item.fabric->topology;
                })->fabric->switches;
    };
    if (switchesOf(Topology::RailOnly) >= switchesOf(Topology::RailOptimized))
        words << said(TR("Rail-only saves no switches here; it does where one rail fits in fewer tiers."));
    for (const FabricCase& item : study)
        if (!canBeWired(item))
            words << said(TR("%1 is too large for the switches."), labelOf(item));
    return words.join(' ');
}

Chapter topologiesChapter(std::span<const FabricCase> study, Ledger& ledger)
{
    const std::shared_ptr<const JobResult>& job = study.front().job;
    const std::string name = nameOf(*study.front().fabric, *study.front().site);
    QStringList headings{said(TR("Price")),     said(TR("Power")), said(TR("Switches")),
                         said(TR("Bisection")), said(TR("Tiers")), {}};
    QString note = said(TR("The best of each column is bold. Rail-only's bisection is that of one rail.")) + ' ';
    if (job) {
        headings.insert(2, said(TR("Step time")));
        note += said(job->wan ? TR("The step is that of “%1” in its best layout, with its other sites as they are.")
                              : TR("The step is that of “%1” in its best layout."),
                     job->job->name);
    } else {
        note += said(TR("A job at this site would add its step time."));
    }
    TableMaker table(ledger, "topologies", said(TR("The same GPUs and switches in each topology")), note, headings);
    for (const FabricCase& item : study) {
        const Fabric& fabric = *item.fabric;
        const auto rank = [&item](Best best) { return item.fabric->model && canBeWired(item) ? best : Best::None; };
        table.startLine(shown(labelOf(item)), qt(name) + " · " + shown(labelOf(item)), item.inUse);
        table.addFigure(fabric.price, rank(Best::Least));
        table.addFigure(fabric.power, rank(Best::Least));
        if (job)
            table.addFigure(item.job->figures.step, rank(Best::Least));
        table.addFigure(fabric.switches, rank(Best::Least));
        table.addFigure(fabric.bisection, rank(Best::Most));
        table.addFigure(fabric.tiers);
        if (item.inUse)
            table.addWords(said(TR("In use")));
        else
            table.addButton(said(TR("Use")), said(TR("%1: use at %2"), labelOf(item), name), fabric.owner,
                            network_action::useFabric, item.option->key);
    }
    return {.title = said(TR("Topologies side by side")), .words = verdictOn(study), .charts = {table.finish()}};
}

Chapter designChapter(const Fabric& fabric, const SiteResult& site, Ledger& ledger)
{
    const std::string name = nameOf(fabric, site);
    const auto figure = [&](const char* key, const AnyTerm& term, const char* label) {
        return ledger.keyFigure(std::string("fabric/") + key, qt(name), term, label);
    };
    KeyFigure ratio = figure("oversubscription", fabric.oversubscription, TR("Oversubscription"));
    ratio.number = asRatio(fabric.oversubscription);
    static const Site sample;
    const Field& protocols = Site::schema().fieldOf(&sample, &sample.fabric.protocol);
    const Field& topologies = Site::schema().fieldOf(&sample, &sample.fabric.topology);
    return {.title = said(TR("The fabric of %1"), name),
            .words =
                said(TR("%1, over %2, on the %3 with %4 ports of %5."), text(topologies.choice(*fabric.topology).label),
                     text(protocols.choice(*fabric.protocol).label), fabric.model->listing.title(),
                     countOf(fabric.model->ports), amount(fabric.model->portRate)),
            .figures = {figure("price", fabric.price, TR("Price")), figure("kw", fabric.power, TR("Power")),
                        figure("switches", fabric.switches, TR("Switches")),
                        figure("per_gpu", fabric.perGpu, TR("For each GPU")),
                        figure("bisection", fabric.bisection, TR("Bisection")), ratio},
            .charts = {tiersChart(fabric, qt(name), ledger)}};
}

} // namespace

std::vector<Chapter> fabricChapters(const NetworkFocus& focus, std::span<const FabricCase> study, Ledger& ledger)
{
    if (focus.fabric && focus.fabric->cluster && !focus.fabric->mainStock())
        return {{.words = said(TR("A cluster joins the racks of the halls and rows that belong to it. Use “Edit "
                                  "fabric” and tick its halls, or choose it as the Cluster of a row."))}};
    if (!focus.fabric || !focus.fabric->mainStock())
        return {{.words = Subject(focus.results, planId).nothingYet({}).detail}};
    std::vector<Chapter> chapters;
    if (focus.fabric->model)
        chapters.push_back(designChapter(*focus.fabric, *focus.site, ledger));
    else
        chapters.push_back({.words = said(TR("Only the GPUs of one scale-up domain can work together. Use one of the "
                                             "topologies below to join them all."))});
    if (!study.empty())
        chapters.push_back(topologiesChapter(study, ledger));
    if (Chapter parts = partsChapter(*focus.fabric, *focus.site, ledger); !parts.charts.empty())
        chapters.push_back(std::move(parts));
    return chapters;
}

} // namespace rackatlas
