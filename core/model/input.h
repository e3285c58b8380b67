#pragma once

// Reads an object's member as a term that knows its field and where its value came from:
// `input(site, site.utilization)`.

#include "core/model/schema.h"
#include "core/model/term.h"
#include "core/model/year_month.h"

namespace rackatlas {
namespace steps {

/// Whose input it is, and what a value that it holds counts as.
struct Owner {
    const Schema& schema;
    const void* object;
    Origin origin = Origin::Typed;
    std::string subject;
    std::string source;
};

StepPtr held(Owner owner, const void* member, double value);
StepPtr fallback(Owner owner, const void* member);
StepPtr derived(Owner owner, const void* member, const StepPtr& formula);

template <typename Object>
Owner ownerOf(const Object& object)
{
    if constexpr (requires { object.listing; })
        return {Object::schema(), &object, Origin::Catalogue, object.listing.title(), object.listing.source};
    else
        return {Object::schema(), &object};
}

} // namespace steps

/// Counts take part in arithmetic as doubles.
template <typename T>
using InputTerm = Term<std::conditional_t<std::is_same_v<T, int>, double, T>>;

template <typename Object, typename T>
InputTerm<T> input(const Object& object, const T& member)
{
    return {{steps::held(steps::ownerOf(object), &member, siOf(member))}};
}

/// While the member is not set, it reads its field's fallback.
template <typename Object, typename T>
InputTerm<T> input(const Object& object, const std::optional<T>& member)
{
    return {{member ? steps::held(steps::ownerOf(object), &member, siOf(*member))
                    : steps::fallback(steps::ownerOf(object), &member)}};
}

/// While the member is not set, it reads `otherwise`.
template <typename Object, typename T>
InputTerm<T> input(const Object& object, const std::optional<T>& member, const InputTerm<T>& otherwise)
{
    return {{member ? steps::held(steps::ownerOf(object), &member, siOf(*member))
                    : steps::derived(steps::ownerOf(object), &member, otherwise.step)}};
}

/// A date that is set, as an input of a method.
template <typename Object>
AnyTerm dateInput(const Object& object, const std::optional<YearMonth>& member, std::string subject = {})
{
    return {steps::held({Object::schema(), &object, Origin::Typed, std::move(subject)}, &member,
                        member.value_or(YearMonth()).index())};
}

/// A default that depends on other inputs, for the third argument of input().
template <typename T>
Term<T> usual(T value, const char* source)
{
    return {{steps::leaf("", siOf(value), Measure::Number, Origin::Default, source)}};
}

/// A member of a site's copy of the atlas.
template <typename Object, typename T>
Term<T> located(const Object& site, const T& member, const std::string& source)
{
    return {{steps::held({Object::schema(), &site, Origin::Location, {}, source}, &member, siOf(member))}};
}

/// What an optional member holds or falls back on, where no explanation is needed.
template <typename Object, typename T>
T setting(const Object& object, const std::optional<T>& member)
{
    if (member)
        return *member;
    const Field& field = Object::schema().fieldOf(&object, &member);
    std::optional<T> value;
    field.write(field, &value, field.fallback);
    return value.value_or(T{});
}

} // namespace rackatlas
