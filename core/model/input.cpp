#include "core/model/input.h"

#include <algorithm>

namespace rackatlas::steps {
namespace {

Step stepOf(Owner& owner, const void* member)
{
    const Field& field = owner.schema.fieldOf(owner.object, member);
    return {.origin = owner.origin,
            .measure = field.unit.measure,
            .inDollars = field.unit.inDollars,
            .object = owner.schema.idOf(owner.object),
            .field = &field,
            .label = field.label,
            .subject = std::move(owner.subject)};
}

} // namespace

StepPtr held(Owner owner, const void* member, double value)
{
    Step step = stepOf(owner, member);
    step.value = value;
    step.source = std::move(owner.source);
    return std::make_shared<Step>(std::move(step));
}

StepPtr fallback(Owner owner, const void* member)
{
    Step step = stepOf(owner, member);
    const Field& field = *step.field;
    if (field.type == FieldType::Choice) {
        const auto choice = std::ranges::find(field.choices, std::get<std::string>(field.fallback), &Choice::key);
        step.value = static_cast<double>(choice - field.choices.begin());
    } else {
        step.value = std::get<double>(field.fallback) * field.unit.si;
    }
    step.origin = Origin::Default;
    step.note = field.source;
    return std::make_shared<Step>(std::move(step));
}

StepPtr derived(Owner owner, const void* member, const StepPtr& formula)
{
    Step step = stepOf(owner, member);
    step.value = formula->value;
    step.origin = formula->origin;
    step.operation = formula->operation;
    step.operands = formula->operands;
    step.operandSubjects = formula->operandSubjects;
    step.note = formula->note;
    step.source = formula->source;
    return std::make_shared<Step>(std::move(step));
}

} // namespace rackatlas::steps
