#pragma once

// Numbers that remember how they came about. The models do their arithmetic on terms, so the formula that a figure
// shows is the one that computed it, and an explanation computes nothing a second time.

#include "core/model/field.h"

#include <span>

namespace rackatlas {

enum class Origin : std::uint8_t { Computed, Typed, Drawn, Catalogue, Location, Default, Constant };

enum class Operation : std::uint8_t {
    /// A value with no operands. Without a label it is a bare number in a formula.
    Leaf,
    /// Its one operand, under another name.
    Same,
    Add,
    Subtract,
    Multiply,
    Divide,
    Raise,
    RoundUp,
    Largest,
    /// Worked out by a procedure that `note` describes, from its operands.
    Method,
};

/// A name stays as it is. A month, spelt "2027-06", and words that are marked with TR() are put into the reader's
/// language.
enum class SubjectKind : std::uint8_t { Name, Month, Words };

/// One node of a calculation. Those without a label are the inner brackets of a formula.
struct Step {
    double value = 0;
    Operation operation = Operation::Leaf;
    Origin origin = Origin::Computed;
    Measure measure = Measure::Number;
    /// False for a figure that has none, such as the PUE of an empty site; `note` then says why.
    bool hasValue = true;
    /// A price that has not been converted to the project's currency yet.
    bool inDollars = false;
    SubjectKind subjectKind = SubjectKind::Name;
    /// With `field`, the input that the user can change; else the object that was drawn, if any.
    ObjectId object = planId;
    const Field* field = nullptr;
    const char* label = "";
    const char* note = "";
    /// Whose it is, where several steps share a label: a rack type, a site.
    std::string subject;
    /// A source from the atlas or the catalogue.
    std::string source;
    std::vector<std::shared_ptr<const Step>> operands;
    /// For a sum or a largest over objects: whose each operand is.
    std::shared_ptr<const std::vector<std::string>> operandSubjects;
};

using StepPtr = std::shared_ptr<const Step>;
using Subjects = std::shared_ptr<const std::vector<std::string>>;

/// A term of any type. One that was never assigned has no step.
struct AnyTerm {
    StepPtr step;

    bool hasValue() const { return step && step->hasValue; }
    double si() const { return step ? step->value : 0; }
    Amount amount() const { return step ? Amount{step->value, step->measure, step->inDollars} : Amount{}; }
};

template <typename T>
struct Term : AnyTerm {
    /// Zero if there is none.
    T operator*() const
    {
        if constexpr (std::is_enum_v<T>)
            return static_cast<T>(static_cast<int>(si()));
        else
            return fromSi<T>(si());
    }
};

namespace steps {
StepPtr literal(double value);
StepPtr combined(Operation operation, StepPtr a, StepPtr b = {});
StepPtr named(const char* label, StepPtr step, Measure measure, const char* note, std::string subject = {});
StepPtr leaf(const char* label, double value, Measure measure, Origin origin, const char* note,
             std::string subject = {});
StepPtr absent(const char* label, Measure measure, const char* why);
/// A named step with a subject that is no name.
StepPtr withSubject(const StepPtr& step, SubjectKind kind, std::string subject);
StepPtr method(const char* label, double value, Measure measure, const char* how, std::span<const AnyTerm> inputs);
/// The sum or the largest of those parts that have a value. A sum of no parts is zero.
StepPtr gathered(Operation operation, const char* label, Measure measure, std::vector<StepPtr> parts,
                 Subjects subjects = {});
} // namespace steps

inline Term<double> literal(double value)
{
    return {{steps::literal(value)}};
}

template <typename T>
Term<T> operator+(const Term<T>& a, const Term<T>& b)
{
    return {{steps::combined(Operation::Add, a.step, b.step)}};
}

template <typename T>
Term<T> operator-(const Term<T>& a, const Term<T>& b)
{
    return {{steps::combined(Operation::Subtract, a.step, b.step)}};
}

template <typename A, typename B>
Term<decltype(A{} * B{})> operator*(const Term<A>& a, const Term<B>& b)
{
    return {{steps::combined(Operation::Multiply, a.step, b.step)}};
}

/// The divisor must not be zero; see ratio().
template <typename A, typename B>
Term<decltype(A{} / B{})> operator/(const Term<A>& a, const Term<B>& b)
{
    return {{steps::combined(Operation::Divide, a.step, b.step)}};
}

inline Term<double> raised(const Term<double>& base, const Term<double>& exponent)
{
    return {{steps::combined(Operation::Raise, base.step, exponent.step)}};
}

inline Term<double> roundedUp(const Term<double>& term)
{
    return {{steps::combined(Operation::RoundUp, term.step)}};
}

template <typename T>
Term<T> larger(const Term<T>& a, const Term<T>& b)
{
    return {{steps::combined(Operation::Largest, a.step, b.step)}};
}

/// A formula that is nothing but another term, for an input whose default is another input.
template <typename T>
Term<T> same(const Term<T>& term)
{
    return {{steps::combined(Operation::Same, term.step)}};
}

/// Ends a formula and gives it a name, under which it appears in others.
template <typename T>
Term<T> named(const char* label, Term<T> term, const char* note = "")
{
    return {{steps::named(label, std::move(term.step), measureOf(T{}), note)}};
}

template <typename T>
Term<T> named(const char* label, Measure measure, Term<T> term, const char* note = "")
{
    return {{steps::named(label, std::move(term.step), measure, note)}};
}

/// Likewise, and says whose it is: a hall's, a rack type's.
template <typename Any>
Any namedFor(std::string owner, const char* label, Measure measure, Any term)
{
    term.step = steps::named(label, std::move(term.step), measure, "", std::move(owner));
    return term;
}

template <typename T>
Term<T> namedFor(std::string owner, const char* label, Term<T> term)
{
    return namedFor(std::move(owner), label, measureOf(T{}), std::move(term));
}

/// Under the name that it has.
template <typename Any>
Any namedFor(std::string owner, const Any& term)
{
    return namedFor(std::move(owner), term.step->label, term.step->measure, term);
}

/// A constant of a model, with its source.
template <typename T>
Term<T> constant(const char* label, T value, Measure measure, const char* source)
{
    return {{steps::leaf(label, siOf(value), measure, Origin::Constant, source)}};
}

template <typename T>
Term<T> constant(const char* label, T value, const char* source)
{
    return constant(label, value, measureOf(value), source);
}

/// Nothing, for a reason.
template <typename T>
Term<T> zero(const char* label, const char* why, Measure measure = measureOf(T{}))
{
    return {{steps::leaf(label, 0, measure, Origin::Drawn, why)}};
}

template <typename T>
Term<T> absent(const char* label, const char* why, Measure measure = measureOf(T{}))
{
    return {{steps::absent(label, measure, why)}};
}

/// The result of a procedure that is more than a formula.
template <typename T>
Term<T> worked(const char* label, T value, const char* how, const std::vector<AnyTerm>& inputs,
               Measure measure = measureOf(T{}))
{
    return {{steps::method(label, siOf(value), measure, how, inputs)}};
}

/// A named quotient, which has no value while the divisor is zero or either side has none.
template <typename A, typename B, typename T = decltype(A{} / B{})>
Term<T> ratio(const char* label, const Term<A>& a, const Term<B>& b, const char* whyNot,
              Measure measure = measureOf(T{}))
{
    return a.hasValue() && b.si() > 0 ? named(label, measure, a / b) : absent<T>(label, whyNot, measure);
}

template <typename T>
Term<T> total(const char* label, const std::vector<Term<T>>& parts, Subjects subjects = {},
              Measure measure = measureOf(T{}))
{
    std::vector<StepPtr> operands;
    operands.reserve(parts.size());
    for (const Term<T>& part : parts)
        operands.push_back(part.step);
    return {{steps::gathered(Operation::Add, label, measure, std::move(operands), std::move(subjects))}};
}

/// 8,760 hours.
const Term<Duration>& oneYear();

} // namespace rackatlas
