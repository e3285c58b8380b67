#include "tests/app/planner.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTemporaryDir>

using namespace rackatlas;
using test::Planner;

/// Bad input and unsaved work, in the window.
class WindowFilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;
    QTemporaryDir m_folder;

    QString written(const QString& name, const QByteArray& content)
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            throw std::runtime_error("cannot write a test file");
        return file.fileName();
    }

private slots:
    /// Each test starts with one site that is not saved.
    void init()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->click("newPlan");
        m_planner->press(Qt::Key_S);
        m_planner->clickAt(m_planner->pixelOf({48.86, 2.35}));
    }

    void cleanup() { m_planner.reset(); }

    void aFileThatCannotBeOpenedLosesNothing_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("latitude") << "a.json"
                                  << QByteArray(R"({"version": 1, "sites": [{"name": "A", "lat": 123, "lon": 0}]})")
                                  << "sites/A/lat: 123°";
        QTest::newRow("key") << "b.json"
                             << QByteArray(
                                    R"({"version": 1, "sites": [{"name": "A", "lat": 1, "lon": 0, "utilisaton": 1}]})")
                             << "\"utilization\"";
        QTest::newRow("no project") << "c.rackatlas" << QByteArray("not a database") << "not a RackAtlas project";
    }

    void aFileThatCannotBeOpenedLosesNothing()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        Planner& planner = *m_planner;
        const Plan before = planner.plan();
        QString message;
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_O); },
                          {Planner::typePath(written(name, content)), Planner::clickButton("OK", &message)});
        QVERIFY2(message.contains(name) && message.contains(cause), qPrintable(message));
        QVERIFY(planner.plan() == before);
        QVERIFY(planner.document().isModified() && planner.document().history().canUndo());
    }

    void aLatitudeOf123IsRefusedInTheSearchBox()
    {
        Planner& planner = *m_planner;
        const Camera before = planner.canvas().view();
        planner.goTo("123, 10");
        const QString cause = planner.widget<QListWidget>("searchMatches").item(0)->data(Qt::UserRole).toString();
        QVERIFY2(cause.startsWith("Latitude: 123°"), qPrintable(cause));
        QVERIFY(planner.canvas().view() == before);
    }

    void unsavedWorkIsNotLeftWithoutAsking()
    {
        Planner& planner = *m_planner;
        planner.answering([&] { planner.window().close(); }, {Planner::clickButton("Cancel")});
        QVERIFY(planner.window().isVisible());
        // Backing out of the file dialog is not a reason to drop the work either.
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_N); },
                          {Planner::clickButton("Save"), Planner::clickButton("Cancel")});
        QCOMPARE(planner.plan().sites.size(), 1U);
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_N); }, {Planner::clickButton("Don't save")});
        QVERIFY(planner.plan().sites.empty());
    }

    void aSaveThatFailsSaysSoAndKeepsTheWork()
    {
        Planner& planner = *m_planner;
        QVERIFY(QDir(m_folder.path()).mkdir("gone"));
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_S); },
                          {Planner::typePath(m_folder.filePath("gone/plan.rackatlas"))});
        QVERIFY(QDir(m_folder.filePath("gone")).removeRecursively());
        planner.press(Qt::CTRL | Qt::Key_D);
        QString message;
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_S); }, {Planner::clickButton("OK", &message)});
        QVERIFY2(message.contains("plan.rackatlas: cannot write it"), qPrintable(message));
        QVERIFY(planner.document().isModified());
        QCOMPARE(planner.plan().sites.size(), 2U);
    }

    void savingTakesWhatIsStillBeingTyped()
    {
        Planner& planner = *m_planner;
        const QString path = m_folder.filePath("typed.json");
        planner.click("field:grid_mw");
        planner.type("1.2 GW");
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_S); }, {Planner::typePath(path)});
        QVERIFY(test::contentsOf(path.toStdString()).find("\"grid_mw\": 1200") != std::string::npos);
    }

    void saveAsksBeforeItRewritesAPlanWrittenByHand()
    {
        Planner& planner = *m_planner;
        const QByteArray content = R"({"version": 1, "sites": [{"name": "A", "lat": 1, "lon": 0}]})";
        const QString path = written("by hand.json", content);
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_O); },
                          {Planner::typePath(path), Planner::clickButton("Don't save")});
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_S); }, {Planner::clickButton("Cancel")});
        QCOMPARE(test::contentsOf(path.toStdString()), content.toStdString());
    }
};

RACKATLAS_TEST(WindowFilesTest)
#include "files_test.moc"
