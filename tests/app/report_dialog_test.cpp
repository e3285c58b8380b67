#include "widgets/report/report_dialog.h"

#include "app/background_export.h"
#include "core/database/files.h"
#include "tests/app/planner.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/document/shown_month.h"
#include "widgets/report/page_preview.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QThreadPool>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace rackatlas;
using test::Planner;

class ReportDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;
    std::unique_ptr<QTemporaryDir> m_folder;

    template <typename T>
    T& part(const QString& name)
    {
        return m_planner->widget<T>("report:" + name);
    }

    bool isOpen()
    {
        return std::ranges::any_of(m_planner->window().findChildren<ReportDialog*>(), &QWidget::isVisible);
    }

    void open() { m_planner->window().findChild<QAction*>("export_report")->trigger(); }

    bool becomesReady()
    {
        return QTest::qWaitFor([this] { return part<QPushButton>("export").isEnabled(); }, 60'000);
    }

    void click(const QString& button, const std::vector<Planner::Answer>& answers)
    {
        m_planner->answering([&] { part<QPushButton>(button).click(); }, answers);
    }

    std::string written(const char* name) { return test::contentsOf(m_folder->filePath(name).toStdString()); }

private slots:
    void init()
    {
        QSettings().remove("report");
        m_folder = std::make_unique<QTemporaryDir>();
        m_planner = std::make_unique<Planner>();
        m_planner->click("newPlan");
        m_planner->document().reset(test::projectOf(R"('finance': {'start': '2027-01'}, 'sites': [
            {'name': '=1+2', 'lat': 48, 'lon': 2, 'undrawn_gpus': 72, 'delivery': '2028-01'}],
            'scenarios': [{'name': 'A & B', 'set': {'sites/=1+2/undrawn_gpus': 144}}])"));
        m_planner->settle();
    }

    void cleanup()
    {
        m_planner.reset();
        QSettings().remove("report");
    }

    void itExportsTheScenarioOnScreenAndRemembersTheChoices()
    {
        m_planner->document().showScenario("A & B");
        open();
        QVERIFY(!part<QPushButton>("export").isEnabled());
        QVERIFY(part<QWidget>("progress").isVisible());
        part<QComboBox>("format").setCurrentIndex(1);
        part<QCheckBox>("energy").click();
        QVERIFY(becomesReady());
        click("export", {Planner::typePath(m_folder->filePath("page"))});
        QVERIFY(!isOpen());
        VERIFY_CONTAINS(written("page.html"), "Scenario: A &amp; B");
        VERIFY_CONTAINS(written("page.html"), "The plan puts 144 GPUs");
        QVERIFY(written("page.html").find("id=\"energy\"") == std::string::npos);
        QVERIFY(m_planner->status().contains("page.html"));
        QVERIFY(!m_planner->document().isModified());

        open();
        QCOMPARE(part<QComboBox>("format").currentIndex(), 1);
        QVERIFY(!part<QCheckBox>("energy").isChecked() && part<QCheckBox>("costs").isChecked());
    }

    void theCoverShowsInThePreviewAndIsOneUndoStep()
    {
        QImage logo(60, 30, QImage::Format_RGB32);
        logo.fill(Qt::magenta);
        logo.save(m_folder->filePath("logo.png"));
        replaceFile(m_folder->filePath("words.png").toStdString(), "no picture");
        open();
        QVERIFY(becomesReady());
        QString message;
        click("chooseLogo", {Planner::typePath(m_folder->filePath("words.png")), Planner::clickButton("OK", &message)});
        QVERIFY(message.contains("cannot be the logo"));
        click("chooseLogo", {Planner::typePath(m_folder->filePath("logo.png"))});
        QWidget* preview = m_planner->window().findChild<PagePreview*>();
        QTRY_COMPARE_WITH_TIMEOUT(preview->grab().toImage().pixelColor(120, 90), QColor(Qt::magenta), 60'000);
        part<QLineEdit>("by").setText("<b>x</b> %1");
        part<QLineEdit>("for").setText("The board");
        click("export", {Planner::typePath(m_folder->filePath("report.pdf"))});
        VERIFY_CONTAINS(written("report.pdf"), "/Subtype /Image");

        Document& document = m_planner->document();
        QCOMPARE(document.project().cover.preparedBy, "<b>x</b> %1");
        QVERIFY(!document.project().cover.logo.empty());
        QCOMPARE(document.history().count(), 1);
        document.history().undo();
        QVERIFY(document.project().cover == Cover());
    }

    void cancellingStopsTheStudiesAndChangesNothing()
    {
        open();
        part<QLineEdit>("by").setText("Ada");
        m_planner->window().findChild<ReportDialog*>()->reject();
        QTRY_VERIFY(!m_planner->window().findChild<ReportDialog*>());
        QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000));
        QVERIFY(!m_planner->document().isModified());
    }

    void withoutASectionThereIsNothingToExport()
    {
        open();
        QVERIFY(becomesReady());
        for (const SectionName& name : sectionNames())
            part<QCheckBox>(name.key).setChecked(false);
        QVERIFY(!part<QPushButton>("export").isEnabled());
        QCOMPARE(part<QLabel>("status").text(), "Tick at least one section.");
    }

    void itOffersTheTimelinesMonth()
    {
        ShownMonth::of(m_planner->window().workspace()).choose(YearMonth{2027, 6});
        m_planner->settle();
        open();
        QCOMPARE(part<QComboBox>("when").currentText(), "Jun 2027");
        part<QComboBox>("format").setCurrentIndex(1);
        QVERIFY(becomesReady());
        click("export", {Planner::typePath(m_folder->filePath("month.html"))});
        VERIFY_CONTAINS(written("month.html"), "Shown as of 2027-06");
    }

    void aFullDiskLeavesTheEarlierFileWhole()
    {
#ifndef Q_OS_UNIX
        QSKIP("only Unix limits a file's size");
#else
        const QString path = m_folder->filePath("earlier.pdf");
        open();
        QVERIFY(becomesReady());
        // The earlier file comes after the question, which would otherwise ask whether to replace it.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const auto fillDisk = [&](QDialog& dialog) {
            Planner::typePath(path)(dialog);
            replaceFile(path.toStdString(), "earlier");
            const rlimit small{20'000, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
        };
        QString message;
        const auto freeDisk = [&](QDialog& dialog) {
            setrlimit(RLIMIT_FSIZE, &usual);
            Planner::clickButton("OK", &message)(dialog);
        };
        click("export", {fillDisk, freeDisk});
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QVERIFY2(message.contains("could not be written"), qPrintable(message));
        QCOMPARE(written("earlier.pdf"), "earlier");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QVERIFY(isOpen());
#endif
    }

    void theMenuWritesATable()
    {
        m_planner->answering([this] { m_planner->action("export_table:sites").trigger(); },
                             {Planner::typePath(m_folder->filePath("sites"))});
        QTRY_VERIFY_WITH_TIMEOUT(!m_planner->window().findChild<BackgroundExport*>(), 60'000);
        VERIFY_CONTAINS(written("sites.csv"), ",site,'=1+2,France,48,2,");
    }
};

RACKATLAS_TEST(ReportDialogTest)
#include "report_dialog_test.moc"
