#include "core/studies/twins.h"

#include "core/evaluation/site_evaluation.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// It has no halls yet.
Site blankTwinOf(const Site& site)
{
    Site twin = site;
    twin.quotes = {};
    twin.undrawn.otherLoad.reset();
    twin.meteredLoad.reset();
    twin.heatReuse = {};
    twin.storage.servers.reset();
    twin.gridCapacity.reset();
    twin.gridSteps.clear();
    twin.supplies.clear();
    twin.parcel.clear();
    twin.halls.clear();
    twin.offers.clear();
    if (const Offer* contract = site.contract()) {
        Offer offer = *contract;
        offer.committed.reset();
        offer.fitOut.reset();
        offer.steps.clear();
        twin.offers.emplace_back(std::move(offer));
    }
    if (!site.halls.empty())
        twin.undrawn.gpus.reset();
    return twin;
}

/// A site without halls has one type and no clusters, and its plan may lack what a hall needs of the catalogue.
void addGpus(Site& twin, const Site& site, const Stock& item, double gpus, const std::optional<std::string>& cluster)
{
    const auto count = static_cast<int>(std::lround(gpus));
    if (site.halls.empty()) {
        twin.undrawn.gpus = count;
        return;
    }
    if (count == 0)
        return;
    const Hall& like = *site.halls.front();
    twin.halls.emplace_back(Hall{.uid = like.uid,
                                 .name = item.type->listing.title(),
                                 .width = like.width,
                                 .depth = like.depth,
                                 .cooling = item.immersed ? std::optional(HallCooling::Immersion) : std::nullopt,
                                 .cdu = like.cdu,
                                 .airHandler = like.airHandler,
                                 .undrawn = {count, item.type->listing.id},
                                 .cluster = cluster});
}

} // namespace

Site fullTwinOf(const SiteResult& result)
{
    Site twin = blankTwinOf(*result.site);
    for (const Fabric& fabric : result.network.fabrics)
        for (const Stock& item : fabric.load.stock)
            addGpus(twin, *result.site, item, *item.gpus, fabric.cluster);
    return twin;
}

std::optional<Site> smallTwinOf(const SiteResult& result)
{
    const std::vector<Stock>& stock = result.load.stock;
    const Stock& main = *std::ranges::max_element(stock, {}, [](const Stock& item) { return *item.gpus; });
    const double scale = std::max(1.0, std::round(*main.racks * (smallSiteLoad / *result.ownDesign))) / *main.racks;
    if (scale >= 1)
        return std::nullopt;
    Site twin = blankTwinOf(*result.site);
    twin.clusters.clear();
    if (const FabricSettings* settings = result.network.largest().settings)
        twin.fabric = *settings;
    twin.fabric.tiers.reset();
    twin.fabric.gpuPorts.reset();
    for (const Stock& item : stock)
        addGpus(twin, *result.site, item, scale * *item.gpus, {});
    return twin;
}

SiteResult evaluatedTwin(const SiteResult& original, Site twin)
{
    SiteResult result{std::move(twin), original.assumptions, {}, original.weather};
    evaluateSite(result);
    return result;
}

} // namespace rackatlas
