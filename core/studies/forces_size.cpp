// The part of forces.h that prices a site's size.

#include "core/studies/forces.h"
#include "core/studies/twins.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// Some lines of a year's cost.
struct Lines {
    const char* label;
    std::vector<Term<Money> CapitalCost::*> capital;
    std::vector<Term<Money> RunningCost::*> running;
};

/// Compute, software and egress cost the same for each GPU at any size.
const std::array<Lines, 4>& plantLines()
{
    static const std::array<Lines, 4> all{
        {{TR("Saved on building, grid and land"),
          {&CapitalCost::facility, &CapitalCost::grid, &CapitalCost::land, &CapitalCost::fitOut},
          {&RunningCost::colocation}},
         {TR("Saved on network and storage"), {&CapitalCost::network, &CapitalCost::storage}, {}},
         {TR("Saved on energy and water"),
          {},
          {&RunningCost::energy, &RunningCost::demandCharges, &RunningCost::water}},
         {TR("Saved on upkeep and insurance"), {}, {&RunningCost::maintenance, &RunningCost::insurance}}}};
    return all;
}

class Twins {
public:
    Twins(const SiteResult& result, Site small)
        : m_quotes(result.site->quotes),
          m_full(evaluatedTwin(result, fullTwinOf(result))),
          m_small(evaluatedTwin(result, std::move(small))),
          m_count(named(TR("Small sites with as many GPUs"),
                        named(TR("The site's GPUs"), Measure::Count, same(result.figures.gpus)) /
                            worked(TR("GPUs of a small site"), *m_small.figures.gpus,
                                   TR("The site's mix, in the whole racks that come nearest to that load."),
                                   {constant(TR("IT load of a small site"), smallSiteLoad, TR("Planning assumption"))},
                                   Measure::Count)))
    {
    }

    void addTo(SizeSaving& saving)
    {
        std::vector<Term<Money>> parts;
        for (const Lines& lines : plantLines())
            parts.push_back(savingOn(lines));
        saving.plant = total(TR("Saved on plant"), parts);
        saving.staff = savingOn({TR("Saved on staff"), {}, {&RunningCost::staff}});
        saving.smallSites = m_count;
        saving.hasMoreTiers = *m_full.network.largest().tiers > *m_small.network.largest().tiers;
        saving.isQuoted = m_isQuoted;
    }

private:
    Term<Money> savingOn(const Lines& lines)
    {
        std::vector<Term<Money>> small;
        std::vector<Term<Money>> full;
        const auto add = [&](const auto& line, const auto& inSmall, const auto& inFull) {
            if (m_quotes.*line.quote) {
                m_isQuoted = true;
                return;
            }
            small.push_back(inSmall.*line.member);
            full.push_back(inFull.*line.member);
        };
        for (const auto member : lines.capital)
            add(lineOf(member), m_small.figures.ownership.annualCapital, m_full.figures.ownership.annualCapital);
        for (const auto member : lines.running)
            add(lineOf(member), m_small.figures.running, m_full.figures.running);
        if (small.empty())
            return zero<Money>(lines.label, TR("Its price is typed, which leaves nothing to scale."));
        const Term<Money> atFullSize = total(TR("A year at the site's size"), full);
        const Term<Money> saved = m_count * total(TR("A year at one small site"), small) - atFullSize;
        if (std::abs(saved.si()) <= 1e-9 * atFullSize.si())
            return worked(lines.label, Money{}, TR("In the models this costs the same for each GPU at either size."),
                          {m_count, total(TR("A year at one small site"), small), atFullSize});
        return named(lines.label, saved,
                     TR("Both are built new at this place, at the models' prices. Lines with a quote are left out."));
    }

    const Quotes& m_quotes;
    SiteResult m_full;
    SiteResult m_small;
    Term<double> m_count;
    bool m_isQuoted = false;
};

Term<double> pooledGpusAt(const Coverage& coverage, std::size_t site)
{
    const char* label = TR("GPUs that pooling spares");
    std::vector<std::pair<const Need*, double>> loads;
    auto names = std::make_shared<std::vector<std::string>>();
    std::vector<Term<double>> peaks;
    for (const DemandResult& result : coverage.demands) {
        const auto service = std::ranges::find(result.services, site, &Service::site);
        if (service == result.services.end())
            continue;
        const Need& need = *result.need;
        loads.emplace_back(&need, service->gpus);
        names->push_back(result.demand().name);
        peaks.push_back(worked(TR("GPUs from the site"), service->gpus,
                               TR("At its daily peak, as coverage assigns it."),
                               {need.explainedIn(coverage.month), need.peakOverMean, need.peakHour}, Measure::Count));
    }
    if (loads.size() < 2)
        return zero<double>(label, TR("It serves fewer than two demands."), Measure::Count);
    double highest = 0;
    const auto tryHour = [&](double hourOfDay) {
        double sum = 0;
        for (const auto& [need, gpus] : loads)
            sum += gpus * need->loadAt(hourOfDay);
        highest = std::max(highest, sum);
    };
    for (int step = 0; step < 24 * 12; ++step)
        tryHour(step / 12.0);
    for (const auto& [need, gpus] : loads)
        tryHour(*need->peakHour - need->demand->position.lon / 15);
    const Term<double> apart = total(TR("Sum of the peaks"), peaks, names, Measure::Count);
    const Term<double> together =
        worked(TR("Peak of the sum"), std::ceil(highest - 1e-6),
               TR("The demands' daily curves, each by the sun at its longitude, added up every five minutes."), {apart},
               Measure::Count);
    return named(label, Measure::Count, apart - together);
}

} // namespace

SizeSaving sizeSavingOf(const Results& results, std::size_t site)
{
    const SiteResult& result = *results.sites[site];
    const bool rented = isRented(result.site->heldAs());
    SizeSaving saving;
    if (std::optional<Site> small = rented ? std::nullopt : smallTwinOf(result)) {
        Twins(result, std::move(*small)).addTo(saving);
    } else {
        const char* why =
            rented ? TR("Its GPUs are rented, at the same price for any number.") : TR("It is a small site itself.");
        saving.plant = zero<Money>(TR("Saved on plant"), why);
        saving.staff = zero<Money>(TR("Saved on staff"), why);
    }
    saving.pooledGpus = pooledGpusAt(*results.coverage, site);
    saving.pooling = named(TR("Saved by pooling"),
                           saving.pooledGpus * named(TR("Cost of a GPU a year"),
                                                     result.figures.ownership.annualCost / result.figures.gpus),
                           TR("Coverage does not count on it: each demand keeps the GPUs of its own peak."));
    saving.total = named(TR("What its size saves, a year"), saving.plant + saving.staff + saving.pooling);
    return saving;
}

} // namespace rackatlas
