#include "core/database/project_file.h"
#include "core/editing/backdrop_edits.h"
#include "core/editing/edits.h"
#include "core/exchange/plan_json.h"
#include "core/exchange/projects.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

class BackdropEditsTest : public QObject {
    Q_OBJECT

    const Hall m_hall{.width = 40 * metre, .depth = 20 * metre};

private slots:
    /// The wall is 400 of 1,000 pixels, and the hall's middle is at (300, 400) of a picture whose middle is (500, 300).
    void twoMarksGiveScaleAndPlace()
    {
        const FloorPlan drawing = floorPlanFor(m_hall, {}, {1000, 600}, {{100, 500}, {500, 500}, 40 * metre});
        COMPARE_NEAR(drawing.width.si, 100, 1e-9);
        COMPARE_NEAR(drawing.pose.centre.x, 20, 1e-9);
        COMPARE_NEAR(drawing.pose.centre.y, 10, 1e-9);
        COMPARE_NEAR(drawing.pose.rotationDeg, 0, 1e-9);
        VERIFY_REFUSED(floorPlanFor(m_hall, {}, {1000, 600}, {{100, 500}, {101, 500}, 40 * metre}), "too close");
    }

    void aWallThatRunsUpThePictureTurnsIt()
    {
        const FloorPlan drawing = floorPlanFor(m_hall, {}, {1000, 600}, {{700, 500}, {700, 400}, 10 * metre});
        COMPARE_NEAR(drawing.pose.rotationDeg, -90, 1e-9);
        const WallMarks marks = marksOf(drawing, m_hall, {1000, 600});
        COMPARE_NEAR(marks.corner.x, 700, 1e-9);
        COMPARE_NEAR(marks.corner.y, 500, 1e-9);
        COMPARE_NEAR(marks.along.y, 100, 1e-9);
    }

    void aFloorPlanIsNotSavedWithoutItsHall()
    {
        Project project = openProject((sourceFolder() / "tests/fixtures/format-7.json").string(), library());
        QVERIFY(fromJson(toJson(project), library()) == project);
        project.scenarios.clear(); // a frozen one would keep the hall
        project.views.clear();
        project = project.with(removeObjects(project.base, std::array{project.backdrop->floorPlans.at(0)->hall}));
        QVERIFY(fromDatabase(toDatabase(project)).backdrop->floorPlans.empty());
        QVERIFY(fromJson(toJson(project), library()).backdrop->floorPlans.empty());
    }

    void aListOfReferencePointsReplacesItself()
    {
        const Project both = withLandmarks(withLandmarks({}, "a.csv", {{"A1"}, {"A2"}}), "b.csv", {{"B"}});
        QVERIFY(withLandmarks(both, "a.csv", {{"A1"}, {"A2"}}) == both);
        QCOMPARE(withLandmarks(both, "a.csv", {}).backdrop->landmarks.size(), 1U);
    }
};

RACKATLAS_TEST(BackdropEditsTest)
#include "backdrop_edits_test.moc"
