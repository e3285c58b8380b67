#include "core/facility/plant_layout.h"
#include "tests/app/planner.h"
#include "tests/support/air.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/air/air_watch.h"
#include "widgets/canvas/picking.h"
#include "widgets/document/shown_month.h"
#include "widgets/present/deck_pdf.h"
#include "widgets/present/window_view.h"
#include "widgets/report/html.h"
#include "widgets/scene3d/space_view.h"
#include "widgets/theme/style.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QScopeGuard>
#include <QSlider>

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

bool isNear(const QColor& one, const QColor& other, int within = 12)
{
    return std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                     std::abs(one.blue() - other.blue())}) <= within;
}

int pixelsThatDiffer(const QImage& one, const QImage& other)
{
    int count = 0;
    for (int y = 0; y < one.height(); y += 2)
        for (int x = 0; x < one.width(); x += 2)
            count += isNear(one.pixelColor(x, y), other.pixelColor(x, y)) ? 0 : 4;
    return count;
}

} // namespace

class SpacePageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    SpaceView& view() { return *m_planner->window().findChild<SpaceView*>(); }
    Workspace& workspace() { return m_planner->window().workspace(); }
    AirWatch& air() { return AirWatch::of(workspace()); }
    ObjectId id(const char* path) { return idAt(m_planner->plan(), std::string("sites/A/halls/H") + path); }
    const HallAir& solved() { return *air().layer()->halls.at(0).air; }

    void settle()
    {
        m_planner->settleUntil([this] { return !view().isFlying() && !air().progress(); });
    }

    void click(const char* name)
    {
        m_planner->click(name);
        settle();
    }

    /// Of a point of the hall, which stands at the site's origin.
    QPoint pixelOf(Point point, double height)
    {
        return view().orbit().toScreen(above(point, height), view().size())->toPoint();
    }
    QImage picture() { return view().grab().toImage(); }
    QColor colourAt(Point point, double height) { return picture().pixelColor(pixelOf(point, height)); }

    void clickInSpace(QPoint pixel, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(&view(), button, {}, pixel);
        settle();
    }

    void open(const std::string& hallMembers, const std::string& planMembers = {})
    {
        m_planner->document().reset({planOfSite(twoRows(hallMembers), planMembers)});
        settle();
        emit workspace().revealRequested(id(""));
        settle();
    }

    /// Gives whether there is OpenGL, as there is under Xvfb.
    bool openInSpace(const std::string& hallMembers, const std::string& planMembers = {})
    {
        open(hallMembers, planMembers);
        click("page:3d");
        click("space:top");
        return view().showsSomething();
    }

    QColor rackColour(ColourBy by = ColourBy::Power)
    {
        return RackColours(m_planner->plan().catalog, *m_planner->document().results(), by, currentTheme())
            .of("air")
            ->colour;
    }

    /// Behind the cable tray, on top of a rack of row A.
    static constexpr Point onRack{0.3, -1.0};
    static constexpr double rackTop = 2.25;

private slots:
    void init()
    {
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("OpenGL needs a display; ./dev test makes one.");
        m_planner = std::make_unique<Planner>();
        m_planner->press(Qt::CTRL | Qt::Key_N);
    }

    void cleanup()
    {
        if (m_planner)
            m_planner->action("colour:power").trigger();
        m_planner.reset();
        applyTheme(lightTheme());
    }

    void racksRenderInTheMapsColoursInBothThemes()
    {
        // A second hall, with denser racks, sets the top of the scale.
        QVERIFY(openInSpace("'containment': 'none', 'x_m': 0, 'y_m': 0}, "
                            "{'name': 'G', 'x_m': 60, 'y_m': 0, 'fill': [{'rack_type': 'liquid', 'count': 2}]"));
        QVERIFY(isNear(colourAt(onRack, rackTop), rackColour()));
        QVERIFY(!isNear(colourAt({4.5, -3.3}, 0), rackColour(), 40));
        m_planner->action("colour:type").trigger();
        QVERIFY(!isNear(rackColour(ColourBy::Type), rackColour()));
        QVERIFY(isNear(colourAt(onRack, rackTop), rackColour(ColourBy::Type)));
        applyTheme(darkTheme());
        QCoreApplication::processEvents();
        QVERIFY(isNear(colourAt(onRack, rackTop), rackColour(ColourBy::Type)));
        QVERIFY(qGray(colourAt({4.5, -3.3}, 0).rgb()) < 80);
    }

    void aClickPicksWhatTheCanvasPicksAndLightsItUp()
    {
        open("'air_units': [{'name': 'W', 'x_m': -4.6, 'rotation_deg': -90}]");
        const std::vector<std::pair<Point, double>> places{{onRack, rackTop}, {{-4.6, 0}, 2.4}, {{3.5, -4}, 0}};
        for (const auto& [point, height] : places) {
            click("page:map");
            const ObjectId onCanvas = pick(m_planner->canvas().scene(), m_planner->pixelInHall(point)).id;
            click("page:3d");
            click("space:top");
            const QColor before = colourAt(point, height);
            clickInSpace(pixelOf(point, height));
            QCOMPARE(m_planner->selection(), std::vector{onCanvas});
            QVERIFY(height == 0 || !isNear(colourAt(point, height), before));
        }
        QCOMPARE(m_planner->selection(), std::vector{id("")});
    }

    void editsAndTheTimelineShowAtOnce()
    {
        QVERIFY(openInSpace("'containment': 'none', 'delivery': '2028-01'", "'finance': {'start': '2027-01'}"));
        clickInSpace(pixelOf(onRack, rackTop));
        m_planner->press(Qt::Key_Delete);
        QVERIFY(!isNear(colourAt(onRack, rackTop), rackColour(), 40));
        m_planner->press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(isNear(colourAt(onRack, rackTop), rackColour()));
        ShownMonth::of(workspace()).choose(YearMonth{2027, 6});
        settle();
        QVERIFY(view().isVisible() && !isNear(colourAt(onRack, rackTop), rackColour(), 40));
    }

    void theMouseOrbitsAndZooms()
    {
        QVERIFY(openInSpace("'containment': 'none'"));
        const Orbit before = view().orbit();
        QTest::mousePress(&view(), Qt::LeftButton, {}, {300, 300});
        QTest::mouseMove(&view(), {200, 200});
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, {200, 200});
        QVERIFY(view().orbit().rotationDeg > before.rotationDeg + 10 && view().orbit().tiltDeg < before.tiltDeg - 10);
        QVERIFY(m_planner->selection().empty());
        const QPoint corner = pixelOf({6, -4.8}, 0);
        view().jumpTo(zoomed(view().orbit(), 0.2, corner, view().size()));
        QVERIFY((pixelOf({6, -4.8}, 0) - corner).manhattanLength() <= 5);
        QCOMPARE(workspace().scope(), m_planner->plan().sites[0]->uid);
    }

    void slicesHotAirAndStreamlinesRender()
    {
        QVERIFY(openInSpace("'containment': 'hot_aisle'"));
        click("space:air");
        const auto shade = [this](double celsiusDegrees) {
            return air().layer()->colourOf(celsiusDegrees, currentTheme());
        };
        QVERIFY(isNear(colourAt({4.5, -3.3}, airLevelOnPlan), shade(25)));
        QVERIFY(isNear(colourAt({0.3, 0}, airLevelOnPlan), shade(37), 25));
        // Under the ceiling, all the air is on its way back.
        m_planner->widget<QSlider>("air:level:at").setValue(52);
        QVERIFY(isNear(colourAt({4.5, -3.3}, 5.2), shade(36), 30));

        click("air:level");
        click("space:corner");
        const QImage bare = picture();
        for (const char* part : {"air:across", "air:along", "air:hot", "air:streams"}) {
            click(part);
            QVERIFY2(pixelsThatDiffer(picture(), bare) > 3000, part);
            click(part);
        }
    }

    void aUsualHandlerIsDraggedAndFailedOnTheMap()
    {
        open("'containment': 'none'");
        m_planner->press(Qt::Key_A);
        settle();
        const HallResult& hall = *m_planner->document().results()->hall(id(""));
        const Point unit = airHandlersOf(*m_planner->plan().sites[0], *hall.hall, hall.plant, m_planner->plan().catalog)
                               .at(0)
                               .box.pose.centre;
        const std::vector<double> before = solved().inletsC;
        m_planner->hold(m_planner->pixelInHall(unit), m_planner->pixelInHall(unit + Point{0, 2.4}));
        QVERIFY(air().layer()->halls.at(0).stale);
        QCOMPARE(m_planner->widget<QLabel>("air:status").text(), "Out of date");
        m_planner->letGo();
        settle();
        QVERIFY(!air().layer()->halls.at(0).stale && solved().inletsC != before);
        QCOMPARE(m_planner->selection(), std::vector{id("/air_units/AHU 1")});

        click("page:3d");
        click("space:top");
        clickInSpace(pixelOf(locate(m_planner->plan(), id("/air_units/AHU 2")).as<AirUnit>()->pose.centre, 2.4),
                     Qt::RightButton);
        auto* menu = m_planner->window().findChild<QMenu*>("contextMenu");
        menu->findChild<QAction*>("air:fail")->trigger();
        menu->close();
        settle();
        QVERIFY(!solved().setup.handlers.at(1).cooler);
        m_planner->document().history().setIndex(0);
        settle();
        QVERIFY(solved().inletsC == before);
    }

    void theAirsFindingsAreListedWhileItIsShown()
    {
        open("'containment': 'none', 'air_supplied': 0.8");
        m_planner->press(Qt::Key_A);
        settle();
        VERIFY_CONTAINS(m_planner->widget<QLabel>("findings:summary").text().toStdString(), "error");
        m_planner->press(Qt::Key_A);
        QVERIFY(!m_planner->widget<QLabel>("findings:summary").text().contains("error"));
    }

    void aViewInSpaceIsSavedAndPrinted()
    {
        QVERIFY(openInSpace("'containment': 'hot_aisle'"));
        click("space:air");
        click("air:streams");
        click("space:front");
        WindowView& window = *m_planner->window().findChild<WindowView*>();
        const View saved = window.current();
        const Orbit orbit = view().orbit();
        click("space:air");
        click("space:top");
        click("page:costs");
        window.show(saved);
        settle();
        QVERIFY(view().isVisible() && view().orbit() == orbit && air().display().shown && air().display().streamlines);

        Project project = m_planner->document().project();
        project.views = {saved};
        const SectionChoice choice{SectionKind::Space};
        const auto page = [&] {
            return htmlOf(prepareReport({project}, library(), choice).value(), library(), {}, choice);
        };
        const QByteArray deck = deckPdf(project, library(), {});
        QVERIFY(page().contains("Outdoor cooler") && deck.contains("/Width 2320"));

        qputenv("RACKATLAS_NO_OPENGL", "1");
        const auto restore = qScopeGuard([] { qunsetenv("RACKATLAS_NO_OPENGL"); });
        QVERIFY(!page().contains("Outdoor cooler") && page().contains("Warmest inlet"));
        QVERIFY(!deckPdf(project, library(), {}).contains("/Width 2320"));
    }

    void withoutOpenGlThePageSaysSo()
    {
        qputenv("RACKATLAS_NO_OPENGL", "1");
        const auto restore = qScopeGuard([] { qunsetenv("RACKATLAS_NO_OPENGL"); });
        open("'containment': 'none'");
        click("page:3d");
        VERIFY_CONTAINS(m_planner->widget<QLabel>("space:message").text().toStdString(), "OpenGL");
        clickInSpace({200, 200});
        m_planner->press(Qt::Key_A);
        settle();
        QVERIFY(solved().field);
    }
};

RACKATLAS_TEST(SpacePageTest)
#include "space_page_test.moc"
