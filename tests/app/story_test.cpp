#include "tests/app/planner.h"
#include "tests/support/pdf_reader.h"
#include "tests/support/suite.h"
#include "widgets/panels/explanation_panel.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace rackatlas;
using test::Planner;

/// The main job, from the start page to a PDF. Each step goes on from the last.
class StoryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;
    QTemporaryDir m_folder;

    QStringList strip()
    {
        QStringList figures;
        for (const char* key : {"gpus", "it_design_kw", "facility_peak_kw", "max_rack_kw", "kw_per_m2", "pue",
                                "wue_l_per_kwh", "capex", "tco", "cost_per_gpu_hour", "fabric/bisection_tbps"})
            figures << m_planner->figure(key);
        return figures;
    }

private slots:
    void initTestCase() { m_planner = std::make_unique<Planner>(); }
    void cleanupTestCase() { m_planner.reset(); }

    void theStartPageOpensTheCampusExample()
    {
        Planner& planner = *m_planner;
        planner.click("example:campus-100k");
        QCOMPARE(planner.figure("gpus"), "104k"); // 6 halls × 240 racks × 72
        QCOMPARE(planner.figure("max_rack_kw"), "142 kW");
        QCOMPARE(planner.figure("fabric/bisection_tbps"), "41.5 Pb/s"); // 103,680 × 800 Gb/s ÷ 2
    }

    void aSearchAndAClickPlaceASiteInLulea()
    {
        Planner& planner = *m_planner;
        planner.press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(planner.figure("gpus"), "0");
        planner.goTo("Luleå");
        planner.press(Qt::Key_S);
        planner.clickAt(planner.middle());
        const Site& site = *planner.plan().sites.at(0);
        QCOMPARE(site.name, "Luleå");
        QCOMPARE(site.place.territory.country, "SE");
        COMPARE_NEAR(site.position.lat, 65.58, 0.02);
        QCOMPARE(planner.figure("pue"), "None");
    }

    void theSameCanvasZoomsInToDrawAHall()
    {
        Planner& planner = *m_planner;
        planner.doubleClickAt(planner.middle());
        planner.click("tool:hall");
        const QTransform metres = planner.canvas().view().siteTransform(planner.plan().sites[0]->position);
        planner.drag(metres.map(QPointF(-20, 12)), metres.map(QPointF(20, -13)));
        const Hall& hall = *planner.plan().sites[0]->halls.at(0);
        QCOMPARE(hall.width.si, 40);
        QCOMPARE(hall.depth.si, 25);
        planner.press(Qt::Key_V);
        planner.doubleClickAt(planner.pixelInHall({}));
        QCOMPARE(planner.window().workspace().scope(), planner.plan().sites[0]->halls[0]->uid);
    }

    void theStripFollowsARowAsItIsDragged()
    {
        Planner& planner = *m_planner;
        planner.press(Qt::Key_R);
        // A pod is a network position, eight racks and a CDU: ten positions of 0.6 m.
        planner.hold(planner.pixelInHall({-14, 6}), planner.pixelInHall({-8, 6}));
        QCOMPARE(planner.figure("gpus"), "576");
        QCOMPARE(planner.figure("max_rack_kw"), "142 kW");
        QCOMPARE(planner.figure("kw_per_m2"), "1.14 kW/m²"); // 8 × 142 kW on 1,000 m²
        QCOMPARE(planner.figure("fabric/bisection_tbps"), "230 Tb/s");
        QVERIFY(!strip().contains("None"));
        const double capex = planner.number("capex");
        QVERIFY(capex > 8 * 3.9e6);

        planner.moveTo(planner.pixelInHall({4.6, 6}));
        QCOMPARE(planner.figure("gpus"), "1,728");
        QVERIFY(planner.number("capex") > 2.5 * capex);
        QVERIFY(planner.number("it_design_kw") > 24 * 142e3);
        QVERIFY(planner.number("facility_peak_kw") > planner.number("it_design_kw"));
        QVERIFY(planner.document().committed().sites[0]->halls[0]->rows.empty());
        planner.letGo();

        planner.drag(planner.pixelInHall({-14, 3.6}), planner.pixelInHall({4.6, 3.6}));
        QCOMPARE(planner.figure("gpus"), "3,456");
        QVERIFY(planner.document().results()->findings.empty());
    }

    void aSecondSiteInPhoenixIsFilled()
    {
        Planner& planner = *m_planner;
        planner.goTo("Phoenix, AZ");
        planner.press(Qt::Key_S);
        planner.clickAt(planner.middle());
        planner.answering([&] { planner.press(Qt::Key_F); }, {[](QDialog& dialog) {
                              auto* racks = dialog.findChild<QSpinBox*>("racks");
                              racks->selectAll();
                              QTest::keyClicks(racks, "64");
                              QTest::keyClick(racks, Qt::Key_Return);
                          }});
        QCOMPARE(planner.plan().sites.at(1)->name, "Phoenix");
        QCOMPARE(planner.figure("gpus"), "8,064");                      // (48 + 64) × 72
        QCOMPARE(planner.figure("fabric/bisection_tbps"), "1.84 Pb/s"); // the larger fabric: 4,608 × 800 Gb/s ÷ 2
    }

    void twoClicksDrawALink()
    {
        Planner& planner = *m_planner;
        planner.press(Qt::Key_0);
        const MoneyRate before = *planner.document().results()->totals.costPerGpuHour;
        planner.press(Qt::Key_L);
        planner.clickAt(planner.pixelOf(planner.plan().sites[0]->position));
        planner.clickAt(planner.pixelOf(planner.plan().sites[1]->position));
        QCOMPARE(planner.plan().links.at(0)->name, "Luleå – Phoenix");
        // By the spherical law of cosines, 65.58° N 22.15° E and 33.45° N 112.07° W are 8,320 km apart.
        COMPARE_NEAR(*planner.document().results()->links[0]->figures.distance / kilometre, 8320, 40);
        QVERIFY(*planner.document().results()->totals.costPerGpuHour > before);
    }

    void aSiteDraggedToAnotherClimateMovesPueAndCost()
    {
        Planner& planner = *m_planner;
        const QStringList before = strip();
        const double pue = planner.number("pue");
        const double peak = planner.number("facility_peak_kw");
        planner.hold(planner.pixelOf(planner.plan().sites[1]->position), planner.pixelOf({53.55, -113.49}));
        QVERIFY(planner.number("pue") <= pue - 0.02);
        QVERIFY(planner.number("facility_peak_kw") < peak);
        QVERIFY(planner.figure("tco") != before[8]);
        QCOMPARE(planner.figure("gpus"), before[0]);
        planner.letGo();
        QCOMPARE(planner.plan().sites[1]->place.territory.country, "CA");

        const QStringList after = strip();
        planner.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(strip(), before);
        planner.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(strip(), after);
        planner.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(planner.plan().sites[1]->name, "Phoenix");
    }

    void aFigureExplainsItself()
    {
        Planner& planner = *m_planner;
        planner.click("figure:pue");
        const auto* card = planner.window().findChild<ExplanationPanel*>();
        QVERIFY(card->isVisible());
        QVERIFY2(card->plainText().contains("Facility energy a year ÷ IT energy a year"),
                 qPrintable(card->plainText()));
        planner.press(Qt::Key_Escape);
        QVERIFY(!card->isVisible());
    }

    void thePlanIsSavedAndReopened()
    {
        Planner& planner = *m_planner;
        const QStringList before = strip();
        const Plan plan = planner.plan();
        QCOMPARE(planner.widget<QLabel>("fileState").text(), "Unsaved changes");
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_S); },
                          {Planner::typePath(m_folder.filePath("two sites"))});
        QCOMPARE(planner.widget<QLabel>("fileState").text(), "Saved");

        m_planner = std::make_unique<Planner>();
        m_planner->click("recent:two sites.rackatlas");
        QVERIFY(m_planner->plan() == plan);
        QCOMPARE(strip(), before);
    }

    void thePdfSaysWhatTheStripSays()
    {
        Planner& planner = *m_planner;
        const QString path = m_folder.filePath("summary.pdf");
        planner.press(Qt::CTRL | Qt::Key_E);
        auto& button = planner.widget<QAbstractButton>("report:export");
        QTRY_VERIFY_WITH_TIMEOUT(button.isEnabled(), 60'000);
        planner.answering([&] { button.click(); }, {Planner::typePath(path)});
        const QString words = test::wordsOfPdf(path, "-layout");
        for (const QString& expected : QStringList{"Luleå", "Phoenix"} + strip())
            QVERIFY2(words.contains(expected), qPrintable(expected));
    }
};

RACKATLAS_TEST(StoryTest)
#include "story_test.moc"
