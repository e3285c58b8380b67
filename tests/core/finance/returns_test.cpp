#include "core/finance/cash_table.h"
#include "tests/support/money.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

/// It earns $2 × 640 × 8,760 = $11,212,800 a year, and keeps `margin` of it.
std::string selling(const std::string& more)
{
    return "'revenue_per_gpu_hour': 2, 'spare_share': 0, 'outage_credit_share': 0, 'revenue_change': 0, "
           "'residual_share': 0, 'facility_life_years': 10" +
           (more.empty() ? "" : ", " + more);
}
constexpr double margin = 2 * plainHours - plainEnergy;

Returns returnsWith(const std::string& finance)
{
    return plainMegawatt("", selling(finance))->totals.returns;
}

CashStatement statementWith(const std::string& finance)
{
    const auto results = plainMegawatt("", selling(finance));
    return {results->totals.books->flow, results->assumptions->terms};
}

} // namespace

class ReturnsTest : public QObject {
    Q_OBJECT
private slots:
    void revenueFollowsTheSoldShareLessSparesAndCredits()
    {
        const auto results =
            plainMegawatt("'revenue_per_gpu_hour': 4", "'revenue_per_gpu_hour': 1, 'sold_share': 0.5, "
                                                       "'spare_share': 0.1, 'outage_credit_share': 0.02");
        QCOMPARE(results->totals.revenue.si(), plainHours * 0.9 * 0.5 * 4 * 0.98);
        QCOMPARE(results->totals.running.energy.si(), plainEnergy);
    }

    void pricesMoveOnEachAnniversaryAndSalesStartAfreshWithNewGpus()
    {
        const auto results = plainMegawatt(
            "", "'revenue_per_gpu_hour': 2, 'rent_change': -0.2, 'it_life_years': 3, 'power_escalation': 0.1");
        const CashFlow& flow = results->totals.books->flow;
        QCOMPARE(flow.on(12).running.si, plainEnergy / 12);
        QCOMPARE(flow.on(25).running.si, plainEnergy / 12 * 1.21);
        QCOMPARE(flow.on(36).revenue / flow.on(1).revenue, 0.64);
        QCOMPARE(flow.on(37).revenue / flow.on(1).revenue, 1.0);
    }

    void thePriceOfOwnedRacksIsTodaysAndStartsAfreshAtTheirRefresh()
    {
        const auto results = plainMegawatt("'delivery': '2023-07'",
                                           "'start': '2027-01', 'revenue_per_gpu_hour': 2, 'rent_change': -0.2");
        const CashFlow& flow = results->totals.books->flow;
        QCOMPARE(flow.on(1).revenue.si, results->totals.revenue.si() / 12);
        QCOMPARE(flow.on(18).refreshes.si, 20e6);
        QCOMPARE(flow.on(18).revenue / flow.on(1).revenue, 0.8);
        QCOMPARE(flow.on(19).revenue / flow.on(1).revenue, 1.0);
        QCOMPARE(flow.on(31).revenue / flow.on(1).revenue, 0.8);
    }

    void npvPaybackAndPeakCashFollowByHand()
    {
        const Returns returns = returnsWith("'discount_rate': 0.1");
        // At 10% a year, sixty monthly payments of 1 are worth 47.53850. Half of the building remains.
        COMPARE_NEAR(returns.npv.si(), -30e6 + margin / 12 * 47.53850 + 5e6 / 1.61051, 10);
        // $852,275 a month repay $30M in 35.2 months.
        QCOMPARE(*returns.payback / month, 36.0);
        QCOMPARE(returns.peakCash.si(), 30e6);
        COMPARE_NEAR(*returns.levelizedCost * hour / dollar,
                     (30e6 + plainEnergy / 12 * 47.53850 - 5e6 / 1.61051) / (plainHours / 12 * 47.53850), 1e-6);
    }

    void atTheIrrTheNpvIsZero()
    {
        for (const std::string tax : {"'tax_rate': 0", "'tax_rate': 0.3"}) {
            const double irr = *returnsWith(tax).irr;
            QVERIFY(irr > 0.15);
            COMPARE_NEAR(
                returnsWith(tax + ", 'discount_rate': " + QByteArray::number(irr, 'g', 15).toStdString()).npv.si(), 0,
                0.01);
        }
    }

    void depreciationLowersTaxAndIsNoCash()
    {
        const auto taxIn = [](std::size_t when, const std::string& more) {
            return statementWith("'tax_rate': 0.25" + more).days[when].tax.si;
        };
        const double building = 10e6 / 120;
        QCOMPARE(taxIn(0, ""), 0.0);
        QCOMPARE(taxIn(1, ""), 0.25 * (margin / 12 - 20e6 / 60 - building));
        QCOMPARE(taxIn(1, ", 'tax_it_years': 2"), 0.25 * (margin / 12 - 20e6 / 24 - building));
        QCOMPARE(taxIn(25, ", 'tax_it_years': 2"), 0.25 * (margin / 12 - building));
        QCOMPARE(taxIn(2, ", 'tax_depreciation': 'declining_balance'"),
                 0.25 * (margin / 12 - 20e6 * 29 / 30 / 30 - building));
        QCOMPARE(taxIn(1, ", 'tax_depreciation': 'immediate'"), 0.25 * (margin / 12 - 20e6 - building));
        // $768,942 of profit a month use up a loss of $20M in 26.01 months.
        QCOMPARE(taxIn(26, ", 'tax_depreciation': 'immediate', 'tax_losses': 'carry_forward'"), 0.0);
        QCOMPARE(taxIn(28, ", 'tax_depreciation': 'immediate', 'tax_losses': 'carry_forward'"),
                 0.25 * (margin / 12 - building));
    }

    void everyMethodTaxesTheSameProfitInTheEnd()
    {
        for (const std::string method : {"straight_line", "declining_balance", "immediate"}) {
            const Returns returns = returnsWith(
                "'discount_rate': 0, 'tax_rate': 0.25, 'it_life_years': 3, 'tax_it_years': 4, 'tax_depreciation': '" +
                method + "'");
            // Two sets of racks, a third of one left, and half of the building.
            QCOMPARE(returns.npv.si(), 0.75 * (5 * margin - 40e6 + 20e6 / 3 - 5e6));
        }
    }

    void debtMovesOnlyEquityIrrAndPeakCash()
    {
        const Returns plain = returnsWith("'tax_rate': 0.2");
        const Returns geared = returnsWith("'tax_rate': 0.2, 'debt_share': 0.6, 'debt_rate': 0.1");
        QCOMPARE(geared.npv.si(), plain.npv.si());
        QCOMPARE(*geared.irr, *plain.irr);
        QCOMPARE(geared.payback.si(), plain.payback.si());
        QCOMPARE(geared.peakCash.si(), 12e6);
        QVERIFY(*geared.equityIrr > *geared.irr && !plain.equityIrr.hasValue());
    }

    void aLoanIsRepaidInLevelPaymentsOrAtTheHorizon()
    {
        const CashStatement repaid =
            statementWith("'debt_share': 0.6, 'debt_rate': 0.1, 'horizon_years': 6, 'it_life_years': 6");
        COMPARE_NEAR(repaid.days[1].repaid.si, 18e6 / 47.53850, 0.1);
        QCOMPARE(repaid.days[60].repaid.si, repaid.days[1].repaid.si);
        QCOMPARE(repaid.days[61].repaid.si, 0.0);
        COMPARE_NEAR(repaid.closing.repaid.si, 0, 1e-3);
        QCOMPARE(statementWith("'debt_share': 0.6, 'debt_rate': 0, 'debt_term_years': 10").closing.repaid.si, 9e6);
    }

    void borrowingAtTheIrrLeavesItAsItIs()
    {
        const double irr = *returnsWith("").irr;
        COMPARE_NEAR(
            *returnsWith("'debt_share': 0.5, 'debt_rate': " + QByteArray::number(irr, 'g', 15).toStdString()).equityIrr,
            irr, 1e-9);
    }

    void whatDoesNotExistSaysWhy()
    {
        const auto why = [](const AnyTerm& term) { return std::string(term.hasValue() ? "" : term.step->note); };
        const Figures unsold = plainMegawatt("", "")->totals;
        VERIFY_CONTAINS(why(unsold.returns.irr), "Nothing is sold");
        QCOMPARE(unsold.returns.npv.si(), -unsold.ownership.tco.si());
        const Returns losing =
            plainMegawatt("", "'revenue_per_gpu_hour': 0.01, 'residual_share': 0, 'facility_life_years': 5")
                ->totals.returns;
        VERIFY_CONTAINS(why(losing.irr), "loses at every discount rate");
        VERIFY_CONTAINS(why(losing.payback), "not earned back");
        // A rent that is fixed for three years overtakes the falling sale price, and is then renewed for less.
        const Returns reselling =
            plainMegawatt("'tenure': 'reserved'", "'revenue_per_gpu_hour': 4.5, 'reserved_per_gpu_hour': 3.2")
                ->totals.returns;
        VERIFY_CONTAINS(why(reselling.irr), "no CapEx");
        VERIFY_CONTAINS(why(reselling.payback), "no CapEx");
    }

    void theYearsAddUpToTheCashFlow()
    {
        const auto results = plainMegawatt("'power_ready': '2027-01'", selling("'it_life_years': 3"));
        const CashFlow& flow = results->totals.books->flow;
        const std::vector<CashYear> years = cashYearsOf(flow, cashLinesOf(flow, results->assumptions->terms));
        const std::array net{-10e6, margin - 20e6, margin, margin, margin - 20e6, margin + 20e6 / 3 + 5e6};
        QCOMPARE(years.size(), net.size());
        for (std::size_t index = 0; index < net.size(); ++index)
            QCOMPARE(years[index].amounts.back().si, net.at(index));
    }
};

RACKATLAS_TEST(ReturnsTest)
#include "returns_test.moc"
