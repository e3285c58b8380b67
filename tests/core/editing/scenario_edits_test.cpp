#include "core/database/project_file.h"
#include "core/editing/edits.h"
#include "core/editing/money_edits.h"
#include "core/editing/moves.h"
#include "core/editing/scenario_edits.h"
#include "core/editing/weather_files.h"
#include "core/evaluation/difference_words.h"
#include "core/evaluation/month_results.h"
#include "core/evaluation/scenario_results.h"
#include "core/exchange/plan_json.h"
#include "core/model/tree.h"
#include "core/studies/comparison.h"
#include "tests/support/files.h"
#include "tests/support/random_edits.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using test::idAt;
using test::library;

namespace {

constexpr auto euro = static_cast<Currency>(1);

Project sample()
{
    return test::twoSites(
        "'scenarios': [{'name': 'Cheap', 'set': {'sites/B/electricity_per_kwh': 0.04}},"
        "              {'name': 'Small', 'remove': ['sites/B']}],"
        "'views': [{'title': 'Of the base'}, {'title': 'Cheap B', 'scenario': 'Cheap', 'subject': 'sites/B'}]");
}

Plan withValue(const Plan& plan, const char* path, const Value& value)
{
    const Followed found = follow(plan, path);
    return setField(plan, std::array{found.trail.last().id()}, *found.trail.last().schema->field(found.rest), value,
                    library());
}

Value valueAt(const Plan& plan, const char* path)
{
    const Followed found = follow(plan, path);
    return found.trail.last().schema->field(found.rest)->get(found.trail.last().object);
}

Project without(const Project& project, const char* path)
{
    return project.with(removeObjects(project.base, std::array{idAt(project.base, path)}));
}

bool survivesSaving(const Project& project)
{
    const Project tidy = project.tidied();
    return fromDatabase(toDatabase(project)) == tidy && fromJson(toJson(project), library()) == tidy;
}

} // namespace

class ScenarioEditsTest : public QObject {
    Q_OBJECT
private slots:
    void aCopyStartsAlikeAndThenGoesItsOwnWay()
    {
        Project project = addScenario(sample(), "Cheaper", "Cheap");
        QVERIFY(project.plan("Cheaper") == project.plan("Cheap"));
        project = project.with(withValue(project.plan("Cheaper"), "sites/B/electricity_per_kwh", 0.02), "Cheaper");
        QVERIFY(valueAt(project.plan("Cheap"), "sites/B/electricity_per_kwh") == Value(0.04));
        project = project.with(withValue(project.base, "sites/A/grid_mw", 9.0));
        QVERIFY(valueAt(project.plan("Cheaper"), "sites/A/grid_mw") == Value(9.0));
    }

    void namesStayUnique()
    {
        QCOMPARE(freeScenarioName(sample(), "Cheap"), "Cheap 2");
        QCOMPARE(freeScenarioName(sample(), "Base"), "Base 2");
        VERIFY_REFUSED(addScenario(sample(), "Small"), "the name 'Small' is taken");
        VERIFY_REFUSED(renameScenario(sample(), "Cheap", "Base"), "is taken");
        VERIFY_REFUSED(addScenario(sample(), " "), "must not be empty");
        VERIFY_REFUSED(removeScenario(sample(), "Cheep"), "Cheap");
    }

    void viewsFollowARenameAndGoWithADeletion()
    {
        QCOMPARE(renameScenario(sample(), "Cheap", "Thrifty").views.at(1).scenario, "Thrifty");
        const Project fewer = removeScenario(sample(), "Cheap");
        QCOMPARE(fewer.views.size(), 1U);
        QCOMPARE(fewer.scenarios.at(0).name, "Small");
    }

    void aPromotedScenarioBecomesTheBaseThatTheOthersFollow()
    {
        const Project before = addScenario(sample(), "Same");
        const Project after = promoteScenario(before, "Cheap", "Former");
        QVERIFY(after.base == before.plan("Cheap") && after.plan("Same") == after.base);
        QVERIFY(after.plan("Former") == before.base);
        QVERIFY(!after.find("Cheap") && after.views.at(1).scenario.empty());
        QCOMPARE(after.plan("Small").sites.size(), 1U);
        QCOMPARE(promoteScenario(before, "Small").scenario("Cheap").lost.size(), 1U);
    }

    void aCopyOfAPromotedScenarioKeepsItsOwnVersionOfWhatBothAdd()
    {
        Project project = sample();
        const Edited hall = addHall(project.plan("Cheap"), idAt(project.base, "sites/A"), {{{500, 0}}, 20, 20});
        const Edited row = addRow(hall.plan, idAt(project.base, "sites/A/halls/H"), {}, {{"air", 2}}, library());
        project = addScenario(project.with(row.plan, "Cheap"), "Copy", "Cheap");
        const Plan copy =
            withValue(moveOnSite(project.plan("Copy"), row.added, {500, 0}), "sites/A/halls/Hall 1/width_m", 30.0);
        QVERIFY(locate(copy, row.added.at(0)).parent().id() == hall.added.at(0));
        project = promoteScenario(project.with(copy, "Copy"), "Cheap");
        QVERIFY(project.plan("Copy") == copy && project.scenario("Copy").lost.empty());
        project = project.with(withValue(project.base, "sites/A/halls/Hall 1/depth_m", 25.0));
        QVERIFY(valueAt(project.plan("Copy"), "sites/A/halls/Hall 1/depth_m") == Value(25.0));
    }

    void whatAScenarioPutInAClusterStaysInItWhenTheBaseRenamesIt()
    {
        const char* cluster = "sites/A/halls/H/cluster";
        Project project{test::planOfSite("'clusters': [{'name': 'Old'}], " + test::hallJson("air", 2))};
        project = project.withScenario("S", withValue(project.base, cluster, "Old"));
        project = project.withScenario("Own", withValue(project.plan("S"), "sites/A/clusters/Old/name", "Mine"));
        project = project.with(withValue(project.base, "sites/A/clusters/Old/name", "New"));
        QVERIFY(valueAt(project.plan("S"), cluster) == Value("New"));
        QVERIFY(valueAt(project.plan("Own"), cluster) == Value("Mine"));
    }

    void whatTheBasePutsInAClusterJoinsItUnderAScenariosName()
    {
        const char* cluster = "sites/A/halls/H/rows/A/cluster";
        Project project{test::planOfSite("'clusters': [{'name': 'Old'}], " + test::hallJson("air", 2))};
        project = project.withScenario("S", withValue(project.base, "sites/A/clusters/Old/name", "Mine"));
        project = project.with(withValue(project.base, cluster, "Old"));
        QVERIFY(valueAt(project.plan("S"), cluster) == Value("Mine"));
        QVERIFY(survivesSaving(project));
    }

    void aJobWithoutSitesFollowsOnlyTheLastClusterOfItsName()
    {
        const std::string clusters = "'clusters': [{'name': 'C'}]";
        Plan plan = test::projectOf("'sites': [" + test::siteJson(clusters) + ", " + test::siteJson(clusters, "B") +
                                    "], 'jobs': [{'name': 'J', 'cluster': 'C'}]")
                        .base;
        plan = withValue(plan, "sites/A/clusters/C/name", "D");
        QCOMPARE(plan.jobs.at(0)->cluster, "C");
        QCOMPARE(withValue(plan, "sites/B/clusters/C/name", "E").jobs[0]->cluster, "E");
    }

    void aFrozenScenarioRefusesEditsAndCanBeCopiedOrThawed()
    {
        Project project = freezeScenario(sample(), "Cheap", "2027-03-09");
        const Plan approved = project.plan("Cheap");
        VERIFY_REFUSED(project.with(withValue(approved, "sites/A/grid_mw", 1.0), "Cheap"), "'Cheap' is frozen");
        project = without(project.with(withValue(project.base, "finance/discount_rate", 0.2)), "sites/A");
        QVERIFY(project.plan("Cheap") == approved && project.scenario("Cheap").lost.empty());
        QVERIFY(addScenario(project, "Copy", "Cheap").plan("Copy") == approved);
        QVERIFY(promoteScenario(project, "Cheap").scenario("Cheap").frozen);

        project = unfreezeScenario(project, "Cheap");
        QVERIFY(project.plan("Cheap") == approved && survivesSaving(project));
        project = project.with(withValue(project.base, "finance/horizon_years", 9.0));
        QVERIFY(valueAt(project.plan("Cheap"), "finance/horizon_years") == Value(9.0));
        VERIFY_REFUSED(freezeScenario(project, "Cheap", "2027-02-30"), "a date such as");
    }

    void noEditOfTheBaseMovesAFrozenScenario()
    {
        for (std::uint32_t seed = 1; seed <= 8; ++seed) {
            test::RandomEdits random(seed);
            Project project{random.plan(8)};
            project = freezeScenario(project.withScenario("S", random.edited(project.base, 6)), "S", "2027-03-09");
            Plan approved = project.plan("S");
            for (int edit = 0; edit < 15; ++edit)
                project = withEdit(project, random.edited(project.base), {});
            approved.lastId = project.base.lastId;
            QVERIFY(project.plan("S") == approved);
            QVERIFY(survivesSaving(project));
            QVERIFY(unfreezeScenario(project, "S").plan("S") == approved);
        }
    }

    void anOverrideWhoseObjectHasGoneIsAFindingUntilItIsDismissed()
    {
        Project project = without(sample(), "sites/B");
        QVERIFY((project.scenario("Cheap").lost ==
                 std::vector<LostOverride>{{"sites/B/electricity_per_kwh", "$0.04/kWh"}}));
        QVERIFY(project.scenario("Small").lost.empty());
        project = project.with(withValue(project.plan("Cheap"), "sites/A/grid_mw", 6.0), "Cheap");
        QVERIFY(survivesSaving(project));

        ScenarioResults cache;
        const auto lostIn = [](const auto& results) {
            return std::ranges::count(results->findings, lostOverrideCode, &Finding::code);
        };
        QCOMPARE(lostIn(cache.of(project, "Cheap")), 1);
        QCOMPARE(cache.of(project, "Cheap")->findings.at(0).message.english(),
                 "This scenario set B › Power price to $0.04/kWh, but the object has left the base.");
        QCOMPARE(lostIn(resultsAt(cache.of(project, "Cheap"), {2030, 1})), 1);
        QCOMPARE(lostIn(cache.of(project, "")), 0);
        project.scenario("Cheap").lost.clear();
        QCOMPARE(lostIn(cache.of(project, "Cheap")), 0);
    }

    void whatAScenarioAddedToSomethingThatHasGoneIsLostToo()
    {
        const Project project = without(
            test::twoSites(
                "'scenarios': [{'name': 'S', 'set': {'sites/B/halls/H/rows/A/x_m': 1, 'sites/B/halls/H/rows/A/y_m': 1},"
                "'add': {'sites/B/halls': [{'name': 'New'}], 'links': [{'name': 'M', 'from': 'A', 'to': 'B'}]}}]"),
            "sites/B");
        QVERIFY((project.scenario("S").lost ==
                 std::vector<LostOverride>{{"sites/B/halls/H/rows", ""}, {"sites/B/halls", ""}, {"links/M", ""}}));
        QVERIFY(project.scenario("S").overlay == Overlay());
    }

    void aChangeOfCurrencyConvertsWhatScenariosTypeButNoFrozenOne()
    {
        const Project before = freezeScenario(addScenario(sample(), "Approved", "Cheap"), "Approved", "2027-03-09");
        const Project after =
            before.withAll([](const Plan& plan) { return withCurrency(plan, euro, 0.5, TypedAmounts::Convert); });
        QCOMPARE(std::get<double>(valueAt(after.plan("Cheap"), "sites/B/electricity_per_kwh")), 0.02);
        QCOMPARE(after.scenario("Cheap").overlay.changes.size(), 1U);
        QVERIFY(after.plan("Approved") == before.plan("Approved"));
    }

    void aScenarioKeepsWhatItTypedIntoAnEntryThatTheBaseTakesInLater()
    {
        const auto stocked = [](Plan plan) {
            adopt(plan, catalog_key::rackTypes, "gb200-nvl72", library().catalog);
            return plan;
        };
        const char* price = "catalog/rack_types/gb200-nvl72/price";
        Project project = sample();
        project = project.with(withValue(stocked(project.plan("Cheap")), price, 1e6), "Cheap");
        project = project.with(stocked(project.plan("Small")), "Small");
        ScenarioResults cache;
        const Comparison comparison = compare(project, {"", "Cheap"}, cache).value_or(Comparison());
        const Plan cheap = project.plan("Cheap");
        QCOMPARE(inWords(comparison.plans.at(1).differences.back(), {project.base}, {cheap}, {}).after,
                 "Price $1,000,000");

        project = project.with(withValue(stocked(project.base), price, 5e6));
        QVERIFY(valueAt(project.plan("Cheap"), price) == Value(1e6));
        QVERIFY(valueAt(project.plan("Small"), price) == Value(5e6));
        QVERIFY(project.scenario("Cheap").lost.empty() && survivesSaving(project));
    }

    void resultsAreKeptForAsLongAsTheirPlanStands()
    {
        Project project = sample();
        ScenarioResults cache;
        const auto cheap = cache.of(project, "Cheap");
        project = project.with(addSite(project.plan("Small"), {48, 11}, library()).plan, "Small");
        QVERIFY(cache.of(project, "Cheap") == cheap);
        project = project.with(withValue(project.base, "sites/A/utilization", 0.3));
        QVERIFY(!cache.find("Cheap", project.plan("Cheap")));
        QVERIFY(*cache.of(project, "Cheap")->totals.itEnergy < *cheap->totals.itEnergy);
    }
};

RACKATLAS_TEST(ScenarioEditsTest)
#include "scenario_edits_test.moc"
