#include "widgets/pages/placement_page.h"

#include "core/evaluation/coverage.h"
#include "tests/app/planner.h"
#include "tests/support/demand.h"
#include "tests/support/suite.h"
#include "widgets/canvas/demand_notes.h"
#include "widgets/canvas/site_loss.h"
#include "widgets/canvas/suitability_painter.h"
#include "widgets/coverage/demand_panel.h"
#include "widgets/placement/cards.h"
#include "widgets/placement/study_panel.h"
#include "widgets/present/window_view.h"

#include <QAbstractButton>
#include <QLabel>

using namespace rackatlas;
using namespace rackatlas::test;

class PlacementPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    PlacementPage& page() { return *m_planner->window().findChild<PlacementPage*>(); }
    std::string answer() { return m_planner->widget<QLabel>("answer").text().toStdString(); }
    const Coverage& coverage() { return *m_planner->document().results()->coverage; }

    template <typename Panel>
    bool areSettled()
    {
        return std::ranges::all_of(page().findChildren<Panel*>(),
                                   [](const Panel* panel) { return !panel->isVisible() || panel->isSettled(); });
    }

    void settle()
    {
        m_planner->settleUntil([this] { return areSettled<DemandPanel>() && areSettled<StudyPanel>(); });
    }

    void click(const QString& name)
    {
        m_planner->scrollAndClick(name);
        settle();
    }

    void fill(const char* key, const QString& words)
    {
        page().findChild<QWidget*>(QString("field:") + key)->setFocus();
        m_planner->retype(words);
        settle();
    }

private slots:
    /// Paris has 640 GPUs, of which 400 are promised. Gaming in Madrid is too far from it.
    void init()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->press(Qt::CTRL | Qt::Key_N);
        m_planner->document().reset({resultsWith({placed("Paris", paris, hallJson("liquid", 10))},
                                                 {placed("sold", paris, "'gpus': 400, 'firm': true"),
                                                  placed("games", madrid, "'gpus': 200, 'max_rtt_ms': 5")},
                                                 "'finance': {'start': '2040-01'}")
                                         ->plan});
        m_planner->settle();
    }

    void cleanup() { m_planner.reset(); }

    void unservedDemandGetsASiteAndThatAScenario()
    {
        click("page:placement");
        VERIFY_CONTAINS(answer(), "200 go unserved");
        click("choice:site");
        QCOMPARE(page().tab(), PlacementTab::Place);
        QTRY_VERIFY_WITH_TIMEOUT(m_planner->plan().sites.size() > 1, 60'000);
        settle();
        VERIFY_CONTAINS(answer(), "serves all the demand");

        click("place:make");
        QTRY_VERIFY_WITH_TIMEOUT(!m_planner->document().scenario().empty(), 60'000);
        settle();
        QCOMPARE(coverage().served, 600);
        QVERIFY(std::ranges::any_of(m_planner->plan().sites, [](const auto& site) {
            return site->candidate && !site->halls.empty() && !site->halls.front()->rows.empty();
        }));
        m_planner->press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(m_planner->document().project().scenarios.empty());
    }

    void aSaleIsAskedAboutAndBooked()
    {
        click("page:placement");
        click("placement:capacity");
        click("sale:ask");
        QCOMPARE(answer(), "No, you cannot sell 1,024 GPUs from Jan 2040 on.");
        QVERIFY(!m_planner->widget("sale:book").isEnabled());
        fill("gpus", "240");
        fill("until", "2039-12");
        VERIFY_CONTAINS(m_planner->widget<QLabel>("refusal:until").text().toStdString(), "before it starts");
        fill("until", "2040-06");
        fill("customer", "Buyer");
        QCOMPARE(answer(), "Yes, you can sell 240 GPUs from Jan 2040 to Jun 2040.");

        click("sale:book");
        const Demand& sold = *m_planner->plan().demands.at(2);
        QVERIFY(sold.firm && sold.gpus == 240 && sold.customer == "Buyer");
        m_planner->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_planner->plan().demands.size(), 2U);
    }

    void theFrontierRedrawsItsMap()
    {
        click("page:placement");
        click("placement:place");
        click("place:suggest");
        QTRY_VERIFY_WITH_TIMEOUT(m_planner->plan().sites.size() > 1, 60'000);
        click("placement:frontier");
        const auto tags = [this] { return m_planner->widget<PlacementMapView>("frontier_map").map()->tags.size(); };
        m_planner->widget("frontier_curve").setFocus();
        m_planner->press(Qt::Key_Home);
        QCOMPARE(tags(), 0U); // with no limit, Paris has enough
        m_planner->press(Qt::Key_End);
        QVERIFY(tags() > 0);
    }

    void aSavedViewComesBackToItsTab()
    {
        click("page:placement");
        click("placement:capacity");
        WindowView& window = *m_planner->window().findChild<WindowView*>();
        const View view = window.current();
        QCOMPARE(view.part, "capacity_by_month");
        click("placement:forces");
        VERIFY_CONTAINS(answer(), "size saves");
        click("page:map");
        window.show(view);
        QVERIFY(page().isVisible());
        QCOMPARE(page().tab(), PlacementTab::Capacity);
    }

    void theDemandToolAddsDemandAtACity()
    {
        m_planner->goTo("Lyon");
        m_planner->canvas().setFocus();
        m_planner->press(Qt::Key_D);
        QCOMPARE(shownLimit(*usualRttLimit(Workload::Chat)), "100 ms");
        m_planner->clickAt(m_planner->middle() + QPointF(4, 4));
        QCOMPARE(m_planner->plan().demands.size(), 3U);
        VERIFY_CONTAINS(m_planner->plan().demands.back()->name, "Lyon");
        QVERIFY(coverage().demands.back().served > 0);
    }

    void theMapShowsALossAndSuitability()
    {
        m_planner->window().workspace().select({m_planner->plan().sites.front()->uid});
        m_planner->action("layer:loss").trigger();
        const MapView& map = m_planner->canvas();
        QCOMPARE(map.overlays().loss->coverage.served, 0);
        m_planner->action("suitability:pue").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(map.overlays().suitability && map.overlays().suitability->survey->done() > 0, 60'000);
        m_planner->action("suitability:off").trigger();
        QVERIFY(!map.overlays().suitability);
    }
};

RACKATLAS_TEST(PlacementPageTest)
#include "placement_page_test.moc"
