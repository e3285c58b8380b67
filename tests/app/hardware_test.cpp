#include "core/editing/fill.h"
#include "core/exchange/projects.h"
#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "widgets/hardware/elevation_view.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTemporaryDir>

using namespace rackatlas;
using test::Planner;

class HardwareTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    ElevationView& view() { return m_planner->widget<ElevationView>("elevation"); }
    QString totals() { return m_planner->widget("rackTotals").accessibleDescription(); }
    QString label(const char* name) { return m_planner->widget<QLabel>(name).text(); }
    int steps() { return m_planner->document().history().index(); }

    const std::vector<Device>& devices()
    {
        return entry(m_planner->plan().catalog.rackTypes, m_planner->window().workspace().entry().id).devices;
    }

    /// The planner's mouse takes pixels of the canvas.
    QPointF pixelOf(const QWidget& widget, QPointF point)
    {
        return m_planner->window().findChild<Canvas*>()->mapFromGlobal(widget.mapToGlobal(point));
    }
    QPointF atUnit(double height) { return pixelOf(view(), view().scale().box(height, 0).center()); }

    /// Filters the list of servers, and gives the pixel of the first that is left.
    QPointF server(const QString& words)
    {
        m_planner->click("servers:filter");
        m_planner->press(Qt::CTRL | Qt::Key_A);
        m_planner->type(words);
        return pixelOf(m_planner->widget<QListWidget>("servers"), {80, 20});
    }

    void enter(const QString& field, const QString& text)
    {
        m_planner->click("field:" + field);
        m_planner->retype(text);
    }

    void make(const char* action, const QString& name)
    {
        m_planner->trigger(action);
        m_planner->type(name);
        m_planner->press(Qt::Key_Return);
    }

    /// Ten racks of four DGX H100, opened from their row.
    Planner& atCabinet()
    {
        const Library& library = m_planner->document().library();
        const Edited site = addSite({}, {48.0, 11.0}, library);
        m_planner->document().reset({fill(site.plan, site.added[0], "dgx-h100-x4", 10, library).plan});
        m_planner->window().workspace().select({m_planner->plan().sites[0]->halls[0]->rows[0]->uid});
        m_planner->settle();
        m_planner->click("openRack");
        return *m_planner;
    }

private slots:
    void init()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->press(Qt::CTRL | Qt::Key_N);
    }
    void cleanup() { m_planner.reset(); }

    void aServerIsDraggedInAndEverythingFollows()
    {
        Planner& planner = atCabinet();
        QCOMPARE(label("hardware:heading"), "4 × DGX H100");
        QCOMPARE(planner.number("gpus"), 320);
        planner.hold(server("b200 liquid"), atUnit(42.2));
        for (const char* line : {"Space: 36 of 48 U", "GPUs: 40", "Design load: 52.8 kW", "To air: 42.4 kW",
                                 "To liquid: 10.4 kW", "Weight: 810 kg", "Price: $1.46M"})
            QVERIFY2(totals().contains(line), qPrintable(totals()));
        QCOMPARE(planner.number("gpus"), 400);
        QCOMPARE(steps(), 0);

        planner.letGo();
        QCOMPARE(steps(), 1);
        QVERIFY(devices() == std::vector<Device>({{"dgx-h100", 4}, {"hgx-b200-liquid", 1, 41}}));
        QCOMPARE(planner.widget<QLineEdit>("field:design_kw").placeholderText(), "52.8");
        QCOMPARE(planner.widget<QLineEdit>("field:liquid_share").placeholderText(), "19.8");
        planner.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(planner.number("gpus"), 320);
    }

    void serversAreDraggedAboutAndOut()
    {
        Planner& planner = atCabinet();
        planner.drag(atUnit(28), atUnit(38.3));
        QVERIFY(devices() == std::vector<Device>({{"dgx-h100", 3}, {"dgx-h100", 1, 35}}));
        planner.drag(server("patch"), atUnit(30.8));
        QCOMPARE(devices().at(1).unit, 31.5);
        planner.drag(atUnit(4), atUnit(4) + QPointF(250, 0));
        QCOMPARE(planner.number("gpus"), 240);
        QCOMPARE(steps(), 3);
        planner.click("entry-restore");
        QVERIFY(devices() == std::vector<Device>({{"dgx-h100", 4}}));
    }

    void aDragThatIsGivenUpChangesNothing()
    {
        Planner& planner = atCabinet();
        const Plan before = planner.plan();
        planner.hold(server("1U"), atUnit(40));
        planner.press(Qt::Key_Escape);
        planner.moveTo(atUnit(44));
        planner.letGo();
        planner.drag(server("1U"), server("1U") + QPointF(0, 200));
        planner.clickAt(atUnit(4));
        QVERIFY(planner.plan() == before && steps() == 0);

        planner.doubleClickAt(server("1U"));
        planner.hold(atUnit(32.5), atUnit(44));
        planner.press(Qt::CTRL | Qt::Key_Z);
        planner.letGo();
        QVERIFY(planner.plan().catalog == before.catalog && steps() == 0);
    }

    void theKeysDoTheSame()
    {
        Planner& planner = atCabinet();
        planner.clickAt(server("dgx b200"));
        planner.press(Qt::Key_Return);
        planner.press(Qt::Key_Return);
        QVERIFY2(totals().startsWith("Overfull by 4 U\nSpace: 52 of 48 U"), qPrintable(totals()));
        planner.press(Qt::Key_Delete);
        QVERIFY(totals().startsWith("Space: 42 of 48 U"));

        planner.press(Qt::Key_Tab);
        QVERIFY(view().hasFocus());
        planner.press(Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(view().accessibleDescription(), "DGX B200 · Units 25–34");
        planner.press(Qt::Key_Up);
        planner.press(Qt::Key_Delete);
        QVERIFY(devices() == std::vector<Device>({{"dgx-h100", 3}, {"dgx-b200", 1}}));
        QCOMPARE(steps(), 5);
    }

    void aServerCardCanBeDroppedInToo()
    {
        atCabinet();
        QMimeData data;
        data.setData(ElevationView::mimeType, "tor-switch");
        const QPoint point = view().scale().box(47, 1).center().toPoint();
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
            QApplication::sendEvent(&view(), event);
        QVERIFY(devices().back() == Device({"tor-switch", 1, 48}));
    }

    void aWholeSystemSaysWhyItHasNoDevices()
    {
        m_planner->press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(label("hardware:heading"), "GB300 NVL72");
        QVERIFY(m_planner->widget("wholeSystem").isVisible());
        QVERIFY(totals().startsWith("GPUs: 72\nDesign load: 142 kW\nTo air: 14.2 kW"));
        QCOMPARE(steps(), 0);
        m_planner->click("newCabinet");
        QVERIFY(totals().startsWith("Space: 0 of 48 U"));
    }

    void ownHardwareIsBuiltUsedAndSaved()
    {
        Planner& planner = *m_planner;
        make("new:server", "<b>Quoted");
        enter("design_kw", "12");
        enter("rack_units", "2.3");
        QVERIFY(label("refusal:rack_units").contains("whole or half rack units"));
        enter("rack_units", "6");
        QVERIFY(
            planner.widget("dataSheet").accessibleDescription().contains("Design load: 12 kW (Typed in this plan)"));

        make("new:cabinet", "Pod");
        planner.doubleClickAt(server("quoted"));
        QCOMPARE(planner.window().findChild<QComboBox*>("rackType")->currentText(), "Pod · 12.0 kW");

        planner.click("catalog:filter");
        planner.type("quoted");
        planner.settle();
        planner.click("entry:server-1");
        planner.click("entry-delete");
        QCOMPARE(label("hardware:refusal"), "The server cannot be deleted while it is used by Pod.");

        const QTemporaryDir folder;
        planner.document().saveAs(folder.filePath("own.rackatlas"));
        QVERIFY(
            openProject(folder.filePath("own.rackatlas").toStdString(), planner.document().library()).base.catalog ==
            planner.plan().catalog);
    }

    void aDuplicateIsRenamedAndDeleted()
    {
        Planner& planner = atCabinet();
        planner.click("entry-duplicate");
        QCOMPARE(label("hardware:heading"), "4 × DGX H100 copy");
        planner.type("Ours");
        planner.press(Qt::Key_Return);
        QCOMPARE(label("hardware:heading"), "Ours");
        planner.doubleClickAt(server("dgx h100"));
        QCOMPARE(planner.number("gpus"), 320);
        const Plan before = planner.plan();

        planner.click("entry-delete");
        QCOMPARE(planner.plan().catalog.rackTypes.size(), before.catalog.rackTypes.size() - 1);
        QCOMPARE(label("hardware:heading"), "GB300 NVL72");
        planner.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(planner.plan() == before);
    }

    void undrawnGpusKeepTheirLastServer()
    {
        const Library& library = m_planner->document().library();
        const Edited site = addSite({}, {48.0, 11.0}, library);
        m_planner->document().reset(
            {setField(site.plan, site.added, *Site::schema().field("undrawn_gpus"), 64.0, library)});
        m_planner->window().workspace().setRackType("dgx-h100-x4");
        m_planner->press(Qt::CTRL | Qt::Key_L);
        for (const double unit : {28, 20, 12, 4})
            m_planner->drag(atUnit(unit), atUnit(unit) + QPointF(250, 0));
        QVERIFY(label("hardware:refusal").contains("undrawn GPUs need a rack type with GPUs"));
        QVERIFY(devices() == std::vector<Device>({{"dgx-h100", 1}}));
    }
};

RACKATLAS_TEST(HardwareTest)
#include "hardware_test.moc"
