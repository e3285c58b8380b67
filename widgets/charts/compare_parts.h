#pragma once

// What the parts of the comparison's briefing share.

#include "widgets/charts/compare_briefing.h"
#include "widgets/charts/lettering.h"

namespace rackatlas {

/// A comparison's amounts are in its first plan's currency, whatever the window shows. It must outlive this.
struct CompareFocus {
    explicit CompareFocus(const Comparison& all);

    const Comparison& comparison;
    const std::vector<ComparedPlan>& plans;
    Language language;

    /// As said(), in the comparison's currency.
    template <typename... Arguments>
    QString say(const char* pattern, Arguments&&... arguments) const
    {
        return qt(text(pattern, std::forward<Arguments>(arguments)...).in(language));
    }

    /// Short enough for a label.
    QString nameOf(std::size_t plan) const;
    /// For a sentence: “Cheap power”, or the base.
    Text called(std::size_t plan) const;
    /// Its name, its colour and whether it has errors.
    Series seriesOf(std::size_t plan) const;
    /// "2 errors"
    Text errorsOf(std::size_t plan) const;
    /// Words beside one of its figures, with its errors if it has any.
    QString marked(const QString& words, std::size_t plan) const;

    /// With as many digits, from three to five, as tell it from the other.
    std::string apart(Amount amount, double other) const;
    /// With its sign.
    QString changeInWords(Amount change) const;

    /// Enters a plan's figure, and gives its key.
    std::string enter(Ledger& ledger, std::size_t plan, const std::string& what, const QString& owner,
                      const AnyTerm& term) const;
};

/// Whether a figure's key is that of a bridge's step.
bool isOfTwoPlans(const std::string& key);

/// Whether two values differ by more than rounding.
bool differ(double one, double other);

/// The size of a change against where it started: "4.3%", or "<0.01%".
std::string shareOfChange(double from, double to);

/// The answer and its detail.
Briefing verdictOn(const CompareFocus& focus);

Chart scorecardOf(const CompareFocus& focus, Ledger& ledger);
/// The deciding figure and the TCO, then up to two others in which the plans differ.
std::vector<Chart> mainBarsOf(const CompareFocus& focus, Ledger& ledger);
/// Without data if no plan spends anything.
Chart spendingOf(const CompareFocus& focus, Ledger& ledger);

/// Hourly prices are shown to the cent, as their change is, so a reader can check the sum.
Amount changeAsShown(Amount before, Amount now);

} // namespace rackatlas
