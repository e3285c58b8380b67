#include "core/database/files.h"
#include "tests/app/planner.h"
#include "tests/app/tutorial.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/dialogs/import_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace rackatlas;
using namespace rackatlas::test;

class ImportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    /// What the open dialog says, once it knows.
    QString summary()
    {
        m_planner->settleUntil([this] {
            const auto dialogs = m_planner->window().findChildren<ImportDialog*>();
            return !dialogs.isEmpty() && dialogs.back()->isVisible() && dialogs.back()->isSettled();
        });
        return m_planner->words("import:summary");
    }

    QString paste(const QString& cells)
    {
        QGuiApplication::clipboard()->setText(cells);
        m_planner->action("import_cells").trigger();
        return summary();
    }

    QString choose(const QString& name, int index)
    {
        auto& box = m_planner->widget<QComboBox>(name);
        box.setCurrentIndex(index);
        emit box.activated(index);
        return summary();
    }

    QPushButton& button() { return m_planner->widget<QPushButton>("import:accept"); }

private slots:
    void init() { m_planner = std::make_unique<Planner>(); }
    void cleanup() { m_planner.reset(); }

    void thePreviewShortensLongDecimalsAndTheImportKeepsThem()
    {
        m_planner.reset(); // so that its window does not take the focus
        test::Tutorial user;
        user.click("newPlan");
        QGuiApplication::clipboard()->setText("Site\tCity\tGrid (MW)\nOslo\tOslo\t33.3333333333333\n");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        user.rest();
        QCOMPARE(user.window().findChild<QTableWidget*>()->findItems("33.33333…", Qt::MatchExactly).size(), 1);
        user.push("import:accept");
        COMPARE_NEAR(user.plan().sites.at(0)->gridCapacity.value_or(Power()).si, 1e8 / 3, 0.1);
    }

    void aDroppedListStartsAPlanAndIsOneUndoStep()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("s.csv").toStdString(), "name,lat,lon\n<b>A</b>,50,8\nB,51,9\nC,,\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.filePath("s.csv"))});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&m_planner->window(), &enter);
        QCoreApplication::sendEvent(&m_planner->window(), &drop);
        QCOMPARE(summary(), "Sites: 2 added, 1 skipped.");
        QVERIFY(m_planner->plan().sites.empty());
        button().click();
        QCOMPARE(m_planner->plan().sites.size(), 2U);
        m_planner->document().history().undo();
        QVERIFY(m_planner->plan().sites.empty());
    }

    void aMappingIsChosenAndRemembered()
    {
        m_planner->press(Qt::CTRL | Qt::Key_N);
        const QString cells = "name\tup\tacross\nA\t50\t8\n";
        paste(cells);
        QVERIFY(!button().isEnabled());
        for (const auto& [column, key] : {std::pair("import:column:1", "lat"), {"import:column:2", "lon"}})
            choose(column, m_planner->widget<QComboBox>(column).findData(key));
        button().click();
        QVERIFY(m_planner->plan().sites.at(0)->position == (GeoPoint{50, 8}));
        QCOMPARE(paste(cells), "Sites: 0 added, 1 unchanged.");
    }

    void anAmbiguousDateIsAskedAbout()
    {
        m_planner->press(Qt::CTRL | Qt::Key_N);
        VERIFY_CONTAINS(paste("name\tlat\tlon\tready\nA\t50\t8\t03/04/2027\n").toStdString(), "day or its month");
        QCOMPARE(choose("import:dates", 1), "Sites: 1 added.");
        button().click();
        QVERIFY(m_planner->plan().sites.at(0)->powerReady == (YearMonth{2027, 4}));
    }
};

RACKATLAS_TEST(ImportTest)
#include "import_test.moc"
