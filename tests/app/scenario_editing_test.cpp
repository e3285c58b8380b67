#include "core/database/files.h"
#include "tests/app/scenario_planner.h"
#include "tests/support/made_up_weather.h"
#include "tests/support/suite.h"
#include "widgets/canvas/framing.h"
#include "widgets/fit/fit_window.h"
#include "widgets/panels/outline_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace rackatlas;
using test::Planner;
using test::ScenarioPlanner;

namespace {

QString baseLine(ScenarioPlanner& planner, const QString& key)
{
    return planner.widget("revert:" + key).accessibleName();
}

ChangeMark outlineMark(ScenarioPlanner& planner, const char* path)
{
    const auto* model = planner.window().findChild<OutlineModel*>();
    return model->markOf(model->indexOf(planner.id(path)));
}

void zoomToHall(ScenarioPlanner& planner)
{
    planner.canvas().jumpTo(framed(planner.plan(), planner.id("sites/A/halls/H"), planner.canvas().size()));
    planner.canvas().setFocus();
    planner.settle();
}

QAction& actionCalled(Planner& planner, const QString& part)
{
    for (QAction* action : planner.window().findChildren<QAction*>())
        if (action->text().remove('&').contains(part))
            return *action;
    throw std::runtime_error("no action is called " + part.toStdString());
}

void drawAndFill(ScenarioPlanner& planner)
{
    zoomToHall(planner);
    const Row row = *planner.plan().sites[0]->halls[0]->rows[0];
    planner.drag(planner.pixelInHall(row.pose.centre),
                 planner.pixelInHall({row.pose.centre.x, row.pose.centre.y + 1.8}));
    planner.select({"sites/A/halls/H"});
    planner.press(Qt::CTRL | Qt::Key_C);
    planner.press(Qt::CTRL | Qt::Key_V);
    planner.select({"sites/B"});
    planner.press(Qt::Key_Delete);
    planner.goTo("Denver");
    planner.press(Qt::Key_S);
    planner.clickAt(planner.middle());
    planner.answering([&] { planner.press(Qt::Key_F); },
                      {[](QDialog& dialog) { QTest::keyClick(dialog.findChild<QSpinBox*>("racks"), Qt::Key_Return); }});
    planner.press(Qt::Key_0);
    planner.press(Qt::Key_L);
    for (const std::size_t site : {0U, 1U})
        planner.clickAt(planner.pixelOf(planner.plan().sites.at(site)->position));
}

} // namespace

/// Edits inside a scenario, and the marks that they leave.
class ScenarioEditingTest : public QObject {
    Q_OBJECT
private slots:
    void aChangedFieldTellsTheBaseAndReverts()
    {
        ScenarioPlanner planner;
        planner.select({"sites/A"});
        QCOMPARE(planner.words("inspector:scenario"), "Edits go to this scenario, not the base.");
        planner.enter("grid_mw", "9");
        QCOMPARE(baseLine(planner, "grid_mw"), "Base: 5 MW");
        QVERIFY(planner.widget("field:grid_mw").parentWidget()->toolTip().contains("Base: 5 MW"));
        QCOMPARE(outlineMark(planner, "sites/A"), ChangeMark::Changed);
        QCOMPARE(outlineMark(planner, "sites/B"), ChangeMark::None);
        planner.select({"sites/A", "sites/B"});
        QCOMPARE(baseLine(planner, "grid_mw"), "Base, for 1 of 2: 5 MW");
        planner.enter("grid_mw", "11");
        QCOMPARE(baseLine(planner, "grid_mw"), "Base: various");

        planner.show({});
        QVERIFY(!planner.sees("revert:grid_mw") && !planner.sees("inspector:scenario"));
        QCOMPARE(outlineMark(planner, "sites/A"), ChangeMark::None);
        planner.show("S");
        planner.scrollAndClick("revert:grid_mw");
        QVERIFY(planner.plan() == planner.project().base);
        QVERIFY(!planner.sees("revert:grid_mw"));
    }

    void hallsRowsAndEntriesRevertToo()
    {
        ScenarioPlanner planner;
        const Hall hall = *planner.plan().sites[0]->halls[0];
        const ObjectId type = planner.id("catalog/rack_types/air");
        for (const auto& [object, key, typed] :
             {std::tuple{hall.uid, "size", "50 x 30"}, {hall.rows[0]->uid, "count", "3"}, {type, "design_kw", "25"}}) {
            planner.workspace().select({object});
            planner.enter(key, typed);
            QVERIFY(planner.plan() != planner.project().base);
            planner.scrollAndClick(QString("revert:") + key);
            QVERIFY2(planner.plan() == planner.project().base, key);
        }
        planner.workspace().select({hall.rows[0]->uid});
        planner.enter("count", "3");
        planner.select({"sites/A/halls/H"});
        QCOMPARE(baseLine(planner, "rows"), "Racks in the base: 12 racks of air");
        planner.scrollAndClick("revert:rows");
        QVERIFY(planner.plan() == planner.project().base);
    }

    void theCatalogueOfAScenarioIsItsOwn()
    {
        ScenarioPlanner planner;
        const Catalog before = planner.plan().catalog;
        planner.workspace().chooseEntry({catalog_key::rackTypes, "gb300-nvl72"});
        planner.trigger("entry-edit");
        QCOMPARE(planner.widget<QPushButton>("scenario:changes").text(), "No changes");
        planner.enter("design_kw", "150");
        QCOMPARE(baseLine(planner, "design_kw"), "Base: 142 kW");
        planner.trigger("new:cabinet");
        QCOMPARE(planner.words("inspector:scenario"), "Only in this scenario, not in the base.");
        QVERIFY(planner.project().base.catalog == before);

        QTreeView& list = planner.openChanges();
        QCOMPARE(test::lineOf(list, 1), "GB300 NVL72: Design load\n142 kW → 150 kW");
        QCOMPARE(test::lineOf(list, 2), "New cabinet: Rack type added");
        test::clickLine(list, 1, true); // the note in its source goes with it
        QTest::keyClick(&list, Qt::Key_Delete);
        QCOMPARE(planner.words("changes:title"), "No changes from the base");
    }

    void listsMarkTheirItems()
    {
        ScenarioPlanner planner;
        planner.show({});
        planner.select({"sites/A"});
        planner.scrollAndClick("section:Grid steps");
        planner.scrollAndClick("grid_steps:add");
        planner.enter("mw", "2");
        planner.show("S");
        planner.enter("mw", "3");
        QCOMPARE(planner.widget("grid_steps:0").toolTip(), "Differs from the base");
        QVERIFY(planner.sees("changed:Grid steps"));
        planner.scrollAndClick("revert:mw");
        QVERIFY(planner.plan() == planner.project().base);
        planner.enter("mw", "3");
        planner.scrollAndClick("grid_steps:add");
        QCOMPARE(planner.widget("grid_steps:1").toolTip(), "Only in this scenario");
        planner.scrollAndClick("revert:grid_steps");
        QVERIFY(planner.plan() == planner.project().base);
        QVERIFY(!planner.sees("changed:Grid steps"));
    }

    void halfTypedTextGoesToThePlanItWasTypedIn()
    {
        ScenarioPlanner planner;
        planner.select({"sites/A"});
        const Plan base = planner.project().base;
        planner.scrollAndClick("field:grid_mw");
        planner.press(Qt::CTRL | Qt::Key_A);
        planner.type("9");
        planner.press(Qt::ALT | Qt::Key_Home);
        QCOMPARE(planner.widget<QLineEdit>("field:grid_mw").text(), "5");
        QVERIFY(planner.plan() == base);
        planner.press(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(planner.widget<QLineEdit>("field:grid_mw").text(), "9");
    }

    void aFrozenScenarioTakesNoEdit()
    {
        ScenarioPlanner planner;
        planner.select({"sites/A"});
        planner.enter("grid_mw", "9");
        planner.trigger("scenario-freeze");
        const Project frozen = planner.project();
        QVERIFY(planner.words("inspector:scenario").contains("nothing can be edited"));
        QVERIFY(planner.widget<QLineEdit>("field:grid_mw").isReadOnly());
        for (const char* name : {"field:tenure", "revert:grid_mw", "fill"})
            QVERIFY2(!planner.widget(name).isEnabled(), name);
        zoomToHall(planner);
        const QPointF row = planner.pixelInHall(planner.plan().sites[0]->halls[0]->rows[0]->pose.centre);
        planner.drag(row, row + QPointF(0, 80));
        QVERIFY2(planner.status().contains("is frozen"), qPrintable(planner.status()));
        QVERIFY(planner.project() == frozen && !planner.document().isPreviewing());

        planner.trigger("scenario-freeze");
        planner.select({"sites/A"});
        planner.enter("grid_mw", "10");
        QCOMPARE(planner.widget<QLineEdit>("field:grid_mw").text(), "10");
    }

    void numbersArePinnedUpToTheLimit()
    {
        ScenarioPlanner planner;
        planner.select({"sites/A"});
        QVERIFY(!planner.sees("pin:grid_mw"));
        planner.scrollAndClick("field:grid_mw");
        planner.click("pin:grid_mw");
        QVERIFY(planner.project().pins == std::vector({Pin{planner.id("sites/A"), "grid_mw"}}));
        planner.scrollAndClick("field:name");
        QVERIFY(planner.widget<QAbstractButton>("pin:grid_mw").isChecked() && !planner.sees("pin:name"));
        planner.select({"sites/A", "sites/B"});
        QVERIFY(!planner.sees("pin:grid_mw"));

        planner.workspace().editProject("Pins", [](Project project) {
            project.pins.resize(mostPins, project.pins.front());
            return project;
        });
        planner.select({"sites/B"});
        planner.scrollAndClick("field:grid_mw");
        planner.click("pin:grid_mw");
        QCOMPARE(planner.status(), "There is room for 8 pinned inputs, so unpin one first.");
        planner.select({"sites/A"});
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {5, 5}, planner.canvas().mapToGlobal(QPoint()));
        QApplication::sendEvent(&planner.widget("field:grid_mw"), &menuKey);
        QTest::keyClick(&planner.widget<QMenu>("field:menu"), Qt::Key_N);
        QVERIFY(planner.project().pins.empty());
    }

    void everyKindOfEditStaysInTheScenarioAndReverts()
    {
        ScenarioPlanner planner;
        Plan base = planner.project().base;
        drawAndFill(planner);
        QCOMPARE(planner.plan().links.size(), 1U);
        QCOMPARE(outlineMark(planner, "sites/Denver"), ChangeMark::Added);
        planner.select({"sites/Denver"});
        QCOMPARE(planner.words("inspector:scenario"), "Only in this scenario, not in the base.");

        planner.select({"sites/A"});
        const QTemporaryDir folder;
        replaceFile(folder.filePath("a.epw").toStdString(), test::MadeUpEpw(30).bytes());
        planner.answering([&] { emit planner.workspace().weatherFileRequested(); },
                          {Planner::typePath(folder.filePath("a.epw"))});
        QVERIFY(!planner.plan().catalog.weatherFiles.empty());
        planner.scrollAndClick("section:Colocation offers");
        planner.scrollAndClick("offers:add");
        planner.scrollAndClick("field:chosen");
        QCOMPARE(planner.plan().sites[0]->heldAs(), Tenure::Colocated);
        base.lastId = planner.project().base.lastId;
        QVERIFY(planner.project().base == base);

        QTreeView& list = planner.openChanges();
        QVERIFY(list.model()->rowCount() >= 8);
        for (int left = list.model()->rowCount(); left > 0; --left)
            QTest::keyClick(&list, Qt::Key_Delete);
        QVERIFY2(list.model()->rowCount() == 0, qPrintable(planner.words("changes:footer")));
        QVERIFY(planner.plan().sites == base.sites && planner.plan().links.empty());
    }

    void fixesAndWillItFitWorkInsideOne()
    {
        ScenarioPlanner planner;
        planner.window().open("example:retrofit", "No works");
        planner.settle();
        const std::vector<Shared<Site>> base = planner.project().base.sites;
        const std::vector<Finding> findings = planner.document().results()->findings;
        auto& list = planner.widget<QTreeView>("findings:list");
        const auto fixable = std::ranges::find_if(findings, [](const Finding& one) { return one.fix.has_value(); });
        list.setCurrentIndex(list.model()->index(static_cast<int>(fixable - findings.begin()), 0));
        QTest::keyClick(&list, Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(planner.document().history().count(), 1);

        planner.trigger("scenario-freeze");
        emit planner.workspace().fitRequested(planner.id("sites/Slough/halls/Old hall"));
        QTRY_VERIFY_WITH_TIMEOUT(planner.widget<FitWindow>("fit").isSettled(), 60'000);
        QVERIFY(!planner.widget("fit:addAll").isEnabled());
        planner.trigger("scenario-freeze");
        QTRY_VERIFY_WITH_TIMEOUT(planner.widget("fit:addAll").isEnabled(), 60'000);
        planner.widget<QPushButton>("fit:addAll").click();
        QVERIFY(!planner.plan().sites[0]->halls[0]->works.empty());
        QVERIFY(planner.project().base.sites == base);
    }

    void theBasesCurrencyTakesScenariosAlong()
    {
        ScenarioPlanner planner;
        planner.select({"sites/A"});
        planner.enter("electricity_per_kwh", "0.1");
        planner.show({});
        planner.answer([&] { actionCalled(planner, "Currency…").trigger(); },
                       [](QDialog& dialog) {
                           dialog.findChild<QComboBox*>("currency:choice")->setCurrentIndex(1);
                           dialog.findChild<QLineEdit*>("currency:rate")->setText("0.8");
                           dialog.findChild<QPushButton*>("currency:change")->click();
                       });
        planner.show("S");
        QCOMPARE(planner.widget<QLineEdit>("field:electricity_per_kwh").text(), "0.08");
        QCOMPARE(planner.widget<QPushButton>("scenario:changes").text(), "1 change");
    }
};

RACKATLAS_TEST(ScenarioEditingTest)
#include "scenario_editing_test.moc"
