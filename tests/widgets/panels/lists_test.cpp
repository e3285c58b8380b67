#include "tests/widgets/panels/desk.h"
#include "widgets/panels/catalog_panel.h"
#include "widgets/panels/findings_panel.h"
#include "widgets/panels/outline.h"
#include "widgets/panels/outline_model.h"

#include <QAbstractButton>
#include <QAction>
#include <QClipboard>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTreeView>

using namespace rackatlas;

namespace {

QModelIndex lineOf(const QTreeView* tree, ObjectId id)
{
    return qobject_cast<OutlineModel*>(tree->model())->indexOf(id);
}

} // namespace

class ListsTest : public QObject {
    Q_OBJECT
private slots:
    void theOutlineSelectsAndReveals()
    {
        test::Desk<Outline> desk({220, 500});
        auto* tree = desk.find<QTreeView>("outline:tree");
        const auto centreOf = [&](ObjectId id) { return tree->visualRect(lineOf(tree, id)).center(); };
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, centreOf(desk.south));
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, Qt::ControlModifier, centreOf(desk.link));
        QVERIFY(desk.workspace.selection() == std::vector({desk.south, desk.link}));
        QCOMPARE(lineOf(tree, desk.link).data(OutlineModel::figureRole).toString(), "400 Gb/s");

        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, {20, centreOf(desk.north).y()});
        desk.settle();
        QVERIFY(tree->isExpanded(lineOf(tree, desk.north)));
        QCOMPARE(desk.workspace.selection().size(), 2U);

        std::vector<ObjectId> revealed;
        connect(&desk.workspace, &Workspace::revealRequested, [&](ObjectId id) { revealed.push_back(id); });
        QTest::keyClick(tree, Qt::Key_Return);
        QTest::mouseDClick(tree->viewport(), Qt::LeftButton, {}, centreOf(desk.hall));
        QVERIFY(revealed == std::vector({desk.link, desk.hall}));
    }

    void theOutlineIsResetOnlyWhenObjectsComeOrGo()
    {
        test::Desk<Outline> desk({220, 500});
        auto* tree = desk.find<QTreeView>("outline:tree");
        desk.workspace.select({desk.row});
        QVERIFY(tree->isExpanded(lineOf(tree, desk.hall)));

        const QSignalSpy resets(tree->model(), &QAbstractItemModel::modelReset);
        desk.set(desk.north, "name", "<b>&x");
        desk.set(desk.hall, "it_capacity_kw", 100.0);
        QCOMPARE(resets.count(), 0);
        QCOMPARE(lineOf(tree, desk.north).data().toString(), "<b>&x");
        QVERIFY(lineOf(tree, desk.north).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;&amp;x"));
        QVERIFY(lineOf(tree, desk.north).data(OutlineModel::errorRole).toBool());
        QVERIFY(!lineOf(tree, desk.south).data(OutlineModel::errorRole).toBool());

        desk.document.apply("Delete", removeObjects(desk.document.plan(), {&desk.south, 1}));
        QCOMPARE(resets.count(), 1);
        QVERIFY(tree->isExpanded(lineOf(tree, desk.hall)));
        QVERIFY(tree->selectionModel()->isSelected(lineOf(tree, desk.row)));

        desk.document.reset({});
        QVERIFY(desk.find("outline:empty")->isVisible());
    }

    void aFixIsOneClickAndNeverStale()
    {
        test::Desk<FindingsPanel> desk({840, 104});
        auto* list = desk.find<QTreeView>("findings:list");
        const auto clickAction = [list] { QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {800, 12}); };
        const QSignalSpy said(&desk.workspace, &Workspace::announced);
        desk.set(desk.hall, "it_capacity_kw", 100.0);

        desk.document.apply("Set", desk.with(desk.hall, "it_capacity_kw", 200.0));
        list->setCurrentIndex(list->model()->index(0, 0));
        QKeyEvent keys(QEvent::KeyPress, Qt::Key_Return, Qt::ControlModifier);
        QCoreApplication::sendEvent(list, &keys); // before the new findings can arrive
        QCOMPARE(desk.document.history().count(), 2);

        desk.settle();
        clickAction();
        desk.settle();
        QCOMPARE(desk.document.history().count(), 3);
        QVERIFY(desk.find("findings:none")->isVisible());
        QVERIFY(said.at(0).at(0).toString().startsWith("Done in North › Hall 1: Design it for"));

        desk.set(desk.hall, "existing", true);
        const Field* asked = nullptr;
        connect(&desk.workspace, &Workspace::fieldRequested, [&](ObjectId, const Field* field) { asked = field; });
        clickAction();
        QVERIFY(asked && asked == desk.document.results()->findings.front().field);
    }

    void aFindingLeadsToItsObject()
    {
        test::Desk<FindingsPanel> desk({840, 104});
        QVERIFY(desk.find("findings:none")->isVisible());
        desk.set(desk.hall, "it_capacity_kw", 100.0);
        auto* list = desk.find<QTreeView>("findings:list");
        const QModelIndex first = list->model()->index(0, 0);
        QVERIFY(first.data(Qt::AccessibleTextRole).toString().startsWith("Error · North › Hall 1\nThe IT load of"));
        QCOMPARE(desk.find("findings:summary")->property("text").toString(), "1 error");

        ObjectId revealed = planId;
        connect(&desk.workspace, &Workspace::revealRequested, [&](ObjectId id) { revealed = id; });
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(first).center());
        QCOMPARE(revealed, desk.hall);
        QVERIFY(desk.workspace.isSelected(desk.hall));

        desk.document.history().undo();
        desk.settle();
        QVERIFY(desk.find("findings:none")->isVisible());
    }

    void choosingAnEntryOfTheCatalogueChangesNoPlan()
    {
        test::Desk<CatalogPanel> desk({220, 700});
        const auto held = [&](const char* id) { return findEntry(desk.document.plan().catalog.rackTypes, id); };
        desk.click("entry:gb300-nvl72");
        QVERIFY(desk.workspace.isSelected(held("gb300-nvl72")->uid));
        QCOMPARE(desk.find("entry:gb300-nvl72")->accessibleDescription(), "72 GPUs · 142 kW · $3.90M");

        desk.click("group:Air-cooled racks");
        desk.click("entry:dgx-a100-x4");
        QCOMPARE(desk.workspace.rackType(), "dgx-a100-x4");
        QVERIFY(desk.find<QAbstractButton>("entry:dgx-a100-x4")->isChecked());
        QVERIFY(!desk.find<QAbstractButton>("entry:gb300-nvl72")->isChecked());
        QVERIFY(desk.workspace.selection().empty());

        const QSignalSpy opened(&desk.workspace, &Workspace::hardwareRequested);
        desk.click("open:dgx-a100-x4");
        QCOMPARE(opened.count(), 1);
        QVERIFY(!held("dgx-a100-x4") && desk.document.history().count() == 0);
        desk.set(held("gb300-nvl72")->uid, "name", "<b>&x");
        QCOMPARE(desk.find<QAbstractButton>("entry:gb300-nvl72")->text(), "<b>&&x");
    }

    void theCataloguesFilterLooksIntoFoldedGroups()
    {
        const test::Desk<CatalogPanel> desk({220, 700});
        const auto onShow = [&] {
            QStringList names;
            for (const auto* card : desk.panel.findChildren<QAbstractButton*>(QRegularExpression("^entry:")))
                if (card->isVisible())
                    names << card->objectName().mid(6);
            return names.join(' ');
        };
        QVERIFY(onShow().startsWith("gb300-nvl72 ") && !onShow().contains("h200-sxm"));
        QTest::keyClicks(desk.find("catalog:filter"), "h200");
        QCOMPARE(onShow(), "hgx-h200-liquid-x8 dgx-h200-x4 dgx-h200 hgx-h200-liquid h200-sxm");
        QTest::keyClicks(desk.find("catalog:filter"), " AIR");
        QCOMPARE(onShow(), "dgx-h200-x4");
        QTest::keyClicks(desk.find("catalog:filter"), "x");
        QCOMPARE(onShow(), "");
        QCOMPARE(desk.find("catalog:note")->property("text"), "Nothing matches.");
    }

    void copiedFindingsSayWhereAsTheListDoes()
    {
        test::Desk<FindingsPanel> desk({840, 104});
        desk.set(planId, "finance/currency", "EUR"); // without a rate
        emit desk.panel.customContextMenuRequested({});
        desk.find<QAction>("export:cells")->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().contains("\tWhole fleet\t"));
    }
};

RACKATLAS_TEST(ListsTest)
#include "lists_test.moc"
