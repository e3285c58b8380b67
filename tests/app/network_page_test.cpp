#include "widgets/pages/network_page.h"

#include "core/editing/network_edits.h"
#include "core/exchange/projects.h"
#include "tests/app/planner.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/figure_button.h"
#include "widgets/panels/explanation_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QTreeView>

using namespace rackatlas;
using test::Planner;

class NetworkPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    NetworkPage& page() { return *m_planner->window().findChild<NetworkPage*>(); }
    QString answer() { return m_planner->widget<QLabel>("answer").text(); }
    QString figure(const char* key) { return m_planner->widget<FigureButton>(key).text(); }

    void settle()
    {
        m_planner->settleUntil([this] { return !page().isBusy(); });
    }

    void click(const QString& name)
    {
        m_planner->scrollAndClick(name);
        settle();
    }

    void open(const char* example)
    {
        m_planner->document().reset(openProject(example, test::library()));
        m_planner->settle();
        QVERIFY(!page().isBusy());
        m_planner->click("page:network");
        settle();
    }

private slots:
    void init()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->press(Qt::CTRL | Qt::Key_N);
    }

    void cleanup() { m_planner.reset(); }

    void aCutShowsWhatIsLeftUntilItIsRestoredOrUndone()
    {
        open("example:two-campuses");
        const QString whole = answer();
        QVERIFY(whole.startsWith("New Albany and Lebanon can train as one"));
        QCOMPARE(figure("route/flow"), "16.0 Tb/s");
        const QString days = figure("job/days");

        click("choice:link:Southern route");
        QVERIFY(m_planner->plan().links[0]->cut);
        QCOMPARE(figure("route/flow"), "3.20 Tb/s");
        QVERIFY(figure("job/days") != days);
        click("choice:link:Northern route, east");
        QVERIFY(answer().contains("cannot train"));
        QCOMPARE(figure("job/days"), "None");

        m_planner->press(Qt::CTRL | Qt::Key_Z);
        settle();
        QCOMPARE(figure("route/flow"), "3.20 Tb/s");
        click("choice:link:Southern route");
        QCOMPARE(answer(), whole);

        click("choice:infrequent");
        QVERIFY(m_planner->plan().jobs[0]->acrossSites == AcrossSites::Infrequent);
    }

    void aTopologyIsAdoptedAndItsExplanationFollows()
    {
        open("example:two-campuses");
        m_planner->click("network:fabric");
        QTest::keyClick(&m_planner->widget<QComboBox>("network:fabrics"), Qt::Key_End);
        settle();
        click("choice:oversubscribed");
        QCOMPARE(m_planner->plan().sites[1]->fabric.oversubscription, 3.0);
        QCOMPARE(figure("fabric/oversubscription"), "3:1");

        click("fabric/switches");
        const auto& card = m_planner->widget<ExplanationPanel>("network:explanation");
        QVERIFY(card.plainText().startsWith("Switches\n" + figure("fabric/switches") + "\nLebanon"));
        m_planner->press(Qt::CTRL | Qt::Key_Z);
        settle();
        QCOMPARE(figure("fabric/oversubscription"), "1:1");
        QVERIFY(card.plainText().startsWith("Switches\n" + figure("fabric/switches")));
    }

    void theAnswerFollowsTheTabAndTheSelectedSite()
    {
        open("example:two-campuses");
        m_planner->window().workspace().select({m_planner->plan().sites[1]->uid});
        m_planner->click("network:fabric");
        QVERIFY(answer().startsWith("Lebanon joins"));
        m_planner->click("network:training");
        QVERIFY(answer().startsWith("“405B on both campuses” takes"));
        m_planner->click("network:links");
        QVERIFY(answer().contains("train as one"));
    }

    void anEmptyClusterSaysHowToAddHalls()
    {
        open("example:two-campuses");
        m_planner->window().workspace().edit("Add",
                                             [](const Plan& plan) { return addCluster(plan, plan.sites[0]->uid); });
        m_planner->click("network:fabric");
        settle();
        QVERIFY(std::ranges::any_of(page().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("tick its halls");
        }));
    }

    void findingsFoldWhileEmptyAndAJobsFindingKeepsThePage()
    {
        const auto height = [this] { return m_planner->widget("findings").height(); };
        const int underMap = height();
        m_planner->click("page:network");
        QVERIFY(height() < 40);
        const QWidget& findings = m_planner->widget("findings");
        QCOMPARE(findings.y() + findings.height(), findings.parentWidget()->height()); // the page has the rest
        m_planner->click("page:map");
        QCOMPARE(height(), underMap);

        open("example:two-campuses");
        const ObjectId job = m_planner->plan().jobs[0]->uid;
        m_planner->document().apply("Set", withChanged<Job>(m_planner->plan(), job, [](Job& it) { it.tp = 7; }));
        settle();
        QVERIFY(height() > 2 * 36 && height() < underMap);
        const auto& list = m_planner->widget<QTreeView>("findings:list");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {60, 10});
        QCOMPARE(m_planner->selection(), std::vector{job});
        QVERIFY(page().isVisible());
    }

    void deletingASiteSaysWhatElseChanged()
    {
        open("example:two-campuses");
        m_planner->window().workspace().select({m_planner->plan().sites[0]->uid});
        m_planner->press(Qt::Key_Delete);
        settle();
        const QString status = m_planner->status();
        QVERIFY2(status.startsWith("2 scenarios, ") &&
                     status.contains("“405B on one campus” has moved to Lebanon. “405B on both campuses” now runs at "
                                     "fewer sites. The links Southern route and "),
                 qPrintable(status));
    }

    void aJobIsAddedFromAPreset()
    {
        open("example:european-fleet");
        const std::size_t before = m_planner->plan().jobs.size();
        m_planner->click("network:training");
        m_planner->click("network:add");
        auto& menu = m_planner->widget<QMenu>("network:presets");
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(1)).center());
        settle();
        QCOMPARE(m_planner->plan().jobs.size(), before + 1);
        QCOMPARE(m_planner->selection(), std::vector{m_planner->plan().jobs.back()->uid});
        QVERIFY(answer().startsWith("“Llama 3 70B” takes"));
        QCOMPARE(m_planner->widget<ChartView>("time_by").chart().data.front().label, "Compute");
    }

    void aJobSpansTheSelectedLink()
    {
        open("example:two-campuses");
        m_planner->window().workspace().select({m_planner->plan().links.front()->uid});
        m_planner->click("network:training");
        m_planner->click("network:add");
        auto& menu = m_planner->widget<QMenu>("network:presets");
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(1)).center());
        settle();
        QCOMPARE(m_planner->plan().jobs.back()->sites.size(), 2U);
        QVERIFY(m_planner->widget<QLabel>("detail").text().endsWith("%: see Links."));
    }
};

RACKATLAS_TEST(NetworkPageTest)

#include "network_page_test.moc"
