#include "core/editing/fit.h"
#include "core/evaluation/evaluator.h"
#include "core/model/validation.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;

namespace {

Fit ask(const std::string& hall, const char* rackType, int count, const std::string& site = test::computeAlone)
{
    const Plan plan = test::planOfSite("'halls': [{'name': 'H', " + hall + "}]" + site);
    return willItFit(plan, test::idAt(plan, "sites/A/halls/H"), rackType, count, test::library());
}

const FitLine& lineOf(const Fit& fit, LimitKind kind)
{
    const auto found = std::ranges::find(fit.lines, kind, [](const FitLine& line) { return line.limit.kind; });
    if (found == fit.lines.end())
        throw std::logic_error("the answer has no such line");
    return *found;
}

constexpr const char* strongHall =
    "'existing': true, 'width_m': 40, 'depth_m': 25, 'cooling': 'air', 'it_capacity_kw': 500, 'air_kw_per_rack': 25, "
    "'feed': {'volts': 415, 'amps': 60}, 'point_load_kg': 400";

} // namespace

class FitTest : public QObject {
    Q_OBJECT
private slots:
    void anOldHallSaysNoAndWhatLiftsEachLimit()
    {
        const Fit fit = ask(test::oldHall, "gb300-nvl72", 16);
        QCOMPARE(fit.verdict, Verdict::No);
        QCOMPARE(fit.racks, 0);
        QCOMPARE(fit.lines.front().limit.kind, fit.binding);
        QCOMPARE(lineOf(fit, LimitKind::HallPower).racks.value_or(0), 1600 / 142);
        QVERIFY(lineOf(fit, LimitKind::Space).racks > 200);
        QVERIFY(lineOf(fit, LimitKind::PointLoad).liftedWith == LimitKind::FloorLoad);
        QVERIFY(lineOf(fit, LimitKind::CoolantFlow).liftedWith == LimitKind::Liquid);
        QCOMPARE(lineOf(fit, LimitKind::RackFeed).fix.value_or(Fix()).inWords().english(),
                 "Feed 16 positions with 160 kW each for about $704k");

        QCOMPARE(fit.afterWorks, Verdict::Yes);
        checkPlan(fit.withWorks);
        const auto results = evaluate(fit.withWorks);
        QVERIFY(results->findings.empty());
        QCOMPARE(*results->totals.racks, 16.0);
        QCOMPARE(results->totals.capital.works.si(), fit.cost.si);
        QVERIFY(fit.withRacks.sites[0]->halls[0]->works.empty());
    }

    void theBarsAndTheAnswerBreakTiesAlike()
    {
        // With the works every position is taken, so feed, air, floor and point load all allow no further rack.
        const std::string hall = "'existing': true, 'width_m': 40, 'depth_m': 25, 'cooling': 'air', "
                                 "'it_capacity_kw': 4000, 'floor_kg_per_m2': 800, 'feed': {'volts': 400, 'amps': 32}";
        for (const auto& [air, binding] : {std::pair{"8", LimitKind::RackFeed}, {"1", LimitKind::AirHeat}}) {
            const Plan plan = ask(hall + ", 'air_kw_per_rack': " + air, "gb300-nvl72", 12).withWorks;
            const auto results = evaluate(plan);
            const HallResult& result = results->sites[0]->halls[0];
            QCOMPARE(findLimit(result.limits, LimitKind::PointLoad)->spareRacks.value_or(-1), 0.0);
            QCOMPARE(roomWithin(result.limits).binding->kind, binding);
            QCOMPARE(willItFit(plan, result.hall->uid, "gb300-nvl72", 1, test::library()).binding, binding);
        }
    }

    void eachCountIsTheLastThatTheChecksPass()
    {
        const std::string hall = std::string(strongHall) + ", 'floor_kg_per_m2': 900";
        const std::string site = ", 'grid_mw': 0.6";
        const Fit fit = ask(hall, "air", 5, site);
        QCOMPARE(fit.verdict, Verdict::Yes);
        QCOMPARE(fit.binding, LimitKind::Grid);
        QCOMPARE(fit.cost.si, 0.0);
        QVERIFY(!lineOf(fit, LimitKind::RackFeed).racks);
        QVERIFY(fit.racks < lineOf(fit, LimitKind::HallPower).racks && lineOf(fit, LimitKind::HallPower).racks < 25);
        QCOMPARE(ask(hall, "air", fit.racks, site).verdict, Verdict::Yes);
        const Fit tooMany = ask(hall, "air", fit.racks + 1, site);
        QCOMPARE(tooMany.verdict, Verdict::No);
        QCOMPARE(evaluate(tooMany.withRacks)->findings.at(0).code, "grid-capacity");
        QCOMPARE(tooMany.afterWorks, Verdict::Yes);
    }

    void aColocationCommitmentBindsUntilItIsRaised()
    {
        const std::string hall = std::string(strongHall) + ", 'floor_kg_per_m2': 900";
        const std::string site =
            ", 'tenure': 'colocated', 'offers': [{'name': 'O', 'chosen': true, 'committed_kw': 300}]";
        const Fit fit = ask(hall, "air", 1, site);
        QCOMPARE(fit.verdict, Verdict::Yes);
        QCOMPARE(fit.binding, LimitKind::Commitment);
        QVERIFY(*evaluate(ask(hall, "air", fit.racks, site).withRacks)->totals.itDesign <= 300 * kilowatt);
        const Fit tooMany = ask(hall, "air", fit.racks + 1, site);
        QVERIFY(*evaluate(tooMany.withRacks)->totals.itDesign > 300 * kilowatt);
        QCOMPARE(tooMany.verdict, Verdict::No);
        QCOMPARE(tooMany.afterWorks, Verdict::Yes);
    }

    void aRentedSiteIsNotAsked()
    {
        QVERIFY_THROWS_EXCEPTION(InputError, ask(strongHall, "air", 1, ", 'tenure': 'reserved'"));
    }

    void aMissingRatingGivesUnknownUnlessAnotherSaysNo()
    {
        const Fit fit = ask(strongHall, "air", 5);
        QCOMPARE(fit.verdict, Verdict::Unknown);
        QCOMPARE(fit.racks, 25);
        QCOMPARE(fit.lines.front().field->key, "floor_kg_per_m2");
        const Fit over = ask(strongHall, "air", 26);
        QCOMPARE(over.verdict, Verdict::No);
        QCOMPARE(over.afterWorks, Verdict::Unknown);
    }

    void anOverloadThatIsThereAlreadyIsToldApart()
    {
        QVERIFY(!ask(strongHall, "air", 26).overAlready);
        QVERIFY(ask(std::string(strongHall) + ", 'other_load_kw': 501", "air", 1).overAlready);
    }

    void aLimitOnEachRackShowsTheTypeAskedAbout()
    {
        // The racks that stand give 20 kW to the air, and those asked about 15 kW.
        const auto airWith = [](const std::string& kilowatts) {
            return lineOf(ask("'existing': true, 'width_m': 40, 'depth_m': 25, 'fill': [{'rack_type': 'air', 'count': "
                              "4}], 'air_kw_per_rack': " +
                                  kilowatts,
                              "liquid", 2),
                          LimitKind::AirHeat);
        };
        for (const char* kilowatts : {"25", "10"}) {
            QCOMPARE(airWith(kilowatts).limit.used.si(), 15e3);
            QVERIFY(airWith(kilowatts).otherType.empty());
        }
        const FitLine brokenByOthers = airWith("18");
        QCOMPARE(brokenByOthers.limit.used.si(), 20e3);
        QCOMPARE(brokenByOthers.otherType, "air");
    }

    void noWorksMakeMoreFloor()
    {
        const Fit fit = ask("'width_m': 10, 'depth_m': 10", "air", 100);
        QCOMPARE(fit.binding, LimitKind::Space);
        QCOMPARE(fit.afterWorks, Verdict::No);
    }

    void whatCannotBeAskedIsRefused()
    {
        VERIFY_REFUSED(ask(strongHall, "air", 0), "outside the limits");
        VERIFY_REFUSED(ask(strongHall, "cdu", 1), "not a compute rack");
        VERIFY_REFUSED(ask(strongHall, "gb300-nvl7", 1), "the nearest is 'gb300-nvl72'");
    }
};

RACKATLAS_TEST(FitTest)
#include "fit_test.moc"
