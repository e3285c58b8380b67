#include "core/evaluation/evaluator.h"
#include "tests/support/money.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using test::hallJson;
using test::resultsOfSite;

namespace {

/// One megawatt of racks for $20M, in a building for $10M on land for $1M. It runs for $1.2M a year: energy for
/// 0.9 MW × 1.25 × 8,760 h × $0.10 = $985,500, and staff.
Figures plainSite(const std::string& finance)
{
    return resultsOfSite(hallJson("liquid", 10) + test::computeAlone +
                             ", 'utilization': 1, 'fixed_pue': 1.25, 'electricity_per_kwh': 0.1, 'land_cost': 1e6,"
                             "'facility_cost_per_mw': 1e7, 'grid_works_cost': 0, 'staff_cost_per_year': 214500",
                         test::financeJson(finance))
        ->totals;
}

} // namespace

class FinanceTest : public QObject {
    Q_OBJECT
private slots:
    void tcoCountsARefreshAndWhatRemains()
    {
        const std::string lives = "'it_life_years': 3, 'facility_life_years': 20, 'residual_share': 0.1, ";
        // In year 3 the racks are sold for $2M and bought again. In year 5 those are worth 20 − 18 × 2/3 = $8M, the
        // building $7.5M and the land $1M.
        const Figures free = plainSite(lives + "'discount_rate': 0");
        QCOMPARE(free.ownership.capex.si(), 31e6);
        QCOMPARE(free.ownership.opex.si(), 1.2e6);
        QCOMPARE(free.ownership.tco.si(), 31e6 + 5 * 1.2e6 + 18e6 - 16.5e6);
        QCOMPARE(free.ownership.annualCost.si(), 18e6 / 3 + 10e6 / 20 + 1.2e6);

        // At 10% a year, or 0.797414% a month, sixty monthly payments of 1 are worth 47.53850.
        COMPARE_NEAR(plainSite(lives + "'discount_rate': 0.1").ownership.tco.si(),
                     31e6 + 100'000 * 47.53850 + 18e6 / 1.331 - 16.5e6 / 1.61051, 10);
    }

    void bothViewsAgreeOverWholeLives()
    {
        const Figures figures = plainSite("'it_life_years': 5, 'facility_life_years': 10, 'horizon_years': 10");
        const double monthly = std::pow(1.1, 1.0 / 12) - 1;
        COMPARE_NEAR(figures.ownership.tco.si(),
                     figures.ownership.annualCost.si() / 12 * (1 - std::pow(1.1, -10)) / monthly, 1);
    }

    void tcoIsBelowCapexWhileMuchValueRemains()
    {
        // After a year, $16.4M of the racks remains, $9.5M of the building and the land.
        QCOMPARE(plainSite("'horizon_years': 1, 'discount_rate': 0, 'facility_life_years': 20").ownership.tco.si(),
                 31e6 + 1.2e6 - 26.9e6);
    }

    void eachRunningCostStandsAlone()
    {
        const Figures figures = resultsOfSite(hallJson("air", 100) + ", 'heat_rejection': 'tower', 'water_per_m3': 3,"
                                                                     "'electricity_per_kwh': 0.05, 'utilization': 0.5")
                                    ->totals;
        const CapitalCost& capital = figures.capital;
        const double it = capital.compute.si() + capital.network.si() + capital.storage.si();
        QCOMPARE(capital.compute.si(), 50e6);
        QCOMPARE(figures.running.energy.si(), *figures.facilityEnergy / megawattHour * 50);
        QCOMPARE(figures.running.water.si(), *figures.water / cubicMetre * 3);
        QCOMPARE(figures.running.maintenance.si(), 0.02 * it + 0.015 * capital.facility.si());
        QCOMPARE(figures.running.insurance.si(), 0.004 * (it + capital.facility.si()));
        QCOMPARE(*figures.costPerGpuHour * hour / dollar, figures.ownership.annualCost.si() / (1600 * 8760 * 0.5));
    }

    void eachEndCarriesHalfOfALease()
    {
        const auto results =
            evaluate(test::projectOf("'sites': [" + test::siteJson("") + "," + test::siteJson("", "B") +
                                     "], 'links': [{'name': 'L', 'from': 'A', 'to': 'B', 'price_per_month': 1000}]")
                         .base);
        QCOMPARE(results->sites[0]->figures.running.links.si(), 6000.0);
        QCOMPARE(results->totals.ownership.annualCost.si(), 12'000.0);
    }

    void owningAtBreakEvenCostsTheRent()
    {
        const auto at = [](double utilization, const std::string& rent) {
            return resultsOfSite(hallJson("liquid", 40) + ", 'utilization': " + std::to_string(utilization),
                                 "'finance': {'rent_per_gpu_hour': " + rent + "}")
                ->totals;
        };
        COMPARE_NEAR(*at(*at(0.9, "3").breakEven, "3").costPerGpuHour * hour / dollar, 3, 0.003);
        QVERIFY(!at(0.9, "0.2").breakEven.hasValue());
        QVERIFY(!at(0, "3").costPerGpuHour.hasValue());
    }
};

RACKATLAS_TEST(FinanceTest)
#include "finance_test.moc"
