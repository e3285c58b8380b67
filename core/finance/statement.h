#pragma once

#include "core/finance/cash_flow.h"

namespace rackatlas {

/// One day of a cash flow, with tax and debt. Money that comes in is positive.
struct StatementLine {
    Money beforeTax;
    /// What is paid, as if there were no debt.
    Money tax;
    Money borrowed;
    /// With the interest.
    Money repaid;
    Money interest;
    /// What is paid once the interest is deducted.
    Money taxWithDebt;

    Money net() const { return beforeTax - tax; }
    Money equity() const { return beforeTax - taxWithDebt + borrowed - repaid; }
};

struct CashStatement {
    /// Tax is settled month by month. Each purchase draws a loan of its own; refreshes draw none.
    CashStatement(const CashFlow& flow, const FinanceTerms& terms);

    /// One for each day of the cash flow.
    std::vector<StatementLine> days;
    /// On the last day too: the assets are sold for what remains of their value, and the loans are paid off.
    StatementLine closing;

    /// One amount for each day, the closing in the last.
    std::vector<Money> flows(Money (StatementLine::*of)() const) const;
};

/// At the plan's start, of one amount for each day of a cash flow.
Money presentValue(const CashFlow& flow, double discountRate, std::span<const Money> amounts);

} // namespace rackatlas
