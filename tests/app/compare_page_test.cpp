#include "widgets/pages/compare_page.h"

#include "core/editing/money_edits.h"
#include "core/editing/scenario_edits.h"
#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/round_plan.h"
#include "widgets/charts/chart_view.h"
#include "widgets/document/shown_month.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/theme/words.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTemporaryDir>

using namespace rackatlas;
using test::Planner;

namespace {

/// The second of currencies().
constexpr auto euro = static_cast<Currency>(1);

Plan withPue(const std::string& pue)
{
    return test::roundProject(test::roundSite("Mesa", 10, "\"fixed_pue\": " + pue)).base;
}

Project twoScenarios()
{
    return Project{withPue("1.5")}.withScenario("Lean & <b>", withPue("1.1")).withScenario("Warm", withPue("2"));
}

} // namespace

class ComparePageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    ComparePage& page() { return *m_planner->window().findChild<ComparePage*>(); }
    QString answer() { return m_planner->widget<QLabel>("answer").text(); }
    const Chart& chart(const QString& id) { return m_planner->widget<ChartView>(id).chart(); }

    void settle()
    {
        m_planner->settleUntil([this] { return !page().isBusy(); });
    }

    void open(const Project& project)
    {
        m_planner->document().reset(project);
        settle();
    }

    /// Of the table's first line of figures.
    void clickFigureOf(std::size_t plan)
    {
        auto& view = m_planner->widget<ChartView>("compare:figures");
        const std::size_t index = view.chart().series.size() + plan;
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          layoutOf(view.chart(), view.size()).areas[index].center().toPoint());
    }

    QList<QAction*> ticks()
    {
        QMenu* menu = m_planner->widget<QPushButton>("compare:scenarios").menu();
        emit menu->aboutToShow();
        return menu->actions();
    }

    /// By the keyboard.
    void exportChart(const QString& id, const QString& command)
    {
        QTest::keyClick(&m_planner->widget("export:" + id), Qt::Key_Space);
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        menu->hide();
        menu->findChild<QAction*>(command)->trigger();
    }

private slots:
    void init()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->press(Qt::CTRL | Qt::Key_N);
        m_planner->document().reset(twoScenarios());
        m_planner->settle();
        QVERIFY(!page().isBusy());
        QVERIFY(!page().findChild<ChartView*>());
        m_planner->click("page:compare");
        settle();
    }

    void cleanup() { m_planner.reset(); }

    void withoutScenariosItOffersOne()
    {
        open({withPue("1.5")});
        QCOMPARE(answer(), "There is no scenario to compare with the base.");
        m_planner->click("compare:add");
        settle();
        QCOMPARE(m_planner->document().scenario(), "Scenario 1");
        QVERIFY(answer().startsWith("The base and “Scenario 1” tie"));
        m_planner->document().apply("Edit", withPue("1.2"));
        settle();
        QVERIFY(answer().startsWith("“Scenario 1” wins"));
    }

    void aTickIsOneUndoStep()
    {
        QVERIFY(answer().startsWith("“Lean & <b>” wins"));
        QCOMPARE(ticks().front()->text(), "Lean && <b>");
        ticks().front()->trigger();
        settle();
        QVERIFY(answer().startsWith("The base wins"));
        ticks().back()->trigger();
        settle();
        QCOMPARE(answer(), "No scenario is ticked.");
        m_planner->press(Qt::CTRL | Qt::Key_Z);
        settle();
        QCOMPARE(chart("compare:figures").headings, QStringList({"Base", "Warm"}));
    }

    void aFifthScenarioWaitsForItsTick()
    {
        open(addScenario(addScenario(addScenario(twoScenarios(), "C"), "D"), "E"));
        QVERIFY(!ticks()[4]->isEnabled());
        ticks()[0]->trigger();
        settle();
        QCOMPARE(chart("compare:figures").headings, QStringList({"Base", "Warm", "C", "D"}));
        QVERIFY(ticks()[4]->isEnabled());
    }

    void theBridgeGoesBetweenAnyTwo()
    {
        QTest::keyClick(&m_planner->widget<QComboBox>("compare:from"), Qt::Key_End);
        settle();
        QTest::keyClick(&m_planner->widget<QComboBox>("compare:to"), Qt::Key_End);
        settle();
        const Chart& bridge = chart("compare:bridge/1");
        QCOMPARE(bridge.data.front().label, "Warm");
        COMPARE_NEAR(bridge.data.back().value - bridge.data.front().value, -0.9 * 4380 * 100 * 5, 1);
        QVERIFY(!page().findChild<ChartView*>("compare:bridge/0"));
        m_planner->document().applyToProject("Remove", removeScenario(m_planner->document().project(), "Warm"));
        settle();
        QCOMPARE(chart("compare:bridge/1").data.front().label, "Base");
    }

    void aColumnLeadsToItsScenarioAndExplainsItself()
    {
        clickFigureOf(2);
        QVERIFY(m_planner->widget<ExplanationPanel>("compare:explanation").plainText().contains("Warm"));
        m_planner->press(Qt::Key_Escape);
        m_planner->click("choice:show/2");
        settle();
        QCOMPARE(m_planner->document().scenario(), "Warm");
        QCOMPARE(chart("compare:figures").data[2].text, "Shown");
    }

    void aFigureIsExplainedInItsOwnCurrency()
    {
        const Plan base = withPue("1.5");
        open(Project{base}.withScenario("Euros", withCurrency(base, euro, 0.5, TypedAmounts::Convert)));
        clickFigureOf(1);
        settle();
        const QString words = m_planner->widget<ExplanationPanel>("compare:explanation").plainText();
        QVERIFY2(words.contains("€0.92"), qPrintable(words));
        QCOMPARE(chart("compare:figures").data[3].text, "$1.84");
    }

    void aChartIsCopiedAndSaved()
    {
        exportChart("compare:figures", "export:cells");
        const QString cells = QApplication::clipboard()->text();
        QVERIFY2(cells.contains("\nTCO\t$\t25785000\t24909000\t26880000\t-876000\t1095000\n") &&
                     cells.contains("Scenario: Base, Lean & <b>, Warm") && cells.contains("Full build-out"),
                 qPrintable(cells));
        exportChart("compare:figures", "export:picture");
        QVERIFY(QApplication::clipboard()->image().width() > 2 * m_planner->widget("compare:figures").width());

        const QTemporaryDir folder;
        for (const QString suffix : {"png", "svg", "csv"}) {
            const QString path = folder.filePath("bridge." + suffix);
            m_planner->answering([&] { exportChart("compare:bridge/1", "export:" + suffix); },
                                 {Planner::typePath(path)});
            QVERIFY2(suffix == "png" ? !QImage(path).isNull()
                                     : qt(test::contentsOf(path.toStdString())).contains("by cost line"),
                     qPrintable(suffix));
        }
    }

    void aFailedWriteSaysSo()
    {
        const QTemporaryDir folder;
        const QString gone = folder.filePath("gone");
        QVERIFY(QDir().mkdir(gone));
        const auto typeAndRemove = [&](QDialog& dialog) {
            Planner::typePath(gone + "/table.csv")(dialog);
            QDir().rmdir(gone);
        };
        QString message;
        m_planner->answering([&] { exportChart("compare:figures", "export:csv"); },
                             {typeAndRemove, Planner::clickButton("OK", &message)});
        QVERIFY2(message.contains("could not be saved"), qPrintable(message));
    }

    void theChartsOfOtherPagesNameTheScenarioShown()
    {
        m_planner->document().showScenario("Warm");
        m_planner->click("page:energy");
        m_planner->settle();
        exportChart("energy_use", "export:cells");
        QVERIFY(QApplication::clipboard()->text().contains("Scenario: Warm"));
    }

    void theMapIsSavedAsItStands()
    {
        open(test::roundProject(test::roundSite("A & B", 10, R"("delivery": "2028-01")")));
        m_planner->click("page:map");
        ShownMonth::of(m_planner->window().workspace()).choose(YearMonth{2027, 6});
        m_planner->settle();
        const QTemporaryDir folder;
        const QString path = folder.filePath("map.svg");
        const auto* menu = m_planner->window().findChild<QMenu*>("mapExports");
        m_planner->answering([&] { menu->findChild<QAction*>("export:svg")->trigger(); }, {Planner::typePath(path)});
        const QString svg = qt(test::contentsOf(path.toStdString()));
        QVERIFY(svg.contains("A &amp; B") && svg.contains("Shown as of 2027-06"));
        menu->findChild<QAction*>("export:picture")->trigger();
        QVERIFY(QApplication::clipboard()->image().width() > 2 * m_planner->canvas().width());
    }
};

RACKATLAS_TEST(ComparePageTest)

#include "compare_page_test.moc"
