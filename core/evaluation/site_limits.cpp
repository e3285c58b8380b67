#include "core/evaluation/checks.h"
#include "core/model/input.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// The part of one of the site's figures that each of your racks brings.
std::vector<Lot> racksPartOf(const SiteResult& result, const AnyTerm& figure)
{
    std::vector<Lot> racks = rackLoadsOf(result, result.load);
    for (Lot& lot : racks)
        lot.each *= lot.each > 0 ? figure.si() / result.figures.itDesign.si() : 0;
    return racks;
}

void checkGrid(SiteResult& result)
{
    const Site& site = *result.site;
    const Figures& figures = result.figures;
    if (!site.gridCapacity && site.gridSteps.empty()) {
        if (*figures.facilityPeak > Power{})
            result.limits.push_back(designedLimit(LimitKind::Grid, figures.facilityPeak));
        return;
    }
    const Limit& limit = result.limits.emplace_back(sharedLimit(
        LimitKind::Grid, figures.facilityPeak, figures.contracted, racksPartOf(result, figures.facilityPeak)));
    if (limit.state != LimitState::Over)
        return;
    Finding& finding = report(
        result, "grid-capacity", Severity::Error,
        text(site.supplies.empty()
                 ? TR("The peak load of %1 is %2 over the grid connection's %3. %4, or raise the connection.")
                 : TR("The peak load of %1 is %2 over the %3 of grid and firm supply. %4, or raise the connection."),
             limit.usedAmount(), limit.excess(), limit.capacityAmount(), remedyFor(limit, result.load)));
    finding.limit = limit.kind;
    finding.field = &fieldOf(site, &site.gridCapacity);
    const GridStep step{roundedUpTidily(limit.excess().si) * watt};
    finding.fix = Fix{.label = text(TR("Add a grid step of %1"), amount(step.capacity)), .gridStep = step};
}

void checkWater(SiteResult& result)
{
    const Site& site = *result.site;
    const Term<Flow>& used = result.figures.peakWater;
    if (!site.waterSupply) {
        if (*used > Flow{})
            result.limits.push_back(designedLimit(LimitKind::Water, used));
        return;
    }
    const Limit& limit = result.limits.emplace_back(
        sharedLimit(LimitKind::Water, used, input(site, site.waterSupply), racksPartOf(result, used)));
    if (limit.state == LimitState::Unknown) {
        Finding& finding = report(result, "water-supply", Severity::Unknown,
                                  text(TR("With a fixed PUE the site's water is not known, so it cannot be checked "
                                          "against the supply. Give a fixed WUE.")));
        finding.limit = limit.kind;
        finding.field = &fieldOf(site, &site.fixedWue);
    } else if (limit.state == LimitState::Over) {
        Finding& finding =
            report(result, "water-supply", Severity::Error,
                   text(TR("The thirstiest day takes %1, which is %2 over the supply's %3. %4, get more water, or cool "
                           "without it."),
                        limit.usedAmount(), limit.excess(), limit.capacityAmount(), remedyFor(limit, result.load)));
        finding.limit = limit.kind;
        finding.field = &fieldOf(site, &site.waterSupply);
        if (!site.fixedWue && std::ranges::none_of(site.halls, [](const Shared<Hall>& hall) { return hall->existing; }))
            finding.fix = fixBySetting(text(TR("Use dry coolers")), fieldOf(site, &site.heatRejection), "dry_cooler");
    }
}

/// checkTiming() has the finding, since the racks may outgrow the contract in any month.
void addCommitment(SiteResult& result)
{
    const Offer* offer = result.site->contract();
    if (offer && result.costs.contract && (offer->committed || !offer->steps.empty()))
        result.limits.push_back(sharedLimit(LimitKind::Commitment, result.ownDesign, result.costs.contract->committed,
                                            rackLoadsOf(result, result.load)));
}

/// It says nothing while a hall has no racks to count its room in, or the site has GPUs that are in no hall.
void addRoomInHalls(SiteResult& result)
{
    if (result.halls.empty() || result.site->undrawn.gpus > 0)
        return;
    std::vector<AnyTerm> inputs;
    const double densest = mostOf(rackLoadsOf(result, result.load));
    double spare = 0;
    double tooMany = 0;
    for (const HallResult& hall : result.halls) {
        const Room room = roomWithin(hall.limits);
        if (!room.racks)
            return;
        spare += std::max(*room.racks, 0.0) * (densest > 0 ? mostOf(rackLoadsOf(result, hall.load)) / densest : 1);
        tooMany += std::min(std::max(-*room.racks, 0.0), hall.load.allRacks());
        inputs.push_back(namedFor(hall.hall->name, room.binding->label(), room.binding->capacityAmount().measure,
                                  room.binding->capacity));
    }
    const double racks = result.load.allRacks();
    const Term<double> used = worked(TR("Racks in the halls"), racks, TR("Drawn and undrawn."),
                                     {result.load.racks, result.load.gpus}, Measure::Count);
    const Term<double> capacity =
        worked(TR("Racks that the halls take"),
               std::max(0.0, tooMany > 0 ? racks - tooMany : racks + std::floor(spare + 1e-9)),
               TR("For each hall, what the limit that binds there allows. Further racks count by their load, in racks "
                  "of the site's densest type."),
               inputs, Measure::Count);
    result.limits.push_back(limitOf(LimitKind::Halls, used, capacity, 1));
}

} // namespace

void checkSiteLimits(SiteResult& result)
{
    checkGrid(result);
    checkWater(result);
    addCommitment(result);
    addRoomInHalls(result);
    sortLimits(result.limits);
    result.figures.stranded =
        strandedUnder(LimitKind::Grid, result.limits, mostOf(racksPartOf(result, result.figures.facilityPeak)) * watt);
}

} // namespace rackatlas
