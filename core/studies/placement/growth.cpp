#include "core/studies/placement/growth.h"

#include "core/editing/campus.h"
#include "core/editing/demand_edits.h"
#include "core/editing/fill.h"
#include "core/editing/naming.h"
#include "core/evaluation/site_evaluation.h"
#include "core/facility/site_layout.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

using AssumptionsPtr = std::shared_ptr<const Assumptions>;

std::shared_ptr<const SiteResult> evaluated(Site site, const SiteResult& like, const AssumptionsPtr& assumptions,
                                            Sketch depth)
{
    auto result = std::make_shared<SiteResult>(SiteResult{std::move(site), assumptions, like.links, like.weather});
    result->onlyAtItsUse = depth == Sketch::SteadyYear;
    evaluateSite(*result);
    return result;
}

/// Dates the halls from `first` on, and gives each its fabric.
void finishHalls(Site& site, std::size_t first, const SiteResult& now, HallScheme layout, Plan& ids)
{
    const std::size_t halls = site.halls.size() - first;
    const bool ownIsFree = *now.network.fabrics.front().load.gpus == 0 && !site.fabric.gpuPorts;
    const std::size_t room = Site::schema().list(clustersKey)->limit - site.clusters.size() + (ownIsFree ? 1 : 0);
    const std::size_t hallsPerFabric = room == 0 ? 0 : (halls + room - 1) / room;
    Names names(site.clusters);
    std::optional<std::string> cluster;
    for (std::size_t index = 0; index < halls; ++index) {
        Hall hall = *site.halls[first + index];
        if (!layout.joined && room > 0 && index % hallsPerFabric == 0 && (index > 0 || !ownIsFree)) {
            Cluster added{ids.newId(), names.like(hall.name), site.fabric};
            added.fabric.gpuPorts.reset();
            cluster = site.clusters.emplace_back(std::move(added))->name;
        }
        hall.cluster = cluster;
        // Racks that followed the site's delivery date might count as owned already.
        const bool isPast = site.delivery && site.delivery < ids.finance.start;
        hall.delivery = ids.placement.by || !isPast ? ids.placement.by : ids.finance.start;
        hall.ready = ids.placement.by;
        site.halls[first + index] = std::move(hall);
    }
}

Site withTypedTotalsGrown(Site site, const SiteResult& now, const AssumptionsPtr& assumptions)
{
    if (*now.figures.gpus == 0 || (site.quotes == Quotes{} && !site.meteredLoad))
        return site;
    const auto modelled = [&](Site bare) {
        bare.quotes = {};
        bare.meteredLoad.reset();
        return evaluated(std::move(bare), now, assumptions, Sketch::SteadyYear);
    };
    const auto before = modelled(*now.site);
    const auto after = modelled(site);
    const auto grow = [&](const auto& line, const auto& was, const auto& is) {
        if (std::optional<Money>& quote = site.quotes.*line.quote)
            *quote += std::round(std::max(0.0, (is.*line.member).si() - (was.*line.member).si())) * dollar;
    };
    for (const CapitalLine& line : capitalLines())
        grow(line, before->costs.assets, after->costs.assets);
    for (const RunningLine& line : runningLines())
        grow(line, before->costs.running, after->costs.running);
    if (site.meteredLoad)
        *site.meteredLoad +=
            std::round((*after->figures.itEnergy - *before->figures.itEnergy) / year / kilowatt) * kilowatt;
    return site;
}

/// With the largest halls of which the parcel holds the most racks.
Campus campusOf(const Plan& plan, ObjectId site, int racks, HallScheme layout, const Library& library)
{
    constexpr int smallestHall = 8;
    const std::string type = rackTypeToPlace(plan);
    const double gpus = 1.0 * racks * specOf(entry(plan.catalog.rackTypes, type), plan.catalog).gpus;
    const auto laidOut = [&](int perHall) {
        return layOutCampus(plan, {.site = site, .rackType = type, .gpus = gpus, .racksPerHall = perHall}, library);
    };
    const auto fitting = [](const Campus& campus) {
        return std::min(campus.racks, campus.hallsFitting * campus.racksPerHall);
    };
    Campus best = laidOut(layout.racksPerHall);
    const bool hasParcel = !plan.site(site)->parcel.empty();
    for (int perHall = best.racksPerHall / 2;
         hasParcel && fitting(best) < racks && perHall >= smallestHall && racks / perHall < 500; perHall /= 2)
        if (Campus other = laidOut(perHall); fitting(other) > fitting(best))
            best = std::move(other);
    return best;
}

} // namespace

Stockpile::Stockpile(const Results& asked, const Library& library) : plan(asked.plan)
{
    const std::string id = rackTypeToPlace(plan);
    patternFor(plan, id, true, library.catalog);
    assumptions = std::make_shared<const Assumptions>(plan);
    type = &entry(plan.catalog.rackTypes, id);
    const RackTerms rack = termsOf(*type, plan.catalog);
    if (type->role != RackRole::Compute || rack.chips.empty() || *rack.gpus < 1)
        throw InputError(text(TR("the rack type %1 has no GPUs: choose another to place"), type->listing.title()));
    accelerator = rack.chips.front().accelerator->listing.id;
    gpusPerRack = static_cast<int>(*rack.gpus);
    racksPerHall = usualRacksPerHall(*rack.design);
}

std::optional<int> racksOnSmallFabric(const SiteResult& now, const Stockpile& stock)
{
    Site site{
        .uid = now.site->uid, .undrawn = {2 * stock.gpusPerRack, stock.type->listing.id}, .fabric = now.site->fabric};
    site.fabric.tiers = site.fabric.tiers.value_or(2);
    site.fabric.gpuPorts.reset();
    RackShelf shelf(stock.assumptions->catalog, {});
    const Fabric fabric = sizeFabric(site, nullptr, loadOf(site, {}, shelf), shelf.catalog());
    if (!fabric.model)
        return std::nullopt;
    return static_cast<int>(std::clamp(*fabric.reach / stock.gpusPerRack, 1.0, 1.0 * mostRacksInOneFill));
}

std::shared_ptr<const SiteResult> sketched(const SiteResult& now, int racks, HallScheme layout, const Stockpile& stock,
                                           Sketch depth)
{
    Site site = *now.site;
    const std::size_t first = site.halls.size();
    const int halls = (racks + layout.racksPerHall - 1) / layout.racksPerHall;
    const int perHall = (racks + halls - 1) / halls;
    const Point size = hallSizeFor(perHall, RowPattern(stock.plan.catalog, *stock.type, true), {});
    // Each site has ids of its own, high above the plan's.
    constexpr std::uint32_t idsPerSite = 4096;
    Plan ids{.finance = stock.plan.finance,
             .placement = stock.plan.placement,
             .lastId = highestSavedId + static_cast<std::uint32_t>(site.uid) % 500'000 * idsPerSite};
    Names names(site.halls);
    for (const Pose& pose :
         placesBeside(extentOf(site), size, static_cast<std::size_t>(halls), Clearance{.yard = 10})) {
        const int own = std::min(racks, perHall);
        racks -= own;
        site.halls.emplace_back(Hall{.uid = ids.newId(),
                                     .name = names.forHall(),
                                     .width = size.x * metre,
                                     .depth = size.y * metre,
                                     .pose = pose,
                                     .undrawn = {own * stock.gpusPerRack, stock.type->listing.id}});
    }
    finishHalls(site, first, now, layout, ids);
    return evaluated(withTypedTotalsGrown(std::move(site), now, stock.assumptions), now, stock.assumptions, depth);
}

Plan withRacksBuilt(const Plan& plan, const SiteResult& now, int racks, HallScheme layout, const Library& library)
{
    Plan built = campusOf(plan, now.site->uid, racks, layout, library).plan;
    Site site = *built.site(now.site->uid);
    finishHalls(site, now.site->halls.size(), now, layout, built);
    site = withTypedTotalsGrown(std::move(site), now, std::make_shared<const Assumptions>(built));
    return withChanged<Site>(built, site.uid, [&](Site& old) { old = site; });
}

int racksInParcel(const Site& site, int racks, HallScheme layout, const Stockpile& stock, const Library& library)
{
    if (site.parcel.empty())
        return racks;
    // A rack with its aisles and its yard takes far more than this.
    const double most = areaOf(boundaryOf(site)) / (4 * (stock.type->width * stock.type->depth).si);
    racks = static_cast<int>(std::clamp(most, 1.0, 1.0 * std::min(racks, 1000 * layout.racksPerHall)));
    const Campus campus = campusOf(stock.plan, site.uid, racks, layout, library);
    return std::min(racks, campus.hallsFitting * campus.racksPerHall);
}

} // namespace rackatlas
