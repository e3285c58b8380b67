#include "core/evaluation/evaluator.h"
#include "core/evaluation/month_results.h"
#include "core/exchange/money_writer.h"
#include "core/exchange/results_writer.h"
#include "core/finance/statement.h"
#include "tests/support/money.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

bool same(double a, double b, double scale = 0)
{
    return std::abs(a - b) <= 1e-8 * std::max({std::abs(a), std::abs(b), scale});
}

void forPlans(int seeds, const std::function<void(const std::shared_ptr<const Results>&)>& check)
{
    forSeeds(seeds, [&](RandomEdits& random) {
        check(evaluate(random.plan(25)));
        check(evaluate(random.withEveryFieldSet(random.plan(3))));
    });
}

} // namespace

class MoneyPropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void theScheduleHoldsAllOfTheFigures()
    {
        forPlans(20, [](const auto& results) {
            const Figures& totals = results->totals;
            const Outcome planned = studyRisk(*results, {.samples = 1}).value_or(Risk()).planned;
            QVERIFY(same(planned.costPerGpuHour.si, totals.costPerGpuHour.si()));
            QVERIFY(same(planned.tco.si, totals.ownership.tco.si(), totals.ownership.capex.si()));
            QVERIFY(
                same(planned.npv.si, totals.returns.npv.si(), totals.ownership.capex.si() + totals.ownership.tco.si()));
            double bought = 0;
            for (const auto& site : results->sites)
                for (const Outlay& outlay : site->figures.books->schedule.outlays)
                    bought += outlay.owned ? 0 : outlay.amount().si;
            QVERIFY(same(bought, totals.ownership.capex.si()));
        });
    }

    void loansAreRepaidAndAllIsWrittenOff()
    {
        forPlans(20, [](const auto& results) {
            const FinanceTerms& terms = results->assumptions->terms;
            const CashFlow& flow = results->totals.books->flow;
            const CashStatement statement(flow, terms);
            StatementLine sum = statement.closing;
            double turnover = results->totals.ownership.bookValue.si();
            for (const StatementLine& line : statement.days) {
                sum = {sum.beforeTax + line.beforeTax, sum.tax + line.tax, sum.borrowed + line.borrowed,
                       sum.repaid + line.repaid, sum.interest + line.interest};
                turnover += std::abs(line.beforeTax.si) + line.repaid.si;
            }
            QVERIFY(same(sum.repaid.si, (sum.borrowed + sum.interest).si));
            const Money profit = sum.beforeTax - flow.openingTaxValue + flow.keptTaxValue;
            QVERIFY(*terms.tax.losses == TaxLosses::CarryForward ||
                    same(sum.tax.si, profit.si * *terms.tax.rate, turnover));
        });
    }

    void monthsOnlyAddAndEndInTheFullBuildOut()
    {
        forPlans(8, [](const auto& whole) {
            Figures before;
            for (const int year : {1999, 2024, 2029, 2034, 2039, 2199}) {
                const auto then = resultsAt(whole, {year, 6}, WithJobs::No);
                QVERIFY(*then->totals.gpus >= *before.gpus * (1 - 1e-9));
                QVERIFY(*then->totals.ownership.capex >= *before.ownership.capex * (1 - 1e-9));
                QCOMPARE(nonsenseIn(resultsAsText(*then)), "");
                before = then->totals;
            }
            for (const char* key : {"gpus", "capex", "annual_cost", "facility_mwh", "cost_per_gpu_hour", "tco"})
                QVERIFY2(same(figure(key).of(before).si(), figure(key).of(whole->totals).si()), key);
        });
    }

    void noStudyGivesNonsense()
    {
        forPlans(6, [](const auto& results) {
            const Risk risk = studyRisk(*results, {.samples = 8}).value_or(Risk());
            QCOMPARE(nonsenseIn(costsAsText(*results, planId) + riskAsText(risk, *results)), "");
        });
        QCOMPARE(nonsenseIn(costsAsText(*evaluate({}), planId)), "");
    }
};

RACKATLAS_TEST(MoneyPropertiesTest)
#include "money_properties_test.moc"
