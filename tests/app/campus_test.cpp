#include "core/editing/fill.h"
#include "core/editing/parcels.h"
#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/plant_painter.h"
#include "widgets/theme/style.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTimer>
#include <QToolButton>

using namespace rackatlas;
using test::Planner;

class CampusWindowTest : public QObject {
    Q_OBJECT

    static constexpr GeoPoint munich{48.0, 11.0};
    std::unique_ptr<Planner> m_planner;

    const Library& library() { return m_planner->document().library(); }
    const Site& site() { return *m_planner->plan().sites.at(0); }
    QPointF pixel(double x, double y) { return m_planner->canvas().view().siteTransform(munich).map(QPointF(x, y)); }
    QColor colourAt(QPointF pixel) { return m_planner->canvas().grab().toImage().pixelColor(pixel.toPoint()); }

    /// At a metre a pixel.
    Planner& showing(const Plan& plan)
    {
        m_planner->click("newPlan");
        m_planner->document().reset({plan});
        m_planner->canvas().jumpTo(centredOn(munich, 1, m_planner->canvas().size()));
        m_planner->canvas().setFocus();
        m_planner->settle();
        return *m_planner;
    }

    Plan withParcel()
    {
        return addSiteOn({}, munich, {{-200, -150}, {200, -150}, {200, 150}, {-200, 150}}, library()).plan;
    }

    /// One row of ten GB300 racks, 6 m long, in the middle of a hall.
    Planner& inHall(const std::function<void(Hall&)>& change)
    {
        const Edited owner = addSite({}, munich, library());
        const Edited hall = addHall(owner.plan, owner.added[0], {{}, 16, 10});
        const Plan plan = addRow(hall.plan, hall.added[0], {}, {{"gb300-nvl72", 10}}, library()).plan;
        Planner& planner = showing(withChanged<Hall>(plan, hall.added[0], change));
        planner.canvas().jumpTo(framed(plan, hall.added[0], planner.canvas().size()));
        planner.settle();
        return planner;
    }

    static QString textOf(const QDialog& dialog, const char* name) { return dialog.findChild<QLabel*>(name)->text(); }

    static void typeInto(const QDialog& dialog, const char* name, const QString& text)
    {
        auto* edit = dialog.findChild<QLineEdit*>(name);
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

private slots:
    void init() { m_planner = std::make_unique<Planner>(); }

    void cleanup()
    {
        m_planner.reset();
        QSettings().remove("colourBy");
    }

    void aParcelIsClickedOutAroundASite()
    {
        Planner& planner = showing(addSite({}, munich, library()).plan);
        planner.press(Qt::Key_P);
        QVERIFY(planner.status().contains("drag a rectangle"));
        for (const QPointF corner : {pixel(-100, -100), pixel(101, -98), pixel(180, 60), pixel(99, 100)})
            planner.clickAt(corner);
        planner.press(Qt::Key_Backspace);
        planner.clickAt(pixel(-98, 100));
        planner.clickAt(pixel(-100, -100));
        QVERIFY((boundaryOf(site()) == Boundary{{-100, -100}, {100, -100}, {180, 60}, {-100, 100}}));
        QCOMPARE(planner.plan().sites.size(), 1U);
        QCOMPARE(planner.canvas().toolKind(), ToolKind::Select);
        planner.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(site().parcel.empty());
    }

    void aRectangleOnOpenGroundMakesASiteAndEscapeNothing()
    {
        Planner& planner = showing({});
        planner.press(Qt::Key_P);
        planner.clickAt(pixel(0, 0));
        planner.clickAt(pixel(100, 0));
        planner.press(Qt::Key_Return);
        QVERIFY(planner.status().contains("at least three corners"));
        planner.press(Qt::Key_Escape);
        QVERIFY(planner.plan().sites.empty());
        planner.drag(pixel(-150, -100), pixel(150, 100));
        QCOMPARE(areaOf(boundaryOf(site())), 300 * 200);
        QVERIFY(distance(site().position, munich) < 3 * metre);
        QCOMPARE(planner.document().history().count(), 1);
        QVERIFY(colourAt(pixel(100, 50)) != colourAt(pixel(250, 50)));
    }

    void cornersAreMovedAddedAndRemoved()
    {
        Planner& planner = showing(withParcel());
        planner.clickAt(pixel(50, 50));
        planner.drag(pixel(200, 150), pixel(251, 148));
        QVERIFY((site().parcel.at(2).at == Point{250, 150}));
        planner.drag(pixel(0, -150), pixel(20, -200));
        QVERIFY((site().parcel.at(1).at == Point{20, -200}));
        for (const QPointF corner : {pixel(20, -200), pixel(250, 150), pixel(200, -150)})
            planner.doubleClickAt(corner);
        QCOMPARE(site().parcel.size(), 3U);
        QVERIFY(planner.status().contains("at least three corners"));
        planner.action("removeParcel").trigger();
        QVERIFY(site().parcel.empty());
        QCOMPARE(planner.document().history().count(), 5);
    }

    void aCampusIsLaidOutFromTheStartPageInOneStep()
    {
        Planner& planner = *m_planner;
        QString previewed;
        planner.answering([&] { planner.click("newCampus"); }, {[&](QDialog& dialog) {
                              typeInto(dialog, "search", "Phoenix");
                              QTest::keyClick(dialog.findChild<QLineEdit*>("search"), Qt::Key_Return);
                              typeInto(dialog, "campusSize", "20k");
                              QTest::keyClick(&dialog, Qt::Key_Return);
                              previewed = textOf(dialog, "campus:grid");
                          }});
        planner.settle();
        QCOMPARE(site().name, "Phoenix");
        QCOMPARE(planner.document().results()->totals.gpus.si(), 278 * 72);
        QCOMPARE(planner.figure("facility_peak_kw"), previewed);
        QCOMPARE(site().parcel.size(), 4U);
        planner.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(planner.plan().sites.empty());
    }

    void aGridOfferIsPreviewedOnTheParcelAndBadInputKeepsTheDialogOpen()
    {
        Planner& planner = showing(withParcel());
        QStringList notes;
        bool stayed = false;
        const auto answer = [&](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("campusMeasure"), Qt::Key_End);
            typeInto(dialog, "campusSize", "-5");
            QTest::keyClick(&dialog, Qt::Key_Return);
            stayed = dialog.isVisible();
            notes << textOf(dialog, "campusNote");
            typeInto(dialog, "campusSize", "1.5 GW");
            Planner::waitFor([&] { return planner.document().isPreviewing(); }, "the preview");
            notes << textOf(dialog, "campusNote");
            typeInto(dialog, "campusSize", "100");
            QTest::keyClick(&dialog, Qt::Key_Return);
            notes << textOf(dialog, "campusNote");
        };
        planner.answering([&] { planner.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N); }, {answer});
        planner.settle();
        QVERIFY(stayed);
        QCOMPARE(notes.value(0), "Give a number above zero.");
        QVERIFY(notes.value(1).startsWith("The parcel is too small"));
        QVERIFY(notes.value(2).startsWith("The halls fit"));
        QVERIFY(site().gridCapacity == 100 * megawatt);
        COMPARE_NEAR(planner.number("facility_peak_kw"), 99.9e6, 0.2e6);

        const Plan before = planner.plan();
        planner.answering([&] { planner.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N); }, {Planner::clickButton("Cancel")});
        QVERIFY(planner.plan() == before);
        QCOMPARE(planner.document().history().count(), 1);
    }

    void aCampusOverItsGridOfferIsTrimmedToIt()
    {
        Planner& planner = *m_planner;
        const auto answer = [&](QDialog& dialog) {
            const auto awaitNote = [&](const char* words) {
                Planner::waitFor([&] { return textOf(dialog, "campusNote").contains(words); }, words);
            };
            awaitNote("to say where it is");
            typeInto(dialog, "search", "Cheyenne");
            QTest::keyClick(dialog.findChild<QLineEdit*>("search"), Qt::Key_Return);
            typeInto(dialog, "campusParcelSize", "600");
            awaitNote("width and the depth");
            typeInto(dialog, "campusParcelSize", "600 x 400");
            typeInto(dialog, "campusGrid", "50");
            typeInto(dialog, "campusSize", "30k");
            awaitNote("over the grid connection");
            QTest::keyClick(dialog.findChild<QComboBox*>("campusMeasure"), Qt::Key_End);
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        planner.answering([&] { planner.click("newCampus"); }, {answer});
        planner.settle();
        QVERIFY(site().gridCapacity == 50 * megawatt);
        COMPARE_NEAR(planner.number("facility_peak_kw"), 49.85e6, 0.16e6);
        QCOMPARE(planner.document().results()->totals.parcelArea.si(), 600.0 * 400);
    }

    void racksFollowTheColouringWhichIsRemembered()
    {
        Planner& planner = inHall([](Hall&) {});
        const Theme& theme = currentTheme();
        const QPointF rack = planner.pixelInHall({0.3, 0.56}); // clear of its label
        const RackSpec spec = specOf(entry(library().catalog.rackTypes, "gb300-nvl72"), library().catalog);
        QCOMPARE(colourAt(rack), theme.rampAt(spec.design / (150 * kilowatt)));
        QMenu* menu = planner.widget<QToolButton>("colourBy").menu();
        QTimer::singleShot(0, menu, [menu] {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(1)).center());
        });
        planner.click("colourBy");
        QCOMPARE(colourAt(rack), theme.rampAt(spec.airHeat() / (20 * kilowatt)));
        m_planner = std::make_unique<Planner>();
        QCOMPARE(inHall([](Hall&) {}).widget<QToolButton>("colourBy").text(), "Colour by: Air heat");
    }

    void containmentDoorsAndBrokenLimitsShow()
    {
        Planner& planner = inHall([](Hall& hall) {
            hall.containment = Containment::ColdAisle;
            hall.rearDoor = 30 * kilowatt;
            hall.floorRating = 100 * kilogram / squareMetre;
        });
        const Theme& theme = currentTheme();
        QCOMPARE(colourAt(planner.pixelInHall({0.3, -1.1})), coldAisleColour(theme));
        QCOMPARE(colourAt(planner.pixelInHall({0.3, 0.72})), theme.plant);
        QCOMPARE(colourAt(planner.pixelInHall({3, 0}) + QPointF(0.5, 0)), theme.violation);
    }

    void plantIsDrawnAndSaysWhatItIs()
    {
        Planner& planner = inHall([](Hall&) {});
        const Scene scene = planner.canvas().scene();
        const HallView view(scene, site(), SiteView(site(), scene.camera), *site().halls[0]);
        QCOMPARE(static_cast<double>(view.galleries.size()),
                 *view.result->plant.cdus.count + *view.result->plant.airHandlers.count);
        const QPointF unit = planner.pixelInHall(view.galleries.front().box.pose.toParent({1.7, 0}));
        QCOMPARE(colourAt(unit), airHandlerColour(currentTheme()));
        QCOMPARE(notesOnPlantAt(scene, unit).value(0), "AHU 1");
        const QImage before = planner.canvas().grab().toImage();
        planner.moveTo(unit);
        QVERIFY(planner.canvas().grab().toImage() != before);
        QCOMPARE(colourAt(planner.pixelInHall({2.1, 0.9})), currentTheme().hotAisle);
    }
};

RACKATLAS_TEST(CampusWindowTest)
#include "campus_test.moc"
