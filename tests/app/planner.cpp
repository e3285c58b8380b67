#include "tests/app/planner.h"

#include "tests/support/files.h"
#include "tests/support/layouts.h"
#include "widgets/document/shown_month.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSettings>
#include <QTimer>

namespace rackatlas::test {
namespace {

/// A window that an earlier test closed has left its layout in the settings.
const Library& forgettingLayout()
{
    QSettings().remove("layout");
    return library();
}

} // namespace

Planner::Planner() : m_window(forgettingLayout())
{
    // A mouse that rests elsewhere on the screen then sends the window no events of its own.
    QCursor::setPos(1900, 1190);
    m_window.setWindowState(Qt::WindowNoState);
    m_window.setGeometry(0, 0, 1600, 940);
    m_window.show();
    activate();
}

QAction& Planner::action(const QString& name)
{
    auto* found = m_window.findChild<QAction*>(name);
    if (!found)
        throw std::runtime_error("no action is called " + name.toStdString());
    return *found;
}

void Planner::waitFor(const std::function<bool()>& condition, const char* what)
{
    if (!QTest::qWaitFor(condition, 60'000))
        throw std::runtime_error(std::string("gave up waiting for ") + what);
}

void Planner::activate()
{
    waitFor([this] { return m_window.windowHandle()->isExposed(); }, "the window");
    m_window.activateWindow();
    waitFor([this] { return m_window.isActiveWindow(); }, "the focus");
}

void Planner::settle()
{
    const auto* view = m_window.findChild<Canvas*>();
    const ShownMonth& shownMonth = ShownMonth::of(m_window.workspace());
    waitFor([&] { return document().isSettled() && shownMonth.isSettled() && !view->isFlying(); }, "the figures");
    QCoreApplication::processEvents();
    finishLayouts();
}

void Planner::settleUntil(const std::function<bool()>& isReady)
{
    settle();
    waitFor(isReady, "the answer");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // the widgets of the answer before
    settle();
}

void Planner::press(QKeyCombination keys)
{
    QTest::keyClick(m_window.windowHandle(), keys.key(), keys.keyboardModifiers());
    settle();
}

void Planner::type(const QString& text)
{
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, m_window.windowHandle(), static_cast<Qt::Key>(letter.toUpper().unicode()),
                            QString(letter), {});
}

void Planner::retype(const QString& text)
{
    press(Qt::CTRL | Qt::Key_A);
    type(text);
    press(Qt::Key_Return);
}

void Planner::mouse(QTest::MouseAction action, QPoint inWindow, Qt::KeyboardModifiers modifiers)
{
    m_pointer = inWindow;
    QTest::mouseEvent(action, m_window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      modifiers, inWindow);
}

void Planner::click(const QString& widgetName)
{
    finishLayouts();
    const QWidget& target = widget(widgetName);
    mouse(QTest::MouseClick, target.mapTo(&m_window, target.rect().center()));
    settle();
}

void Planner::scrollAndClick(const QString& widgetName)
{
    settle();
    QWidget& target = widget(widgetName);
    for (QWidget* around = target.parentWidget(); around; around = around->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(around))
            area->ensureWidgetVisible(&target);
    click(widgetName);
}

void Planner::trigger(const QString& actionName)
{
    action(actionName).trigger();
    settle();
}

void Planner::moveTo(QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    mouse(QTest::MouseMove, inWindow(pixel), modifiers);
    settle();
}

void Planner::clickAt(QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    moveTo(pixel, modifiers);
    mouse(QTest::MouseClick, inWindow(pixel), modifiers);
    settle();
}

void Planner::doubleClickAt(QPointF pixel)
{
    moveTo(pixel);
    mouse(QTest::MouseDClick, inWindow(pixel));
    settle();
}

void Planner::hold(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    moveTo(from, modifiers);
    mouse(QTest::MousePress, inWindow(from), modifiers);
    moveTo((from + to) / 2, modifiers);
    moveTo(to, modifiers);
}

void Planner::letGo(Qt::KeyboardModifiers modifiers)
{
    mouse(QTest::MouseRelease, m_pointer, modifiers);
    settle();
}

void Planner::drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    hold(from, to, modifiers);
    letGo(modifiers);
}

QPointF Planner::pixelInHall(Point point, std::size_t site)
{
    const Site& owner = *document().committed().sites.at(site);
    return canvas().view().siteTransform(owner.position).map(toQt(owner.halls.at(0)->pose.toParent(point)));
}

void Planner::goTo(const QString& place)
{
    press(Qt::CTRL | Qt::Key_F);
    type(place);
    press(Qt::Key_Return);
}

double Planner::value(const QString& name)
{
    static const QRegularExpression parts(R"((−?)\$?(\d[\d,]*\.?\d*)\s?([kMGBTP]?))");
    static const QMap<QString, double> prefixes{{"", 1},    {"k", 1e3},  {"M", 1e6}, {"G", 1e9},
                                                {"B", 1e9}, {"T", 1e12}, {"P", 1e15}};
    const QRegularExpressionMatch match = parts.match(words(name));
    if (!match.hasMatch())
        throw std::runtime_error(name.toStdString() + " has no number: " + words(name).toStdString());
    return (match.captured(1).isEmpty() ? 1 : -1) * QLocale().toDouble(match.captured(2)) * prefixes[match.captured(3)];
}

QString Planner::status()
{
    return widget<QLabel>("status").text();
}

void Planner::answering(const std::function<void()>& act, const std::vector<Answer>& answers)
{
    const QPointer<QWidget> openBefore = QApplication::activeModalWidget();
    std::size_t seen = 0;
    std::exception_ptr failure; // it may not pass through the dialog's event loop
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog.data() == openBefore.data() || !dialog->windowHandle()->isExposed())
            return;
        try {
            if (seen < answers.size())
                answers[seen](*dialog);
            else
                dialog->reject();
        } catch (const std::runtime_error&) {
            failure = std::current_exception();
            if (dialog)
                dialog->reject();
        }
        ++seen;
    });
    watch.start(20);
    act();
    if (failure)
        std::rethrow_exception(failure);
    if (seen != answers.size())
        throw std::runtime_error(std::to_string(seen) + " dialogs opened, not " + std::to_string(answers.size()));
    if (m_window.isVisible() && !(openBefore && openBefore->isVisible()))
        activate();
}

Planner::Answer Planner::typePath(const QString& path)
{
    return [path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

Planner::Answer Planner::clickButton(const QString& label, QString* message)
{
    return [label, message](QDialog& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog); box && message)
            *message = box->text();
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->text().remove('&') == label)
                QTest::mouseClick(button, Qt::LeftButton);
    };
}

} // namespace rackatlas::test
