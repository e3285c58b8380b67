// What a keyboard and a screen reader need: a name for whatever takes the focus, and access keys that do not clash.

#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "widgets/help/commands.h"
#include "widgets/theme/translation.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenuBar>
#include <QTimer>
#include <QTranslator>

#include <set>

using namespace rackatlas;
using test::Planner;

namespace {

using Faults = std::set<QString>;

/// Those that Tab stops at, and of which a screen reader would say nothing.
void addNameless(const QWidget& window, Faults& found)
{
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
            continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            found.insert(QString("%1 \"%2\" in %3")
                             .arg(widget->metaObject()->className(), widget->objectName(),
                                  widget->parentWidget()->metaObject()->className()));
    }
}

void addClashes(const QStringList& labels, Faults& found)
{
    std::map<QKeySequence, QString> owners;
    for (const QString& label : labels)
        if (const QKeySequence keys = QKeySequence::mnemonic(label); !keys.isEmpty())
            if (const auto [owner, isNew] = owners.emplace(keys, label); !isNew)
                found.insert(owner->second + " and " + label);
}

void addMenuClashes(const QWidget& menu, Faults& found)
{
    QStringList labels;
    for (const QAction* action : menu.actions()) {
        labels << action->text();
        if (const auto* inner = action->menu<QMenu*>())
            addMenuClashes(*inner, found);
    }
    addClashes(labels, found);
}

void addDialogFaults(const QDialog& dialog, Faults& found)
{
    addNameless(dialog, found);
    QStringList labels;
    for (const QLabel* label : dialog.findChildren<QLabel*>())
        if (label->buddy() && label->isVisible())
            labels << label->text();
    for (const QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
        if (button->isVisible())
            labels << button->text();
    addClashes(labels, found);
}

/// Chooses each command that asks for something, and closes its dialog. Gives how many of the program's own it saw.
int visitDialogs(Planner& planner, Faults& found)
{
    std::set<QString> seen;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        for (QDialog* dialog : planner.window().findChildren<QDialog*>()) {
            if (!dialog->isVisible())
                continue;
            if (!dialog->inherits("QFileDialog") && seen.insert(dialog->windowTitle()).second)
                addDialogFaults(*dialog, found);
            dialog->reject();
        }
    });
    watch.start(10);
    QGuiApplication::clipboard()->setText("Site\tCity\nOslo\tOslo\n");
    const std::set<QKeySequence> alsoDialogs{Qt::Key_W, Qt::Key_F1, Qt::CTRL | Qt::Key_Slash,
                                             Qt::CTRL | Qt::SHIFT | Qt::Key_O};
    for (const MenuCommand& command : commandsIn(*planner.window().menuBar())) {
        if (!command.action->text().endsWith("…") && !alsoDialogs.contains(command.action->shortcut()))
            continue;
        planner.window().workspace().select({planner.plan().sites.at(0)->halls.at(0)->uid});
        command.action->trigger();
        planner.settleUntil(
            [&] { return std::ranges::none_of(planner.window().findChildren<QDialog*>(), &QWidget::isVisible); });
    }
    return static_cast<int>(seen.size());
}

QString listOf(const Faults& faults)
{
    for (const QString& fault : faults)
        qWarning().noquote() << fault;
    return faults.empty() ? QString() : *faults.begin();
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT
private slots:
    void whateverTakesTheFocusHasAName()
    {
        Planner planner;
        Faults faults;
        addNameless(planner.window(), faults);
        planner.window().open("example:two-campuses");
        const Plan& plan = planner.plan();
        const Hall& hall = *plan.sites.at(0)->halls.at(0);
        for (const ObjectId id : {planId, hall.uid, hall.rows.at(0)->uid, plan.links.at(0)->uid, plan.jobs.at(0)->uid,
                                  plan.sites[0]->uid}) {
            planner.window().workspace().select({id});
            planner.settle();
            addNameless(planner.window(), faults);
        }
        for (QAction* action : planner.window().findChildren<QAction*>(QRegularExpression("^(page|tab):"))) {
            action->trigger();
            planner.settle();
            addNameless(planner.window(), faults);
        }
        QCOMPARE(listOf(faults), "");
    }

    void menusAndDialogsAreWithinReach_data()
    {
        QTest::addColumn<QString>("language");
        for (const Translation& translation : translations())
            QTest::newRow(translation.key) << translation.key;
    }

    void menusAndDialogsAreWithinReach()
    {
        QFETCH(const QString, language);
        QTranslator translator; // it takes itself out again
        QCOMPARE(translator.load("rackatlas_" + language, ":/translations"), language != "en");
        QCoreApplication::installTranslator(&translator);
        Planner planner;
        planner.window().open("example:retrofit");
        planner.settle();
        Faults faults;
        addMenuClashes(*planner.window().menuBar(), faults);
        const int dialogs = visitDialogs(planner, faults);
        QCOMPARE(listOf(faults), "");
        QVERIFY2(dialogs >= 12, qPrintable(QString::number(dialogs)));
    }
};

RACKATLAS_TEST(ReachTest)
#include "reach_test.moc"
