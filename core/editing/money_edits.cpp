#include "core/editing/money_edits.h"

#include "core/editing/naming.h"
#include "core/model/currency.h"

namespace rackatlas {
namespace {

/// Null if neither the object nor any under it holds an amount.
Node converted(const Schema& schema, const void* object, double factor)
{
    std::shared_ptr<void> copy;
    const auto changed = [&] { return (copy ? copy : copy = schema.copy(object)).get(); };
    for (const Field& field : schema.fields)
        if (field.isAmount())
            if (const Value value = field.get(object); isSet(value))
                field.set(changed(), roundedToDigits(std::get<double>(value) * factor, 6));
    for (const ChildList& list : schema.lists) {
        std::vector<Node> items = list.get(object);
        bool any = false;
        for (Node& item : items) {
            if (Node after = converted(*list.schema, item.get(), factor)) {
                item = std::move(after);
                any = true;
            }
        }
        if (any)
            list.set(changed(), items);
    }
    return copy;
}

} // namespace

Edited addOffer(Plan plan, ObjectId site)
{
    const ObjectId id = plan.newId();
    return {withChanged<Site>(
                plan, site,
                [id](Site& target) { target.offers.emplace_back(Offer{id, Names(target.offers).like("Offer 1")}); }),
            {id}};
}

Plan chooseOffer(const Plan& plan, ObjectId offer)
{
    const Trail trail = locate(plan, offer);
    if (!trail.as<Offer>())
        throw InputError(text(TR("the %1 no longer exists"), text(Offer::schema().noun)));
    return withChanged<Site>(plan, trail.parent().id(), [offer](Site& site) {
        site.tenure = Tenure::Colocated;
        for (Shared<Offer>& shared : site.offers) {
            Offer changed = *shared;
            changed.chosen = changed.uid == offer;
            shared = std::move(changed);
        }
    });
}

Plan withCurrency(const Plan& plan, Currency currency, double perDollar, TypedAmounts amounts)
{
    const bool foreign = currency != Currency::Usd;
    if (foreign)
        Plan::schema().fieldOf(&plan, &plan.finance.exchangeRate).check(perDollar);
    const double factor = (foreign ? perDollar : 1) / Exchange(plan).perDollar();
    const Node node =
        amounts == TypedAmounts::Convert && factor != 1 ? converted(Plan::schema(), &plan, factor) : Node();
    Plan result = node ? *static_cast<const Plan*>(node.get()) : plan;
    result.finance.currency = foreign ? std::optional(currency) : std::nullopt;
    result.finance.exchangeRate = foreign ? std::optional(perDollar) : std::nullopt;
    return result;
}

} // namespace rackatlas
