#include "core/facility/floor.h"
#include "tests/app/planner.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/hall_labels.h"
#include "widgets/canvas/rack_painter.h"
#include "widgets/canvas/tools/drags.h"
#include "widgets/inspector/editors.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/theme/style.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>

#include <map>

using namespace rackatlas;
using test::hallJson;
using test::Planner;

class FacilityWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    Workspace& workspace() { return m_planner->window().workspace(); }
    const Site& site() { return *m_planner->plan().sites.at(0); }
    const Hall& hall() { return *site().halls.at(0); }
    QString card() { return m_planner->widget<ExplanationPanel>("explanation").plainText(); }

    /// With the site's first hall framed and selected.
    Planner& inHall(const std::string& siteMembers)
    {
        m_planner->document().reset({test::planOfSite(siteMembers)});
        workspace().select({hall().uid});
        m_planner->canvas().reveal(hall().uid);
        m_planner->canvas().setFocus();
        m_planner->settle();
        return *m_planner;
    }

    HallView hallView(const Scene& scene) { return {scene, site(), SiteView(site(), scene.camera), hall()}; }

private slots:
    void initTestCase()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->window().resize(1366, 746);
        m_planner->click("newPlan");
    }

    void cleanupTestCase() { m_planner.reset(); }

    void aSmallScreenLeavesTheInspectorItsWidth()
    {
        m_planner->settle();
        QCOMPARE(m_planner->window().width(), 1366);
        const QWidget& inspector = m_planner->widget("inspector");
        QCOMPARE(inspector.width(), inspector.sizeHint().width());
    }

    void anEmptyMapOffersACampusWhoseFiguresExplainThemselves()
    {
        QStringList cards;
        m_planner->answering([&] { m_planner->click("map:newCampus"); }, {[&](QDialog& dialog) {
                                 QTest::keyClicks(dialog.findChild<QLineEdit*>("search"), "Tulsa\r");
                                 auto* halls = dialog.findChild<QLabel*>("campus:halls");
                                 const auto* panel = dialog.findChild<ExplanationPanel*>();
                                 Planner::waitFor([&] { return halls->text() == "5"; }, "the preview");
                                 QTest::mouseClick(halls, Qt::LeftButton);
                                 cards << panel->plainText();
                                 QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
                                 QTest::keyClick(dialog.findChild<QLabel*>("campus:land"), Qt::Key_Return);
                                 cards << panel->plainText();
                                 dialog.accept();
                             }});
        m_planner->settle();
        QCOMPARE(cards.size(), 2);
        QVERIFY2(cards[0].contains("New racks = 1,389"), qPrintable(cards[0])); // 100,000 GPUs in racks of 72
        QVERIFY2(cards[1].contains("Hall with its yard (Hall 5)"), qPrintable(cards[1]));
        QVERIFY(m_planner->window().findChild<QWidget*>("map:newCampus")->isHidden());
    }

    void gripsPassUnderTheLegend()
    {
        Planner& planner = inHall(hallJson("air", 40));
        Canvas& canvas = planner.canvas();
        const QPoint onLegend(17, canvas.height() - 28);
        canvas.jumpTo(
            panned(canvas.view(), onLegend - handlesOf(planner.plan(), hall().uid, canvas.view()).at(0).pixel));
        const QRect around(onLegend - QPoint(3, 5), QSize(10, 10));
        const QImage selected = canvas.grab(around).toImage();
        workspace().select({});
        QCOMPARE(selected, canvas.grab(around).toImage());
    }

    void theZoomButtonsLeaveAFramedHallFree()
    {
        Planner& planner = inHall(hallJson("liquid", 96, "'width_m': 60, 'depth_m': 20"));
        const Scene scene = planner.canvas().scene();
        const HallView view = hallView(scene);
        QVERIFY(!view.galleryRooms.empty());
        QVERIFY(!view.withPlant.intersects(planner.widget("zoomIn").parentWidget()->geometry()));
    }

    void aHallWhoseNameHasNoRoomAboveCarriesIt()
    {
        Planner& planner = inHall(hallJson("air", 40));
        planner.canvas().jumpTo(centredOn(site().position, 0.6, planner.canvas().size()));
        const Scene scene = planner.canvas().scene();
        const std::array halls{hallView(scene)};
        LabelSpace space(scene.camera.viewport());
        space.reserve({{0, 0}, QPointF(scene.camera.size.width(), halls[0].onScreen.top())});
        const std::vector<HallLabel> labels = hallLabelsOf(halls, space);
        QCOMPARE(labels.size(), 1U);
        QCOMPARE(labels[0].name, "H");
        QVERIFY(halls[0].onScreen.contains(labels[0].rect));
    }

    void liquidWorksShowInTheHallsLabel()
    {
        inHall(hallJson("liquid", 4,
                        std::string(test::oldHall) + ", 'works': [{'name': 'W', 'kind': 'liquid', 'kw': 400}]"));
        QCOMPARE(coolingWords(hallView(m_planner->canvas().scene())).mid(0, 2), QStringList({"direct liquid", "air"}));
    }

    void theFiguresFollowASiteChosenInTheOutline()
    {
        Planner& planner = inHall(hallJson("air", 40));
        QCOMPARE(workspace().scope(), hall().uid);
        planner.widget("outline:tree").setFocus();
        planner.press(Qt::Key_Up);
        QCOMPARE(planner.selection().at(0), site().uid);
        QCOMPARE(workspace().scope(), site().uid);
        planner.canvas().reveal(hall().uid);
        planner.settle();
        QCOMPARE(workspace().scope(), hall().uid);
    }

    void spareRacksExplainThemselvesAndAgreeWithTheFillDialog()
    {
        // Two lines of 20 racks, and power for 20.
        Planner& planner =
            inHall(hallJson("liquid", 12, "'existing': true, 'width_m': 16.8, 'depth_m': 7.2, 'it_capacity_kw': 2050") +
                   test::computeAlone);
        QCOMPARE(planner.widget<QLabel>("spare:space").text(), "28 racks spare");
        QCOMPARE(planner.widget<QLabel>("spare:hall_power").text(), "about 8 racks spare");
        QVERIFY(planner.widget<QLabel>("limits:room").text().startsWith("room for about 8 more racks"));
        planner.click("spare:hall_power");
        QVERIFY(card().startsWith("Spare racks\n8\n"));
        planner.widget("limit:space").setFocus();
        planner.press(Qt::Key_Tab);
        planner.press(Qt::Key_Return);
        QVERIFY(card().startsWith("Spare racks\n28\n"));
        planner.click("limits:room");
        QVERIFY(card().startsWith("Room for more racks\n8\n"));
        planner.press(Qt::Key_Escape);

        QString note;
        workspace().setRackType("liquid");
        planner.answering([&] { planner.press(Qt::Key_F); }, {[&](QDialog& dialog) {
                              note = dialog.findChild<QLabel*>("fillNote")->text();
                              dialog.reject();
                          }});
        QVERIFY2(note.startsWith("Before this fill, the floor has room for 28 more. There is power for 8 more. Feeds"),
                 qPrintable(note));
    }

    void aBarSaysThatTheWorksPositionsAreTaken()
    {
        Planner& planner = inHall(hallJson(
            "air", 3, std::string(test::oldHall) + ", 'works': [{'name': 'F', 'kind': 'feed', 'racks': 3, 'kw': 25}]"));
        const QLabel& spare = planner.widget<QLabel>("spare:rack_feed");
        QCOMPARE(spare.text(), "no upgraded position is free");
        QVERIFY(spare.width() >= spare.fontMetrics().horizontalAdvance(spare.text()));
    }

    void theFeedAsksOnlyForWhatIsMissing()
    {
        Planner& planner = inHall(hallJson("air", 3, "'existing': true, 'feed': {'volts': 400}"));
        QCOMPARE(planner.widget("feedInWords").property("text").toString(), "Enter the breaker");
    }

    void onlyTheDoorsThatWorksAddAreDrawn()
    {
        // The doors carry the 15 kW that "liquid" leaves to the air, and not the 20 kW of "air".
        inHall("'halls': [{'name': 'H', " + std::string(test::oldHall) +
               ", 'fill': [{'rack_type': 'air', 'count': 4}, {'rack_type': 'liquid', 'count': 5}], "
               "'works': [{'name': 'D', 'kind': 'rear_doors', 'racks': 3, 'kw': 10}]}]");
        const Scene scene = m_planner->canvas().scene();
        const HallView view = hallView(scene);
        std::map<std::string, int> doors;
        for (const Shared<Row>& row : hall().rows)
            for (const Run& run : row->runs)
                doors[run.rackType] += view.rearDoorsIn(*row, run);
        QCOMPARE(doors["liquid"], 3);
        QCOMPARE(doors["air"], 0);
    }

    void aRowsLetterKeepsOffTheRowThatItJoins()
    {
        Planner& planner = inHall("'halls': [{'name': 'H', 'existing': true, 'width_m': 16, 'depth_m': 8, "
                                  "'fill': [{'rack_type': 'liquid', 'count': 4}, {'rack_type': 'air', 'count': 4}]}]");
        const Scene scene = planner.canvas().scene();
        const HallView view = hallView(scene);
        QImage image(planner.canvas().size(), QImage::Format_RGB32);
        QPainter painter(&image);
        LabelSpace space(scene.camera.viewport());
        paintRows(painter, scene, view, space);
        QCOMPARE(hall().rows.size(), 2U);
        for (const Shared<Row>& row : hall().rows)
            QVERIFY(space.claim(outlineOf(boxOf(*row, planner.plan().catalog), view.toScreen).boundingRect() -
                                QMarginsF(1, 1, 1, 1)));
    }

    void aCampusGoesToABuiltUpSiteOnlyWhenThatIsChosen()
    {
        QStringList offered;
        for (const bool away : {false, true}) {
            Planner& planner = inHall(hallJson("air", 4));
            if (away)
                planner.canvas().jumpTo(centredOn({32.45, -99.73}, 100, planner.canvas().size()));
            planner.settle();
            planner.answering([&] { planner.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N); }, {[&](QDialog& dialog) {
                                  auto* sites = dialog.findChild<QComboBox*>("siteChoice");
                                  offered << sites->currentText();
                                  if (!away)
                                      QTest::keyClick(sites, Qt::Key_Down);
                                  Planner::waitFor([&] { return planner.document().isPreviewing(); }, "the preview");
                                  dialog.accept();
                              }});
            planner.settle();
            QCOMPARE(planner.plan().sites.size(), away ? 2U : 1U);
            QCOMPARE(site().halls.size() == 1, away);
        }
        QCOMPARE(offered, QStringList({"New site", "New site: Abilene"}));
    }

    void aLongChoiceTakesTwoLines()
    {
        Planner& planner = inHall(hallJson("air", 4) + ", 'heat_rejection': 'adiabatic'");
        emit workspace().fieldRequested(site().uid, Site::schema().field("heat_rejection"));
        planner.settle();
        const auto& box = dynamic_cast<ChoiceBox&>(planner.widget("field:heat_rejection"));
        QCOMPARE(box.lines().join(' '), "Adiabatic coolers");
        QTRY_VERIFY(box.height() > box.lines().size() * box.fontMetrics().height());
    }

    void aRacksTotalsExplainThemselvesAndItsSourceShowsWhole()
    {
        Planner& planner = inHall(hallJson("gb300-nvl72", 4));
        workspace().chooseEntry({catalog_key::rackTypes, "gb300-nvl72"});
        planner.click("page:hardware");
        const RackType& type = entry(planner.plan().catalog.rackTypes, "gb300-nvl72");
        emit workspace().fieldRequested(type.uid, RackType::schema().field("source"));
        planner.settle();
        QCOMPARE(planner.widget<QLabel>("whole:source").text().toStdString(), type.listing.source);
        planner.click("total:design");
        QVERIFY(card().startsWith("Design load\n142 kW\n"));
        planner.press(Qt::Key_Escape);
        planner.widget("total:design").setFocus();
        planner.press(Qt::Key_Tab);
        planner.press(Qt::Key_Return);
        QVERIFY(card().startsWith("Heat to air\n"));
        QVERIFY(card().contains("= Design load × (1 − "));
    }
};

RACKATLAS_TEST(FacilityWindowTest)
#include "facility_window_test.moc"
