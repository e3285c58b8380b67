#include "core/facility/floor.h"
#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/routes.h"
#include "widgets/canvas/tools/drags.h"
#include "widgets/panels/catalog_panel.h"
#include "widgets/theme/style.h"

#include <QAction>
#include <QApplication>
#include <QMimeData>
#include <QWheelEvent>

using namespace rackatlas;
using test::Planner;

class CanvasTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    /// A hall of 40 × 24 m with rows A and B of ten bare racks, 6 m long, at y = 6 and y = −6.
    Planner& inHall(double rotationDeg = 0)
    {
        const Library& library = m_planner->document().library();
        const Edited site = addSite({}, {48.0, 11.0}, library);
        Edited edited = addHall(site.plan, site.added[0], {{{}, rotationDeg}, 40, 24});
        const ObjectId hall = edited.added[0];
        for (const double y : {6.0, -6.0})
            edited = addRow(edited.plan, hall, {{-5, y}}, {{"gb300-nvl72", 10}}, library);
        return showing(edited.plan, hall);
    }

    Planner& onMap()
    {
        const Library& library = m_planner->document().library();
        return showing(addSite(addSite({}, {48.86, 2.35}, library).plan, {52.52, 13.4}, library).plan, planId);
    }

    Planner& showing(const Plan& plan, ObjectId subject)
    {
        m_planner->document().reset({plan});
        m_planner->canvas().jumpTo(framed(plan, subject, m_planner->canvas().size()));
        m_planner->window().workspace().setRackType("gb300-nvl72");
        m_planner->canvas().setFocus();
        m_planner->settle();
        return *m_planner;
    }

    const Hall& hall() { return *m_planner->plan().sites.at(0)->halls.at(0); }
    const Row& row(std::size_t index) { return *hall().rows.at(index); }
    QPointF handle(std::size_t index)
    {
        return handlesOf(m_planner->plan(), m_planner->selection().at(0), m_planner->canvas().view()).at(index).pixel;
    }

private slots:
    void initTestCase()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->click("newPlan");
    }

    void cleanupTestCase() { m_planner.reset(); }

    void aDraggedRowSnapsToAnAisleUnlessCtrlIsHeld()
    {
        Planner& planner = inHall();
        planner.drag(planner.pixelInHall({-5, -6}), planner.pixelInHall({-4.9, 3.5}));
        QCOMPARE(row(1).pose.centre.x, -5);
        QCOMPARE(row(1).pose.centre.y, 3.6); // a hot aisle of 1.2 m from row A
        planner.drag(planner.pixelInHall({-5, 3.6}), planner.pixelInHall({-4.87, 2.13}), Qt::ControlModifier);
        COMPARE_NEAR(row(1).pose.centre.x, -4.87, 0.06);
        COMPARE_NEAR(row(1).pose.centre.y, 2.13, 0.06);
        QCOMPARE(planner.document().history().count(), 2);
    }

    void escapeCancelsADragAndItsFigures()
    {
        Planner& planner = inHall();
        planner.press(Qt::Key_R);
        planner.hold(planner.pixelInHall({-8, 0}), planner.pixelInHall({4, 0}));
        QVERIFY(planner.number("gpus") > 1440);
        planner.press(Qt::Key_Escape);
        planner.letGo();
        QCOMPARE(planner.figure("gpus"), "1,440");
        QVERIFY(!planner.document().isModified());
    }

    void aNewRowStandsBackToBackWithItsNeighbourUntilItIsTurned()
    {
        Planner& planner = inHall();
        planner.press(Qt::Key_R);
        planner.hold(planner.pixelInHall({-8, 8.4}), planner.pixelInHall({-2, 8.4}));
        QCOMPARE(row(2).pose.rotationDeg, 180);
        planner.press(Qt::Key_R);
        planner.letGo();
        QCOMPARE(row(2).pose.rotationDeg, 0);
        planner.drag(planner.pixelInHall({10, -6}), planner.pixelInHall({10.2, 6}));
        QCOMPARE(std::abs(row(3).pose.rotationDeg), 90);
    }

    void aTurnedHallIsSquaredToTheViewAndTakesRowsAlongItsWalls()
    {
        Planner& planner = inHall(30);
        QCOMPARE(planner.canvas().view().rotationDeg, 30);
        COMPARE_NEAR(planner.pixelInHall({-10, 0}).y(), planner.pixelInHall({10, 0}).y(), 1e-3);
        planner.press(Qt::Key_R);
        planner.drag(planner.pixelInHall({-8, 0}), planner.pixelInHall({-2, 0}));
        QCOMPARE(row(2).pose.centre.x, -5);
        planner.press(Qt::Key_0);
        QCOMPARE(planner.canvas().view().rotationDeg, 0);
    }

    void theBandSelectsRowsAndShiftAdds()
    {
        Planner& planner = inHall();
        planner.drag(planner.pixelInHall({-12, 9}), planner.pixelInHall({-6, 3}));
        QCOMPARE(planner.selection(), std::vector{row(0).uid});
        planner.clickAt(planner.pixelInHall({-5, -6}), Qt::ShiftModifier);
        QCOMPARE(planner.selection(), (std::vector{row(0).uid, row(1).uid}));
        planner.press(Qt::Key_Right);
        QCOMPARE(row(0).pose.centre.x, -4.4);
        QCOMPARE(row(1).pose.centre.x, -4.4);
        planner.press(Qt::Key_Delete);
        QCOMPARE(planner.figure("gpus"), "0");
        planner.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(planner.figure("gpus"), "1,440");
    }

    void copiesLandAtThePointerAndDuplicatesOnFreeFloor()
    {
        Planner& planner = inHall();
        planner.clickAt(planner.pixelInHall({-5, 6}));
        planner.press(Qt::CTRL | Qt::Key_C);
        planner.moveTo(planner.pixelInHall({9, 3}));
        planner.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(row(2).pose.centre.x, 9);
        QCOMPARE(row(2).pose.centre.y, 3);
        planner.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(planner.figure("gpus"), "2,880");
        QVERIFY(planner.document().results()->findings.empty());
    }

    void gripsResizeAHallAroundItsRowsAndStretchAndTurnARow()
    {
        Planner& planner = inHall();
        planner.clickAt(planner.pixelInHall({10, 0}));
        planner.drag(planner.pixelInHall({20, 0}), planner.pixelInHall({10, 0}));
        QCOMPARE(hall().width.si, 30);
        QCOMPARE(hall().pose.toParent(row(0).pose.centre).x, -5);

        planner.clickAt(planner.pixelInHall(row(0).pose.centre));
        planner.drag(handle(0), planner.pixelInHall(row(0).pose.centre + Point{6, 0}));
        QCOMPARE(row(0).runs.at(0).count, 15);
        planner.drag(handle(1), planner.pixelInHall(row(0).pose.centre + Point{0.1, 4}));
        QCOMPARE(row(0).pose.rotationDeg, 90);
    }

    void aRowDraggedOutOfItsHallIsAFindingAndNoObstacle()
    {
        Planner& planner = inHall();
        planner.drag(planner.pixelInHall({-5, 6}), planner.pixelInHall({19, 6}));
        QCOMPARE(planner.document().results()->findings.at(0).code, "outside-hall");
        QVERIFY(planner.document().isModified());
    }

    void measureSnapsToCorners()
    {
        Planner& planner = inHall();
        planner.press(Qt::Key_M);
        planner.drag(planner.pixelInHall({-19.9, 11.9}), planner.pixelInHall({19.9, 11.9}));
        QVERIFY2(planner.status().startsWith("40 m"), qPrintable(planner.status()));
    }

    void aToolThatCannotWorkSaysWhy()
    {
        Planner& planner = onMap();
        planner.press(Qt::Key_R);
        planner.clickAt(planner.middle());
        QVERIFY2(planner.status().startsWith("Rows stand in halls"), qPrintable(planner.status()));
        QVERIFY(!planner.document().isModified());
    }

    void clicksBetweenItsEndsBendALink()
    {
        Planner& planner = onMap();
        planner.press(Qt::Key_L);
        planner.clickAt(planner.pixelOf({48.86, 2.35}));
        planner.clickAt(planner.pixelOf({49.5, 6}));
        planner.press(Qt::Key_Backspace);
        planner.clickAt(planner.pixelOf({49.5, 10}));
        planner.clickAt(planner.pixelOf({52.52, 13.4}));
        QCOMPARE(planner.plan().links.at(0)->via.size(), 1U);
        COMPARE_NEAR(planner.plan().links[0]->via[0].position.lon, 10, 0.2);
        planner.drag(planner.pixelOf(planner.plan().links[0]->via[0].position), planner.pixelOf({52, 6}));
        COMPARE_NEAR(planner.plan().links[0]->via[0].position.lat, 52, 0.2);

        planner.clickAt(planner.pixelOf({48.86, 2.35}));
        planner.press(Qt::Key_Delete);
        QVERIFY(planner.plan().links.empty());
    }

    void theWheelZoomsIntoASiteNearThePointerAndSpacePans()
    {
        Planner& planner = onMap();
        const QPointF paris = planner.pixelOf({48.86, 2.35});
        for (int turn = 0; turn < 18; ++turn) {
            QWheelEvent wheel(paris + QPointF(4, 3), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&planner.canvas(), &wheel);
        }
        QVERIFY(planner.canvas().view().metresPerPixel() < 1);
        QVERIFY(QLineF(planner.pixelOf({48.86, 2.35}), paris).length() < 10);

        const QPointF before = planner.pixelOf({48.86, 2.35});
        QTest::keyPress(planner.window().windowHandle(), Qt::Key_Space);
        planner.drag(planner.middle(), planner.middle() + QPointF(100, -40));
        QTest::keyRelease(planner.window().windowHandle(), Qt::Key_Space);
        QVERIFY(QLineF(planner.pixelOf({48.86, 2.35}), before + QPointF(100, -40)).length() < 1);
    }

    void aRackTypeDroppedOnAHallFillsIt()
    {
        Planner& planner = inHall();
        QMimeData data;
        data.setData(CatalogPanel::mimeType, "dgx-h100-x4");
        const QPoint at = planner.pixelInHall({10, 0}).toPoint();
        planner.answering(
            [&] {
                QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
                QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
                QApplication::sendEvent(&planner.canvas(), &enter);
                QApplication::sendEvent(&planner.canvas(), &drop);
                planner.settle();
            },
            {Planner::clickButton("Fill")});
        planner.settle();
        QCOMPARE(contentOf(hall().rows.back()->runs, planner.plan().catalog).mainType->listing.id, "dgx-h100-x4");
        QVERIFY(planner.document().results()->findings.empty());
    }

    void fillProposesNoMoreThanThereIsPowerFor()
    {
        Planner& planner = inHall();
        planner.clickAt(planner.pixelInHall({10, 0}));
        planner.click("field:it_capacity_kw");
        planner.type("5 MW");
        planner.press(Qt::Key_Return);
        planner.clickAt(planner.pixelInHall({10, 0}));
        planner.answering([&] { planner.press(Qt::Key_F); }, {Planner::clickButton("Fill")});
        // A rack takes 142 kW, and about 10 kW more in the fabric and storage.
        QVERIFY(planner.number("it_design_kw") > 5e6 - 160e3);
        QVERIFY(planner.document().results()->findings.empty());
    }

    void closingACardOrTurningAPageLeavesTheKeysToTheTools()
    {
        Planner& planner = onMap();
        planner.clickAt(planner.pixelOf({48.86, 2.35}));
        planner.click("figure:capex");
        planner.press(Qt::Key_Escape);
        QVERIFY(planner.canvas().hasFocus());
        planner.click("page:energy");
        planner.press(Qt::Key_M);
        QCOMPARE(planner.canvas().toolKind(), ToolKind::Measure);
        QVERIFY(planner.canvas().hasFocus());
    }

    void theWholeFleetShowsALinkThatBowsNorth()
    {
        const Library& library = m_planner->document().library();
        const Plan sites = addSite(addSite({}, {65.58, 22.15}, library).plan, {33.45, -112.07}, library).plan;
        const Plan plan = addLink(sites, sites.sites[0]->uid, sites.sites[1]->uid, {}).plan;
        const Camera camera = framed(plan, planId, {830, 480});
        QVERIFY(camera.viewport()
                    .adjusted(0, 56, 0, 0)
                    .contains(routeOnScreen(pointsOf(*plan.links[0], plan), camera).boundingRect()));
    }

    void aLinkAcrossTheAntimeridianTakesTheShortWay()
    {
        const std::vector<GeoPoint> ends{{35.7, 139.7}, {37.8, -122.4}};
        const Camera camera = centredOn({40, 180}, 12'000, {1000, 600});
        const QPolygonF line = routeOnScreen(ends, camera);
        QVERIFY(camera.viewport().contains(line.boundingRect()));
        QVERIFY(QLineF(line.last(), camera.toScreen(ends[1])).length() < 1e-6);
    }

    void theDarkThemeReachesTheCanvas()
    {
        Planner& planner = inHall();
        const QPoint rack = planner.pixelInHall({-4.7, 6.45}).toPoint();
        const QRgb light = planner.canvas().grab().toImage().pixel(rack);
        planner.action("theme:dark").trigger();
        const QRgb dark = planner.canvas().grab().toImage().pixel(rack);
        planner.action("theme:light").trigger();
        QCOMPARE(light, lightTheme().rampAt(142.0 / 150).rgb());
        QCOMPARE(dark, darkTheme().rampAt(142.0 / 150).rgb());
    }
};

RACKATLAS_TEST(CanvasTest)
#include "canvas_test.moc"
