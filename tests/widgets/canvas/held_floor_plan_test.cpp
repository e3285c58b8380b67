#include "tests/widgets/canvas/floor_plans.h"
#include "tests/widgets/panels/desk.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/tools/drags.h"

#include <QMouseEvent>

using namespace rackatlas;

namespace {

using MapDesk = test::Desk<Canvas>;

void showHall(MapDesk& desk)
{
    desk.panel.jumpTo(framed(desk.document.plan(), desk.hall, desk.panel.size()));
}

Pose poseOfHall(const MapDesk& desk)
{
    return locate(desk.document.plan(), desk.hall).as<Hall>()->pose;
}

/// Drags one side a quarter of the way to the other.
void narrowHall(MapDesk& desk)
{
    showHall(desk);
    desk.workspace.select({desk.hall});
    const std::vector<Handle> handles = handlesOf(desk.document.plan(), desk.hall, desk.panel.view());
    const QPointF from = handles.at(3).pixel;
    const QPointF to = from + (handles.at(7).pixel - from) / 4;
    QTest::mousePress(&desk.panel, Qt::LeftButton, {}, from.toPoint());
    QMouseEvent move(QEvent::MouseMove, to, desk.panel.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(&desk.panel, &move);
    QTest::mouseRelease(&desk.panel, Qt::LeftButton, {}, to.toPoint());
}

} // namespace

class HeldFloorPlanTest : public QObject {
    Q_OBJECT
private slots:
    void itStaysOnTheSiteAsItsHallIsResized()
    {
        MapDesk desk({900, 600});
        Document& document = desk.document;
        const Project before =
            test::withRedFloorPlan(document.project().withScenario("Same", document.plan()), desk.hall);
        document.reset(before);
        const Point middle = poseOfHall(desk).centre;

        narrowHall(desk);
        QVERIFY(poseOfHall(desk).centre != middle);
        const Point onSite = poseOfHall(desk).toParent(document.project().backdrop->floorPlans.at(0)->pose.centre);
        COMPARE_NEAR(onSite.x, middle.x, 1e-6);
        COMPARE_NEAR(onSite.y, middle.y, 1e-6);
        QCOMPARE(document.history().count(), 1);
        document.history().undo();
        QVERIFY(document.project() == before);
    }

    void aScenarioDoesNotMoveItInTheBase()
    {
        MapDesk desk({900, 600});
        Document& document = desk.document;
        const Project before =
            test::withRedFloorPlan(document.project().withScenario("Small", document.plan()), desk.hall);
        document.reset(before, {}, "Small");

        narrowHall(desk);
        QCOMPARE(document.history().count(), 1);
        QVERIFY(document.project().backdrop == before.backdrop);
    }

    void layersAreOfferedOnTheGroundWhereThereIsOne()
    {
        MapDesk desk({900, 600});
        new CanvasControls(desk.panel);
        showHall(desk);
        const QWidget* layers = desk.find("layers")->parentWidget();
        QVERIFY(layers->isHidden());

        desk.document.applyToProject("Place", test::withRedFloorPlan(desk.document.project(), desk.hall));
        QVERIFY(!layers->isHidden());
        QVERIFY(!layers->geometry().intersects(desk.find("map:air")->parentWidget()->geometry()));
    }
};

RACKATLAS_TEST(HeldFloorPlanTest)
#include "held_floor_plan_test.moc"
