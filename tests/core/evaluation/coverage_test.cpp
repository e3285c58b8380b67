#include "core/atlas/geodesy.h"
#include "core/editing/clipboard.h"
#include "core/editing/moves.h"
#include "core/evaluation/coverage.h"
#include "core/evaluation/explanation.h"
#include "core/evaluation/month_results.h"
#include "core/exchange/plan_json.h"
#include "core/exchange/results_writer.h"
#include "tests/support/demand.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

/// With 640 GPUs.
std::string site(const std::string& name, const char* where, const std::string& members = {})
{
    return placed(name, where, hallJson("liquid", 10) + (members.empty() ? "" : ", ") + members);
}

using Shares = std::map<std::string, double>;

Shares servedBy(const Results& results, std::size_t demand = 0)
{
    Shares shares;
    for (const Service& service : results.coverage->demands.at(demand).services)
        shares[results.plan.sites[service.site]->name] = service.gpus;
    return shares;
}

double figureIn(const Results& results, const char* path)
{
    return figureAt(results, path)->value;
}

} // namespace

class CoverageTest : public QObject {
    Q_OBJECT
private slots:
    void patientDemandMakesRoomEvenWhereThatCostsMore()
    {
        const auto results = resultsWith(
            {site("Paris", paris, "'electricity_per_kwh': 0.01"), site("Warsaw", warsaw)},
            {placed("chat", paris, "'gpus': 600"), placed("games", london, "'gpus': 500, 'workload': 'cloud_gaming'")});
        QCOMPARE(servedBy(*results, 1), (Shares{{"Paris", 500}}));
        QCOMPARE(servedBy(*results, 0), (Shares{{"Paris", 140}, {"Warsaw", 460}}));
        QCOMPARE(figureIn(*results, "coverage/free_gpus"), 180);
        QCOMPARE(figureIn(*results, "sites/Warsaw/coverage/served_gpus"), 460);
        QCOMPARE(withoutSite(*results->coverage, 0).served, 600);
    }

    void muchDataKeepsDemandFromCheapPower()
    {
        const auto with = [](const std::string& data) {
            return servedBy(*resultsWith({site("Paris", paris, "'electricity_per_kwh': 0.1"),
                                          site("Warsaw", warsaw, "'electricity_per_kwh': 0.09")},
                                         {placed("D", paris, "'gpus': 100, 'data_tb_per_day': " + data)}));
        };
        QCOMPARE(with("0"), (Shares{{"Warsaw", 100}}));
        QCOMPARE(with("5000"), (Shares{{"Paris", 100}}));
    }

    void firmDemandComesFirstAndItsShortfallIsAnError()
    {
        const auto results = resultsWith({site("Paris", paris)}, {placed("hope", paris, "'gpus': 600"),
                                                                  placed("sold", london, "'gpus': 700, 'firm': true")});
        QCOMPARE(results->coverage->demands[1].served, 640);
        VERIFY_CONTAINS(findingsAsText(*results), "error: demand/sold: 60 of its 700 GPUs are unserved");
        VERIFY_CONTAINS(findingsAsText(*results), "warning: demand/hope: All its 600 GPUs are unserved");
    }

    void eachObstacleIsNamed_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("words");
        QTest::newRow("gpu_type") << "'accelerator': 'a100-sxm'" << "no site has A100";
        QTest::newRow("residency") << "'countries': ['ch']" << "its data must stay in CH";
        QTest::newRow("jurisdiction") << "'jurisdictions': ['EU']" << "it accepts the law of EU alone";
        QTest::newRow("latency") << "'max_rtt_ms': 20, 'last_mile_ms': 10"
                                 << "Paris, is 21.3 ms away, and the limit is 20";
        QTest::newRow("one_fabric") << "'gpus': 641, 'one_fabric': true" << "the largest fabric in reach joins 640";
        QTest::newRow("capacity") << "'gpus': 641, 'countries': ['EEA']" << "all GPUs in reach are taken";
    }

    void eachObstacleIsNamed()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, words);
        const auto results = resultsWith({site("Paris", paris, "'jurisdictions': ['FR', 'US']")},
                                         {placed("D", london, members.toStdString())});
        QCOMPARE(keyOf(results->coverage->demands[0].obstacle), QTest::currentDataTag());
        VERIFY_CONTAINS(findingsAsText(*results), words.toStdString());
    }

    void aMeasuredRoundTripBeatsTheEstimateAndGoesWithItsSite()
    {
        const auto results = resultsWith({site("Paris", paris), site("Warsaw", warsaw)},
                                         {placed("D", london,
                                                 "'max_rtt_ms': 15, 'last_mile_ms': 2, 'measured_rtts': [{'site': "
                                                 "'Paris', 'rtt_ms': 16}, {'site': 'Warsaw', 'rtt_ms': 14}]")});
        QCOMPARE(servedBy(*results), (Shares{{"Warsaw", 512}}));
        QCOMPARE(figureIn(*results, "demand/D/rtt_ms"), 0.014);
        const Plan smaller = removeObjects(results->plan, std::array{results->plan.sites[1]->uid});
        QCOMPARE(smaller.demands[0]->measured.size(), 1U);
    }

    void thePlainRoundTripIsTheExplainedOneAndReachUndoesIt()
    {
        for (const double east : {0.0, 0.4, 0.9, 30.0}) {
            const Length apart = distance({0, 0}, {0, east});
            QCOMPARE(backboneRtt(apart).si, backboneRtt({0, 0}, {0, east}).si());
            QVERIFY(std::abs((backboneReach(backboneRtt(apart)) - apart).si) < 1e-3);
        }
    }

    void demandOnOneFabricIsSeatedWholeWhereItHarmsLeast()
    {
        const auto results = resultsWith({site("Paris", paris, "'electricity_per_kwh': 0.01"), site("Warsaw", warsaw)},
                                         {placed("run", paris, "'gpus': 600, 'one_fabric': true"),
                                          placed("games", paris, "'gpus': 100, 'max_rtt_ms': 5"),
                                          placed("late", paris, "'gpus': 570, 'one_fabric': true")});
        QCOMPARE(servedBy(*results, 0), (Shares{{"Warsaw", 600}}));
        // It pushes out 30 GPUs of games, and brings 570.
        QCOMPARE(servedBy(*results, 2), (Shares{{"Paris", 570}}));
        QCOMPARE(results->coverage->served, 1240);
        const auto unwired = resultsWith({site("Paris", paris, "'fabric': {'topology': 'none'}")},
                                         {placed("run", paris, "'gpus': 16, 'one_fabric': true")});
        QCOMPARE(unwired->coverage->demands[0].obstacle, Obstacle::OneFabric);
    }

    void datesAndGrowthDecideWhatIsNeeded()
    {
        const std::vector demand{placed("old", paris, "'gpus': 500, 'until': '2027-12'"),
                                 placed("new", paris, "'gpus': 400, 'from': '2028-01', 'growth_per_year': 0.5")};
        const auto results = resultsWith({site("Paris", paris, "'power_ready': '2027-06'")}, demand);
        QCOMPARE(results->coverage->needed, 500);
        QCOMPARE(resultsAt(results, {2027, 5})->coverage->served, 0);
        QVERIFY(poolsOf(*results, YearMonth{2027, 5}).empty());
        QCOMPARE(poolsOf(*results, YearMonth{2027, 6}).at(0).gpus, 640);
        QCOMPARE(resultsAt(results, {2030, 1})->coverage->needed, 900);
        QCOMPARE(resultsWith({}, demand, "'placement': {'by': '2029-01'}")->coverage->needed, 600);
        VERIFY_CONTAINS(findingsAsText(*resultsWith({}, {placed("D", paris, "'growth_per_year': 1")})),
                        "[demand-growth]");
    }

    void theDailyCurveHasThePeakAndTheMeanThatWereTyped()
    {
        for (const char* ratio : {"1", "1.6", "2", "5"}) {
            const auto results = resultsWith(
                {}, {placed("D", "'lat': 0, 'lon': 90", std::string("'peak_hour': 20, 'peak_over_mean': ") + ratio)});
            const Need& need = *results->coverage->demands[0].need;
            double mean = 0;
            for (int step = 0; step < 2400; ++step)
                mean += need.loadAt(step / 100.0) / 2400;
            QCOMPARE(need.loadAt(14), 1);
            QVERIFY(std::abs(mean * std::stod(ratio) - 1) < 1e-4);
        }
    }

    void aReplicaFillsItsMemory()
    {
        // With time enough for each token, memory alone limits the batch.
        const auto results = resultsWith(
            {site("Paris", paris)},
            {placed(
                "D", london,
                "'requests_per_s': 500, 'model': {'preset': 'llama3-8b'}, 'max_tpot_ms': 1000, 'max_ttft_ms': 5000")});
        QCOMPARE(figureIn(*results, "demand/D/replica_gpus"), 1);
        const double weights = 8'029'995'008;
        const double cacheOfRequest = 65'536.0 * (1000 + 300 / 2.0);
        QCOMPARE(figureIn(*results, "demand/D/batch"), std::floor((80e9 - 4e9 - weights) / cacheOfRequest));
    }

    void requestsBecomeGpusAndACostForEachToken()
    {
        const auto with = [](const std::string& members) {
            return resultsWith({site("Paris", paris)},
                               {placed("D", london, "'requests_per_s': 500, 'peak_over_mean': 2" + members)});
        };
        const auto results = with("");
        const double gpus = figureIn(*results, "demand/D/gpus");
        QCOMPARE(results->plan.demands[0]->accelerator, "h100-sxm");
        QCOMPARE(std::fmod(gpus, figureIn(*results, "demand/D/replica_gpus")), 0);
        QCOMPARE(figureIn(*results, "demand/D/tokens_per_year"), 250 * 1300 * year.si);
        QCOMPARE(figureIn(*results, "demand/D/cost_per_mtok"),
                 figureIn(*results, "annual_cost") * gpus / 640 / (250 * 1300 * year.si / 1e6));
        QVERIFY(figureIn(*results, "demand/D/ttft_ms") <= 0.5 && figureIn(*results, "demand/D/tpot_ms") <= 0.05);
        QCOMPARE(figureIn(*with(", 'api_input_per_mtok': 1, 'api_output_per_mtok': 14"), "demand/D/api_price_per_mtok"),
                 4);
        QVERIFY(figureIn(*with(", 'max_tpot_ms': 15"), "demand/D/gpus") > gpus);
        QCOMPARE(figureIn(*with(", 'workload': 'batch'"), "demand/D/gpus"), gpus);
        VERIFY_CONTAINS(findingsAsText(*with(", 'max_tpot_ms': 1")), "[token-time]");
        QVERIFY(figureIn(*with(", 'max_ttft_ms': 60"), "demand/D/max_rtt_ms") < 0.06);
    }

    void demandIsMovedAndCopiedAndTheCacheFollows()
    {
        const Plan plan = resultsWith({site("Paris", paris)}, {placed("D", paris, "'max_rtt_ms': 10")})->plan;
        Evaluator evaluator;
        for (const ObjectId id : {plan.sites[0]->uid, plan.demands[0]->uid}) {
            QCOMPARE(evaluator.evaluate(plan)->coverage->served, 512);
            QCOMPARE(evaluator.evaluate(moveSites(plan, std::array{id}, {0.03, 0}, library()))->coverage->served, 0);
        }
        QCOMPARE(
            evaluator.evaluate(duplicate(plan, std::array{plan.demands[0]->uid}, library()).plan)->coverage->needed,
            1024);
    }

    void badDemandIsRefusedByPlace()
    {
        const auto read = [](const std::string& members) {
            return resultsWith({site("Paris", paris)}, {placed("D", paris, members)},
                               "'hubs': [" + placed("Hub", london, "") + "]");
        };
        VERIFY_REFUSED(read("'countries': ['UK']"),
                       "demand/D/countries: there is no country code 'UK'; use two letters as in ISO 3166, such as GB");
        VERIFY_REFUSED(read("'countries': 'DE'"), "it must be a list of country codes");
        VERIFY_REFUSED(read("'countries': ['']"), "must not be empty");
        VERIFY_REFUSED(read("'from': '2028-01', 'until': '2027-01'"), "demand/D: its last month is before its first");
        VERIFY_REFUSED(read("'measured_rtts': [{'site': 'Hub', 'rtt_ms': 1}]"), "it must name a site, not a hub");
        VERIFY_CONTAINS(toJson({read("'countries': ['de', 'fr']")->plan}), R"("DE")");
    }

    void staffCostMoreFarFromALargeCity()
    {
        const auto results = resultsWith({site("Paris", paris), site("Kiruna", "'lat': 67.86, 'lon': 20.23")}, {});
        const double premium =
            results->sites[1]->figures.running.staff.si() / results->sites[0]->figures.running.staff.si();
        QVERIFY(premium > 1.2 && premium < 1.3);
    }
};

RACKATLAS_TEST(CoverageTest)
#include "coverage_test.moc"
