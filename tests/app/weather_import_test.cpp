#include "core/database/files.h"
#include "tests/app/planner.h"
#include "tests/support/made_up_weather.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>

using namespace rackatlas;
using test::MadeUpEpw;
using test::Planner;

class WeatherImportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;
    QTemporaryDir m_folder;

    QString written(const QString& name, const MadeUpEpw& epw)
    {
        replaceFile(m_folder.filePath(name).toStdString(), epw.bytes());
        return m_folder.filePath(name);
    }

    void placeSite(GeoPoint point)
    {
        m_planner->press(Qt::Key_S);
        m_planner->clickAt(m_planner->pixelOf(point));
    }

    void chooseFromMenu()
    {
        m_planner->press(Qt::ALT | Qt::Key_F);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_W);
    }

    void drop(const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({400, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({400, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_planner->window().windowHandle(), &enter);
        QApplication::sendEvent(m_planner->window().windowHandle(), &release);
        QApplication::processEvents();
    }

    QString weatherLine() { return m_planner->widget<QLabel>("field:weather").text(); }

private slots:
    void init()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->click("newPlan");
    }

    void cleanup() { m_planner.reset(); }

    void anImportIsOneUndoStep()
    {
        Planner& planner = *m_planner;
        placeSite({39.04, -77.49});
        const Plan before = planner.plan();
        planner.answering([&] { chooseFromMenu(); },
                          {Planner::typePath(written("a.epw", MadeUpEpw(30).set(MadeUpEpw::DryBulb, "99.9", 7)))});
        QVERIFY2(planner.status().contains("dry bulb filled from its neighbours in 1 hour"),
                 qPrintable(planner.status()));
        planner.settle();
        QCOMPARE(weatherLine(), "Weather file: a.epw (Testville, VA, USA)");
        QVERIFY(planner.document().results()->sites[0]->weather->mean > 29 * celsius);
        planner.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(planner.plan() == before);
        QVERIFY(!weatherLine().startsWith("Weather file"));
    }

    void theInspectorReplacesAndResetsTheFile()
    {
        Planner& planner = *m_planner;
        placeSite({39.04, -77.49});
        drop(written("a.EPW", MadeUpEpw(5)));
        QCOMPARE(planner.plan().sites[0]->weatherFile.value_or(""), "a.EPW");
        Workspace& workspace = planner.window().workspace();
        emit workspace.fieldRequested(planner.plan().sites[0]->uid, Site::schema().field("weather_file"));
        planner.answering([&] { planner.click("importWeather"); }, {Planner::typePath(written("b.epw", MadeUpEpw()))});
        QCOMPARE(planner.plan().catalog.weatherFiles.size(), 1U);
        QCOMPARE(planner.plan().sites[0]->weatherFile.value_or(""), "b.epw");
        planner.click("reset:weather_file");
        QVERIFY(planner.plan().catalog.weatherFiles.empty());
        planner.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(weatherLine(), "Weather file: b.epw (Testville, VA, USA)");
    }

    void withNoSiteChosenTheNearestIsOffered()
    {
        Planner& planner = *m_planner;
        placeSite({48.86, 2.35});
        placeSite({39.04, -77.49});
        planner.clickAt(planner.pixelOf({-20, -20}));
        QVERIFY(planner.selection().empty());
        planner.answering([&] { drop(written("a.epw", MadeUpEpw())); }, {Planner::clickButton("OK")});
        QVERIFY(!planner.plan().sites[0]->weatherFile && planner.plan().sites[1]->weatherFile);
    }

    void aRefusedFileSaysWhyAndChangesNothing()
    {
        Planner& planner = *m_planner;
        const QString path = written("bad.epw", MadeUpEpw().set(MadeUpEpw::DryBulb, "warm", 1));
        QString message;
        planner.answering([&] { drop(path); }, {Planner::clickButton("OK", &message)});
        QVERIFY2(message.contains("needs a site"), qPrintable(message));
        placeSite({39.04, -77.49});
        const Plan before = planner.plan();
        planner.answering([&] { drop(path); }, {Planner::clickButton("OK", &message)});
        QVERIFY2(message.contains("bad.epw: line 10: the dry bulb"), qPrintable(message));
        QVERIFY(planner.plan() == before);
    }
};

RACKATLAS_TEST(WeatherImportTest)
#include "weather_import_test.moc"
