#include "app/workbook_export.h"
#include "tests/app/planner.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>
#include <QTemporaryDir>

#include <latch>

using namespace rackatlas;
using test::Planner;

class WorkbookExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;
    QTemporaryDir m_folder;

    QAction& action() { return m_planner->action("export_workbook"); }
    bool isRunning() { return m_planner->window().findChild<WorkbookExport*>() != nullptr; }

private slots:
    void init()
    {
        m_planner = std::make_unique<Planner>();
        QVERIFY(!action().isEnabled());
        m_planner->click("newPlan");
        m_planner->press(Qt::Key_S);
        m_planner->clickAt(m_planner->pixelOf({48.86, 2.35}));
    }

    void cleanup() { m_planner.reset(); }

    void theMenuWritesAWorkbook()
    {
        m_planner->answering([&] { action().trigger(); }, {Planner::typePath(m_folder.filePath("model"))});
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(), 60'000);
        QFile file(m_folder.filePath("model.xlsx"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains("xl/workbook.xml"));
        QVERIFY(m_planner->status().contains("model.xlsx"));
    }

    void aCancelledExportWritesNothing()
    {
        std::latch cancelled(1);
        const QString path = m_folder.filePath("cancelled.xlsx");
        const QPointer task = new BackgroundExport(&m_planner->window(), {}, path, [&](const std::stop_token&) {
            cancelled.wait();
            return std::string("finished all the same");
        });
        m_planner->window().findChild<QProgressDialog*>()->findChild<QPushButton*>()->click();
        cancelled.count_down();
        QTRY_VERIFY_WITH_TIMEOUT(task.isNull(), 60'000);
        QVERIFY(!QFile::exists(path));
    }
};

RACKATLAS_TEST(WorkbookExportTest)
#include "workbook_export_test.moc"
