#pragma once

// What the parts of a workbook hand to each other as it is written: costs, then schedule, cash flow and summary.

#include "core/evaluation/results.h"
#include "core/exchange/workbook/translator.h"

namespace rackatlas::workbook {

/// In the order of their tabs.
struct Sheets {
    explicit Sheets(const Language& language);

    /// Those that hold anything.
    std::vector<const Sheet*> written() const;

    Sheet summary, sites, options, assumptions, quantities, bill, workings, costs, pooling, purchases, refreshes,
        taxValues, operations, cash, siteCash, irrSearch, about;
};

/// The plan's finance inputs, and what follows from them for every site alike.
struct Rates {
    Formula horizon;
    Formula discountRate;
    Formula monthlyDiscount;
    Formula taxRate;
    /// These two are 0 where an asset is written off over its own life.
    Formula itTaxYears;
    Formula facilityTaxYears;
    // These three are 1 or 0.
    Formula declines;
    Formula writesOffAtOnce;
    Formula carriesLosses;
    Formula debtShare;
    Formula monthlyInterest;
    Formula loanMonths;
    Formula instalment;
};

/// An Outlay, as formulas.
struct Asset {
    std::size_t site = 0;
    Outlay outlay;
    Formula price;
    Formula share;
    /// In months.
    Formula life;
    Formula residual;
    std::optional<Formula> typedBookShare;
};

/// A Stream, as formulas.
struct Recurring {
    std::size_t site = 0;
    Stream stream;
    /// Which part of its line it is, if that needs saying.
    const char* part = "";
    Formula yearly;
    Formula share;
    /// Each is there if the stream's is. The cycle is in months.
    std::optional<Formula> escalation;
    std::optional<Formula> stepYears;
    std::optional<Formula> cycle;
};

/// The cells of a site's or the fleet's figures, by their keys.
using Outcome = std::map<std::string_view, Formula>;

struct Model {
    Model(const Results& whole, const Language& words);

    Formula say(const char* words) const { return inWords(language.translate(words)); }
    const std::string& nameOf(std::size_t site) const { return results.sites[site]->site->name; }
    /// Names a cell of the sheet's last row, and gives that name as a formula.
    Formula define(const char* name, const Sheet& sheet, int column);

    const Results& results;
    const Language& language;
    /// The plan's, but with a sale price of 0 where it has none, so that one can be typed.
    FinanceTerms terms;
    Sheets sheets;
    Inputs inputs;
    Translator translate;
    std::vector<DefinedName> names;
    Rates rates;

    std::vector<Asset> assets;
    std::vector<Recurring> recurring;
    Outcome fleet;
    std::vector<Outcome> sites;
};

} // namespace rackatlas::workbook
