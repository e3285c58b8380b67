#include "core/finance/returns.h"

#include "core/finance/discounting.h"
#include "core/finance/statement.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

class Appraisal {
public:
    Appraisal(const Books& books, const Ownership& ownership, const Term<Money>& revenue, const FinanceTerms& terms)
        : m_books(books),
          m_flow(books.flow),
          m_terms(terms),
          m_tco(ownership.tco),
          m_statement(books.flow, terms),
          m_present(books.flow, *terms.discountRate),
          m_inputs{ownership.tco}
    {
        if (revenue.hasValue())
            m_inputs.push_back(m_revenue = worked(TR("Revenue, discounted"), m_present.sum.revenue,
                                                  TR("Each month's, for the racks that are live and at that year's "
                                                     "price."),
                                                  overTime({revenue, terms.revenue.yearlyChange})));
        if (*terms.tax.rate > 0)
            m_inputs.push_back(m_tax = presentTax());
    }

    Term<MoneyRate> levelizedCost(const Term<Duration>& usedGpuHours) const
    {
        const Term<Duration> hours =
            worked(TR("Used GPU-hours, discounted"), m_present.sum.gpuHours,
                   TR("Each month's, discounted as money is, so that a price for each repays the TCO."),
                   overTime({usedGpuHours}));
        return ratio(TR("Levelised cost per GPU-hour"), m_tco, hours, TR("No GPU-hour is used before the horizon."));
    }

    Term<Money> npv() const
    {
        const Term<Money> revenue =
            m_revenue.step ? m_revenue : zero<Money>(TR("Revenue, discounted"), TR("No sale price is given."));
        return named(TR("NPV"), m_tax.step ? revenue - m_tco - m_tax : revenue - m_tco, TR("After tax, before debt."));
    }

    Term<double> irr() const
    {
        return rateOf(TR("IRR"), &StatementLine::net,
                      TR("The discount rate at which the NPV is zero. Of several, the least that is not negative."),
                      m_inputs);
    }

    Term<double> equityIrr() const
    {
        const char* label = TR("Equity IRR");
        if (*m_terms.debt.share == 0)
            return absent<double>(label, TR("Nothing is borrowed."), Measure::Share);
        return rateOf(label, &StatementLine::equity,
                      TR("The IRR of your own cash: with the loans, their payments and the tax that their interest "
                         "saves."),
                      withDebt());
    }

    Term<Duration> payback() const
    {
        const char* label = TR("Payback");
        if (const char* why = whyNoReturn())
            return absent<Duration>(label, why, Measure::Months);
        Money sum;
        bool owes = false;
        std::optional<int> repaid;
        for (int when = m_flow.first; when <= m_flow.horizon(); ++when) {
            sum += m_statement.days[static_cast<std::size_t>(when - m_flow.first)].net();
            // A refresh does not undo a payback, but a later phase does.
            if (sum < Money{} && (!owes || m_flow.on(when).purchases > Money{})) {
                owes = true;
                repaid.reset();
            } else if (sum >= Money{} && owes && !repaid) {
                repaid = when;
            }
        }
        if (!repaid)
            return absent<Duration>(label,
                                    owes ? TR("The cash is not earned back before the horizon.")
                                         : TR("Revenue covers the costs from the first month."),
                                    Measure::Months);
        return worked(label, *repaid * month,
                      TR("From the start until the cash after tax, not discounted, has repaid all the CapEx."),
                      m_inputs, Measure::Months);
    }

    Term<Money> peakCash() const
    {
        Money sum;
        Money peak;
        for (const StatementLine& line : m_statement.days)
            peak = std::max(peak, sum -= line.equity());
        return worked(TR("Peak cash"), peak,
                      TR("The most of your own cash that is out at one time: after revenue, tax and loans, not "
                         "discounted."),
                      *m_terms.debt.share > 0 ? withDebt() : m_inputs);
    }

private:
    /// Null if there may be one. Rents and sales that take turns to lead have a root and a crossing, but neither is
    /// one.
    const char* whyNoReturn() const
    {
        if (m_present.sum.revenue == Money{})
            return m_revenue.step ? TR("No GPU-hour is sold before the horizon.")
                                  : TR("Nothing is sold, so nothing is earned back. Give a sale price.");
        return m_present.sum.purchases == Money{} ? TR("There is no CapEx to earn back. Judge by the NPV.") : nullptr;
    }

    std::vector<AnyTerm> overTime(std::vector<AnyTerm> inputs) const
    {
        for (const AnyTerm& input : m_books.schedule.inputs)
            if (!input.step->field || input.step->measure != Measure::Share)
                inputs.push_back(input);
        inputs.insert(inputs.end(), {m_terms.horizonYears, m_terms.discountRate});
        return inputs;
    }

    std::vector<AnyTerm> withDebt() const
    {
        std::vector<AnyTerm> inputs = m_inputs;
        inputs.insert(inputs.end(), {m_terms.debt.share, m_terms.debt.rate, m_terms.debt.years});
        return inputs;
    }

    Term<Money> presentTax() const
    {
        const TaxTerms& tax = m_terms.tax;
        std::vector<Money> paid(m_statement.days.size());
        std::ranges::transform(m_statement.days, paid.begin(), &StatementLine::tax);
        paid.back() += m_statement.closing.tax;
        std::vector<AnyTerm> inputs = m_inputs;
        inputs.insert(inputs.end(), {tax.rate, tax.depreciation, tax.losses, tax.itYears, tax.facilityYears});
        std::erase_if(inputs, [](const AnyTerm& input) { return !input.step; });
        return worked(TR("Tax, discounted"), presentValue(m_flow, *m_terms.discountRate, paid),
                      TR("On each month's revenue, less running costs and depreciation, and on what assets sell for "
                         "above the value that is left to write off. It is negative where losses lower other tax."),
                      inputs);
    }

    Term<double> rateOf(const char* label, Money (StatementLine::*of)() const, const char* how,
                        const std::vector<AnyTerm>& inputs) const
    {
        if (const char* why = whyNoReturn())
            return absent<double>(label, why, Measure::Share);
        const std::vector<Money> flows = m_statement.flows(of);
        if (const std::optional<double> rate = internalRate(flows))
            return worked(label, std::pow(1 + *rate, 12) - 1, how, inputs, Measure::Share);
        return absent<double>(label,
                              presentValue(0, flows) > Money{} ? TR("The plan gains at every discount rate.")
                                                               : TR("The plan loses at every discount rate."),
                              Measure::Share);
    }

    const Books& m_books;
    const CashFlow& m_flow;
    const FinanceTerms& m_terms;
    Term<Money> m_tco;
    CashStatement m_statement;
    PresentValues m_present;
    /// The TCO, and the two that follow where they have a step.
    std::vector<AnyTerm> m_inputs;
    Term<Money> m_revenue;
    Term<Money> m_tax;
};

} // namespace

Returns returnsOf(const Books& books, const Ownership& ownership, const Term<Money>& revenue,
                  const Term<Duration>& usedGpuHours, const FinanceTerms& terms)
{
    const Appraisal appraisal(books, ownership, revenue, terms);
    return {appraisal.levelizedCost(usedGpuHours),
            appraisal.npv(),
            appraisal.irr(),
            appraisal.payback(),
            appraisal.equityIrr(),
            appraisal.peakCash()};
}

} // namespace rackatlas
