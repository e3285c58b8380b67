#pragma once

#include "app/main_window.h"
#include "widgets/canvas/canvas.h"

#include <QDialog>
#include <QTest>

namespace rackatlas::test {

/// Someone at the real window. Mouse and key events enter where the window system's do, so they find their own way to
/// widgets and shortcuts. A widget that cannot be found, or a wait that never ends, throws.
class Planner {
public:
    Planner();

    MainWindow& window() { return m_window; }
    Document& document() { return m_window.workspace().document(); }
    const Plan& plan() { return document().plan(); }
    const std::vector<ObjectId>& selection() { return m_window.workspace().selection(); }
    Canvas& canvas() { return widget<Canvas>("canvas"); }

    template <typename T = QWidget>
    T& widget(const QString& name)
    {
        for (T* found : m_window.findChildren<T*>(name))
            if (found->isVisible())
                return *found;
        throw std::runtime_error("no visible widget is called " + name.toStdString());
    }

    /// Of the menus, or of any part of the window.
    QAction& action(const QString& name);

    static void waitFor(const std::function<bool()>& condition, const char* what);
    /// Until the view has landed, the figures are those of the plan and its month, and every widget has its place.
    void settle();
    /// The same, and until a page has what it works out in the background.
    void settleUntil(const std::function<bool()>& isReady);
    /// There may be no window manager to hand the focus back from a dialog.
    void activate();

    void press(QKeyCombination keys);
    void type(const QString& text);
    /// Types over what the field with the cursor holds, and presses Enter.
    void retype(const QString& text);
    void click(const QString& widgetName);
    void scrollAndClick(const QString& widgetName);
    void trigger(const QString& actionName);

    // These take pixels of the canvas.
    void clickAt(QPointF pixel, Qt::KeyboardModifiers modifiers = {});
    void doubleClickAt(QPointF pixel);
    void moveTo(QPointF pixel, Qt::KeyboardModifiers modifiers = {});
    void hold(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void letGo(Qt::KeyboardModifiers modifiers = {});
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});

    QPointF middle() { return canvas().view().viewport().center(); }
    QPointF pixelOf(GeoPoint point) { return canvas().view().toScreen(point); }
    /// Of a point so many metres from the centre of a site's first hall.
    QPointF pixelInHall(Point point, std::size_t site = 0);

    void goTo(const QString& place);

    /// Of a label or a button.
    QString words(const QString& name) { return widget(name).property("text").toString(); }
    /// The first number in them, in watts, dollars and the like.
    double value(const QString& name);
    /// What the strip shows, such as "227 MW", and the same as a number.
    QString figure(const QString& key) { return words("figure:" + key); }
    double number(const QString& key) { return value("figure:" + key); }
    QString status();

    /// Does `act`, and gives each of the dialogs that it opens, in turn, to one of `answers`. An answer may throw.
    using Answer = std::function<void(QDialog&)>;
    void answering(const std::function<void()>& act, const std::vector<Answer>& answers);

    /// Answers that type a path into a file dialog, and that click a message's button and keep its text.
    static Answer typePath(const QString& path);
    static Answer clickButton(const QString& label, QString* message = nullptr);

private:
    void mouse(QTest::MouseAction action, QPoint inWindow, Qt::KeyboardModifiers modifiers = {});
    QPoint inWindow(QPointF pixel) { return m_window.findChild<Canvas*>()->mapTo(&m_window, pixel.toPoint()); }

    MainWindow m_window;
    QPoint m_pointer;
};

} // namespace rackatlas::test
