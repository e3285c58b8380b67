#include "tests/support/phased_plan.h"
#include "tests/widgets/panels/desk.h"
#include "widgets/document/shown_month.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/panels/figure_cell.h"
#include "widgets/panels/figures_strip.h"
#include "widgets/timeline/timeline_axis.h"
#include "widgets/timeline/timeline_bar.h"

#include <QLabel>

using namespace rackatlas;

namespace {

template <typename Panel>
struct DatedDesk : test::Desk<Panel> {
    explicit DatedDesk(QSize size, const Plan& plan = test::phasedPlan()) : test::Desk<Panel>(size)
    {
        this->document.reset({plan});
        this->settle();
    }

    void wait()
    {
        this->settle();
        if (!QTest::qWaitFor([this] { return month.isSettled(); }))
            qFatal("the month did not come");
    }

    void show(YearMonth date)
    {
        month.choose(date);
        wait();
    }

    std::string chosen() const
    {
        const std::optional<YearMonth>& date = month.chosen();
        return date ? date->spelt() : "whole";
    }

    ShownMonth& month = ShownMonth::of(this->workspace);
};

QPoint markIn(const TimelineAxis& axis, int monthOfPlan)
{
    return {qRound(axis.geometryOfMonths().xOf(monthOfPlan)), 8};
}

} // namespace

class TimelineBarTest : public QObject {
    Q_OBJECT
private slots:
    void aPlanWithoutDatesLeadsToItsFields()
    {
        test::Desk<TimelineBar> desk({820, 30});
        QVERIFY(!desk.find("timeline:axis")->isVisible());
        QVERIFY(desk.find<QLabel>("timeline:note")->text().contains("no dates"));
        std::pair<ObjectId, const Field*> asked;
        connect(&desk.workspace, &Workspace::fieldRequested,
                [&](ObjectId id, const Field* field) { asked = {id, field}; });
        desk.workspace.select({desk.south});
        desk.click("timeline:dates");
        QVERIFY(asked == std::pair(desk.south, Site::schema().field("delivery")));

        desk.set(desk.north, "delivery", "2028-03");
        QVERIFY(desk.find("timeline:axis")->isVisible());
        QCOMPARE(desk.find<QLabel>("timeline:note")->text(), "The start, Mar 2028, is taken from the earliest date.");
        desk.click("timeline:dates");
        QVERIFY(asked == std::pair(planId, Plan::schema().field("finance/start")));

        ShownMonth::of(desk.workspace).choose(YearMonth{2028, 1});
        desk.document.history().undo();
        desk.settle();
        QVERIFY(!ShownMonth::of(desk.workspace).chosen());
    }

    void theKeysStepThroughMonthsAndMilestones()
    {
        DatedDesk<TimelineBar> desk({820, 84});
        const auto after = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(desk.find("timeline:axis"), key, modifiers);
            return desk.chosen();
        };
        QCOMPARE(after(Qt::Key_Right), "2027-01");
        QCOMPARE(after(Qt::Key_Left), "2027-01");
        QCOMPARE(after(Qt::Key_Right, Qt::ShiftModifier), "2028-01");
        QCOMPARE(after(Qt::Key_PageDown), "2028-07");
        QCOMPARE(after(Qt::Key_Right), "2028-08");
        QCOMPARE(after(Qt::Key_PageUp), "2028-07");
        QCOMPARE(after(Qt::Key_End), "2034-01");
        QCOMPARE(after(Qt::Key_Home), "2027-01");
        QCOMPARE(after(Qt::Key_Escape), "whole");
        QCOMPARE(desk.document.history().count(), 0);
    }

    void aMarkTellsItsStoryAndLeadsToItsField()
    {
        DatedDesk<TimelineBar> desk({820, 84});
        const ObjectId hall = test::idAt(desk.document.plan(), "sites/A/halls/H2");
        desk.set(hall, "name", "<b>%1");
        auto* axis = desk.find<TimelineAxis>("timeline:axis");
        QVERIFY(axis->wordsAt(markIn(*axis, 18)).startsWith("Jul 2028 · A › <b>%1: 10 racks arrive"));
        QCOMPARE(axis->wordsAt(markIn(*axis, 12)).count("Jan 2028"), 3);
        QTest::mouseClick(axis, Qt::LeftButton, {}, markIn(*axis, 18) + QPoint(6, 0));
        QCOMPARE(desk.chosen(), "2028-07");
        std::pair<ObjectId, const Field*> asked;
        connect(&desk.workspace, &Workspace::fieldRequested,
                [&](ObjectId id, const Field* field) { asked = {id, field}; });
        QTest::mouseDClick(axis, Qt::LeftButton, {}, markIn(*axis, 18));
        QVERIFY(asked == std::pair(hall, Hall::schema().field("delivery")));
    }

    void crowdedMarksMergeAndLoseNothing()
    {
        Timeline timeline{.months = std::vector<TimelineMonth>(120)};
        for (int index = 0; index < 1200; ++index)
            timeline.milestones.push_back({.month = index / 10});
        std::size_t held = 0;
        double right = 0;
        for (const TimelineMark& mark : TimelinePainter(timeline, 820).marks()) {
            QVERIFY(mark.rect.left() >= right);
            right = mark.rect.right();
            held += mark.milestones.size();
        }
        QCOMPARE(held, 1200U);
    }

    void playingStopsAtTheEnd()
    {
        DatedDesk<TimelineBar> desk({820, 84});
        desk.show({2033, 11});
        desk.click("timeline:play");
        QTRY_VERIFY(!desk.find<QAbstractButton>("timeline:play")->isChecked());
        QCOMPARE(desk.chosen(), "2034-01");
    }

    void anotherProjectOpensAtItsFullBuildOut()
    {
        DatedDesk<TimelineBar> desk({820, 84});
        desk.month.choose(YearMonth{2028, 3});
        desk.document.reset({test::phasedPlan()});
        desk.wait();
        QCOMPARE(desk.chosen(), "whole");
        QVERIFY(!desk.month.results()->whole);
    }

    void theStripComparesAnEditWithinOneMonth()
    {
        DatedDesk<FiguresStrip> desk({1366, 80});
        const auto* gpus = desk.find<FigureCell>("figure:gpus");
        desk.show({2028, 3});
        QCOMPARE(gpus->text(), "640");
        QCOMPARE(gpus->remark(), "of 1,280");
        QCOMPARE(gpus->accessibleDescription(), "");
        QCOMPARE(desk.find<QLabel>("asOf")->text(), "As of Mar 2028");
        QCOMPARE(desk.find("figure:capex")->accessibleName(), "CapEx so far");
        QCOMPARE(desk.find<FigureCell>("figure:tco")->remark(), "whole horizon");

        desk.set(desk.document.plan().sites[0]->uid, "power_ready", "2028-05");
        desk.wait();
        QCOMPARE(gpus->accessibleDescription(), "−640");
        desk.show({2028, 5});
        QCOMPARE(gpus->accessibleDescription(), "");

        desk.month.setOnMap(false);
        QCOMPARE(gpus->text(), "1,280");
        QCOMPARE(desk.find<QLabel>("asOf")->text(), "Full build-out");
    }

    void onlyTheStripsExplanationsFollowTheMonth()
    {
        DatedDesk<ExplanationPanel> desk({900, 700});
        emit desk.workspace.explanationRequested(planId, "shown/gpus");
        desk.show({2028, 3});
        QVERIFY(desk.panel.plainText().contains("640\nWhole fleet · as of Mar 2028"));
        emit desk.workspace.explanationRequested(planId, "gpus");
        QVERIFY(desk.panel.plainText().contains("1,280\nWhole fleet · full build-out"));
    }
};

RACKATLAS_TEST(TimelineBarTest)
#include "timeline_bar_test.moc"
