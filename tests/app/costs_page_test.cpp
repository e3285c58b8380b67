#include "widgets/pages/costs_page.h"

#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/round_plan.h"
#include "tests/widgets/charts/whole_briefings.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/figure_button.h"
#include "widgets/panels/explanation_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>

using namespace rackatlas;
using test::Planner;

class CostsPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;
    /// The field that was last asked for.
    std::string m_field;

    CostsPage& page() { return *m_planner->window().findChild<CostsPage*>(); }
    QString answer() { return m_planner->widget<QLabel>("answer").text(); }
    FigureButton* median() { return page().findChild<FigureButton*>("risk/cost_per_gpu_hour/P50"); }

    void settle()
    {
        m_planner->settleUntil([this] { return !page().isBusy(); });
    }

    void clickDatum(const QString& chart, std::size_t index)
    {
        auto& view = m_planner->widget<ChartView>(chart);
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          layoutOf(view.chart(), view.size()).areas[index].center().toPoint());
    }

private slots:
    void init()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->press(Qt::CTRL | Qt::Key_N);
        m_planner->document().reset(test::roundProject(test::offeredSite(), test::levelRents));
        m_planner->settle();
        QVERIFY(!page().isBusy());
        connect(&m_planner->window().workspace(), &Workspace::fieldRequested, this,
                [this](ObjectId, const Field* field) { m_field = field ? field->key : ""; });
        m_planner->click("page:costs");
        settle();
    }

    void cleanup() { m_planner.reset(); }

    void anOptionIsExplainedAndAdoptedInOneStep()
    {
        const Plan before = m_planner->plan();
        const QString built = answer();
        QVERIFY(built.contains("building is cheapest"));
        clickDatum("options", 2 * 7 + 1);
        const QString explanation = m_planner->widget<ExplanationPanel>("costs:explanation").plainText();
        QVERIFY2(explanation.contains("Mesa · Rent on demand") && explanation.contains("$28.03M"),
                 qPrintable(explanation));
        m_planner->press(Qt::Key_Escape);

        m_planner->scrollAndClick("choice:on_demand");
        settle();
        QVERIFY(m_planner->plan().sites[0]->heldAs() == Tenure::OnDemand);
        QVERIFY(answer().startsWith("Mesa costs $2.00 for each GPU-hour used; over 5 years, building would be"));
        m_planner->press(Qt::CTRL | Qt::Key_Z);
        settle();
        QVERIFY(m_planner->plan() == before);
        QCOMPARE(answer(), built);
    }

    void anOfferIsChosenAndAnotherAdded()
    {
        m_planner->scrollAndClick("choice:offer:Free year");
        settle();
        QCOMPARE(m_planner->plan().sites[0]->contract()->name, "Free year");
        QCOMPARE(m_planner->widget<FigureButton>("tco").text(), "$33.8M");
        m_planner->scrollAndClick("costs:add_offer");
        settle();
        QVERIFY(m_planner->selection() == std::vector{m_planner->plan().sites[0]->offers.at(2)->uid});
        QCOMPARE(m_planner->widget<ChartView>("offers:0").chart().data.size(), 3U * 6);
    }

    void theRiskIsCancelledAndRunAgain()
    {
        const QString first = median()->text();
        auto& samples = m_planner->widget<QComboBox>("costs:samples");
        QTest::keyClick(&samples, Qt::Key_End);
        QVERIFY(page().isBusy() && !median()->isEnabled());
        QCOMPARE(m_planner->widget<QProgressBar>("costs:progress").maximum(), 1'000'000);
        m_planner->widget<QAbstractButton>("costs:cancel").click();
        QVERIFY(!page().isBusy() && !median()->isEnabled());
        m_planner->widget<QAbstractButton>("costs:run").click();
        QVERIFY(page().isBusy());

        QTest::keyClick(&samples, Qt::Key_Home);
        QTest::keyClick(&samples, Qt::Key_Down);
        settle();
        QCOMPARE(median()->text(), first);
        const Chart usual = m_planner->widget<ChartView>("histogram:cost_per_gpu_hour").chart();
        QVERIFY(usual == costBriefing(*m_planner->document().results(), planId).chapters.back().charts.front());
        m_planner->widget<QSpinBox>("costs:seed").setValue(2);
        settle();
        QVERIFY(m_planner->widget<ChartView>("histogram:cost_per_gpu_hour").chart().data != usual.data);
    }

    void anEditLeavesNoOldRiskStanding()
    {
        QTest::keyClick(&m_planner->widget("costs:samples"), Qt::Key_End);
        m_planner->scrollAndClick("choice:reserved");
        QTRY_VERIFY_WITH_TIMEOUT(answer().startsWith("Mesa costs $3.00"), 60'000);
        QVERIFY(page().isBusy() && !median()->isEnabled());
        m_planner->click("page:map");
        QVERIFY(!page().isBusy());
    }

    void theBarNamesTheRentThatIsTyped()
    {
        m_planner->document().reset(test::roundProject(test::offeredSite(), R"("reserved_per_gpu_hour": 6.5)"));
        settle();
        QCOMPARE(m_planner->widget<QAbstractButton>("costs:rents").text(), "Rent: $6.50 reserved");
    }

    void theBarAndTheTornadoLeadToTheirFields()
    {
        m_planner->click("costs:price");
        QCOMPARE(m_field, "finance/revenue_per_gpu_hour");
        clickDatum("tornado:cost_per_gpu_hour", 0);
        QCOMPARE(m_field, "finance/ranges/it_life/low");
        const std::size_t offers = m_planner->plan().sites.front()->offers.size();
        m_planner->widget<QAbstractButton>("costs:quotes").click();
        auto* menu = page().findChild<QMenu*>("costs:quoted");
        const auto choose = [menu](const QString& words) {
            for (QAction* action : menu->actions())
                if (action->text() == words)
                    action->trigger();
        };
        choose("Reserved rent");
        QCOMPARE(m_field, "finance/reserved_per_gpu_hour");
        choose("Compute");
        QCOMPARE(m_field, "quotes/compute");
        choose("Colocation offer…");
        menu->close();
        QCOMPARE(m_planner->plan().sites.front()->offers.size(), offers + 1);
    }
};

RACKATLAS_TEST(CostsPageTest)

#include "costs_page_test.moc"
