#include "widgets/canvas/demand_notes.h"

#include "core/evaluation/coverage.h"
#include "core/model/input.h"
#include "core/network/links.h"
#include "widgets/charts/lettering.h"
#include "widgets/document/shown_month.h"
#include "widgets/theme/words.h"

#include <QFontMetricsF>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr double widestLine = 330;
constexpr std::size_t mostNamed = 4;

Amount delay(Duration time)
{
    return {time.si, Measure::Delay};
}

std::string shortName(const std::string& name)
{
    return QFontMetricsF(fontFor(TextStyle::Small)).elidedText(qt(name), Qt::ElideRight, 180).toStdString();
}

Text askedBy(const DemandResult& result)
{
    const Demand& demand = result.demand();
    const Field& field = Demand::schema().fieldOf(&demand, &demand.workload);
    const Text workload = text(field.choice(setting(demand, demand.workload)).label);
    const Amount gpus = countOf(result.needed > 0 ? result.needed : result.need->gpusIn({}));
    return result.need->rttLimit.hasValue()
               ? text(TR("%1 · %2 GPUs within %3"), workload, gpus, shownLimit(*result.need->rttLimit).toStdString())
               : text(TR("%1 · %2 GPUs"), workload, gpus);
}

QStringList notesOn(const DemandResult& result, const Coverage& coverage)
{
    const Demand& demand = result.demand();
    QStringList lines{qt(shortName(demand.name)), shown(askedBy(result))};
    if (!demand.isThereIn(coverage.month))
        return lines << shown(demand.from > coverage.month
                                  ? text(TR("It starts in %1"), monthName(*demand.from).toStdString())
                                  : text(TR("It ended in %1"), monthName(*demand.until).toStdString()));
    for (std::size_t index = 0; index < std::min(result.services.size(), mostNamed); ++index) {
        const Service& service = result.services[index];
        const Way& way = result.wayTo(service.site);
        lines << shown(text(way.measured ? TR("%1 from %2 · %3, measured") : TR("%1 from %2 · %3"),
                            countOf(service.gpus), shortName(coverage.sites[service.site]->name), delay(way.rtt)));
    }
    if (result.services.size() > mostNamed)
        lines << shown(text(TR("and from %1 more"), countOf(result.services.size() - mostNamed)));
    if (result.unserved() > 0)
        lines << wrapped(shown(text(TR("%1 unserved: %2"), countOf(result.unserved()), whyUnserved(result, coverage))),
                         fontFor(TextStyle::Small), widestLine, 8);
    return lines;
}

QStringList notesOnSite(std::size_t site, const Coverage& coverage)
{
    double gpus = 0;
    for (const GpuPool& pool : coverage.pools)
        gpus += pool.site == site ? pool.gpus : 0;
    QStringList lines{qt(shortName(coverage.sites[site]->name))};
    if (gpus <= 0)
        return lines << shown(text(coverage.sites[site]->candidate ? TR("Candidate, with no GPUs yet")
                                                                   : TR("It has no GPUs to serve demand with")));
    lines << shown(text(TR("%1 of its %2 GPUs serve demand"), countOf(coverage.usedAt(site)), countOf(gpus)));
    std::vector<std::pair<double, const DemandResult*>> served;
    for (const DemandResult& result : coverage.demands)
        if (const auto found = std::ranges::find(result.services, site, &Service::site); found != result.services.end())
            served.emplace_back(found->gpus, &result);
    std::ranges::stable_sort(served, std::greater(), [](const auto& item) { return item.first; });
    for (std::size_t index = 0; index < std::min(served.size(), mostNamed); ++index) {
        const auto& [count, result] = served[index];
        lines << shown(text(TR("%1 for %2 · %3"), countOf(count), shortName(result->demand().name),
                            delay(result->wayTo(site).rtt)));
    }
    if (served.size() > mostNamed)
        lines << shown(text(TR("and for %1 more"), countOf(served.size() - mostNamed)));
    return lines;
}

} // namespace

QString shownLimit(Duration limit)
{
    return qt(formatExact(std::round(limit / millisecond * 10) / 10, unit::ms, uiLanguage()));
}

QString briefObstacle(const DemandResult& result)
{
    switch (result.obstacle) {
    case Obstacle::NoGpus:
        return translated(TR("no GPUs"));
    case Obstacle::GpuType:
        return translated(TR("GPU type"));
    case Obstacle::Residency:
        return translated(TR("residency"));
    case Obstacle::Jurisdiction:
        return translated(TR("jurisdiction"));
    case Obstacle::OneFabric:
        return translated(TR("one fabric"));
    case Obstacle::Latency:
        return shown(delay(result.wayTo(result.nearest.value()).rtt));
    default:
        return shown(text(TR("%1 short"), countOf(result.unserved())));
    }
}

QStringList notesOnCoverage(const Scene& scene, ObjectId id)
{
    const Coverage& coverage = scene.coverage();
    if (const DemandResult* result = coverage.demand(id))
        return notesOn(*result, coverage);
    const auto site = std::ranges::find(coverage.sites, id, [](const Shared<Site>& each) { return each->uid; });
    if (site == coverage.sites.end() || coverage.demands.empty() || scene.isLost(id))
        return {};
    return notesOnSite(static_cast<std::size_t>(site - coverage.sites.begin()), coverage);
}

QString nearestSiteInWords(const Results& results, GeoPoint point, std::optional<Duration> limit)
{
    const Site* nearest = nullptr;
    Length least;
    for (const auto& result : results.sites) {
        if (const Length apart = distance(point, result->site->position);
            *result->figures.gpus > 0 && (!nearest || apart < least)) {
            nearest = result->site.get();
            least = apart;
        }
    }
    if (!nearest)
        return translated(TR("No site has GPUs yet"));
    const Duration rtt = backboneRtt(least);
    const Text way = text(TR("%1 to %2"), delay(rtt), shortName(nearest->name));
    if (!limit)
        return shown(way);
    return shown(text(rtt <= *limit ? TR("%1, within %2") : TR("%1, over the limit of %2"), way,
                      shownLimit(*limit).toStdString()));
}

} // namespace rackatlas
