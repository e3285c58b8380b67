#include "core/evaluation/evaluator.h"
#include "core/evaluation/month_results.h"
#include "core/evaluation/stages.h"
#include "core/evaluation/timeline.h"
#include "tests/support/phased_plan.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using test::idAt;

namespace {

QStringList linesOf(const std::vector<Milestone>& milestones)
{
    QStringList lines;
    for (const Milestone& milestone : milestones)
        lines << QString("%1 %2: %3 [%4]")
                     .arg(milestone.month)
                     .arg(milestone.place.c_str(), milestone.words().english().c_str(),
                          std::string(milestone.field->key).c_str());
    return lines;
}

Timeline timelineAt(const Results& results, std::string_view path)
{
    return timelineOf(results, idAt(results.plan, path)).value_or(Timeline());
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Results> m_results;

    Progress progressOf(std::string_view path, YearMonth date) const
    {
        return Stages(*m_results, date).of(idAt(m_results->plan, path));
    }

private slots:
    void initTestCase() { m_results = evaluate(test::phasedPlan()); }

    void milestonesNameTheInputThatMovesThem()
    {
        QCOMPARE(linesOf(milestonesOf(*m_results->sites[0])),
                 QStringList({"12 A: 1.80 MW of power comes [power_ready]", "12 A › H1: the hall is ready [ready]",
                              "12 A › H1: 10 racks go live [power_ready]",
                              "18 A › H2: 10 racks arrive, up to 6 months too early [delivery]",
                              "24 A: 2.00 MW of power comes [ready]", "24 A › H2: the hall is ready [ready]",
                              "24 A › H2: 10 racks go live [ready]",
                              "60 A › H1: 10 racks are sold and bought anew [finance/it_life_years]",
                              "66 A › H2: 10 racks are sold and bought anew [finance/it_life_years]"}));
    }

    void refreshesFallWhereTheCashFlowPaysForThem()
    {
        const auto results =
            test::resultsOfSite(test::hallJson("air", 4, "'existing': true, 'delivery': '2024-09'"),
                                "'finance': {'start': '2027-01', 'horizon_years': 7, 'it_life_years': 4}");
        std::vector<int> marked;
        for (const Milestone& milestone : milestonesOf(*results->sites[0]))
            if (milestone.kind == MilestoneKind::Refresh)
                marked.push_back(milestone.month);
        QCOMPARE(marked, std::vector({20, 68}));
        for (const int when : marked)
            QVERIFY(results->totals.books->flow.on(when).refreshes > Money{});
    }

    void aSiteSetsItsPowerAgainstItsNeed()
    {
        const Timeline site = timelineAt(*m_results, "sites/A");
        QVERIFY(site.byPower);
        QCOMPARE(std::pair(site.first, site.last()), std::pair(0, 84));
        QCOMPARE(site.in(11).there, Power{});
        QCOMPARE(site.in(12).there.si, 1.8e6);
        QCOMPARE(site.in(24).there.si, 3.8e6);
        const double peak = m_results->totals.facilityPeak.si();
        QCOMPARE(site.in(18).needed.si, peak / 2);
        QCOMPARE(site.in(18).waitingNeed.si, peak / 2);
        QCOMPARE(site.in(24).needed.si, peak);
        QCOMPARE(site.in(17).waitingRacks + site.in(24).waitingRacks, 0.0);
    }

    void aHallHasOnlyItsOwnRacksAndConstruction()
    {
        const Timeline hall = timelineAt(*m_results, "sites/A/halls/H2");
        QVERIFY(!hall.byPower);
        QCOMPARE(hall.in(23).gpus, 0.0);
        QCOMPARE(hall.in(23).waitingGpus, 640.0);
        QCOMPARE(hall.in(24).gpus, 640.0);
        QCOMPARE(std::vector({hall.in(11).building, hall.in(12).building, hall.in(24).building}),
                 std::vector({0, 1, 0}));
        QVERIFY(linesOf(hall.milestones).filter("H1").isEmpty());
    }

    void theTimelineAgreesWithTheFiguresOfEachMonth()
    {
        const Timeline fleet = timelineAt(*m_results, "");
        for (const int when : {0, 11, 12, 23, 24, 84})
            QCOMPARE(fleet.in(when).gpus, *resultsAt(m_results, fleet.dateOf(when), WithJobs::No)->totals.gpus);
    }

    void aStartThatIsNotTypedHasConstructionBeforeIt()
    {
        const Timeline fleet = timelineAt(*evaluate(test::phasedPlan("")), "");
        QVERIFY(!fleet.startIsTyped);
        QCOMPARE(fleet.start.spelt(), "2028-01");
        QCOMPARE(fleet.first, -12);
    }

    void aPlanWithoutDatesHasNoTimelineAndIsAlwaysLive()
    {
        const auto results = test::resultsOfSite(test::hallJson("air", 4));
        QVERIFY(!timelineOf(*results, planId));
        QCOMPARE(Stages(*results, {1990, 1}).of(results->plan.sites[0]->uid).stage, Stage::Live);
    }

    void aHallIsPlannedThenBuiltThenLive()
    {
        QCOMPARE(progressOf("sites/A/halls/H2", {2027, 12}).stage, Stage::Planned);
        const Progress begun = progressOf("sites/A/halls/H2", {2028, 4});
        QCOMPARE(begun.stage, Stage::Building);
        QCOMPARE(begun.built, 0.25);
        QVERIFY(begun.due == YearMonth(2029, 1));
        QVERIFY(!begun.waits);
        QCOMPARE(progressOf("sites/A/halls/H2", {2029, 1}).stage, Stage::Live);
        QCOMPARE(progressOf("sites/A", {2027, 7}).built, 0.5);
    }

    void racksWaitFromTheirDeliveryUntilTheirPower()
    {
        QVERIFY(!progressOf("sites/A/halls/H2/rows/R", {2028, 6}).waits);
        const Progress row = progressOf("sites/A/halls/H2/rows/R", {2028, 7});
        QVERIFY(row.waits && row.lacksPower && row.stage != Stage::Live);
        const Progress site = progressOf("sites/A", {2028, 12});
        QCOMPARE(site.stage, Stage::Live);
        QCOMPARE(site.live, 0.5);
        QCOMPARE(site.waitingRacks, 10.0);
        QVERIFY(!progressOf("sites/A", {2029, 1}).waits);
    }

    void anExistingHallStandsBeforeItsRacksCome()
    {
        const auto results = test::resultsOfSite(test::hallJson("air", 4, "'existing': true, 'delivery': '2028-01'"));
        QCOMPARE(Stages(*results, {2020, 1}).of(idAt(results->plan, "sites/A/halls/H")).stage, Stage::Standing);
    }

    void onlyResultsOfTheSameMonthAreReused()
    {
        const auto known = resultsAt(m_results, {2028, 3}, WithJobs::No);
        QVERIFY(resultsAt(m_results, {2028, 3}, WithJobs::No, known.get())->sites[0] == known->sites[0]);
        QCOMPARE(*resultsAt(m_results, {2027, 3}, WithJobs::No, known.get())->totals.gpus, 0.0);
    }
};

RACKATLAS_TEST(TimelineTest)
#include "timeline_test.moc"
