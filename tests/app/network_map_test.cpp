#include "core/atlas/metros.h"
#include "core/editing/network_edits.h"
#include "core/exchange/projects.h"
#include "core/model/tree.h"
#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "widgets/canvas/domains.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/routes.h"
#include "widgets/canvas/strokes.h"

#include <QApplication>
#include <QMenu>
#include <QTimer>

using namespace rackatlas;
using test::Planner;

class NetworkMapTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    static GeoPoint metro(std::string_view name) { return std::ranges::find(metros(), name, &Metro::name)->at; }
    const Library& library() { return m_planner->document().library(); }

    Planner& showing(const Plan& plan)
    {
        m_planner->document().reset({plan});
        m_planner->canvas().setFocus();
        m_planner->settle();
        return *m_planner;
    }

    /// Sites near Bordeaux and Leipzig.
    Plan twoSites() { return addSite(addSite({}, {44.8, -0.6}, library()).plan, {51.3, 12.4}, library()).plan; }

    /// Right-clicks a link, and chooses the entry that cuts or restores it. Gives that entry's words.
    QString toggleCut(std::size_t index)
    {
        Planner& planner = *m_planner;
        const QPolygonF line = linkLinesOf(planner.plan(), planner.canvas().view()).at(index).whole;
        const QPoint pixel = pointAlong(line, 0.4 * lengthOf(line)).toPoint();
        QString words;
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            auto* action = planner.window().findChild<QAction*>("cutLink");
            if (menu && menu->actions().contains(action)) {
                words = action->iconText();
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            } else if (menu) {
                menu->close();
            }
        });
        watch.start(20);
        QTest::mouseClick(planner.window().windowHandle(), Qt::RightButton, {},
                          planner.canvas().mapTo(&planner.window(), pixel));
        planner.settle();
        return words;
    }

private slots:
    void initTestCase()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->click("newPlan");
    }

    void cleanupTestCase() { m_planner.reset(); }

    void aHubSnapsToAMetroAndEndsALink()
    {
        Planner& planner = showing(twoSites());
        planner.press(Qt::Key_U);
        planner.clickAt(planner.pixelOf(metro("Frankfurt")) + QPointF(7, -6));
        QCOMPARE(planner.plan().hubs.size(), 1U);
        const Hub hub = *planner.plan().hubs[0];
        QCOMPARE(hub.name, "Frankfurt");
        QVERIFY(distance(hub.position, metro("Frankfurt")) < metre);
        QCOMPARE(planner.selection(), std::vector{hub.uid});

        planner.press(Qt::Key_L);
        planner.clickAt(planner.pixelOf(hub.position));
        planner.clickAt(planner.pixelOf(planner.plan().sites[0]->position));
        planner.press(Qt::Key_L);
        planner.drag(planner.pixelOf(planner.plan().sites[1]->position), planner.pixelOf(hub.position));
        QCOMPARE(planner.plan().links.size(), 2U);
        QCOMPARE(planner.plan().links[0]->from, hub.uid);
        QCOMPARE(planner.plan().links[1]->to, hub.uid);

        planner.drag(planner.pixelOf(hub.position), planner.pixelOf(metro("Zürich")) + QPointF(5, 5));
        QCOMPARE(planner.plan().hubs[0]->name, "Zürich");
        QCOMPARE(planner.plan().links[1]->name, "Leipzig – Zürich");
        planner.press(Qt::Key_Delete);
        QVERIFY(planner.plan().hubs.empty() && planner.plan().links.empty());
    }

    void ctrlPlacesAHubBesideAMetro()
    {
        Planner& planner = showing(twoSites());
        planner.click("tool:hub");
        planner.clickAt(planner.pixelOf(metro("Paris")) + QPointF(8, 0), Qt::ControlModifier);
        QVERIFY(distance(planner.plan().hubs.at(0)->position, metro("Paris")) > 5 * kilometre);
    }

    void aMetroIsChosenByNameOnceAndComesIntoView()
    {
        Planner& planner = showing(twoSites());
        for (int time = 0; time < 2; ++time) {
            planner.press(Qt::Key_U);
            planner.widget("metros").findChild<QAction*>("metro:São Paulo")->trigger();
            planner.settle();
            QCOMPARE(planner.plan().hubs.size(), 1U);
        }
        QCOMPARE(planner.plan().hubs[0]->name, "São Paulo");
        QVERIFY(planner.canvas().view().viewport().contains(planner.pixelOf(metro("São Paulo"))));
    }

    void hubsAreBandedCopiedAndFound()
    {
        Plan plan = addHub(addHub(twoSites(), {48, 3}, library(), "West").plan, {48, 6}, library(), "Junction").plan;
        plan = addLink(plan, plan.hubs[0]->uid, plan.hubs[1]->uid, {}).plan;
        plan = withChanged<Link>(plan, plan.links[0]->uid, [](Link& link) { link.conduit = "Canal"; });
        Planner& planner = showing(plan);
        planner.drag(planner.pixelOf({48.6, 2}), planner.pixelOf({47.4, 7}));
        QCOMPARE(planner.selection(), (std::vector{plan.hubs[0]->uid, plan.hubs[1]->uid}));
        planner.press(Qt::CTRL | Qt::Key_C);
        planner.moveTo(planner.pixelOf({46, 4}));
        planner.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(planner.plan().hubs.size(), 4U);
        QVERIFY(distance(planner.plan().hubs[2]->position, {46, 4}) < 5 * kilometre);
        QCOMPARE(planner.plan().links.at(1)->conduit, "Canal 2");

        planner.goTo("junct");
        QCOMPARE(planner.selection(), std::vector{plan.hubs[1]->uid});
        QVERIFY(QLineF(planner.pixelOf({48, 6}), planner.middle()).length() < 1);
    }

    void aHubOnASiteLeavesBothWithinReach()
    {
        const Plan plan = addHub(twoSites(), {51.3, 12.4}, library()).plan;
        Planner& planner = showing(plan);
        planner.clickAt(planner.pixelOf({51.3, 12.4}));
        QCOMPARE(planner.selection(), std::vector{plan.hubs[0]->uid});
        planner.clickAt(planner.pixelOf({51.3, 12.4}) + QPointF(8, 0));
        QCOMPARE(planner.selection(), std::vector{plan.sites[1]->uid});
    }

    void cuttingALinkSaysWhatIsLeft()
    {
        Planner& planner = showing(openProject("example:two-campuses", library()).base);
        QCOMPARE(domainsOf(*planner.document().results()).size(), 1U);
        QCOMPARE(toggleCut(0), "Cut this link");
        QVERIFY(planner.plan().links[0]->cut);
        QVERIFY2(planner.status().contains("Tb/s is left between New Albany and Lebanon"),
                 qPrintable(planner.status()));
        QCOMPARE(toggleCut(1), "Cut this link");
        QCOMPARE(planner.status(), "Cut: no route is left between New Albany and Fort Wayne.");
        QVERIFY(domainsOf(*planner.document().results()).empty());
        QCOMPARE(planner.document().history().count(), 2);
        QCOMPARE(toggleCut(0), "Restore this link");
        QVERIFY2(planner.status().startsWith("Restored"), qPrintable(planner.status()));
        QCOMPARE(domainsOf(*planner.document().results()).size(), 1U);
    }

    void aConduitIsRestoredFromAnyOfItsLinks()
    {
        Plan plan = twoSites();
        for (int count = 0; count < 2; ++count) {
            const Edited added = addLink(plan, plan.sites[0]->uid, plan.sites[1]->uid, {});
            plan = withChanged<Link>(added.plan, added.added[0], [](Link& link) { link.conduit = "Rail"; });
        }
        Planner& planner = showing(plan);
        QCOMPARE(toggleCut(0), "Cut this link");
        QVERIFY2(planner.status().startsWith("Cut, with the rest of its conduit: no route"),
                 qPrintable(planner.status()));
        QCOMPARE(toggleCut(1), "Restore this link");
        QVERIFY(planner.plan().links == plan.links);
    }
};

RACKATLAS_TEST(NetworkMapTest)
#include "network_map_test.moc"
