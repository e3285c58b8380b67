#include "core/network/clos.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr int mostTiers = 4;

std::int64_t dividedUp(std::int64_t count, std::int64_t size)
{
    return (count + size - 1) / size;
}

} // namespace

Clos sizeClos(const ClosRequest& request)
{
    const std::int64_t ports = request.ports;
    const std::int64_t half = ports / 2;
    const double ratio = request.oversubscription;
    const std::int64_t up =
        std::max<std::int64_t>(1, std::llround(std::floor(static_cast<double>(ports) / (1 + ratio) + 1e-9)));
    const std::int64_t down =
        std::min<std::int64_t>(ports - up, std::llround(std::floor(static_cast<double>(up) * ratio + 1e-9)));

    Clos clos{.reach = std::max(ports, ports * half * half / request.rails * request.rails * down)};
    if (request.endpoints == 0)
        return clos;
    clos.links = {request.endpoints};
    if (request.endpoints <= ports) {
        clos.switches = {1};
        return clos;
    }
    clos.oversubscription = static_cast<double>(down) / static_cast<double>(up);
    const std::int64_t leaves = request.rails * dividedUp(request.endpoints, request.rails * down);
    clos.switches = {leaves};
    std::int64_t links = leaves * up;

    // Each tier below the top turns half of its ports upwards, and multiplies the leaves in reach by that half.
    for (std::int64_t leavesInReach = ports; leaves > leavesInReach && std::ssize(clos.switches) < mostTiers - 1;
         leavesInReach *= half) {
        clos.links.push_back(links);
        clos.switches.push_back(dividedUp(links, half));
        links = clos.switches.back() * half;
    }
    std::int64_t top = dividedUp(links, ports);
    // In two tiers, each leaf reaches every spine by the same number of links.
    while (clos.switches.size() == 1 && (up % top != 0 || leaves * (up / top) > ports))
        ++top;
    clos.links.push_back(links);
    clos.switches.push_back(top);
    return clos;
}

} // namespace rackatlas
