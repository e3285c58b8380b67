#include "core/finance/works_costs.h"

#include "core/model/input.h"
#include "core/model/month_amount.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr const char* guess = TR("Estimate; a quote should replace it");

Term<Money> estimated(const char* label, double size)
{
    return constant(label, size * dollar, guess);
}

Term<PowerPrice> perKilowatt(const char* label, double size)
{
    return constant(label, size * dollar / kilowatt, guess);
}

Term<Money> estimateOf(const Work& work)
{
    const Term<Power> power = input(work, work.power);
    const Term<double> positions = input(work, work.racks);
    switch (work.kind) {
    case WorkKind::Power:
        return power * perKilowatt(TR("Transformers, UPS, generators and heat rejection"), 6000);
    case WorkKind::Feed:
        return positions * (estimated(TR("Tap-offs and whips for a position"), 4000) +
                            power * perKilowatt(TR("Busway and panels"), 250));
    case WorkKind::RearDoors:
        return positions *
               (estimated(TR("A door with its pipes"), 16'000) + power * perKilowatt(TR("Coil and fans"), 150));
    case WorkKind::Liquid:
        break;
    case WorkKind::Floor:
        return positions * estimated(TR("Steel frame and slab works for a position"), 6000);
    }
    const Term<Power> byFlow =
        worked(TR("Heat that the flow usually carries"), work.flow / (1.5 * litrePerMinute) * kilowatt,
               TR("At 1.5 L/min a kW, an estimate."), {input(work, work.flow)});
    return estimated(TR("Design, mains and commissioning"), 150'000) +
           larger(power, byFlow) * perKilowatt(TR("CDUs, pipes and manifolds"), 1200);
}

} // namespace

const Term<PowerPrice>& usualGridPrice()
{
    static const Term<PowerPrice> price = perKilowatt(TR("Grid works for each MW"), 200);
    return price;
}

Term<Money> costOf(const Work& work, const Exchange& exchange)
{
    return namedFor(work.name, TR("Works"), input(work, work.cost, exchange(estimateOf(work))));
}

Term<Money> costOf(const GridStep& step, const Exchange& exchange)
{
    const char* label = TR("Cost of a grid step");
    if (step.cost)
        return typedFor(step.ready, label, *step.cost);
    return dated(step.ready,
                 named(label, typedFor(step.ready, TR("Grid step"), step.capacity) * exchange(usualGridPrice())));
}

Term<Money> worksCostOf(const Hall& hall, const Exchange& exchange)
{
    std::vector<Term<Money>> costs(hall.works.size());
    std::ranges::transform(hall.works, costs.begin(),
                           [&](const Shared<Work>& work) { return costOf(*work, exchange); });
    return total(TR("Upgrade works"), costs);
}

} // namespace rackatlas
