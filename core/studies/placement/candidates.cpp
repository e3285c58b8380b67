#include "core/studies/placement/candidates.h"

#include "core/evaluation/coverage.h"
#include "core/facility/supply.h"
#include "core/model/parallel.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

struct Use {
    Ceiling ceiling = Ceiling::None;
    double used = 0;
    double room = solver::unlimited;
};

std::array<Use, 5> usesOf(const SiteResult& result, const std::optional<YearMonth>& by)
{
    const Site& site = *result.site;
    const double peak = result.figures.facilityPeak.si();
    double ever = 0;
    double inTime = 0;
    for (const PowerStep& step : powerStepsOf(site)) {
        ever += step.added.si;
        inTime += by && step.ready > by ? 0 : step.added.si;
    }
    if (const Offer* contract = site.contract(); contract && by && contract->start > by)
        inTime = 0;
    const auto useOf = [&](Ceiling ceiling, LimitKind kind, double share) {
        const auto limit = std::ranges::find(result.limits, kind, &Limit::kind);
        const bool binds =
            limit != result.limits.end() && (limit->state == LimitState::Within || limit->state == LimitState::Over);
        return binds ? Use{ceiling, limit->used.si(), limit->capacity.si() * share} : Use{ceiling};
    };
    const double share = 1 - keptClear;
    return {Use{Ceiling::Power, peak, ever * share}, Use{Ceiling::PowerDate, peak, inTime * share},
            useOf(Ceiling::Power, LimitKind::Commitment, share), useOf(Ceiling::Water, LimitKind::Water, share),
            Use{Ceiling::Fabric, *result.network.fabrics.front().load.gpus,
                result.network.fabrics.front().capacity.hasValue() ? *result.network.fabrics.front().capacity
                                                                   : solver::unlimited}};
}

/// Through the two measurements, unless that would make a part negative.
solver::Charge lineThrough(double atOne, double atSample, int racks)
{
    const double each = (atSample - atOne) / (racks - 1);
    if (each < 0 || each > atOne)
        return each < 0 ? solver::Charge{std::max(atSample, 0.0), 0}
                        : solver::Charge{0, std::max(atSample, 0.0) / racks};
    return {atOne - each, each};
}

/// Fabrics of two tiers cost the least for each GPU, so racks share a larger one only if a demand needs that, or if
/// there is no demand to tell.
HallScheme layoutAt(std::size_t site, const Results& asked, const Stockpile& stock)
{
    const std::vector<DemandResult>& demands = asked.coverage->demands;
    const GpuPool added{.site = site, .accelerator = stock.accelerator};
    const bool joined = demands.empty() || std::ranges::any_of(demands, [&](const DemandResult& result) {
                            return result.demand().oneFabric && result.unserved() > 0 && result.mayUse(added);
                        });
    const std::optional<int> small = joined ? std::nullopt : racksOnSmallFabric(*asked.sites[site], stock);
    return {std::min(stock.racksPerHall, small.value_or(stock.racksPerHall)), !small};
}

Sample sampleOf(const SiteResult& result)
{
    const Figures& figures = result.figures;
    return {*figures.contracted, *figures.pue,
            *figures.facilityEnergy > Energy{} ? *figures.running.energy / *figures.facilityEnergy : EnergyPrice{},
            result.network.fabrics.front().model != nullptr};
}

Prospect costed(std::size_t index, const Results& asked, const Stockpile& stock, int mostRacks, const Library& library)
{
    Prospect candidate{.site = index, .now = asked.sites[index], .layout = layoutAt(index, asked, stock)};
    const SiteResult& now = *candidate.now;
    const HallScheme layout = candidate.layout;
    const int racks = std::max(2, layout.joined ? mostRacks : std::min(mostRacks, layout.racksPerHall));
    const auto one = sketched(now, 1, layout, stock, Sketch::SteadyYear);
    const auto sample = sketched(now, racks, layout, stock, Sketch::SteadyYear);
    candidate.sample = sampleOf(*sample);
    for (std::size_t what = 0; what < broughtCount; ++what)
        candidate.charges.at(what) = lineThrough(addedBy(static_cast<Brought>(what), *one, now),
                                                 addedBy(static_cast<Brought>(what), *sample, now), racks);

    const auto hallsLeft = static_cast<int>(Site::schema().list("halls")->limit - now.site->halls.size());
    candidate.mostRacks = std::min(mostRacks, hallsLeft * layout.racksPerHall);
    const auto lower = [&](double most, Ceiling ceiling) {
        if (most < candidate.mostRacks)
            std::tie(candidate.mostRacks, candidate.ceiling) =
                std::pair(static_cast<int>(std::max(most, 0.0)), ceiling);
    };
    const auto atOne = usesOf(*one, stock.plan.placement.by);
    const auto atSample = usesOf(*sample, stock.plan.placement.by);
    for (std::size_t at = 0; at < atOne.size(); ++at) {
        const Use& use = atOne.at(at);
        const double each = (atSample.at(at).used - use.used) / (racks - 1);
        if ((use.ceiling != Ceiling::Fabric || layout.joined) && (each > 0 || use.used > use.room))
            lower(use.used > use.room ? 0 : std::floor(1 + (use.room - use.used) / each), use.ceiling);
    }
    if (candidate.mostRacks > 0)
        lower(racksInParcel(*now.site, candidate.mostRacks, layout, stock, library), Ceiling::Land);
    return candidate;
}

} // namespace

const char* labelOf(Ceiling ceiling)
{
    constexpr std::array labels{"",
                                TR("Grid connection"),
                                TR("Date of power"),
                                TR("Land"),
                                TR("Water supply"),
                                TR("Fabric ports"),
                                TR("Most at one site")};
    return labels.at(static_cast<std::size_t>(ceiling));
}

double addedBy(Brought what, const SiteResult& grown, const SiteResult& now)
{
    const auto of = [what](const SiteResult& result) {
        const Figures& figures = result.figures;
        const CapitalCost& yearly = figures.ownership.annualCapital;
        const std::array<double, broughtCount> all{figures.ownership.capex.si(),
                                                   figures.co2.si(),
                                                   figures.water.si(),
                                                   figures.itDesign.si(),
                                                   figures.ownership.annualCost.si(),
                                                   figures.running.energy.si() + figures.running.demandCharges.si(),
                                                   yearly.facility.si() + yearly.grid.si() + yearly.land.si() +
                                                       yearly.fitOut.si() + figures.running.colocation.si()};
        return all.at(static_cast<std::size_t>(what));
    };
    return of(grown) - of(now);
}

std::vector<Prospect> candidatesOf(const Results& asked, std::size_t first, const Stockpile& stock, int mostRacks,
                                   const Library& library)
{
    std::vector<Prospect> candidates;
    for (std::size_t index = first; index < asked.sites.size(); ++index)
        if (asked.plan.sites[index]->candidate)
            candidates.push_back({index});
    inParallel(candidates.size(),
               [&](std::size_t at) { candidates[at] = costed(candidates[at].site, asked, stock, mostRacks, library); });
    return candidates;
}

Ceiling brokenBy(const SiteResult& grown, const std::optional<YearMonth>& by)
{
    for (const Use& use : usesOf(grown, by))
        if (use.used > use.room && use.ceiling != Ceiling::Fabric)
            return use.ceiling;
    return Ceiling::None;
}

} // namespace rackatlas
