#include "core/editing/fixes.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/month_results.h"
#include "tests/support/files.h"
#include "tests/support/money.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

/// Each hall's peak is 1.25 MW, so the second waits for the step.
constexpr const char* twoSteps =
    ", 'grid_mw': 1.3, 'power_ready': '2027-01', 'grid_steps': [{'mw': 1.3, 'ready': '2028-01', 'cost': 0}]";

const CashFlow& flowOf(const Results& results)
{
    return results.totals.books->flow;
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT
private slots:
    void aBuildingIsPaidForWhileItIsBuilt()
    {
        const auto results =
            plainMegawatt("'power_ready': '2027-01', 'construction_months': 10", "'discount_rate': 0.1");
        const CashFlow& flow = flowOf(*results);
        QCOMPARE(flow.first, -10);
        QCOMPARE(flow.on(-10).purchases.si, 1e6);
        QCOMPARE(flow.on(-1).purchases.si, 1e6);
        QCOMPARE(flow.on(0).purchases.si, 20e6);
        QCOMPARE(flow.on(0).running.si, 0.0);
        QCOMPARE(flow.on(1).running.si, plainEnergy / 12);
        // Ten payments of 1, made 1 to 10 months early at 0.797414% a month, have grown to 10.449239.
        const double overnight = plainMegawatt("", "'discount_rate': 0.1")->totals.ownership.tco.si();
        COMPARE_NEAR(results->totals.ownership.tco.si() - overnight, 449'239, 1);
    }

    void theWayOfBuildingSetsTheUsualMonths()
    {
        for (const auto& [tenure, months] : {std::pair{"greenfield", 24}, {"brownfield", 15}, {"modular", 9}})
            QCOMPARE(
                flowOf(*plainMegawatt(std::string("'power_ready': '2027-01', 'tenure': '") + tenure + "'", "")).first,
                -months);
    }

    void nothingIsPaidBeforeATypedStart()
    {
        const auto results = plainMegawatt("'power_ready': '2027-06'", "'start': '2027-01'");
        QCOMPARE(flowOf(*results).first, 0);
        QCOMPARE(flowOf(*results).on(4).purchases.si, 2e6);
        QVERIFY(findingOf(*results, "construction-time"));
        QCOMPARE(plainMegawatt("'construction_months': 18", "'start': '2027-01'")->sites[0]->rollout->opens, 18);
    }

    void racksWithoutADateArriveWithTheirPower()
    {
        const auto results =
            resultsOfSite(twoHalls() + plainPrices + twoSteps + ", 'construction_months': 0",
                          financeJson("'discount_rate': 0, 'residual_share': 0, 'facility_life_years': 10"));
        QCOMPARE(results->sites[0]->rollout->halls, (std::vector{0, 12}));
        QVERIFY(!findingOf(*results, "racks-before-power"));
        // The second hall runs for four years, and a fifth of its racks remains. So do half and 0.6 of the buildings.
        QCOMPARE(results->totals.ownership.tco.si(), 60e6 + 9 * plainEnergy - 4e6 - 11e6);
        const SiteResult& site = *results->sites[0];
        QCOMPARE(hallFigures(site, site.halls[1]).ownership.tco.si(), 30e6 + 4 * plainEnergy - 4e6 - 6e6);
    }

    void racksThatArriveBeforeTheirPowerAreAFindingWithItsCost()
    {
        const auto results = resultsOfSite(twoHalls("", "'delivery': '2027-08'") + plainPrices + twoSteps,
                                           financeJson("'discount_rate': 0, 'residual_share': 0.1"));
        const Finding* finding = findingOf(*results, "racks-before-power");
        QVERIFY(finding && finding->fix);
        QCOMPARE(finding->subject, "sites/A/halls/H2");
        // $20M lose nine tenths of their price in sixty months.
        QCOMPARE(results->totals.slipCost.si(), 300e3);
        VERIFY_CONTAINS(finding->message.english(),
                        "10 racks arrive in 2027-08, and the power comes in 2028-01: a wait of 5 "
                        "months. Each month's slip costs $300k in capital and upkeep, $1.50M in all.");
        const Language monthFirst{
            [](const char* words) { return std::string_view(words) == "%1-%2" ? "%2/%1" : words; }};
        QCOMPARE(finding->fix.value_or(Fix()).label.in(monthFirst), "Deliver in 01/2028");
        QCOMPARE(flowOf(*results).on(7).purchases.si, 20e6 + 10e6 / 24);
        const auto mended = evaluate(applyFix(results->plan, finding->object, finding->fix.value_or(Fix()), library()));
        QCOMPARE(mended->totals.slipCost.si(), 0.0);
    }

    void racksWaitForTheirHallToo()
    {
        const auto results = resultsOfSite(twoHalls("'delivery': '2027-01', 'ready': '2027-04'") + plainPrices);
        QVERIFY(findingOf(*results, "racks-before-hall") && !findingOf(*results, "racks-before-power"));
    }

    void aProviderHasPowerOfItsOwn()
    {
        const std::string site = twoHalls() + plainPrices + twoSteps + ", 'delivery': '2027-03', 'tenure': ";
        QCOMPARE(resultsOfSite(site + "'reserved'")->sites[0]->rollout->halls, (std::vector{0, 0}));
        const std::string offer = site + "'colocated', 'offers': [{'name': 'O', 'committed_kw': ";
        QCOMPARE(resultsOfSite(offer + "2000}]")->sites[0]->rollout->halls, (std::vector{0, 0}));
        const auto stepped = resultsOfSite(offer + "1000, 'steps': [{'kw': 1000, 'from': '2027-09'}]}]");
        QCOMPARE(stepped->sites[0]->rollout->halls, (std::vector{0, 6}));
        QVERIFY(findingOf(*stepped, "racks-before-power"));
    }

    void gasOnSiteLetsRacksStartBeforeTheGrid()
    {
        const auto results = resultsOfSite(twoHalls() + plainPrices +
                                           ", 'grid_mw': 5, 'power_ready': '2029-01', 'supplies': [{'name': 'G', "
                                           "'kind': 'gas', 'mw': 1.3, 'firm_share': 1, 'ready': '2027-01'}]");
        QCOMPARE(results->sites[0]->rollout->halls, (std::vector{0, 24}));
    }

    void useRisesOverTheRampAndIdlePowerDoesNot()
    {
        const auto results = plainMegawatt("'ramp_months': 4", "");
        const CashFlow& flow = flowOf(*results);
        QCOMPARE(flow.on(1).gpuHours / hour, plainHours / 12 / 8);
        QCOMPARE(flow.on(1).running.si, (219'000 + 766'500.0 / 8) / 12);
        QCOMPARE(flow.on(5).running.si, plainEnergy / 12);
    }

    void aSiteRefreshesOnItsOwnCycleAndSellsWhatItReplaces()
    {
        const auto results = plainMegawatt("'it_life_years': 3", "'horizon_years': 7, 'residual_share': 0.25");
        for (const int when : {36, 72}) {
            QCOMPARE(flowOf(*results).on(when).refreshes.si, 20e6);
            QCOMPARE(flowOf(*results).on(when).resale.si, 5e6);
        }
    }

    void racksDeliveredBeforeTheStartCostNoCashUntilTheirRefresh()
    {
        const std::string finance =
            financeJson("'start': '2027-01', 'discount_rate': 0, 'residual_share': 0.1, 'facility_life_years': 10");
        const auto results = resultsOfSite(twoHalls("'delivery': '2025-01'") + plainPrices, finance);
        const Figures& totals = results->totals;
        QCOMPARE(totals.capital.compute.si(), 20e6);
        QCOMPARE(totals.ownership.annualCapital.compute.si(), 2 * 18e6 / 5);
        QCOMPARE(totals.ownership.bookValue.si(), 20e6 - 18e6 * 2 / 5);
        // The old racks are replaced after three years, and 12.8M of the new ones remains, beside 2M and 10M.
        QCOMPARE(totals.ownership.tco.si(), 40e6 + 10 * plainEnergy + 18e6 - 12.8e6 - 2e6 - 10e6);
        QCOMPARE(resultsOfSite(twoHalls("'delivery': '2025-01', 'book_value': 7e6") + plainPrices, finance)
                     ->totals.ownership.bookValue.si(),
                 7e6);
        QVERIFY(findingOf(*resultsOfSite(twoHalls("'book_value': 7e6")), "book-value"));
    }

    void whatComesAfterTheHorizonIsSaid()
    {
        const auto results = plainMegawatt("'delivery': '2040-01'", "'start': '2027-01'");
        QVERIFY(findingOf(*results, "after-horizon"));
        QCOMPARE(results->totals.ownership.tco.si(), 0.0);
        QVERIFY(!results->totals.returns.levelizedCost.hasValue());
    }

    void aMonthShowsWhatIsLiveAndWhatIsPaid()
    {
        const auto whole =
            resultsOfSite(twoHalls() + plainPrices + twoSteps + ", 'construction_months': 10", financeJson(""));
        const auto before = resultsAt(whole, {2026, 7});
        QCOMPARE(*before->totals.gpus, 0.0);
        QCOMPARE(before->totals.ownership.capex.si(), 5e6);
        QCOMPARE(before->totals.floorArea.si(), 0.0);
        QVERIFY(!before->totals.pue.hasValue() && !before->totals.costPerGpuHour.hasValue());

        const auto between = resultsAt(whole, {2027, 4});
        QCOMPARE(*between->totals.gpus, 640.0);
        QCOMPARE(*between->totals.energised / megawatt, 1.3);
        QCOMPARE(between->totals.ownership.capex.si(), 32e6);
        QCOMPARE(between->totals.ownership.opex.si(), plainEnergy);
        QCOMPARE(between->totals.ownership.tco.si(), whole->totals.ownership.tco.si());
        QCOMPARE(between->figuresOf(idAt(whole->plan, "sites/A/halls/H2")).ownership.capex.si(), 2e6);
        QVERIFY(!findingOf(*between, "grid-capacity"));

        QCOMPARE(resultsAt(whole, {2028, 1})->totals.ownership.capex.si(), 60e6);
    }

    void whatHasNoDateIsThereInEveryMonth()
    {
        const std::string site = hallJson("liquid", 10) + plainPrices;
        const auto whole = evaluate(
            projectOf("'sites': [" + siteJson(site) + "," + siteJson(site + ", 'power_ready': '2030-01'", "B") + "]")
                .base);
        const auto early = resultsAt(whole, {2020, 1});
        QCOMPARE(*early->sites[0]->figures.gpus, 640.0);
        QCOMPARE(*early->totals.gpus, 640.0);
        QCOMPARE(early->totals.ownership.capex.si(), 30e6);
    }

    void aHalfDatedSiteAsksForAStart()
    {
        const std::string site = twoHalls("", "'delivery': '2029-01'");
        QVERIFY(findingOf(*resultsOfSite(site), "no-start"));
        QVERIFY(!findingOf(*resultsOfSite(site, "'finance': {'start': '2027-01'}"), "no-start"));
    }

    void aMonthOfTheRampUsesLess()
    {
        const auto results = resultsAt(plainMegawatt("'delivery': '2027-01', 'ramp_months': 4", ""), {2027, 2});
        QCOMPARE(*results->totals.usedGpuHours / hour, plainHours * 3 / 8);
        QCOMPARE(results->totals.running.energy.si(), 219'000 + 766'500.0 * 3 / 8);
    }
};

RACKATLAS_TEST(TimingTest)
#include "timing_test.moc"
