#pragma once

// What there is to say about money. The Costs page and the report both show it, so they agree.

#include "core/studies/offers.h"
#include "core/studies/options.h"
#include "core/studies/risk.h"
#include "widgets/charts/ledger.h"

namespace rackatlas {

/// The fleet, a site or a hall at full build-out, whatever month the results are of. They must outlive it.
struct CostFocus {
    CostFocus(const Results& anyMonth, ObjectId scope, Reader whoReads = Reader::AtTheWindow);

    const Results& results;
    const FinanceTerms& terms;
    Subject subject;
    Reader reader;

    bool hasCosts() const { return *subject.figures.ownership.annualCost > Money{}; }
    bool hasRevenue() const { return *subject.figures.revenue > Money{}; }
    bool isHall() const { return results.hall(subject.id) != nullptr; }

    /// The studies cover whole sites, so for a hall these two are its site's.
    const Figures& studied() const { return isHall() ? subject.sites.front()->figures : subject.figures; }
    std::string studiedName() const { return isHall() ? subject.sites.front()->site->name : subject.name; }
    /// For a hall, a sentence that says so, with a space after it.
    QString studiedInWords() const;

    /// "5 years"
    Text horizon() const;
};

/// Of the sites with offers, so many are compared, the largest first.
inline constexpr std::size_t mostSitesWithOffers = 6;

struct Comparisons {
    OptionStudy options;
    /// For each site, its offers.
    std::vector<std::vector<OfferCase>> offers;
};

/// It evaluates each site several times, on any thread. None if it is stopped.
std::optional<Comparisons> compareCosts(const Results& results, ObjectId scope, const std::stop_token& stop = {});

/// Fewer for a large fleet, so that it takes about as long.
int usualSamplesFor(std::size_t sites);

/// The answer, its detail, the key figures and the notes. Without a study it does not say which option is cheapest.
Briefing costAnswer(const CostFocus& focus, const OptionStudy* study);

// The focus must have costs. Each part has at least one chapter, but for the offers.

std::vector<Chart> costCharts(const CostFocus& focus, Ledger& ledger);
std::vector<Chapter> optionChapters(const CostFocus& focus, const OptionStudy& study, Ledger& ledger);
std::vector<Chapter> offerChapters(const CostFocus& focus, const Comparisons& comparisons, Ledger& ledger);
std::vector<Chapter> riskChapters(const CostFocus& focus, const Risk& risk, Ledger& ledger);

/// So many years of the cash flow fit side by side on paper.
inline constexpr std::size_t usualYearsAbreast = 8;
std::vector<Chapter> cashChapters(const CostFocus& focus, Ledger& ledger, std::size_t yearsAbreast = usualYearsAbreast);

/// The Datum::key of the tables' buttons and the tornado's bars.
namespace cost_action {
/// The value is the OptionKind, and the object a site or the fleet.
inline constexpr const char* useOption = "use_option";
/// The object of these two is the offer.
inline constexpr const char* chooseOffer = "choose_offer";
inline constexpr const char* editOffer = "edit_offer";
/// The key of the plan's field follows.
inline constexpr std::string_view editRange = "edit_range/";
} // namespace cost_action

/// The plan with the option or the offer of a table's button.
Plan withChoice(const Plan& plan, const Datum& button);

// What the parts share.

/// Those worth comparing: without GPUs there is nothing to rent.
std::vector<const CostOption*> rivalsIn(const OptionStudy& study);

/// A word or two in place of a figure that has no value.
QString absenceInShort(const AnyTerm& term);

/// "2027-06", or in a plan without dates "Month 14".
QString monthInWords(int monthOfPlan, const Calendar& calendar);

struct MonthlyCurve {
    Series series;
    /// One for each day of a cash flow. The curve rises to the first from zero.
    std::vector<Money> amounts;
    /// What it comes to once the books are closed: a value, and what is written beside it.
    Datum end;
};

/// Gives a chart its curves, whose first amounts are of the month `first`, and the calendar under them.
void addMonthlyCurves(Chart& chart, const std::vector<MonthlyCurve>& curves, int first, const Calendar& calendar);

/// The two charts of the options.
Chart spendingCurves(const CostFocus& focus, const OptionStudy& study, Ledger& ledger);
Chart utilizationCurves(const OptionStudy& study);

} // namespace rackatlas
