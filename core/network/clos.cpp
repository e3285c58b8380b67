#include "core/network/clos.h"

#include "core/model/whole_numbers.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

struct Split {
    std::int64_t down = 0;
    std::int64_t up = 0;
};

Split splitOf(const ClosRequest& request, int tier)
{
    const double ratio = request.oversubscription.at(static_cast<std::size_t>(tier));
    const auto whole = [](double ports) -> std::int64_t { return std::llround(std::floor(ports + 1e-9)); };
    const std::int64_t up = std::max<std::int64_t>(1, whole(request.ports / (1 + ratio)));
    return {std::min(request.ports - up, whole(static_cast<double>(up) * ratio)), up};
}

std::int64_t topPortsOf(const ClosRequest& request)
{
    return request.topPorts > 0 ? request.topPorts : request.ports;
}

} // namespace

std::int64_t reachOf(const ClosRequest& request, int tiers)
{
    std::int64_t leaves = topPortsOf(request);
    for (int tier = 1; tier < tiers - 1; ++tier)
        leaves *= splitOf(request, tier).down;
    return leaves / request.rails * request.rails * splitOf(request, 0).down;
}

Clos sizeClos(const ClosRequest& request)
{
    const std::int64_t endpoints = request.endpoints;
    if (endpoints == 0)
        return {};
    if (endpoints <= request.ports && request.tiers == 0)
        return {{1}, {endpoints}, {endpoints}, {1}};
    int tiers = std::max(2, request.tiers);
    while (tiers < mostTiers && endpoints > reachOf(request, tiers))
        ++tiers;

    Clos clos;
    std::int64_t links = endpoints;
    std::int64_t below = 1;
    double taper = 1;
    for (int tier = 0; tier < tiers - 1; ++tier) {
        const auto [down, up] = splitOf(request, tier);
        const std::int64_t group = tier == 0 ? request.rails : 1;
        below *= down;
        clos.switches.push_back(group * dividedUp(links, group * down));
        clos.links.push_back(links);
        clos.spans.push_back(std::min(endpoints, std::max(below * group, tier == 0 ? 0 : clos.spans.back())));
        clos.tapers.push_back(taper);
        links = clos.switches.back() * up;
        taper *= static_cast<double>(down) / static_cast<double>(up);
    }
    const std::int64_t topPorts = topPortsOf(request);
    std::int64_t top = dividedUp(links, topPorts);
    // In two tiers, each leaf reaches every spine by the same number of links.
    for (const std::int64_t up = splitOf(request, 0).up;
         tiers == 2 && (up % top != 0 || clos.switches.front() * (up / top) > topPorts);)
        ++top;
    clos.switches.push_back(top);
    clos.links.push_back(links);
    clos.spans.push_back(endpoints);
    clos.tapers.push_back(taper);
    return clos;
}

} // namespace rackatlas
