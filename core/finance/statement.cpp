#include "core/finance/statement.h"

#include "core/finance/discounting.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

class TaxOffice {
public:
    explicit TaxOffice(const TaxTerms& tax) : m_rate(*tax.rate), m_refunds(*tax.losses == TaxLosses::Offset) {}

    Money dueOn(Money profit)
    {
        if (m_refunds)
            return profit * m_rate;
        const Money taxable = std::max(Money{}, profit - m_losses);
        m_losses += taxable - profit;
        return taxable * m_rate;
    }

private:
    double m_rate;
    bool m_refunds;
    Money m_losses;
};

} // namespace

CashStatement::CashStatement(const CashFlow& flow, const FinanceTerms& terms) : days(flow.days.size())
{
    const double interestRate = monthlyRate(*terms.debt.rate);
    const auto term = static_cast<std::size_t>(12 * *terms.debt.years);
    const double instalment = levelPayment(interestRate, static_cast<double>(term));
    TaxOffice withoutDebt(terms.tax);
    TaxOffice withDebt(terms.tax);
    const auto addTax = [&](StatementLine& line, Money writtenOff) {
        line.tax = withoutDebt.dueOn(line.beforeTax - writtenOff);
        line.taxWithDebt = withDebt.dueOn(line.beforeTax - writtenOff - line.interest);
    };

    Money owed;
    Money beingRepaid;
    Money taxValue;
    for (std::size_t index = 0; index < days.size(); ++index) {
        const CashDay& day = flow.days[index];
        StatementLine& line = days[index];
        line.beforeTax = day.revenue - day.spent();
        line.borrowed = day.purchases * *terms.debt.share;
        line.interest = owed * interestRate;
        line.repaid = beingRepaid * instalment;
        owed += line.interest + line.borrowed - line.repaid;
        beingRepaid += line.borrowed - (index >= term ? days[index - term].borrowed : Money{});
        if (flow.first + static_cast<int>(index) == 0)
            taxValue += flow.openingTaxValue;
        // A purchase adds to the value that is left to write off, and so is not deducted at once.
        addTax(line, taxValue - day.taxValue);
        taxValue = day.taxValue;
    }
    closing = {.beforeTax = flow.remaining, .repaid = owed};
    addTax(closing, taxValue - flow.keptTaxValue);
}

std::vector<Money> CashStatement::flows(Money (StatementLine::*of)() const) const
{
    std::vector<Money> amounts(days.size());
    std::ranges::transform(days, amounts.begin(), [of](const StatementLine& line) { return (line.*of)(); });
    amounts.back() += (closing.*of)();
    return amounts;
}

Money presentValue(const CashFlow& flow, double discountRate, std::span<const Money> amounts)
{
    const double rate = monthlyRate(discountRate);
    return presentValue(rate, amounts) * std::pow(1 + rate, -flow.first);
}

} // namespace rackatlas
