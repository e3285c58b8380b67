// What any desktop program has: help, a search for commands, a table, units, a layout that stays, and keys for
// everything.

#include "tests/app/planner.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/help/commands.h"
#include "widgets/help/manual_page.h"
#include "widgets/inspector/editors.h"
#include "widgets/inspector/inspector.h"

#include <QApplication>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTextBlock>
#include <QTreeWidget>

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

QString textOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool hasHeading(const QString& page, const QString& anchor)
{
    return std::ranges::any_of(textOf(page).split('\n'), [&](const QString& line) {
        return line.startsWith('#') && anchorOf(line.section(' ', 1)) == anchor;
    });
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    void open(const QString& name)
    {
        m_planner->window().open(name);
        m_planner->settle();
    }

    void runCommand(const QString& words)
    {
        m_planner->press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        auto& box = m_planner->widget<QLineEdit>("commands:words");
        QTest::keyClicks(&box, words);
        QTest::keyClick(&box, Qt::Key_Return);
        m_planner->settle();
        m_planner->activate();
    }

    const Hall& hall() { return *m_planner->plan().sites.at(0)->halls.at(0); }

private slots:
    void init() { m_planner = std::make_unique<Planner>(); }
    void cleanup() { m_planner.reset(); }

    void aCommandOrAFieldIsFoundByItsWords()
    {
        open("example:retrofit");
        runCommand("view costs");
        QVERIFY(m_planner->action("page:costs").isChecked());
        m_planner->window().workspace().select({hall().uid});
        runCommand("containm");
        QTRY_COMPARE(QApplication::focusWidget()->objectName(), "field:containment");
    }

    void noTwoCommandsShareAKey()
    {
        open("example:retrofit");
        std::map<QKeySequence, QString> owners;
        for (const MenuCommand& command : commandsIn(*m_planner->window().menuBar()))
            for (const QKeySequence& keys : command.action->shortcuts())
                QVERIFY2(owners.emplace(keys, command.name).first->second == command.name,
                         qPrintable(command.name + " and " + owners[keys]));
        m_planner->press(Qt::CTRL | Qt::Key_Slash);
        VERIFY_CONTAINS(m_planner->widget("shortcuts").findChild<QTextBrowser*>()->toPlainText().toStdString(),
                        "Ctrl+Shift+P");
    }

    /// Also those that stand in no menu.
    void noTwoActionsShareAKey()
    {
        m_planner->press(Qt::CTRL | Qt::Key_N);
        QSet<QKeySequence> taken;
        for (const QAction* action : m_planner->window().findChildren<QAction*>()) {
            if (action->shortcutContext() != Qt::WindowShortcut || !action->isEnabled())
                continue;
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
        }
    }

    void theManualOpensAtThePageAndIsSearched()
    {
        open("example:retrofit");
        m_planner->press(Qt::CTRL | Qt::Key_3);
        m_planner->press(Qt::Key_F1);
        auto& page = m_planner->widget<ManualPage>({});
        const QTextCursor heading = page.document()->find("It covers the fleet, a site or a hall, as the list");
        QTRY_VERIFY(!heading.isNull() && page.viewport()->rect().contains(page.cursorRect(heading)));
        const QTreeWidgetItem* listed = m_planner->widget<QTreeWidget>("manual:contents").currentItem();
        QVERIFY(listed && listed->text(0) == "Using RackAtlas");
        QTest::keyClicks(&m_planner->widget<QLineEdit>("manual:words"), "netbox");
        QCOMPARE(page.source().fileName(), "importing.md");
        QVERIFY(!page.extraSelections().isEmpty());
    }

    void everyPageOfTheManualIsListedAndItsLinksLeadSomewhere()
    {
        static const QRegularExpression link(R"(\]\((?!http)([^)#]*)#?([^)]*)\))");
        const QString manual = ":/manual";
        QVERIFY(QFile::exists(manual + "/docs/guide.md"));
        QStringList broken;
        for (QDirIterator pages(manual, {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
            const QFileInfo page(pages.next());
            if (page.fileName() != "README.md" && !textOf(manual + "/README.md").contains("(docs/" + page.fileName()))
                broken << page.fileName();
            const QDir folder(QString::fromStdString(sourceFolder().string()) + page.path().mid(manual.size()));
            for (const QRegularExpressionMatch& match : link.globalMatch(textOf(page.filePath()))) {
                const QString target =
                    folder.filePath(match.captured(1).isEmpty() ? page.fileName() : match.captured(1));
                if (!QFile::exists(target) || (!match.captured(2).isEmpty() && !hasHeading(target, match.captured(2))))
                    broken << page.fileName() + ": " + match.captured();
            }
        }
        QCOMPARE(broken.join(", "), "");
    }

    void theTableSortsAndSetsManyCellsAtOnce()
    {
        open("example:european-fleet");
        const Plan before = m_planner->plan();
        m_planner->press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        auto& view = m_planner->widget<QTableView>("table:view");
        const QAbstractItemModel& model = *view.model();
        QCOMPARE(model.rowCount(), std::ssize(before.sites));
        int column = 0;
        while (column < model.columnCount() && !model.headerData(column, Qt::Horizontal).toString().startsWith("Grid"))
            ++column;
        view.sortByColumn(column, Qt::DescendingOrder);
        const auto largest =
            std::ranges::max_element(before.sites, {}, [](const auto& site) { return site->gridCapacity; });
        QCOMPARE(model.index(0, 0).data().toString().toStdString(), (*largest)->name);

        const auto enter = [&](const QString& typed) {
            view.setCurrentIndex(model.index(0, column));
            view.selectionModel()->select(model.index(1, column), QItemSelectionModel::Select);
            view.edit(view.currentIndex());
            auto* editor = qobject_cast<QLineEdit*>(view.indexWidget(view.currentIndex()));
            QVERIFY(editor);
            QTest::keyClicks(editor, typed);
            QTest::keyClick(editor, Qt::Key_Return);
            m_planner->settle();
        };
        enter("lots");
        QVERIFY(m_planner->plan() == before);
        VERIFY_CONTAINS(m_planner->widget<QLabel>("table:hint").text().toStdString(), "lots");
        enter("2*24");
        QCOMPARE(std::ranges::count(m_planner->plan().sites, 48 * megawatt,
                                    [](const auto& site) { return site->gridCapacity; }),
                 2);
        m_planner->document().history().undo();
        QVERIFY(m_planner->plan() == before);
    }

    void usUnitsAreShownAndTypedAndThePlanStaysMetric()
    {
        open("example:retrofit");
        const auto metric = qScopeGuard([this] { m_planner->trigger("units:metric"); });
        emit m_planner->window().workspace().fieldRequested(m_planner->plan().sites[0]->uid,
                                                            Site::schema().field("air_supply_c"));
        m_planner->trigger("units:us");
        auto& edit = dynamic_cast<UnitEdit&>(m_planner->widget<QLineEdit>("field:air_supply_c"));
        QCOMPARE(edit.unit(), "°F");
        QVERIFY(!m_planner->document().isModified());
        edit.selectAll();
        QTest::keyClicks(&edit, "68");
        QTest::keyClick(&edit, Qt::Key_Return);
        COMPARE_NEAR(m_planner->plan().sites[0]->airSupply.value_or(Temperature()).si, 20, 1e-9);
        m_planner->trigger("units:metric");
        QCOMPARE(edit.text(), "20");

        m_planner->trigger("units:us");
        m_planner->window().workspace().select({hall().uid});
        QTRY_COMPARE(m_planner->widget<QLineEdit>("field:size").text(), "118.11 × 78.74");
    }

    void theLayoutIsThatOfTheLastWindow()
    {
        open("example:retrofit");
        m_planner->press(Qt::Key_F9);
        m_planner->click("tab:views");
        m_planner->window().close();
        const MainWindow next(library());
        QVERIFY(next.findChild<Inspector*>()->isHidden());
        QVERIFY(next.findChild<QAction*>("tab:views")->isChecked());
    }

    void aHallIsDrawnWithKeysAlone()
    {
        m_planner->press(Qt::CTRL | Qt::Key_N);
        m_planner->goTo("Oslo");
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_C, Qt::Key_Z, Qt::Key_H, Qt::Key_C})
            m_planner->press(key);
        m_planner->press(Qt::ALT | Qt::SHIFT | Qt::Key_Right);
        m_planner->press(Qt::ALT | Qt::SHIFT | Qt::Key_Down);
        QVERIFY(m_planner->document().committed().sites.at(0)->halls.empty());
        m_planner->press(Qt::Key_C);
        QVERIFY(hall().width > 5 * metre && !m_planner->document().isPreviewing());
    }
};

RACKATLAS_TEST(DesktopTest)
#include "desktop_test.moc"
