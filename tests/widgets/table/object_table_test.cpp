#include "tests/widgets/panels/desk.h"
#include "widgets/table/object_table.h"

#include <QAction>
#include <QClipboard>
#include <QTableView>

using namespace rackatlas;

class ObjectTableTest : public QObject {
    Q_OBJECT
private slots:
    void aCopiedNameNeverBecomesAFormula()
    {
        test::Desk<ObjectTable> desk({800, 300});
        desk.set(desk.north, "name", "\"=1+2\"");
        desk.set(desk.south, "name", "−1+2");
        desk.panel.showSelection();
        const auto* view = desk.find<QTableView>("table:view");
        view->selectionModel()->select(QItemSelection(view->model()->index(0, 0), view->model()->index(1, 0)),
                                       QItemSelectionModel::ClearAndSelect);
        for (QAction* action : view->actions())
            if (action->text() == "&Copy")
                action->trigger();
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n');
        QCOMPARE(lines.value(1), "\"'\"\"=1+2\"\"\"");
        QCOMPARE(lines.value(2), "−1+2");
    }
};

RACKATLAS_TEST(ObjectTableTest)
#include "object_table_test.moc"
