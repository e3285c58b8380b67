#include "core/evaluation/difference_words.h"
#include "core/evaluation/evaluator.h"
#include "core/model/overlay.h"
#include "core/model/validation.h"
#include "tests/support/random_edits.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackatlas;

namespace {

Project projectWith(const std::string& overlay)
{
    return test::twoSites("'scenarios': [{'name': 'S', " + overlay + "}]");
}

QStringList listOf(const std::string& overlay)
{
    const Project project = projectWith(overlay);
    const Plan plan = project.plan("S");
    const auto base = evaluate(project.base);
    QStringList lines;
    for (const Difference& difference : differences(project.base, plan)) {
        const DifferenceWords words = inWords(difference, {project.base, base.get()}, {plan}, {});
        lines << QString::fromStdString(pathOf(difference, project.base, plan) + " | " + words.what + " | " +
                                        words.before + " | " + words.after);
    }
    return lines;
}

} // namespace

class DifferencesTest : public QObject {
    Q_OBJECT
private slots:
    void aFieldIsToldWithBothItsValues()
    {
        QCOMPARE(listOf("'set': {'sites/B/grid_mw': 7.5}"),
                 QStringList{"sites/B/grid_mw | Grid connection | 5 MW | 7.5 MW"});
        QCOMPARE(listOf("'set': {'finance/discount_rate': 0.07}"),
                 QStringList{"finance/discount_rate | Discount rate | 10% (default) | 7%"});
        QVERIFY(listOf("'set': {'sites/B/land_cost': 1}").at(0).contains("(not typed) | $1"));
    }

    void aMoveIsOneDifferenceThoughItChangesTheWholePlace()
    {
        const QStringList lines = listOf("'set': {'sites/B/lat': 48, 'sites/B/lon': 11}");
        QCOMPARE(lines.size(), 1);
        QVERIFY(lines[0].startsWith("sites/B | Position") && lines[0].endsWith("48.00° N, 11.00° E"));
    }

    void racksAreCountedAndNotListedRowByRow()
    {
        QCOMPARE(listOf("'set': {'sites/B/halls/H/rows': [{'name': 'X', 'runs': [{'rack_type': 'air', 'count': 3}]},"
                        "                                 {'name': 'Y', 'runs': [{'rack_type': 'air', 'count': 4}]}]}"),
                 QStringList{"sites/B/halls/H/rows | Racks | 4 racks of liquid | 7 racks of air"});
        QCOMPARE(listOf("'remove': ['sites/A']"),
                 (QStringList{"sites/A | Site removed | 10 racks of liquid | none", "links/L | Link removed |  | "}));
    }

    void revertingOneLeavesTheOthers()
    {
        const Project project = projectWith("'remove': ['sites/A'], 'set': {'sites/B/grid_mw': 7}");
        Plan plan = project.plan("S");
        const std::vector<Difference> all = differences(project.base, plan);
        QCOMPARE(all.size(), 3U);
        VERIFY_REFUSED(reverted(project.base, plan, all[2]), "first bring back the ends of the link L");
        plan = reverted(project.base, reverted(project.base, plan, all[1]), all[2]);
        QVERIFY(differences(project.base, plan) == std::vector{all[0]});
        // The site is back in its place, so the scenario follows the base's edits of it again.
        QVERIFY(diff(project.base, plan).removals.empty());
    }

    void revertingEveryDifferenceGivesTheBasesFigures()
    {
        for (std::uint32_t seed = 1; seed <= 25; ++seed) {
            test::RandomEdits random(seed);
            const Plan base = random.plan(10);
            Plan plan = random.edited(base, 8);
            for (int round = 0; round < 4; ++round) {
                for (const Difference& difference : differences(base, plan)) {
                    // One may have to wait for another, as a link does for its ends.
                    test::errorOf([&] {
                        const Plan next = reverted(base, plan, difference);
                        checkPlan(next);
                        plan = next;
                    });
                }
            }
            for (const Difference& left : differences(base, plan))
                QFAIL((std::to_string(seed) + ": " + pathOf(left, base, plan)).c_str());
            QCOMPARE(evaluate(plan)->totals.ownership.tco.si(), evaluate(base)->totals.ownership.tco.si());
        }
    }
};

RACKATLAS_TEST(DifferencesTest)
#include "differences_test.moc"
