#pragma once

// A project has one currency. What the user types is in it; the catalogue, the atlas and the models' estimates are in
// US dollars, and convert at the project's rate.

#include "core/model/input.h"
#include "core/model/plan.h"

namespace rackatlas {

struct CurrencyInfo {
    /// ISO 4217.
    const char* code;
    const char* name;
    /// It stands before the number.
    const char* sign;
};

/// In the order of their enumerators.
std::span<const CurrencyInfo> currencies();

const CurrencyInfo& currencyOf(const Plan& plan);
Coinage coinageOf(const Plan& plan);

/// English, with the plan's currency.
Language languageOf(const Plan& plan);

/// Converts dollars to a plan's currency.
class Exchange {
public:
    /// For a plan in dollars.
    Exchange() = default;
    explicit Exchange(const Plan& plan);

    double perDollar() const { return m_rate.step ? *m_rate : 1; }

    /// It keeps the term's name.
    template <typename T>
    Term<T> operator()(const Term<T>& inDollars) const
    {
        return m_rate.step ? Term<T>{{converted(inDollars.step)}} : inDollars;
    }

    /// A default in dollars, for the third argument of input().
    template <typename T>
    Term<T> usual(const char* label, T inDollars, Measure measure, const char* source) const
    {
        return m_rate.step ? (*this)(constant(label, inDollars, measure, source)) : rackatlas::usual(inDollars, source);
    }

    bool operator==(const Exchange& other) const;

private:
    StepPtr converted(const StepPtr& step) const;

    /// Without a step in a plan in dollars.
    Term<double> m_rate;
};

} // namespace rackatlas
