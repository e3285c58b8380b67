// Counts a limit that racks share, such as power or coolant, in racks.

#include "core/evaluation/checks.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {

std::vector<Lot> rackLoadsOf(const SiteResult& result, const ComputeLoad& load)
{
    const double gpus = *result.load.gpus;
    const double perGpu = gpus > 0 ? (result.ownDesign.si() - result.load.design.si()) / gpus : 0;
    std::vector<Lot> racks(load.stock.size());
    std::ranges::transform(load.stock, racks.begin(), [&](const Stock& item) {
        return Lot{item.each.design.si() + *item.each.gpus * perGpu, *item.racks};
    });
    return racks;
}

double mostOf(std::span<const Lot> racks)
{
    return racks.empty() ? 0 : std::ranges::max(racks, {}, &Lot::each).each;
}

Limit sharedLimit(LimitKind kind, const AnyTerm& used, const AnyTerm& capacity, std::vector<Lot> racks)
{
    std::erase_if(racks, [](const Lot& lot) { return lot.each <= 0; });
    Limit limit = limitOf(kind, used, capacity, mostOf(racks));
    if (limit.state != LimitState::Over || racks.empty())
        return limit;
    std::ranges::sort(racks, std::greater(), &Lot::each);
    double excess = limit.excess().si;
    double shed = 0;
    for (const Lot& lot : racks) {
        const double needed = std::max(excess, 0.0) / lot.each;
        const double taken = &lot == &racks.back() ? needed : std::min(needed, lot.count);
        shed += taken;
        excess -= taken * lot.each;
    }
    limit.spareRacks = -std::max(1.0, std::ceil(shed - 1e-9));
    return limit;
}

Text remedyFor(const Limit& limit, const ComputeLoad& load)
{
    const double racks = -limit.spareRacks.value_or(0);
    if (racks <= 0 || racks > *load.racks)
        return text(TR("Lower the load"));
    if (load.stock.size() > 1)
        return text(TR("Remove about %1 of the densest racks"), countOf(racks));
    return racks == 1 ? text(TR("Remove a rack")) : text(TR("Remove about %1 racks"), countOf(racks));
}

Term<Power> strandedUnder(LimitKind kind, const std::vector<Limit>& limits, Power perRack)
{
    const char* label = TR("Stranded power");
    const Limit* power = findLimit(limits, kind);
    if (!power || !power->spareRacks)
        return zero<Power>(label, TR("No power limit is given, or there are no racks to count it in."));
    const Room room = roomWithin(limits);
    if (room.racks >= power->spareRacks || power->state == LimitState::Over)
        return worked(label, Power{}, TR("None, since power is the limit that binds."), {power->used, power->capacity});
    const Term<double> more = worked(TR("Further racks that fit"), std::max(0.0, room.racks.value_or(0)),
                                     TR("What the limit that binds has left, in racks of the densest type."),
                                     {room.binding->used, room.binding->capacity}, Measure::Count);
    const Term<Power> each = worked(TR("Load of a further rack"), perRack,
                                    TR("One of the densest type, with what serves it."), {power->used});
    return named(label, Term<Power>{power->capacity} - Term<Power>{power->used} - more * each,
                 TR("Power that is there, and that another limit keeps racks from using."));
}

} // namespace rackatlas
