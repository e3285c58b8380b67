#include "tests/widgets/panels/desk.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/panels/figure_cell.h"
#include "widgets/panels/figures_strip.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QMenu>
#include <QTreeWidget>

using namespace rackatlas;

namespace {

void clickInput(QTreeWidget* tree, const QString& title)
{
    const QList<QTreeWidgetItem*> found = tree->findItems(title, Qt::MatchRecursive);
    QVERIFY2(!found.isEmpty(), qPrintable(title));
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(found.first()).center());
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT
private slots:
    void theStripFollowsADragAndShowsTheChange()
    {
        test::Desk<FiguresStrip> desk({1366, 80});
        const auto* gpus = desk.find<QAbstractButton>("figure:gpus");
        const QRect place = desk.find("figure:tco")->geometry();
        QCOMPARE(gpus->text(), "1,152");
        QCOMPARE(gpus->accessibleDescription(), "");
        QCOMPARE(desk.find<QAbstractButton>("figure:max_rack_kw")->text(), "142 kW");

        desk.document.preview(desk.with(desk.south, "undrawn_gpus", 64.0));
        desk.settle();
        QCOMPARE(gpus->text(), "1,216");
        QCOMPARE(gpus->accessibleDescription(), "+64");
        QCOMPARE(desk.find("figure:max_rack_kw")->accessibleDescription(), "");
        QCOMPARE(desk.find("figure:tco")->geometry(), place);
        QVERIFY(desk.panel.rect().contains(desk.find("figure:fabric/bisection_tbps")->geometry()));

        desk.set(planId, "finance/horizon_years", 7.0);
        QCOMPARE(desk.find("figure:tco")->accessibleName(), "Net TCO, 7 years");
    }

    void aFigureWithoutAValueSaysWhy()
    {
        test::Desk<FiguresStrip> desk({1366, 80});
        desk.workspace.setScope(desk.south);
        QCOMPARE(desk.find<QAbstractButton>("figure:pue")->text(), "None");
        QVERIFY(desk.find("figure:pue")->toolTip().contains("There is no IT load yet."));
    }

    void moneyWithALetteredCurrencyStaysLarge()
    {
        test::Desk<FiguresStrip> desk({1366, 80});
        desk.set(planId, "finance/currency", "SEK");
        desk.set(planId, "finance/exchange_rate", 1100.0);
        for (const char* name : {"figure:capex", "figure:tco", "figure:cost_per_gpu_hour"}) {
            const auto* cell = desk.find<FigureCell>(name);
            QVERIFY(cell->text().startsWith("SEK"));
            QVERIFY2(cell->numberFont().pixelSize() >= 17, name);
        }
    }

    void anIdleSiteSaysWhyItsHoursHaveNoCost()
    {
        test::Desk<FiguresStrip> desk({1366, 600});
        const ExplanationPanel card(desk.workspace, &desk.window);
        desk.set(desk.north, "utilization", 0.0);
        const QString why = desk.document.results()->totals.costPerGpuHour.step->note;
        QVERIFY(!why.isEmpty());
        QVERIFY(desk.find("figure:cost_per_gpu_hour")->toolTip().contains(why));
        desk.click("figure:cost_per_gpu_hour");
        QVERIFY(card.plainText().contains("None\n") && card.plainText().contains(why));
    }

    void theScopeMenuLeadsOutwards()
    {
        test::Desk<FiguresStrip> desk({1366, 80});
        desk.set(desk.north, "name", "<b>&x");
        desk.workspace.setScope(desk.hall);
        QCOMPARE(desk.find("scope")->accessibleDescription(), "<b>&x › Hall 1");
        desk.click("scope");
        auto* menu = desk.find<QMenu>("scopes");
        QCOMPARE(menu->actions().size(), 4);
        QCOMPARE(menu->actions()[1]->text(), "<b>&&x");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[1]).center());
        QCOMPARE(desk.workspace.scope(), desk.north);

        std::pair<ObjectId, std::string> asked;
        connect(&desk.workspace, &Workspace::explanationRequested,
                [&](ObjectId id, const std::string& key) { asked = {id, key}; });
        desk.click("figure:pue");
        QVERIFY(asked == std::pair(desk.north, std::string("shown/pue")));
    }

    void theScopeMenuListsEverySiteAndTheHallsOfTheOneInScope()
    {
        test::Desk<FiguresStrip> desk({1366, 80});
        const auto offeredIn = [&](ObjectId scope) {
            desk.workspace.setScope(scope);
            desk.click("scope");
            const std::unique_ptr<QMenu> menu(desk.find<QMenu>("scopes"));
            QStringList titles;
            for (const QAction* action : menu->actions())
                titles << action->text();
            return titles.join(", ");
        };
        QCOMPARE(offeredIn(planId), "Whole fleet, North, South");
        QCOMPARE(offeredIn(desk.south), "Whole fleet, North, South");
        QCOMPARE(offeredIn(desk.north), "Whole fleet, North, North › Hall 1, South");
        QCOMPARE(offeredIn(desk.hall), "Whole fleet, North, North › Hall 1, South");
        QCOMPARE(desk.find("figure:pue")->accessibleName(), "Site PUE");
    }

    void anExplanationUnfoldsToItsFieldsAndStaysLive()
    {
        test::Desk<ExplanationPanel> desk({900, 700});
        QVERIFY(!desk.panel.isVisible());
        emit desk.workspace.explanationRequested(desk.north, "it_design_kw");
        QVERIFY(desk.panel.plainText().contains("= Compute design load + Network load + Storage load"));
        QVERIFY(!desk.panel.plainText().contains("[Catalogue]"));
        auto* inputs = desk.find<QTreeWidget>("explanation:inputs");
        clickInput(inputs, "Compute design load");
        QVERIFY(desk.panel.plainText().contains("Compute design load = 2.272 MW"));
        QVERIFY(desk.panel.plainText().contains("Design load (GB300 NVL72) = 142 kW [Catalogue]"));

        std::pair<ObjectId, const Field*> asked;
        connect(&desk.workspace, &Workspace::fieldRequested,
                [&](ObjectId id, const Field* field) { asked = {id, field}; });
        clickInput(inputs, "Design load (GB300 NVL72)");
        QCOMPARE(asked.second, RackType::schema().field("design_kw"));
        desk.set(asked.first, "design_kw", 100.0);
        QVERIFY(desk.panel.plainText().contains("Compute design load = 1.6 MW"));
        QVERIFY(desk.panel.plainText().contains("Design load (GB300 NVL72) = 100 kW"));

        desk.click("explanation:copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Switch power"));
        QTest::keyClick(inputs, Qt::Key_Escape);
        QVERIFY(!desk.panel.isVisible());
    }

    void theCardKeepsToItsCornerAndGoesWithItsObject()
    {
        test::Desk<ExplanationPanel> desk({900, 700});
        emit desk.workspace.explanationRequested(desk.link, "gbps");
        QVERIFY(desk.panel.plainText().contains("Rate of a wave = 400 Gb/s [Default]"));
        desk.window.resize(700, 150);
        QTRY_COMPARE(desk.panel.geometry().topRight(), QPoint(699, 0));
        QVERIFY(desk.window.rect().contains(desk.panel.geometry()));
        desk.document.apply("Delete", removeObjects(desk.document.plan(), {&desk.link, 1}));
        desk.settle();
        QVERIFY(!desk.panel.isVisible());
    }
};

RACKATLAS_TEST(FiguresTest)
#include "figures_test.moc"
