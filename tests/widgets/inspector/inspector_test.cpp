#include "core/editing/list_edits.h"
#include "core/facility/floor.h"
#include "tests/widgets/inspector/inspector_desk.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>

using namespace rackatlas;

namespace {

struct Desk : test::InspectorDesk {
    /// Key by key.
    void type(const QString& key, const QString& text, Qt::Key last = Qt::Key_Return)
    {
        edit(key)->setFocus();
        QTest::keyClick(edit(key), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(edit(key), Qt::Key_Backspace);
        QTest::keyClicks(edit(key), text);
        QTest::keyClick(edit(key), last);
        settle();
    }
};

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT
private slots:
    void takesUnitsSumsAndShares()
    {
        Desk desk;
        QCOMPARE(desk.words("inspector:subtitle"), "Site · Sweden · 65.58° N, 22.15° E");
        desk.type("grid_mw", "1.2 GW");
        QCOMPARE(desk.site().gridCapacity->si, 1.2e9);
        QCOMPARE(desk.edit("grid_mw")->text(), "1,200");
        desk.type("grid_mw", "2*415", Qt::Key_Tab);
        QCOMPARE(desk.site().gridCapacity->si, 830e6);
        QVERIFY(desk.edit("electricity_per_kwh")->hasFocus());
        desk.type("utilization", "70");
        QCOMPARE(desk.site().utilization, 0.7);
        QCOMPARE(desk.document.history().count(), 3);
    }

    void refusesALatitudeOf123InPlace()
    {
        Desk desk;
        const Plan before = desk.document.plan();
        desk.click("section:Position");
        desk.type("lat", "123");
        QVERIFY(desk.document.plan() == before);
        QCOMPARE(desk.document.history().count(), 0);
        QCOMPARE(desk.edit("lat")->property("role").toString(), "violation");
        QCOMPARE(desk.words("refusal:lat"), "123° is outside the limits, −90° to 90°.");

        desk.type("grid_mw", "50");
        QCOMPARE(desk.edit("lat")->text(), "123");
        QVERIFY(desk.find("refusal:lat")->isVisible());

        QTest::keyClick(desk.edit("lat"), Qt::Key_Escape);
        QCOMPARE(desk.edit("lat")->text(), "65.58");
        QVERIFY(!desk.find("refusal:lat")->isVisible());
    }

    void refusesAShareAsItWasTyped()
    {
        Desk desk;
        desk.type("utilization", "150");
        QCOMPARE(desk.words("refusal:utilization"), "150% is outside the limits, 0% to 100%.");
    }

    void refusesWordsAndANameThatIsTaken()
    {
        Desk desk;
        desk.type("grid_mw", "plenty");
        QCOMPARE(desk.words("refusal:grid_mw"), "\"plenty\" is not a number in MW.");
        desk.type("name", "South");
        QCOMPARE(desk.words("refusal:name"), "Another site is called \"South\".");
        desk.workspace.select({desk.south});
        QCOMPARE(desk.edit("grid_mw")->text(), "");
        QVERIFY(!desk.find("refusal:name")->isVisible());
        QCOMPARE(desk.document.history().count(), 0);
    }

    void showsMarkupInANameAsText()
    {
        Desk desk;
        desk.type("name", "<b>&x");
        QCOMPARE(desk.site().name, "<b>&x");
        QCOMPARE(desk.words("inspector:heading"), "<b>&x");
        QCOMPARE(desk.find<QLabel>("inspector:heading")->textFormat(), Qt::PlainText);
        QVERIFY(desk.edit("name")->parentWidget()->toolTip().contains("&lt;b&gt;&amp;x"));
    }

    void anUnsetFieldShowsWhatItReadsAndASetOneResets()
    {
        Desk desk;
        QCOMPARE(desk.edit("utilization")->placeholderText(), "80");
        QCOMPARE(desk.edit("grid_mw")->placeholderText(), "Sized to fit");
        COMPARE_NEAR(desk.edit("electricity_per_kwh")->placeholderText().toDouble(),
                     desk.site().place.market.electricity.value.si * 3.6e6, 0.0005);
        QVERIFY(desk.find("estimate:electricity_per_kwh")->isVisible());

        desk.type("electricity_per_kwh", "0.05");
        QVERIFY(!desk.find("estimate:electricity_per_kwh")->isVisible());
        desk.click("reset:electricity_per_kwh");
        QVERIFY(!desk.site().electricityPrice);
        desk.type("utilization", "50");
        desk.type("utilization", "");
        QVERIFY(!desk.site().utilization);
    }

    void aBuiltInEntryResetsToItsBuiltInValues()
    {
        Desk desk;
        const auto held = [&] { return entry(desk.document.plan().catalog.rackTypes, "gb300-nvl72"); };
        const RackType original = held();
        desk.workspace.select({original.uid});
        desk.settle();
        QVERIFY(!desk.window.findChild<QWidget*>("reset:price"));
        QVERIFY(desk.find("estimate:price")->isVisible());
        QVERIFY(!desk.window.findChild<QWidget*>("estimate:design_kw"));

        desk.type("price", "1000");
        desk.type("design_kw", "100");
        QVERIFY(!desk.find("estimate:price")->isVisible());
        QVERIFY(desk.find("reset:design_kw")->isVisible());
        desk.click("reset:price");
        QCOMPARE(desk.edit("price")->text(), "3,900,000");
        QVERIFY(!desk.find("reset:price")->isVisible());
        desk.type("design_kw", "");
        desk.type("price", "");
        QVERIFY(held() == original);
    }

    void aHallsPowerIsTypedInMegawatts()
    {
        Desk desk;
        desk.workspace.select({desk.hall});
        const auto held = [&] { return Hall::schema().field("it_capacity_kw")->get(desk.site().halls[0].get()); };
        desk.type("it_capacity_kw", "20");
        QVERIFY(held() == Value(20'000.0));
        QCOMPARE(desk.edit("it_capacity_kw")->text(), "20");
        desk.type("it_capacity_kw", "800 kW");
        QVERIFY(held() == Value(800.0));
        QCOMPARE(desk.edit("it_capacity_kw")->text(), "0.8");
        desk.type("it_capacity_kw", "20000");
        QCOMPARE(desk.words("refusal:it_capacity_kw"), "20,000 MW is outside the limits, 0 MW to 10,000 MW.");
    }

    void undoInAnUntouchedFieldIsThePlans()
    {
        Desk desk;
        const QShortcut undo(QKeySequence::Undo, &desk.window, &desk.window, [&] { desk.document.history().undo(); });
        desk.type("grid_mw", "50");
        QTest::keyClick(desk.edit("grid_mw"), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!desk.site().gridCapacity);
        QCOMPARE(desk.edit("grid_mw")->text(), "");
    }

    void keysChangeAChoiceAndTheWheelDoesNot()
    {
        Desk desk;
        auto* box = desk.find<QComboBox>("field:heat_rejection");
        QCOMPARE(box->placeholderText(), "Dry coolers");
        box->setFocus();
        QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(box, &wheel);
        QVERIFY(!desk.site().heatRejection);
        QTest::keyClick(box, Qt::Key_End);
        desk.settle();
        QVERIFY(desk.site().heatRejection == HeatRejection::ChillerWater);
        QTest::keyClick(box, Qt::Key_Backspace);
        QVERIFY(!desk.site().heatRejection);
    }

    void editsManyInOneStep()
    {
        Desk desk;
        desk.type("grid_mw", "50");
        desk.workspace.select({desk.north, desk.south});
        QCOMPARE(desk.words("inspector:heading"), "2 sites");
        QCOMPARE(desk.edit("grid_mw")->placeholderText(), "Mixed");
        QTest::keyClick(desk.edit("grid_mw"), Qt::Key_Tab);
        QCOMPARE(desk.document.history().count(), 1);
        desk.type("grid_mw", "80");
        QCOMPARE(desk.site().gridCapacity->si, 80e6);
        QCOMPARE(desk.document.plan().site(desk.south)->gridCapacity->si, 80e6);
        QCOMPARE(desk.document.history().count(), 2);

        desk.workspace.select({desk.north, desk.link});
        QVERIFY(desk.find("inspector:mixed")->isVisible());
        QVERIFY(!desk.window.findChild<QLineEdit*>());
    }

    void setsARowsRacks()
    {
        Desk desk;
        desk.workspace.select({desk.row});
        QCOMPARE(desk.find<QComboBox>("field:rack_type")->currentText(), "GB300 NVL72");
        desk.type("count", "2.5");
        QCOMPARE(desk.words("refusal:count"), "2.5 is not a whole number.");
        desk.type("count", "3");
        QCOMPARE(desk.site().halls[0]->rows[0]->uid, desk.row);
        QCOMPARE(contentOf(desk.site().halls[0]->rows[0]->runs, desk.document.plan().catalog).gpus, 3 * 72);
    }

    void straightensALinkAndRefusesALoop()
    {
        Desk desk;
        desk.workspace.select({desk.link});
        desk.click("straighten");
        QVERIFY(desk.document.plan().links[0]->via.empty());
        QVERIFY(!desk.find("straighten")->isVisible());
        desk.click("section:Ends");
        QTest::keyClick(desk.find("field:to"), Qt::Key_Up);
        QCOMPARE(desk.words("refusal:to"), "A link needs two different ends.");
        QCOMPARE(desk.document.plan().links[0]->to, desk.south);
    }

    void goesToARequestedField()
    {
        Desk desk;
        desk.workspace.select({});
        emit desk.workspace.fieldRequested(desk.south, Site::schema().field("water_per_m3"));
        desk.settle();
        QCOMPARE(desk.words("inspector:heading"), "South");
        QVERIFY(desk.edit("water_per_m3")->hasFocus());
        QCOMPARE(desk.edit("water_per_m3")->visibleRegion().boundingRect(), desk.edit("water_per_m3")->rect());

        desk.workspace.select({desk.hall});
        desk.workspace.select({desk.north});
        QVERIFY(desk.edit("water_per_m3")->isVisible());
    }

    void showsLimitsAndAsksForExplanations()
    {
        Desk desk;
        desk.workspace.select({desk.hall});
        desk.type("it_capacity_kw", "1 MW");
        QVERIFY(desk.find("limits")->accessibleDescription().contains("racks too many"));
        desk.type("it_capacity_kw", "10 MW");
        QVERIFY(desk.find("limits")->accessibleDescription().startsWith("no room for another rack\nSpace"));

        std::pair<ObjectId, std::string> asked;
        connect(&desk.workspace, &Workspace::explanationRequested,
                [&](ObjectId id, const std::string& key) { asked = {id, key}; });
        QCOMPARE(desk.find("result:racks")->property("text").toString(), "16");
        desk.click("result:racks");
        QVERIFY(asked == std::pair(desk.hall, std::string("racks")));
    }

    void takesADateAndShowsWhatTheTierPresets()
    {
        Desk desk;
        desk.click("section:Dates");
        desk.type("power_ready", "June");
        QVERIFY(desk.words("refusal:power_ready").contains("2027-06"));
        desk.type("power_ready", "2028-03");
        QVERIFY(desk.site().powerReady == (YearMonth{2028, 3}));
        desk.type("power_ready", "");
        QVERIFY(!desk.site().powerReady);

        QVERIFY(desk.find("field:tier")->isVisible());
        QCOMPARE(desk.find<QComboBox>("field:ups_redundancy")->placeholderText(), "N+1");
        QTest::keyClick(desk.find("field:tier"), Qt::Key_End);
        desk.settle();
        QCOMPARE(desk.find<QComboBox>("field:ups_redundancy")->placeholderText(), "2N");
    }

    void anUnsetLimitIsDesignedOrUnknown()
    {
        Desk desk;
        desk.workspace.select({desk.hall});
        desk.click("section:Air and liquid");
        QCOMPARE(desk.edit("air_kw_per_rack")->placeholderText(), "14.2, to fit");
        QCOMPARE(desk.find<QComboBox>("field:cooling")->placeholderText(), "Direct liquid");
        QCOMPARE(desk.find<QComboBox>("field:containment")->placeholderText(), "Hot aisle");
        QVERIFY(desk.find("limit:floor_load")->accessibleDescription().endsWith("designed to fit"));

        desk.set(desk.hall, "existing", true);
        QCOMPARE(desk.edit("air_kw_per_rack")->placeholderText(), "Unknown");
        QVERIFY(desk.find("limits")->accessibleDescription().contains("limit unknown"));
        desk.click("limit:floor_load");
        QVERIFY(desk.edit("floor_kg_per_m2")->hasFocus());

        QVERIFY(desk.edit("liquid_capacity_kw")->isVisible());
        desk.set(desk.hall, "cooling", std::string("air"));
        QVERIFY(!desk.edit("liquid_capacity_kw")->isVisible());
    }

    void aHallsSizeAndFeedAreOneStepEach()
    {
        Desk desk;
        desk.workspace.select({desk.hall});
        const auto hall = [&] { return *desk.site().halls[0]; };
        desk.type("size", "100 x 50 ft");
        COMPARE_NEAR(hall().width.si, 30.48, 1e-9);
        COMPARE_NEAR(hall().depth.si, 15.24, 1e-9);
        desk.type("size", "40");
        QCOMPARE(desk.words("refusal:size"), "Give the width and the depth, such as 44 x 25.");

        QTest::keyClick(desk.find("field:feed"), Qt::Key_End);
        desk.settle();
        QVERIFY(hall().feed.volts == 800 * volt && hall().feed.phases == 0);
        QVERIFY(desk.find("feedInWords")->property("text").toString().endsWith("at 800 V DC"));
        QCOMPARE(desk.document.history().count(), 2);
        desk.click("feedInWords");
        QVERIFY(desk.edit("feed/amps")->hasFocus());
    }

    void theBindingLimitComesFirstAndExplainsItself()
    {
        Desk desk;
        desk.workspace.select({desk.hall});
        desk.type("it_capacity_kw", "1 MW");
        const QString first = desk.find("limits")->accessibleDescription().split('\n')[1];
        QVERIFY2(first.startsWith("Hall power: ") && first.endsWith("too many, binds"), qPrintable(first));
        std::string asked;
        connect(&desk.workspace, &Workspace::explanationRequested,
                [&](ObjectId, const std::string& key) { asked = key; });
        QTest::keyClick(desk.find("limit:hall_power"), Qt::Key_Return);
        QCOMPARE(asked, "limits/hall_power/used");

        desk.type("it_capacity_kw", "100 MW");
        QVERIFY(desk.find("limits:stranded")->property("text").toString().endsWith("stranded by space"));
    }

    void addsEditsAndRemovesAGridStep()
    {
        Desk desk;
        desk.click("section:Grid steps");
        desk.click("grid_steps:add");
        QVERIFY(desk.edit("mw")->hasFocus());
        desk.type("mw", "-5");
        QVERIFY(desk.words("refusal:mw").contains("outside the limits"));
        desk.type("mw", "40");
        desk.type("ready", "2029-01");
        QVERIFY(desk.site().gridSteps == (std::vector<GridStep>{{40'000 * kilowatt, YearMonth{2029, 1}}}));
        QCOMPARE(desk.edit("cost")->placeholderText(), "8M");
        desk.click("grid_steps:remove");
        QVERIFY(desk.site().gridSteps.empty());
        desk.document.history().undo();
        QVERIFY(desk.find("grid_steps:0")->accessibleDescription().startsWith("from 2029-01"));
    }

    void goesToTheFieldOfAWorkOrASupply()
    {
        Desk desk;
        const ChildList& supplies = *Site::schema().list("supplies");
        Plan plan = addListItem(desk.document.plan(), desk.hall, *Hall::schema().list("works"), "feed");
        plan = addListItem(addListItem(plan, desk.north, supplies, "gas"), desk.north, supplies, "solar");
        desk.document.apply("Add", plan);
        emit desk.workspace.fieldRequested(desk.site().halls[0]->works[0]->uid, Work::schema().field("cost"));
        desk.settle();
        QVERIFY(desk.workspace.isSelected(desk.hall));
        QVERIFY(desk.edit("cost")->hasFocus());
        desk.type("cost", "25k");
        QVERIFY(desk.site().halls[0]->works[0]->cost == 25'000 * dollar);

        emit desk.workspace.fieldRequested(desk.site().supplies[1]->uid, Supply::schema().field("mw"));
        desk.settle();
        QVERIFY(desk.edit("mw")->hasFocus());
        desk.click("supplies:raise");
        QCOMPARE(desk.site().supplies[0]->name, "Solar");
    }

    void aFormThatIsReplacedAtOnceNeverBecomesAWindow()
    {
        Desk desk;
        desk.workspace.select({desk.row});
        desk.workspace.select({desk.hall});
        desk.settle();
        QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible), 1);
    }

    void aDragKeepsTheEditorsAndWhatIsTyped()
    {
        Desk desk;
        QLineEdit* grid = desk.edit("grid_mw");
        QTest::keyClicks(grid, "12");
        desk.document.preview(desk.with(desk.north, "lat", 60.0));
        desk.settle();
        QCOMPARE(desk.edit("grid_mw"), grid);
        QCOMPARE(grid->text(), "12");
        QVERIFY(desk.words("inspector:subtitle").contains("60.00° N"));
    }
};

RACKATLAS_TEST(InspectorTest)
#include "inspector_test.moc"
