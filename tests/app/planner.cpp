#include "tests/app/planner.h"

#include "tests/support/files.h"
#include "tests/support/layouts.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

namespace rackatlas::test {
namespace {

void waitUntil(const std::function<bool()>& condition, const char* what)
{
    if (!QTest::qWaitFor(condition, 30'000))
        throw std::runtime_error(std::string("gave up waiting for ") + what);
}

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

/// There may be no window manager to hand the focus over.
void Planner::activate()
{
    waitUntil([this] { return m_window.windowHandle()->isExposed(); }, "the window");
    m_window.activateWindow();
    waitUntil([this] { return m_window.isActiveWindow(); }, "the focus");
}

void Planner::settle()
{
    const auto* view = m_window.findChild<Canvas*>();
    waitUntil([&] { return document().isSettled() && !view->isFlying(); }, "the figures");
    QCoreApplication::processEvents();
    finishLayouts();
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

QString Planner::figure(const QString& key)
{
    return widget<QAbstractButton>("figure:" + key).text();
}

double Planner::number(const QString& key)
{
    static const QRegularExpression parts(R"(^\$?([\d,.]+) ?([kMGBTP]?))");
    static const QMap<QString, double> prefixes{{"", 1},    {"k", 1e3},  {"M", 1e6}, {"G", 1e9},
                                                {"B", 1e9}, {"T", 1e12}, {"P", 1e15}};
    const QRegularExpressionMatch match = parts.match(figure(key));
    if (!match.hasMatch())
        throw std::runtime_error("the strip shows no number for " + key.toStdString());
    return QLocale().toDouble(match.captured(1)) * prefixes[match.captured(2)];
}

QString Planner::status()
{
    return widget<QLabel>("status").text();
}

void Planner::answering(const std::function<void()>& act, const std::vector<Answer>& answers)
{
    std::size_t seen = 0;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || !dialog->windowHandle()->isExposed())
            return;
        if (seen < answers.size())
            answers[seen](*dialog);
        else
            dialog->reject();
        ++seen;
    });
    watch.start(20);
    act();
    if (seen != answers.size())
        throw std::runtime_error(std::to_string(seen) + " dialogs opened, not " + std::to_string(answers.size()));
    if (m_window.isVisible())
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
