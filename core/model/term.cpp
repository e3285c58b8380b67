#include "core/model/term.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace steps {
namespace {

double apply(Operation operation, double a, double b)
{
    switch (operation) {
    case Operation::Add:
        return a + b;
    case Operation::Subtract:
        return a - b;
    case Operation::Multiply:
        return a * b;
    case Operation::Divide:
        return a / b;
    case Operation::Raise:
        return std::pow(a, b);
    case Operation::RoundUp:
        return std::ceil(a * (1 - 1e-12)); // rounding noise buys no extra server
    case Operation::Largest:
        return std::max(a, b);
    default:
        return a;
    }
}

StepPtr made(Step step)
{
    return std::make_shared<Step>(std::move(step));
}

} // namespace

StepPtr literal(double value)
{
    return made({.value = value, .origin = Origin::Constant});
}

StepPtr combined(Operation operation, StepPtr a, StepPtr b)
{
    Step step{.value = apply(operation, a->value, b ? b->value : 0), .operation = operation};
    step.operands.reserve(2);
    step.operands.push_back(std::move(a));
    if (b)
        step.operands.push_back(std::move(b));
    return made(std::move(step));
}

StepPtr named(const char* label, StepPtr step, Measure measure, const char* note, std::string subject)
{
    Step result{.value = step->value,
                .operation = Operation::Same,
                .measure = measure,
                .hasValue = step->hasValue,
                .label = label,
                .note = note,
                .subject = std::move(subject)};
    if (*step->label || step->operands.empty()) {
        result.operands.push_back(std::move(step));
    } else {
        result.operation = step->operation;
        result.operands = step->operands;
    }
    return made(std::move(result));
}

StepPtr leaf(const char* label, double value, Measure measure, Origin origin, const char* note, std::string subject)
{
    return made({.value = value,
                 .origin = origin,
                 .measure = measure,
                 .label = label,
                 .note = note,
                 .subject = std::move(subject)});
}

StepPtr absent(const char* label, Measure measure, const char* why)
{
    return made({.origin = Origin::Drawn, .measure = measure, .hasValue = false, .label = label, .note = why});
}

StepPtr withSubject(const StepPtr& step, SubjectKind kind, std::string subject)
{
    Step own = *step;
    own.subjectKind = kind;
    own.subject = std::move(subject);
    return made(std::move(own));
}

StepPtr method(const char* label, double value, Measure measure, const char* how, std::span<const AnyTerm> inputs)
{
    Step step{.value = value, .operation = Operation::Method, .measure = measure, .label = label, .note = how};
    step.operands.reserve(inputs.size());
    for (const AnyTerm& input : inputs)
        step.operands.push_back(input.step);
    return made(std::move(step));
}

StepPtr gathered(Operation operation, const char* label, Measure measure, std::vector<StepPtr> parts, Subjects subjects)
{
    if (parts.empty()) {
        const char* why = TR("Nothing of the kind is planned.");
        return operation == Operation::Add ? leaf(label, 0, measure, Origin::Drawn, why) : absent(label, measure, why);
    }
    Step step{.operation = operation, .measure = measure, .hasValue = false, .label = label};
    for (const StepPtr& part : parts) {
        if (!part->hasValue)
            continue;
        step.value = step.hasValue ? apply(operation, step.value, part->value) : part->value;
        step.hasValue = true;
    }
    if (!step.hasValue)
        step.note = parts.front()->note;
    step.operands = std::move(parts);
    step.operandSubjects = std::move(subjects);
    return made(std::move(step));
}

} // namespace steps

const Term<Duration>& oneYear()
{
    static const Term<Duration> term = constant(TR("One year"), year, TR("365 days"));
    return term;
}

} // namespace rackatlas
