#include "core/editing/list_edits.h"

#include "core/atlas/geodesy.h"
#include "core/editing/money_edits.h"
#include "core/editing/naming.h"
#include "core/finance/calendar.h"
#include "core/model/currency.h"
#include "core/network/links.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr Power firstSiteSize = 10'000 * kilowatt;

Work firstWork(WorkKind kind)
{
    switch (kind) {
    case WorkKind::Power:
        return {.name = "More power", .kind = kind, .power = 500 * kilowatt};
    case WorkKind::Feed:
        return {.name = "Rack feeds", .kind = kind, .racks = 1, .power = 50 * kilowatt};
    case WorkKind::RearDoors:
        return {.name = "Rear doors", .kind = kind, .racks = 1, .power = 30 * kilowatt};
    case WorkKind::Liquid:
        return {.name = "Liquid cooling", .kind = kind, .power = 500 * kilowatt, .flow = 750 * litrePerMinute};
    case WorkKind::Floor:
        break;
    }
    return {.name = "Stronger floor", .kind = kind, .racks = 1, .floorRating = {1500}, .pointRating = 500 * kilogram};
}

template <typename T>
T ofKind(const std::string& kind)
{
    const Field& field = *T::schema().field("kind");
    field.check(kind);
    T item;
    field.set(&item, kind);
    return item;
}

template <typename T>
void append(std::vector<Shared<T>>& items, T item, ObjectId id)
{
    item.uid = id;
    item.name = Names(items).like(item.name);
    items.emplace_back(std::move(item));
}

/// A year after the offer's last date.
OfferStep nextStep(const Offer& offer, YearMonth otherwise)
{
    YearMonth last = offer.start.value_or(otherwise);
    for (const OfferStep& step : offer.steps)
        last = std::max(last, step.from);
    constexpr int latestYear = 2199;
    return {1000 * kilowatt, {std::min(last.year + 1, latestYear), last.month}};
}

/// To the nearest site that has none, and as long as the estimate.
MeasuredRtt nextMeasured(const Demand& demand, const Plan& plan)
{
    std::optional<MeasuredRtt> nearest;
    for (const Shared<Site>& site : plan.sites) {
        const Duration rtt = backboneRtt(distance(demand.position, site->position));
        if ((!nearest || rtt < nearest->rtt) && std::ranges::count(demand.measured, site->uid, &MeasuredRtt::site) == 0)
            nearest = MeasuredRtt{site->uid, rtt};
    }
    if (!nearest)
        throw InputError(text(plan.sites.empty() ? TR("there is no site to measure a round trip to")
                                                 : TR("it has a measured round trip to every site")));
    nearest->rtt = std::round(nearest->rtt / millisecond) * millisecond;
    return *nearest;
}

const void* itemAt(const Plan& plan, ObjectId owner, const ChildList& list, std::size_t index)
{
    const Trail trail = locate(plan, owner);
    if (!trail || trail.last().schema->list(list.key) != &list || index >= list.size(trail.last().object))
        throw InputError(text(TR("the %1 no longer exists"), text(list.schema->noun)));
    return list.at(trail.last().object, index);
}

Plan withItems(const Plan& plan, ObjectId owner, const ChildList& list, std::size_t index,
               const std::function<void(std::vector<Node>&)>& change)
{
    itemAt(plan, owner, list, index);
    return withEdited(plan, owner, [&](void* object) {
        std::vector<Node> items = list.get(object);
        change(items);
        list.set(object, items);
    });
}

} // namespace

Plan addListItem(Plan plan, ObjectId owner, const ChildList& list, const std::string& kind)
{
    if (list.schema == &GridStep::schema())
        return withChanged<Site>(plan, owner, [](Site& site) { site.gridSteps.push_back({firstSiteSize}); });
    if (list.schema == &MeasuredRtt::schema())
        return withChanged<Demand>(plan, owner,
                                   [&](Demand& demand) { demand.measured.push_back(nextMeasured(demand, plan)); });
    if (list.schema == &Offer::schema())
        return addOffer(std::move(plan), owner).plan;
    if (list.schema == &OfferStep::schema()) {
        YearMonth start = Calendar(plan).start().value_or(YearMonth::parse(kind).value_or(YearMonth()));
        if (const Site* site = locate(plan, owner).within<Site>())
            start = std::max(start, (site->delivery ? site->delivery : site->powerReady).value_or(start));
        return withChanged<Offer>(plan, owner,
                                  [start](Offer& offer) { offer.steps.push_back(nextStep(offer, start)); });
    }
    const ObjectId id = plan.newId();
    if (list.schema == &Work::schema())
        return withChanged<Hall>(plan, owner,
                                 [&](Hall& hall) { append(hall.works, firstWork(ofKind<Work>(kind).kind), id); });
    auto supply = ofKind<Supply>(kind);
    supply.name = Supply::schema().field("kind")->show(kind, {});
    supply.capacity = firstSiteSize;
    return withChanged<Site>(plan, owner, [&](Site& site) { append(site.supplies, supply, id); });
}

Plan setListItemField(const Plan& plan, ObjectId owner, const ChildList& list, std::size_t index, const Field& field,
                      const Value& value, const Library& library)
{
    const void* item = itemAt(plan, owner, list, index);
    if (list.schema->hasIds())
        return setField(plan, std::array{list.schema->idOf(item)}, field, value, library);
    field.check(value, coinageOf(plan));
    const std::shared_ptr<void> changed = list.schema->copy(item);
    field.set(changed.get(), value);
    return withItems(plan, owner, list, index, [&](std::vector<Node>& items) { items[index] = changed; });
}

Plan removeListItem(const Plan& plan, ObjectId owner, const ChildList& list, std::size_t index)
{
    return withItems(plan, owner, list, index, [index](std::vector<Node>& items) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

Plan raiseListItem(const Plan& plan, ObjectId owner, const ChildList& list, std::size_t index)
{
    return withItems(plan, owner, list, index, [index](std::vector<Node>& items) {
        if (index > 0)
            std::swap(items[index - 1], items[index]);
    });
}

} // namespace rackatlas
