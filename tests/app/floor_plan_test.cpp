#include "app/backdrop_actions.h"
#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "widgets/dialogs/point_picker.h"

#include <QAction>
#include <QPushButton>
#include <QTemporaryDir>

using namespace rackatlas;
using namespace rackatlas::test;

class FloorPlanTest : public QObject {
    Q_OBJECT
private slots:
    void twoClicksPutAPictureUnderTheHall()
    {
        const QTemporaryDir folder;
        QImage picture(800, 600, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        picture.save(folder.filePath("plan.png"));
        Planner planner;
        planner.window().open("example:retrofit");
        const Hall hall = *planner.plan().sites.at(0)->halls.at(0);
        planner.window().workspace().select({hall.uid});
        const auto colourInCorner = [&] {
            planner.settle();
            const QPointF pixel = planner.pixelInHall({0.5 - hall.width.si / 2, 0.5 - hall.depth.si / 2});
            return planner.canvas().grab().toImage().pixelColor(pixel.toPoint());
        };

        planner.window().findChild<BackdropActions*>()->placeFile(folder.filePath("plan.png"));
        auto& picker = planner.widget<PointPicker>({});
        auto& place = planner.widget<QPushButton>("floorPlan:accept");
        QVERIFY(QTest::qWaitForWindowExposed(picker.window()));
        for (const QPointF pixel : {QPointF(200, 500), QPointF(600, 500)}) {
            QVERIFY(!place.isEnabled());
            QTest::mouseClick(picker.viewport(), Qt::LeftButton, {}, picker.mapFromScene(pixel));
        }
        place.click();
        COMPARE_NEAR(planner.document().project().backdrop->floorPlans.at(0)->width / hall.width, 2, 0.02);
        QVERIFY(colourInCorner().green() < 150);

        planner.document().history().undo();
        QVERIFY(colourInCorner().green() > 200);
    }
};

RACKATLAS_TEST(FloorPlanTest)
#include "floor_plan_test.moc"
