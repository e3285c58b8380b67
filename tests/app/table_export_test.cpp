#include "tests/app/planner.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

using namespace rackatlas;

class TableExportTest : public QObject {
    Q_OBJECT
private slots:
    void theFindingsAreCopiedAsCellsAndAsAPicture()
    {
        test::Planner planner;
        QVERIFY(planner.window().open("example:retrofit", "No works"));
        planner.settle();
        QWidget& findings = planner.widget("findings");
        emit findings.customContextMenuRequested({});
        auto* menu = findings.findChild<QMenu*>();
        menu->findChild<QAction*>("export:cells")->trigger();
        const QString cells = QApplication::clipboard()->text();
        QVERIFY(cells.startsWith("Severity\tWhere\tWhat was found\nError\tSlough › Pilot room\t"));
        QCOMPARE(cells.count("\nError\t"), 6);
        QVERIFY(cells.contains("No works"));
        menu->findChild<QAction*>("export:picture")->trigger();
        QVERIFY(QApplication::clipboard()->image().height() > 400);
        menu->close();
    }
};

RACKATLAS_TEST(TableExportTest)
#include "table_export_test.moc"
