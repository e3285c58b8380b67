#include "core/studies/forces.h"
#include "core/studies/losses.h"
#include "core/studies/sale.h"
#include "tests/support/demand.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

/// With 64 GPUs a rack.
std::string site(const std::string& name, const char* where, int racks, const std::string& members = {})
{
    return placed(name, where, hallJson("liquid", racks) + further(members));
}

/// 640 GPUs from the start and 1,280 more from January 2028. 500 are promised from June 2027 to June 2028, and 300
/// are hoped for.
std::shared_ptr<const Results> growingFleet()
{
    return resultsWith({site("Paris", paris, 10), site("Warsaw", warsaw, 20, "'power_ready': '2028-01'")},
                       {placed("sold", paris, "'gpus': 500, 'firm': true, 'from': '2027-06', 'until': '2028-06'"),
                        placed("hope", paris, "'gpus': 300")},
                       "'finance': {'start': '2027-01', 'horizon_years': 3}");
}

Sale saleOf(const Results& results, const SaleRequest& request)
{
    return studySale(results, request).value();
}

} // namespace

class DemandStudiesTest : public QObject {
    Q_OBJECT
private slots:
    void theOutlookFollowsRacksAndDemand()
    {
        const auto results = growingFleet();
        const Outlook outlook = outlookOf(*results).value();
        QCOMPARE(outlook.span, (MonthRange{{2027, 1}, {2029, 12}}));
        QCOMPARE(balanceOf(outlook.in({2027, 5})), (Balance{.installed = 640, .forecast = 300, .free = 340}));
        QCOMPARE(balanceOf(outlook.in({2027, 12})),
                 (Balance{.installed = 640, .firm = 500, .forecast = 300, .forecastShort = 160}));
        QCOMPARE(balanceOf(outlook.in({2028, 7})), (Balance{.installed = 1920, .forecast = 300, .free = 1620}));
        const std::vector<Shortfall> shortfalls = shortfallsIn(outlook);
        QCOMPARE(shortfalls.size(), 1U);
        QCOMPARE(shortfalls[0].demand, 1U);
        QCOMPARE(shortfalls[0].first->month, (YearMonth{2027, 6}));
    }

    void aSaleMayPushOutForecastsButNoCommitment()
    {
        const auto results = growingFleet();
        const Sale fits = saleOf(*results, {.gpus = 140, .from = {2027, 3}, .until = YearMonth{2027, 9}});
        QVERIFY(fits.isPossible());
        QCOMPARE(fits.displaced, 140);
        QCOMPARE(fits.displacedFrom, (YearMonth{2027, 6}));

        const Sale tooMany = saleOf(*results, {.gpus = 141, .from = {2027, 3}, .until = YearMonth{2027, 9}});
        QCOMPARE(tooMany.gpus, 140);
        QCOMPARE(tooMany.failsIn, (YearMonth{2027, 6}));
        QCOMPARE(tooMany.possibleFrom, (YearMonth{2028, 1}));
        VERIFY_REFUSED(booked(results->plan, tooMany, "X", library()), "not free");
    }

    void oneFabricIsNotTheSumOfTwo()
    {
        const auto results = growingFleet();
        QVERIFY(saleOf(*results, {.gpus = 1400, .from = {2028, 3}}).isPossible());
        const Sale joined = saleOf(*results, {.gpus = 1400, .oneFabric = true, .from = {2028, 3}});
        QCOMPARE(joined.gpus, 1280);
        QCOMPARE(joined.where.at(0).site, 1U);
        QVERIFY(!joined.possibleFrom);
    }

    void aBookedSaleHoldsAndLeavesSoManyFewer()
    {
        const auto results = growingFleet();
        const SaleRequest request{.gpus = 1000, .oneFabric = true, .from = {2028, 3}};
        const auto after = evaluate(booked(results->plan, saleOf(*results, request), "Buyer", library()).plan);
        QCOMPARE(after->plan.demands.back()->customer, "Buyer");
        const Outlook outlook = outlookOf(*after).value();
        for (const Coverage& coverage : outlook.coverages)
            QCOMPARE(balanceOf(coverage).firmShort, 0);
        QCOMPARE(saleOf(*after, {.gpus = 1000, .from = {2028, 3}}).gpus, 1920 - 1000 - 500);
    }

    void aLossCountsOnlyWhatOthersCannotTakeOver()
    {
        const auto results = resultsWith(
            {site("Paris", paris, 10), site("Warsaw", warsaw, 10)},
            {placed("games", paris, "'gpus': 400, 'workload': 'cloud_gaming', 'firm': true"),
             placed("trading", warsaw, "'gpus': 100, 'workload': 'finance'"), placed("chat", warsaw, "'gpus': 200")});
        const std::vector<SiteLoss> losses = lossesOf(*results->coverage).value();
        QCOMPARE(losses.size(), 2U);
        QCOMPARE(std::tuple(losses[0].site, losses[0].gpus, losses[0].firmGpus), std::tuple(0U, 400, 400));
        QCOMPARE(std::tuple(losses[1].site, losses[1].gpus, losses[1].firmGpus), std::tuple(1U, 100, 0));
    }

    void aLargeSiteSavesAndANearOneEarns()
    {
        const auto results =
            resultsWith({site("North", stockholm, 400, "'electricity_per_kwh': 0.04"),
                         site("City", madrid, 4, "'electricity_per_kwh': 0.3")},
                        {placed("trading", madrid,
                                "'gpus': 200, 'workload': 'finance', 'peak_over_mean': 2, 'price_per_gpu_hour': 5"),
                         placed("batch", madrid, "'gpus': 9000, 'workload': 'batch'")});
        const Forces forces = forcesOf(*results).value();
        QCOMPARE(forces.yardstick, std::vector<std::size_t>{0});
        const SiteForces& north = forces.sites.at(0);
        const SiteForces& city = forces.sites.at(1);
        QVERIFY(north.size.staff.si() > 0);
        QCOMPARE(north.nearness.earned.si(), 0);
        QCOMPARE(city.size.total.si(), 0);
        QCOMPARE(*city.nearness.gpus, 200);
        QCOMPARE(city.nearness.earned.si(), 200.0 / 2 * 8760 * 5);
        QVERIFY(city.nearness.premium.si() > 0);
        QCOMPARE(city.conditions.binding, Condition::PowerPrice);
    }

    void poolingSparesGpusOnlyWhereThePeaksDiffer()
    {
        const auto sparedWithPeakAt = [](const std::string& hourOfPeak) {
            const auto results =
                resultsWith({site("Paris", paris, 10)},
                            {placed("day", paris, "'gpus': 300, 'peak_over_mean': 2, 'peak_hour': 12"),
                             placed("other", paris, "'gpus': 300, 'peak_over_mean': 2, 'peak_hour': " + hourOfPeak)});
            return *sizeSavingOf(*results, 0).pooledGpus;
        };
        QCOMPARE(sparedWithPeakAt("12"), 0);
        QCOMPARE(sparedWithPeakAt("0"), 300);
    }

    void aFullGridBindsBeforeAnyPrice()
    {
        const auto results = resultsWith({site("North", stockholm, 10, "'electricity_per_kwh': 0.04"),
                                          site("City", madrid, 10, "'electricity_per_kwh': 0.3, 'grid_mw': 1")},
                                         {});
        QCOMPARE(forcesOf(*results)->sites.at(1).conditions.binding, Condition::GridFull);
    }

    void aStoppedStudyGivesNothing()
    {
        const auto results = growingFleet();
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!outlookOf(*results, stop.get_token()));
        QVERIFY(!lossesOf(*results->coverage, stop.get_token()));
        QVERIFY(!forcesOf(*results, stop.get_token()));
        QVERIFY(!studySale(*results, {.gpus = 1, .from = {2027, 1}}, stop.get_token()));
    }
};

RACKATLAS_TEST(DemandStudiesTest)
#include "demand_studies_test.moc"
