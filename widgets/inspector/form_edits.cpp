// The part of Form that changes the plan.

#include "core/facility/floor.h"
#include "widgets/dialogs/currency_dialog.h"
#include "widgets/inspector/form.h"
#include "widgets/inspector/hall_lines.h"
#include "widgets/theme/words.h"

namespace rackatlas {

void Form::commit(const Field& field, const Value& value)
{
    if (!m_workspace || m_ids.empty())
        return;
    Document& document = m_workspace->document();
    const Plan& plan = document.committed();
    if (&field == Plan::schema().field("finance/currency")) {
        const auto choice = std::ranges::find(field.choices, isSet(value) ? value : field.fallback,
                                              [](const Choice& one) { return Value(std::string(one.key)); });
        if (const auto currency = static_cast<Currency>(choice - field.choices.begin());
            currency != plan.finance.currency.value_or(Currency::Usd))
            askForCurrency(*m_workspace, currency, window());
        return;
    }
    const QString description = tr("Change “%1”").arg(translated(field.label));
    if (isHallLine(field))
        document.apply(description, withHallLine(plan, m_ids, field, value, document.library()));
    else
        document.apply(description, m_schema.field(field.key) == &field ? withValue(plan, field, value)
                                                                        : withRacks(plan, field, value));
}

Plan Form::withValue(Plan plan, const Field& field, const Value& value) const
{
    const Library& library = m_workspace->document().library();
    if (isSet(value) && value != Value(std::string()))
        return setField(plan, m_ids, field, value, library);
    // What is cleared in an entry that is also built in goes back to the built-in value.
    for (const ObjectId id : m_ids) {
        const Trail trail = locate(plan, id);
        const std::optional<Value> original = trail ? builtInValue(field, trail.last(), library.catalog) : std::nullopt;
        plan = setField(plan, {&id, 1}, field, original.value_or(value), library);
    }
    return plan;
}

Plan Form::withRacks(Plan plan, const Field& field, const Value& value) const
{
    field.check(value);
    const Document& document = m_workspace->document();
    const Selected rows(document.committed(), m_ids);
    for (const Crumb& object : rows.objects) {
        const Row* row = object.as<Row>();
        if (!row)
            continue;
        const RowContent content = contentOf(row->runs, rows.plan.catalog);
        Run run{content.mainType ? content.mainType->listing.id : m_workspace->rackType(), std::max(content.racks, 1)};
        const Run before = run;
        field.set(&run, value);
        if (run != before || !content.mainType)
            plan = setRacks(std::move(plan), row->uid, run.rackType, run.count, document.library());
    }
    return plan;
}

} // namespace rackatlas
