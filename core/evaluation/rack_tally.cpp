#include "core/evaluation/rack_tally.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// What a rack is held to where no works serve it.
const AnyTerm& ownCapacity(const RackDemand& demand, double need)
{
    if (demand.own.hasValue())
        return demand.own;
    if (demand.assured.step && !passes(need, demand.assured.si()))
        return demand.assured;
    return demand.impossible.step && passes(need, demand.impossible.si()) ? demand.impossible : demand.own;
}

} // namespace

RackTally tally(const ComputeLoad& load, const RackDemand& demand)
{
    std::vector<Limit> limits;
    std::vector<Lot> needs;
    for (std::size_t index = 0; index < load.stock.size(); ++index) {
        const AnyTerm& need = demand.needs[index];
        const Limit& limit = limits.emplace_back(limitOf(demand.kind, need, ownCapacity(demand, need.si())));
        needs.push_back(
            {need.si(), limit.state == LimitState::Within ? 0 : std::ceil(*load.stock[index].racks - 1e-9)});
    }
    std::vector<Lot> provisions(demand.provisions.size());
    std::ranges::transform(demand.provisions, provisions.begin(), [](const Provision& provision) {
        return Lot{provision.capacity.si(), provision.positions};
    });
    const Allotment allotment = allot(needs, provisions);

    RackTally result;
    std::vector<std::string> broken;
    std::vector<TypeUse> byType;
    double tooMany = 0;
    for (std::size_t index = 0; index < limits.size(); ++index) {
        Limit& limit = limits[index];
        if (const std::optional<std::size_t> offer = allotment.weakest[index]; offer && allotment.unserved[index] == 0)
            limit = limitOf(demand.kind, limit.used, demand.provisions[*offer].capacity);
        byType.push_back({load.stock[index].type->listing.id, limit.state, limit.used, limit.capacity});
        if (limit.state == LimitState::Over) {
            broken.push_back(load.stock[index].type->listing.id);
            tooMany += allotment.unserved[index];
            result.need = std::max(result.need, limit.used.si());
        }
    }
    const auto worst = std::ranges::min_element(
        limits, {}, [](const Limit& limit) { return std::tuple(limit.state, -limit.share(), -limit.used.si()); });
    const auto shown = static_cast<std::size_t>(worst - limits.begin());
    result.limit = *worst;
    result.limit.rackTypes = std::move(broken);
    result.limit.byType = std::move(byType);
    result.worst = &load.stock[shown];
    result.unserved = tooMany;
    if (tooMany > 0) {
        result.limit.spareRacks = -tooMany;
    } else if (worst->state == LimitState::Within && needs[shown].count > 0) {
        double free = 0;
        for (const Lot& left : allotment.left)
            free += passes(needs[shown].each, left.each) ? 0 : left.count;
        result.limit.spareRacks = free;
    }
    return result;
}

} // namespace rackatlas
