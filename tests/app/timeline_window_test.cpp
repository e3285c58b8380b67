#include "tests/app/planner.h"
#include "tests/support/phased_plan.h"
#include "tests/support/suite.h"
#include "widgets/canvas/stage_painter.h"
#include "widgets/document/shown_month.h"
#include "widgets/inspector/field_row.h"
#include "widgets/theme/style.h"
#include "widgets/timeline/timeline_axis.h"

#include <QApplication>
#include <QLabel>
#include <set>

using namespace rackatlas;
using test::Planner;

namespace {

void open(Planner& planner)
{
    planner.click("newPlan");
    planner.document().reset({test::phasedPlan()});
    planner.settle();
}

/// As a pixel of the canvas, which is how the planner takes them.
QPointF onAxis(Planner& planner, int monthOfPlan)
{
    const auto& axis = planner.widget<TimelineAxis>("timeline:axis");
    return planner.canvas().mapFromGlobal(axis.mapToGlobal(QPointF(axis.geometryOfMonths().xOf(monthOfPlan), 34)));
}

/// The middle of the third rack in the row of the second hall.
QPointF onLateRack(Planner& planner)
{
    const Site& site = *planner.plan().sites[0];
    const Hall& hall = *site.halls[1];
    const QTransform toScreen =
        transformOf(hall.rows[0]->pose) * transformOf(hall.pose) * SiteView(site, planner.canvas().view()).toScreen;
    return toScreen.map(QPointF(-1.5, 0));
}

/// The dates, quotes and prices in dollars that a figure rests on.
void collectInputs(const Step& step, std::set<const Step*>& seen, std::set<std::pair<ObjectId, const Field*>>& inputs)
{
    if (!seen.insert(&step).second)
        return;
    if (step.field && (step.measure == Measure::Date || step.inDollars || step.field->key.starts_with("quotes/")))
        inputs.insert({step.object, step.field});
    for (const StepPtr& operand : step.operands)
        collectInputs(*operand, seen, inputs);
}

const Field* fieldInFocus()
{
    for (const QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget())
        if (const auto* row = dynamic_cast<const FieldRow*>(widget))
            return &row->field();
    return nullptr;
}

} // namespace

class TimelineWindowTest : public QObject {
    Q_OBJECT
private slots:
    void anEditInAMonthAppliesToTheWholePlan()
    {
        Planner planner;
        open(planner);
        const Plan whole = planner.plan();
        const QString tco = planner.figure("tco");
        const double capex = planner.number("capex");
        QCOMPARE(planner.figure("gpus"), "1,280");

        planner.hold(onAxis(planner, 40), onAxis(planner, 3));
        QTRY_COMPARE(planner.figure("gpus"), "0");
        planner.moveTo(onAxis(planner, 14));
        planner.letGo();
        QTRY_COMPARE(planner.widget<QLabel>("asOf").text(), "As of Mar 2028");
        QCOMPARE(planner.figure("gpus"), "640");
        QVERIFY(planner.number("capex") < capex);
        QCOMPARE(planner.figure("tco"), tco);
        QVERIFY(!planner.document().isModified());

        planner.clickAt(onLateRack(planner));
        QCOMPARE(planner.selection(), std::vector({test::idAt(whole, "sites/A/halls/H2/rows/R")}));
        planner.window().workspace().select({test::idAt(whole, "sites/A/halls/H1/rows/R")});
        planner.press(Qt::Key_Delete);
        QCOMPARE(planner.plan().sites[0]->halls[0]->rows.size(), 0U);
        QCOMPARE(planner.plan().sites[0]->halls[1]->rows.size(), 1U);
        QTRY_COMPARE(planner.figure("gpus"), "0");

        planner.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(planner.plan() == whole);
        QTRY_COMPARE(planner.figure("gpus"), "640");
        planner.click("timeline:whole");
        QCOMPARE(planner.figure("gpus"), "1,280");
    }

    void theDatesQuotesAndDollarPricesOfAMonthLeadToTheirFields()
    {
        Planner planner;
        open(planner);
        planner.document().reset({test::phasedPlan("'start': '2027-01', 'currency': 'EUR', 'exchange_rate': 0.9, ")});
        planner.settle();
        ShownMonth& shownMonth = ShownMonth::of(planner.window().workspace());
        shownMonth.choose(YearMonth{2028, 9});
        planner.settle();
        std::set<const Step*> seen;
        std::set<std::pair<ObjectId, const Field*>> inputs;
        collectInputs(*shownMonth.results()->totals.costPerGpuHour.step, seen, inputs);
        QStringList reached;
        QStringList missed;
        for (const auto& [object, field] : inputs) {
            emit planner.window().workspace().fieldRequested(object, field);
            planner.settle();
            (fieldInFocus() == field ? reached : missed) << QString::fromStdString(std::string(field->key));
        }
        QCOMPARE(missed.join(' '), "");
        for (const char* key : {"power_ready", "delivery", "finance/start", "quotes/compute", "price"})
            QVERIFY2(reached.contains(key), key);
    }

    void aHallComesIntoScopeOnTheSmallestScreen()
    {
        Planner planner;
        open(planner);
        planner.window().resize(1366, 700);
        QTRY_VERIFY(planner.canvas().height() < 420);
        const ObjectId hall = test::idAt(planner.plan(), "sites/A/halls/H2");
        emit planner.window().workspace().revealRequested(hall);
        planner.settle();
        QCOMPARE(planner.window().workspace().scope(), hall);
        QVERIFY(!planner.widget<TimelineAxis>("timeline:axis").timeline().byPower);
    }

    void theMapMarksWaitingRacksAndOtherPagesShowEverything()
    {
        Planner planner;
        open(planner);
        const auto colour = [&] { return planner.canvas().grab().toImage().pixel(onLateRack(planner).toPoint()); };
        const QRgb live = colour();
        planner.press(Qt::CTRL | Qt::Key_Period);
        QTRY_COMPARE(planner.widget<QLabel>("asOf").text(), "As of Jan 2028");
        QVERIFY(colour() != live);
        planner.press(Qt::CTRL | Qt::Key_Period);
        QTRY_COMPARE(colour(), waitingColour(currentTheme()).rgb());

        planner.click("page:energy");
        QCOMPARE(planner.figure("gpus"), "1,280");
        planner.click("page:map");
        QCOMPARE(planner.figure("gpus"), "640");
        planner.press(Qt::Key_B);
        QCOMPARE(colour(), live);
    }
};

RACKATLAS_TEST(TimelineWindowTest)
#include "timeline_window_test.moc"
