#include "tests/app/planner.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/canvas/colour_chooser.h"
#include "widgets/canvas/framing.h"
#include "widgets/charts/chart_view.h"
#include "widgets/document/shown_month.h"
#include "widgets/present/deck_export.h"
#include "widgets/present/presenter.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressDialog>
#include <QPushButton>
#include <QTemporaryDir>

using namespace rackatlas;
using test::Planner;

class PresentingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    Document& document() { return m_planner->document(); }
    const std::vector<View>& views() { return document().project().views; }
    Presenter* presenter() { return m_planner->window().findChild<Presenter*>(); }

    void open(const QString& name, bool withDeck = true)
    {
        m_planner->window().open(name);
        if (Project project = document().project(); !withDeck) {
            project.views.clear();
            document().reset(project);
        }
        m_planner->settle();
    }

    void present(QKeyCombination keys = Qt::Key_F5)
    {
        m_planner->press(keys);
        m_planner->settleUntil(
            [this] { return presenter() && presenter()->isActiveWindow() && presenter()->isSettled(); });
    }

    void press(QKeyCombination keys)
    {
        QTest::keyClick(presenter()->windowHandle(), keys.key(), keys.keyboardModifiers());
        m_planner->settleUntil([this] { return presenter()->isSettled(); });
    }

    void clickSlider(const QString& key, double share)
    {
        const auto* slider = presenter()->findChild<QWidget*>("slider:" + key);
        const QPoint point(qRound(share * slider->width()), slider->height() * 4 / 5);
        QTest::mouseClick(presenter()->windowHandle(), Qt::LeftButton, {}, slider->mapTo(presenter(), point));
        m_planner->settleUntil([this] { return presenter()->isSettled(); });
    }

    void leave(const std::vector<Planner::Answer>& answers = {})
    {
        m_planner->answering(
            [this] {
                QTest::keyClick(presenter()->windowHandle(), Qt::Key_Escape);
                Planner::waitFor([this] { return presenter() == nullptr; }, "the end of the show");
            },
            answers);
    }

    SlideFigure figure(const std::string& key)
    {
        for (const SlideFigure& item : presenter()->slide().figures)
            if (item.figure.key == key)
                return item;
        throw std::runtime_error("the slide does not show " + key);
    }

    void clickView(int row)
    {
        auto& list = m_planner->widget<QListWidget>("views");
        list.scrollToItem(list.item(row));
        const QPoint point = list.viewport()->mapTo(&m_planner->window(), list.visualItemRect(list.item(row)).center());
        QTest::mouseClick(m_planner->window().windowHandle(), Qt::LeftButton, {}, point);
        m_planner->settle();
    }

private slots:
    void init() { m_planner = std::make_unique<Planner>(); }
    void cleanup() { m_planner.reset(); }

    void aWhatIfMovesTheSlideAndLeavesThePlan()
    {
        open("example:retrofit");
        const Project before = document().project();
        const Camera camera = m_planner->canvas().view();
        m_planner->window().workspace().select({before.base.sites.front()->uid});
        present();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_Space, Qt::Key_PageUp, Qt::Key_Left})
            press(key);
        QCOMPARE(presenter()->slide().title, "Two rooms in Slough");
        const double cost = figure("cost_per_gpu_hour").amount->si;

        clickSlider("utilization", 0.2);
        QCOMPARE(presenter()->index(), 1U);
        QVERIFY(figure("cost_per_gpu_hour").amount->si > 1.2 * cost);
        QVERIFY(figure("cost_per_gpu_hour").change.startsWith("+$"));
        QVERIFY(figure("gpus").change.isEmpty());
        press(Qt::Key_Right);
        QVERIFY(presenter()->slide().whatIf.contains("in place of 70%"));
        press(Qt::Key_End);
        QVERIFY(presenter()->slide().whatIf.endsWith("in place of 70%")); // on both sides of the bridge
        const SlideFacts& bridge = *presenter()->slide().facts;
        for (const std::size_t side : {std::size_t{0}, bridge.plan})
            QVERIFY(bridge.comparison->plans.at(side).whole().plan.sites.front()->utilization.value_or(1) < 0.6);
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Delete), Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_B})
            press(keys);

        leave({Planner::clickButton("Discard")});
        QVERIFY(document().project() == before);
        QCOMPARE(document().history().count(), 0);
        QVERIFY(!document().isModified() && document().scenario().empty());
        QVERIFY(m_planner->canvas().view() == camera);
    }

    void aWhatIfIsKeptInOneStep()
    {
        open("example:retrofit");
        const Project before = document().project();
        present();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Tab, Qt::Key_Plus, Qt::Key_Plus})
            press(key);
        leave({Planner::clickButton("Keep")});
        QCOMPARE(document().project().plan("What-if").sites.front()->utilization, 0.72);
        QVERIFY(document().project().base == before.base);
        m_planner->press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(document().project() == before);
    }

    void theKeysBlankResetAndSwitchScenario()
    {
        open("example:retrofit");
        m_planner->click("tab:views");
        clickView(2);
        present(Qt::SHIFT | Qt::Key_F5);
        press(Qt::Key_Period);
        QVERIFY(presenter()->isBlank());
        press(Qt::Key_PageDown);
        QVERIFY(!presenter()->isBlank());
        QCOMPARE(presenter()->index(), 2U);
        press(Qt::Key_Minus);
        QCOMPARE(presenter()->whatIfs().size(), 1U);
        press(Qt::Key_R);
        QVERIFY(presenter()->slide().whatIf.isEmpty());
        press(Qt::Key_S);
        QCOMPARE(presenter()->slide().stamp.scenario, "No works");
        leave();
        QVERIFY(document().scenario().empty());
    }

    void aWhatIfOnOneOfTheComparedPlansIsNamedAndReset()
    {
        open("example:retrofit");
        m_planner->window().workspace().editProject("Pin", [](Project project) {
            project.pins = {{test::idAt(project.base, "sites/Slough"), "air_supply_c", 20, 30}};
            return project;
        });
        present();
        press(Qt::Key_End); // of the scenario that has a value of its own
        clickSlider("air_supply_c", 0.2);
        press(Qt::Key_Left);
        QVERIFY2(presenter()->slide().whatIf.endsWith("only in “Free cooling”"),
                 qPrintable(presenter()->slide().whatIf));
        QVERIFY(presenter()->findChild<QWidget*>("resetWhatIf")->isVisible());
        press(Qt::Key_R);
        QVERIFY(presenter()->slide().whatIf.isEmpty() && presenter()->whatIfs().empty());
        leave();
    }

    void aRefusedValueIsSaidInWords()
    {
        open("example:retrofit");
        m_planner->window().workspace().editProject("Pin", [](Project project) {
            project.pins = {{test::idAt(project.base, "sites/Slough/halls/Old hall"), "feed/phases", 0, 3}};
            return project;
        });
        present();
        press(Qt::Key_Right);
        clickSlider("feed/phases", 0.66);
        const QString words = presenter()->findChild<QWidget*>("sliders")->accessibleDescription();
        VERIFY_CONTAINS(words.toStdString(), "has 3 phases or 1");
        QVERIFY(presenter()->whatIfs().empty());
        leave();
    }

    void aViewOfTheMapComesBackAsItWas()
    {
        open("example:own-or-rent");
        Workspace& workspace = m_planner->window().workspace();
        Canvas& canvas = m_planner->canvas();
        document().showScenario("Prices fall");
        const ObjectId hall = test::idAt(document().plan(), "sites/Tulsa/halls/Hall 1");
        canvas.jumpTo(panned(framed(document().plan(), hall, canvas.size()), {20, 10}));
        ShownMonth::of(workspace).choose(YearMonth{2028, 7});
        canvas.findChild<ColourChooser*>()->choose(ColourBy::Weight);
        m_planner->press(Qt::CTRL | Qt::Key_B);
        const Camera camera = canvas.view();
        QCOMPARE(views().back().title, "Tulsa › Hall 1 · Jul 2028");

        clickView(2);
        QVERIFY(document().scenario().empty() && !ShownMonth::of(workspace).chosen() && workspace.scope() == planId);
        clickView(static_cast<int>(views().size()) - 1);
        QCOMPARE(document().scenario(), "Prices fall");
        QVERIFY(workspace.scope() == hall && ShownMonth::of(workspace).chosen() == YearMonth(2028, 7));
        QVERIFY(canvas.findChild<ColourChooser*>()->chosen() == ColourBy::Weight);
        COMPARE_NEAR(canvas.view().scale / camera.scale, 1, 1e-6);
        COMPARE_NEAR(QLineF(canvas.view().toScreen(camera.centre), canvas.view().viewport().center()).length(), 0, 0.1);
    }

    void aViewOfAPageComesBackToItsChart()
    {
        open("example:two-campuses");
        m_planner->click("tab:views");
        clickView(5);
        QCOMPARE(m_planner->widget<QLabel>("answer").text().left(20), "“405B on one campus”");
        m_planner->click("saveView");
        QVERIFY(views()[6].part == "time_by" && views()[6].subject == views()[5].subject);

        m_planner->window().workspace().editProject("Edit", [](Project project) {
            project.views[0] = {.title = "Water", .page = ViewPage::Energy, .part = "plants"};
            return project;
        });
        clickView(0);
        QTRY_VERIFY(m_planner->widget<ChartView>("energy_use").visibleRegion().isEmpty());
        QTRY_VERIFY(!m_planner->widget<ChartView>("plants").visibleRegion().isEmpty());
        m_planner->click("saveView");
        QCOMPARE(views()[1].part, "plants");
    }

    void theUsualDeckBecomesThePlansOwnOnItsFirstEdit()
    {
        open("example:retrofit", false);
        m_planner->click("tab:views");
        QVERIFY(!m_planner->widget<QLabel>("usualDeck").text().isEmpty());
        const int count = m_planner->widget<QListWidget>("views").count();
        clickView(1);
        QVERIFY(views().empty());
        m_planner->click("deck:down");
        QCOMPARE(std::ssize(views()), count);
        QCOMPARE(views()[2].title, "Where it stands");

        m_planner->answering([this] { m_planner->action("deck:edit").trigger(); }, {[](QDialog& dialog) {
                                 auto* title = dialog.findChild<QLineEdit*>("viewTitle");
                                 title->setText("<b>x</b> & %1");
                                 QTest::keyClick(title, Qt::Key_Return);
                             }});
        QCOMPARE(m_planner->widget<QListWidget>("views").item(2)->text(), "<b>x</b> & %1");
        m_planner->click("page:costs");
        m_planner->click("deck:update");
        QVERIFY(views()[2].page == ViewPage::Costs && views()[2].title == "<b>x</b> & %1");

        m_planner->window().workspace().select({document().plan().sites.front()->uid});
        clickView(0);
        m_planner->press(Qt::Key_Delete);
        QCOMPARE(std::ssize(views()), count - 1);
        QCOMPARE(document().plan().sites.size(), 1U);
        QCOMPARE(document().history().count(), 4);
        document().history().setIndex(0);
        QVERIFY(views().empty());
    }

    void aPinHasEndsAndCanGo()
    {
        open("example:retrofit");
        m_planner->click("tab:views");
        const auto typeLow = [this](const QString& words) {
            m_planner->click("pinLow:0");
            m_planner->retype(words);
        };
        typeLow("45");
        QCOMPARE(document().project().pins.front().low, 0.45);
        typeLow("100");
        QVERIFY(m_planner->status().contains("below its high end"));
        QCOMPARE(m_planner->widget<QLineEdit>("pinLow:0").text(), "45");
        m_planner->click("unpin:0");
        QCOMPARE(document().project().pins.front().key, "electricity_per_kwh");
    }

    void theDeckIsWrittenOrCancelledOrSaysWhyNot()
    {
        open("example:retrofit");
        const QTemporaryDir folder;
        const auto isDone = [this] { return !m_planner->window().findChild<DeckExport*>(); };
        m_planner->answering([this] { m_planner->action("deck:export").trigger(); },
                             {Planner::typePath(folder.filePath("deck"))});
        Planner::waitFor(isDone, "the deck");
        QVERIFY(QFileInfo(folder.filePath("deck.pdf")).size() > 10'000);
        QVERIFY(m_planner->status().contains("deck.pdf"));

        new DeckExport(&m_planner->window(), document(), views(), folder.filePath("cancelled.pdf"));
        m_planner->window().findChild<QProgressDialog*>()->findChild<QPushButton*>()->click();
        Planner::waitFor(isDone, "the deck");
        QVERIFY(!QFile::exists(folder.filePath("cancelled.pdf")));

        QString message;
        new DeckExport(&m_planner->window(), document(), {views().front()}, folder.filePath("no/such.pdf"));
        m_planner->answering([&] { Planner::waitFor(isDone, "the deck"); }, {Planner::clickButton("OK", &message)});
        QVERIFY(message.startsWith("The deck could not be written."));
    }
};

RACKATLAS_TEST(PresentingTest)
#include "presenting_test.moc"
