#pragma once

// The rows of a cash flow, from top to bottom.

#include "core/exchange/workbook/sheet.h"

namespace rackatlas::workbook {

enum class Line : std::uint8_t {
    Factor,
    PurchaseYear,
    BillYear,
    Revenue,
    Running,
    Capex,
    Refreshes,
    Resale,
    Remaining,
    BeforeTax,
    TaxValue,
    WrittenOff,
    Profit,
    Losses,
    Tax,
    Net,
    NetSoFar,
    Borrowed,
    Interest,
    Repaid,
    Owed,
    LossesWithDebt,
    TaxSaved,
    Equity,
    EquitySoFar,
    Hours,
    Standing,
    Payback,
    NetForIrr,
    EquityForIrr,
};

struct LineInfo {
    const char* label;
    /// It is a flow, with a total and a present value.
    bool adds = true;
    Style style = Digits::Money;
    /// The heading that stands before it, if any.
    const char* section = nullptr;
};

/// In the order of Line.
inline const std::vector<LineInfo>& lines()
{
    const Style total(Digits::Money, Look::Total);
    static const std::vector<LineInfo> all{
        {TR("Discount factor"), false, Digits::Four},
        {TR("Year, for purchases"), false, Digits::Whole},
        {TR("Year, for the month that has ended"), false, Digits::Whole},
        {TR("Revenue"), true, Digits::Money, TR("Before tax")},
        {TR("Running costs")},
        {TR("CapEx")},
        {TR("Refreshes")},
        {TR("Resale")},
        {TR("Remaining value")},
        {TR("Cash before tax"), true, total},
        {TR("Value left to write off"), false, Digits::Money, TR("Tax, as if there were no debt")},
        {TR("Depreciation and disposals")},
        {TR("Taxable profit")},
        {TR("Losses carried forward"), false},
        {TR("Tax")},
        {TR("Net cash"), true, total},
        {TR("Net cash so far"), false},
        {TR("Borrowed"), true, Digits::Money, TR("Debt")},
        {TR("Interest, within the payments")},
        {TR("Loan payments")},
        {TR("Owed"), false},
        {TR("Losses carried forward, with interest"), false},
        {TR("Tax saved by interest")},
        {TR("Your own cash"), true, total},
        {TR("Your own cash so far"), false},
        {TR("Used GPU-hours"), true, Digits::Whole, TR("For the returns")},
        {TR("0 nothing spent, 1 not repaid, 2 repaid"), false, Digits::Whole},
        {TR("Month of payback, at the earliest"), false, Digits::Whole},
        {TR("Net cash, with the close"), false},
        {TR("Your own cash, with the close"), false},
    };
    return all;
}

} // namespace rackatlas::workbook
