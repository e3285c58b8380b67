// The part of Form that changes the plan.

#include "widgets/dialogs/currency_dialog.h"
#include "widgets/inspector/field_edits.h"
#include "widgets/inspector/form.h"

namespace rackatlas {

void Form::commit(const Field& field, const Value& value)
{
    if (!m_workspace || m_ids.empty())
        return;
    if (&field == Plan::schema().field("finance/currency")) {
        const auto choice = std::ranges::find(field.choices, isSet(value) ? value : field.fallback,
                                              [](const Choice& one) { return Value(std::string(one.key)); });
        if (const auto currency = static_cast<Currency>(choice - field.choices.begin());
            currency != m_workspace->document().committed().finance.currency.value_or(Currency::Usd))
            askForCurrency(*m_workspace, currency, window());
        return;
    }
    commitField(*m_workspace, m_ids, field, value);
}

} // namespace rackatlas
