#include "core/editing/scenario_edits.h"
#include "tests/support/files.h"
#include "tests/support/random_edits.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "widgets/document/document.h"

using namespace rackatlas;

class UndoTest : public QObject {
    Q_OBJECT
private slots:
    void randomEditsThenUndoOfAllGiveTheFirstPlan()
    {
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            test::RandomEdits random(seed);
            const Plan base = random.plan(5);
            const bool inScenario = seed % 2 == 0;
            Document document(test::library());
            document.reset(inScenario ? Project{base}.withScenario("S", base) : Project{base}, {},
                           inScenario ? "S" : "");
            const Project first = document.project();

            std::vector<Plan> plans{base};
            for (int edit = 0; edit < 30; ++edit) {
                if (random.below(4) == 0)
                    document.preview(random.edited(document.committed()));
                Plan& edited = plans.emplace_back(random.edited(document.committed()));
                document.apply("Edit", edited);
                // The document drops a weather file that the edit stops using.
                edited.catalog.weatherFiles = document.plan().catalog.weatherFiles;
                QVERIFY(document.plan() == plans.back());
            }
            QCOMPARE(document.history().count(), 30);

            for (std::size_t step = plans.size() - 1; step > 0; --step) {
                document.history().undo();
                QVERIFY(document.plan() == plans[step - 1]);
            }
            QVERIFY(document.project() == first);
            QVERIFY(!document.isModified());
            QVERIFY(QTest::qWaitFor([&] { return document.isSettled(); }, 30'000));
            QVERIFY(document.results()->plan == base);

            document.history().setIndex(30);
            QVERIFY(document.plan() == plans.back());
        }
    }

    void undoGoesToTheScenarioThatWasEdited()
    {
        Document document(test::library());
        document.reset(test::twoSites());
        document.applyToProject("New", addScenario(document.project(), "S"), "S");
        Plan named = document.plan();
        named.name = "In S";
        document.apply("Name", named);
        document.showScenario({});
        QVERIFY(document.plan().name.empty());

        document.history().undo();
        QVERIFY(document.scenario() == "S" && document.plan().name.empty());
        document.history().undo();
        QVERIFY(document.scenario().empty() && document.project() == test::twoSites());
        document.history().setIndex(2);
        QVERIFY(document.scenario() == "S" && document.plan().name == "In S");
    }

    void switchingBackShowsTheKnownResultsAtOnceAndIsNoEdit()
    {
        Document document(test::library());
        document.reset(test::twoSites("'scenarios': [{'name': 'Small', 'remove': ['sites/B']}]"));
        QVERIFY(QTest::qWaitFor([&] { return document.isSettled(); }, 30'000));
        const auto base = document.results();
        document.showScenario("Small");
        document.showScenario({});
        QVERIFY(document.isSettled() && document.results() == base);

        // The answer to the first switch comes late, and is not taken for the base's.
        QTest::qWait(100);
        QVERIFY(document.results() == base && !document.isModified());
        document.showScenario("Small");
        QVERIFY(QTest::qWaitFor([&] { return document.isSettled(); }, 30'000));
        QCOMPARE(*document.results()->totals.gpus, 640);
        QVERIFY(document.resultsBefore() == base);
        VERIFY_REFUSED(document.showScenario("Smal"), "Small");
    }
};

RACKATLAS_TEST(UndoTest)
#include "undo_test.moc"
