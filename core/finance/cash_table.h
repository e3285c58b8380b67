#pragma once

// A cash flow as people read it: lines with names, added up by year.

#include "core/finance/statement.h"

namespace rackatlas {

/// Money that comes in is positive.
struct CashLine {
    std::string_view key;
    const char* label;
    /// It adds up the lines above it.
    bool isSum = false;
    /// One amount for each day of the cash flow, the closing in the last.
    std::vector<Money> days;

    bool isEmpty() const;
};

/// From revenue down to the cash before debt, and on to your own.
std::vector<CashLine> cashLinesOf(const CashFlow& flow, const FinanceTerms& terms);

/// Twelve months from the plan's start, or from an anniversary of it.
struct CashYear {
    /// The first is 1. All that precedes the start is 0.
    int number = 0;
    /// One for each line.
    std::vector<Money> amounts;
};

/// Purchases count in the month that they begin, and everything else in the month that it ends.
std::vector<CashYear> cashYearsOf(const CashFlow& flow, const std::vector<CashLine>& lines);

} // namespace rackatlas
