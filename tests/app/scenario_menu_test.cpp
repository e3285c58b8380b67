#include "tests/app/scenario_planner.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace rackatlas;
using test::clickLine;
using test::lineOf;
using test::Planner;
using test::ScenarioPlanner;

namespace {

Planner::Answer named(const QString& name)
{
    return [name](QDialog& dialog) {
        auto* box = dialog.findChild<QLineEdit*>("scenario:name");
        box->setText(name);
        QTest::keyClick(box, Qt::Key_Return);
    };
}

Planner::Answer agree(QString& explanation)
{
    return [&explanation](QDialog& dialog) {
        explanation = dialog.findChild<QLabel*>("scenario:explanation")->text();
        dialog.findChild<QPushButton*>("scenario:accept")->click();
    };
}

bool hasOwnLetters(const QList<QAction*>& actions)
{
    QSet<QKeySequence> letters;
    return std::ranges::all_of(actions, [&](const QAction* action) {
        const QKeySequence letter = QKeySequence::mnemonic(action->text());
        const bool fresh = !letter.isEmpty() && !letters.contains(letter);
        letters << letter;
        return fresh || action->isSeparator();
    });
}

} // namespace

/// The switcher, the Scenario menu and the list of changes.
class ScenarioMenuTest : public QObject {
    Q_OBJECT
private slots:
    void keysAndTheSwitcherGoRoundTheScenarios()
    {
        ScenarioPlanner planner;
        planner.window().open("example:campus-100k");
        planner.settle();
        QCOMPARE(planner.switcher(), "Scenario: Base");
        QVERIFY(!planner.sees("scenario:changes"));
        planner.press(Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(planner.switcher(), "Editing scenario: Smaller grid offer");
        QVERIFY(planner.widget("scenario:switcher").accessibleDescription().contains("error"));
        planner.press(Qt::ALT | Qt::Key_Home);
        planner.press(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(planner.document().scenario(), "Cooling towers");

        planner.click("scenario:switcher");
        auto& menu = planner.widget<QMenu>("scenario:choices");
        QVERIFY(menu.actions().at(4)->text().contains("error"));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(3)).center());
        planner.settle();
        QCOMPARE(planner.figure("gpus"), "69.1k"); // 4 × 240 × 72
        QCOMPARE(planner.widget<QPushButton>("scenario:changes").text(), "2 changes");
        QVERIFY(!planner.document().isModified());
    }

    void noLetterOrShortcutIsUsedTwice()
    {
        ScenarioPlanner planner;
        const QList<QAction*> own = planner.window().findChild<QMenu*>("scenario:menu")->actions();
        QVERIFY(hasOwnLetters(own));
        QVERIFY(hasOwnLetters(planner.window().menuBar()->actions()));
        for (const QAction* action : own)
            for (const QAction* other : planner.window().findChildren<QAction*>())
                QVERIFY2(other == action || !other->shortcuts().contains(action->shortcut()),
                         qPrintable(other->text()));
    }

    void namesAreCheckedInPlaceAndStayText()
    {
        ScenarioPlanner planner;
        const QString odd = "<b>A & B</b> %1";
        QStringList refusals;
        planner.answer([&] { planner.press(Qt::CTRL | Qt::Key_T); },
                       [&](QDialog& dialog) {
                           for (const QString& name :
                                {QString(" "), QString("S"), QString("Base"), QString(600, 'x')}) {
                               named(name)(dialog);
                               refusals << dialog.findChild<QLabel*>("scenario:refusal")->text();
                           }
                           dialog.findChild<QPlainTextEdit*>()->setPlainText("Why\nnot");
                           named(odd)(dialog);
                       });
        QCOMPARE(refusals.mid(0, 3),
                 QStringList({"A scenario needs a name.", "The name \"S\" is taken.", "The name \"Base\" is taken."}));
        QVERIFY(!refusals.at(3).isEmpty());
        QCOMPARE(planner.switcher(), "Editing scenario: " + odd);
        QCOMPARE(planner.project().scenarios.at(1).notes, "Why\nnot");
        QVERIFY(planner.widget("scenario:switcher").toolTip().contains("&lt;b&gt;A &amp; B&lt;/b&gt; %1"));
        planner.click("scenario:switcher");
        auto& menu = planner.widget<QMenu>("scenario:choices");
        QCOMPARE(menu.actions().at(2)->text(), "<b>A && B</b> %1");
        menu.close();
    }

    void everyCommandIsOneUndoStep()
    {
        ScenarioPlanner planner;
        planner.workspace().editProject("View", [](Project project) {
            project.views.assign(2, {.title = "V", .scenario = "S"});
            return project;
        });
        const Project first = planner.project();
        planner.answer([&] { planner.press(Qt::SHIFT | Qt::Key_F2); }, named("T"));
        QCOMPARE(planner.switcher(), "Editing scenario: T");
        planner.trigger("scenario-compared");
        QVERIFY(!planner.project().scenario("T").compared);
        planner.answer([&] { planner.trigger("scenario-duplicate"); }, named("U"));
        planner.trigger("scenario-freeze");
        QCOMPARE(planner.switcher(), "Frozen scenario: U");
        planner.show("T");
        QString told;
        planner.answer([&] { planner.trigger("scenario-delete"); }, agree(told));
        QVERIFY2(told.contains("2 saved views go with it"), qPrintable(told));
        QCOMPARE(planner.switcher(), "Scenario: Base");
        planner.answer([&] { planner.trigger("scenario-freeze"); }, named("Signed"));
        QVERIFY(planner.project().scenario("Signed").frozen);

        for (int step = 0; step < 6; ++step)
            planner.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(planner.project() == first);
        QCOMPARE(planner.switcher(), "Editing scenario: S");
    }

    void promotionSaysWhatIsLostAndMayKeepTheFormerBase()
    {
        ScenarioPlanner planner;
        planner.select({"sites/B"});
        planner.enter("grid_mw", "9");
        planner.answer([&] { planner.trigger("scenario-new"); }, named("No B"));
        planner.canvas().setFocus();
        planner.press(Qt::Key_Delete);
        const Plan former = planner.project().base;
        QString told;
        planner.answer([&] { planner.trigger("scenario-promote"); }, agree(told));
        QVERIFY2(told.contains("“S” loses a change"), qPrintable(told));
        QCOMPARE(planner.project().base.sites.size(), 1U);
        QVERIFY(planner.project().plan("Former base") == former);

        planner.press(Qt::CTRL | Qt::Key_Z);
        planner.answer([&] { planner.trigger("scenario-promote"); },
                       [&](QDialog& dialog) {
                           dialog.findChild<QCheckBox*>()->click();
                           agree(told)(dialog);
                       });
        QCOMPARE(planner.project().scenarios.size(), 1U);
    }

    void aLostOverrideIsAnnouncedAndDismissed()
    {
        ScenarioPlanner planner;
        planner.select({"sites/B"});
        planner.enter("grid_mw", "9");
        planner.press(Qt::ALT | Qt::Key_Home);
        planner.canvas().setFocus();
        planner.press(Qt::Key_Delete);
        QTRY_VERIFY(planner.status().startsWith("“S” loses a change"));
        planner.show("S");
        QCOMPARE(planner.widget("scenario:switcher").accessibleDescription(), "1 lost change");
        auto& findings = planner.widget<QTreeView>("findings:list");
        QVERIFY2(lineOf(findings, 0).contains("9 MW"), qPrintable(lineOf(findings, 0)));
        clickLine(findings, 0, true);
        QVERIFY(planner.project().scenario("S").lost.empty());
        QCOMPARE(planner.widget("scenario:switcher").accessibleDescription(), "");
        planner.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(planner.project().scenario("S").lost.size(), 1U);
        QVERIFY(!planner.status().contains("loses"));
    }

    void aChangeLeadsToItsFieldAndIsRevertedAlone()
    {
        ScenarioPlanner planner;
        planner.openChanges();
        QCOMPARE(planner.words("changes:title"), "No changes from the base");
        planner.widget("changes").close();
        for (const char* site : {"sites/A", "sites/B"}) {
            planner.select({site});
            planner.enter("grid_mw", "9");
        }
        QTreeView& list = planner.openChanges();
        QCOMPARE(lineOf(list, 0), "A: Grid connection\n5 MW → 9 MW");
        clickLine(list, 0, false);
        QCOMPARE(planner.selection(), std::vector{planner.id("sites/A")});
        QTRY_VERIFY(planner.widget("field:grid_mw").hasFocus());

        clickLine(planner.openChanges(), 0, true);
        QCOMPARE(planner.words("changes:title"), "1 change from the base");
        QCOMPARE(lineOf(list, 0), "B: Grid connection\n7 MW → 9 MW");
        QTest::keyClick(&list, Qt::Key_Delete);
        QVERIFY(planner.plan() == planner.project().base);
        QTest::keyClick(&planner.widget("changes"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(list.model()->rowCount(), 1);
    }

    void thousandsOfChangesFitTheScreen()
    {
        ScenarioPlanner planner;
        planner.workspace().edit("Hubs", [](Plan plan) {
            for (int number = 0; number < 2000; ++number)
                plan.hubs.emplace_back(Hub{.uid = plan.newId(), .name = "Hub " + std::to_string(number)});
            return Edited{plan};
        });
        planner.settle();
        QTreeView& list = planner.openChanges();
        QCOMPARE(list.model()->rowCount(), 2000);
        QVERIFY(planner.widget("changes").height() < 600);
        QTest::keyClick(&list, Qt::Key_End);
        QTest::keyClick(&list, Qt::Key_Delete);
        QCOMPARE(planner.plan().hubs.back()->name, "Hub 1998");
        QVERIFY(list.viewport()->rect().intersects(list.visualRect(list.currentIndex())));
        planner.widget<QPushButton>("changes:revertAll").click();
        QVERIFY(planner.plan() == planner.project().base);
    }
};

RACKATLAS_TEST(ScenarioMenuTest)
#include "scenario_menu_test.moc"
