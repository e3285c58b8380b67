#include "core/editing/project_edits.h"

#include "core/editing/scenario_edits.h"
#include "core/facility/floor.h"
#include "core/model/currency.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

Currency currencyIn(const Plan& plan)
{
    return plan.finance.currency.value_or(Currency::Usd);
}

double rateIn(const Plan& plan)
{
    return Exchange(plan).perDollar();
}

Plan inCurrencyOf(const Plan& converted, const Plan& like)
{
    return withCurrency(converted, currencyIn(like), rateIn(like), TypedAmounts::Convert);
}

bool isAmount(const Field* field)
{
    return field && field->isAmount();
}

const Field* fieldOf(const Project& project, const Pin& pin)
{
    if (const Trail trail = locate(project.base, pin.object))
        return trail.last().schema->field(pin.key);
    for (const Scenario& scenario : project.scenarios) {
        const Plan plan = project.plan(scenario.name);
        if (const Trail trail = locate(plan, pin.object))
            return trail.last().schema->field(pin.key);
    }
    return nullptr;
}

bool isHardware(const ChildList& list)
{
    return list.isCatalogue() && list.key != catalog_key::weatherFiles;
}

/// A figure that is typed into a built-in entry is noted in its source. The note goes with the last such figure.
Plan withSourceOf(const Plan& base, const Plan& plan, ObjectId id)
{
    const Trail own = locate(plan, id);
    const Trail original = locate(base, id);
    if (!own || !original || id == planId || !isHardware(*own.last().list))
        return plan;
    const Schema& schema = *own.last().schema;
    const Field& source = *schema.field("source");
    const Plan restored =
        withEdited(plan, id, [&](void* entry) { source.set(entry, source.get(original.last().object)); });
    return schema.equal(locate(restored, id).last().object, original.last().object) ? restored : plan;
}

/// If the offer is chosen, no other of its site is.
Plan withChosenAlone(const Plan& plan, ObjectId id)
{
    const Trail trail = locate(plan, id);
    if (!trail.as<Offer>() || !trail.as<Offer>()->chosen)
        return plan;
    Plan result = plan;
    for (const Shared<Offer>& other : trail.within<Site>()->offers)
        if (other->uid != id && other->chosen)
            result = withChanged<Offer>(result, other->uid, [](Offer& offer) { offer.chosen = false; });
    return result;
}

/// A row grows at one end, which moves its centre. If that is all that moved it, it goes back with its racks.
Plan withRowInPlace(const Plan& base, const Plan& before, const Plan& after, ObjectId id)
{
    const Row& original = *locate(base, id).as<Row>();
    const Row& own = *locate(before, id).as<Row>();
    const Point shift = own.pose.centre - original.pose.centre;
    const double growth = lengthOf(own.runs, before.catalog) - lengthOf(original.runs, base.catalog);
    if (std::hypot(shift.x, shift.y) > std::abs(growth) / 2 + 0.01)
        return after;
    return withChanged<Row>(after, id, [&](Row& row) { row.pose.centre = original.pose.centre; });
}

} // namespace

Project withProjectCurrency(const Project& project, Currency currency, double perDollar, TypedAmounts amounts)
{
    const Plan& base = project.base;
    Project result = project.withAll([&](Plan plan) {
        if (currencyIn(plan) != currencyIn(base))
            return plan;
        // At the base's rate, or amounts that only follow the base would become overrides.
        const double proportion = rateIn(plan) / rateIn(base);
        plan.finance.exchangeRate = base.finance.exchangeRate;
        plan = withCurrency(plan, currency, perDollar, amounts);
        if (plan.finance.exchangeRate)
            *plan.finance.exchangeRate *= proportion;
        return plan;
    });
    if (amounts == TypedAmounts::Keep)
        return result;
    const double factor = rateIn(result.base) / rateIn(base);
    for (Pin& pin : result.pins)
        for (std::optional<double>* end : {&pin.low, &pin.high})
            if (*end && isAmount(fieldOf(project, pin)))
                **end *= factor;
    return result;
}

Project promotedWithAmounts(const Project& project, const std::string& name, const std::string& formerName)
{
    const Plan plan = project.plan(name);
    if (currencyIn(plan) == currencyIn(project.base))
        return promoteScenario(project, name, formerName);
    return promoteScenario(withProjectCurrency(project, currencyIn(plan), rateIn(plan), TypedAmounts::Convert), name,
                           formerName);
}

Plan stockedFor(const Plan& plan, Plan base, const Catalog& builtIn)
{
    for (const ChildList& list : Plan::schema().lists) {
        for (std::size_t index = 0; isHardware(list) && index < list.size(&plan); ++index) {
            const Crumb own{list.schema, list.at(&plan, index)};
            const Crumb held = entryAt(base.catalog, {list.key, own.name()});
            const Crumb original = held.object ? held : entryAt(builtIn, {list.key, own.name()});
            if (!original.object || (held.object && held.id() == own.id()))
                continue;
            std::vector<Node> entries = list.get(&base);
            (held.object ? entries[held.index] : entries.emplace_back()) =
                list.schema->copyWithId(original.object, own.id());
            list.set(&base, entries);
        }
    }
    return base;
}

std::vector<Difference> differencesWithEntries(const Plan& base, const Plan& plan)
{
    std::vector<Difference> all = differences(base, plan);
    for (const ChildList& list : Plan::schema().lists)
        for (std::size_t index = 0; isHardware(list) && index < list.size(&plan); ++index)
            if (const Crumb own{list.schema, list.at(&plan, index)};
                !entryAt(base.catalog, {list.key, own.name()}).object)
                all.push_back({Difference::Kind::Added, own.id()});
    return all;
}

Plan withBaseSide(const Plan& base, const Plan& plan, const Difference& difference)
{
    if (difference.kind == Difference::Kind::Added)
        if (const Trail added = locate(plan, difference.object); added && isHardware(*added.last().list))
            return removeEntry(plan, {added.last().list->key, added.last().name()}, Project{plan});
    if (difference.list && difference.list->schema == &Run::schema())
        return withRowInPlace(base, plan, reverted(base, plan, difference), difference.object);
    if (currencyIn(base) == currencyIn(plan))
        return withSourceOf(base, withChosenAlone(reverted(base, plan, difference), difference.object),
                            difference.object);
    const Schema& schema = Plan::schema();
    if (difference.field == schema.field("finance/currency") ||
        difference.field == schema.field("finance/exchange_rate"))
        return inCurrencyOf(plan, base);
    if (isAmount(difference.field) && isSet(difference.field->get(locate(base, difference.object).last().object)))
        throw InputError(text(TR("the base's amounts are in another currency, so first revert the currency")));
    return withBaseSide(inCurrencyOf(base, plan), plan, difference);
}

Plan withoutEntry(const Project& project, const std::string& scenario, const EntryKey& key)
{
    const Plan plan = project.plan(scenario);
    if (!scenario.empty()) {
        if (const Crumb entry = entryAt(project.base.catalog, key); entry.object)
            throw InputError(
                text(TR("this %1 belongs to the base, so switch to the base to delete it"), text(entry.schema->noun)));
        return removeEntry(plan, key, Project{plan});
    }
    Project following = project;
    std::erase_if(following.scenarios, [](const Scenario& own) { return own.frozen.has_value(); });
    return removeEntry(plan, key, following);
}

bool isPinned(const Project& project, ObjectId object, const Field& field)
{
    return std::ranges::any_of(project.pins,
                               [&](const Pin& pin) { return pin.object == object && pin.key == field.key; });
}

Project withPinToggled(Project project, ObjectId object, const Field& field)
{
    if (std::erase_if(project.pins, [&](const Pin& pin) { return pin.object == object && pin.key == field.key; }) > 0)
        return project;
    std::erase_if(project.pins, [&](const Pin& pin) { return !fieldOf(project, pin); });
    if (project.pins.size() >= mostPins)
        throw InputError(
            text(TR("there is room for %1 pinned inputs, so unpin one first"), countOf(static_cast<double>(mostPins))));
    project.pins.push_back({object, std::string(field.key)});
    return project;
}

std::vector<std::pair<std::string, std::size_t>> newlyLost(const Project& before, const Project& after)
{
    std::vector<std::pair<std::string, std::size_t>> losers;
    for (const Scenario& scenario : after.scenarios)
        if (const Scenario* earlier = before.find(scenario.name);
            earlier && scenario.lost.size() > earlier->lost.size())
            losers.emplace_back(scenario.name, scenario.lost.size() - earlier->lost.size());
    return losers;
}

} // namespace rackatlas
