#include "tests/app/tutorial.h"

#include "tests/support/files.h"
#include "tests/support/layouts.h"
#include "widgets/charts/chart_view.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/fit/fit_window.h"
#include "widgets/pages/compare_page.h"
#include "widgets/pages/costs_page.h"
#include "widgets/pages/network_page.h"
#include "widgets/placement/study_panel.h"
#include "widgets/present/presenter.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace rackatlas::test {
namespace {

template <typename T, typename Test>
bool allVisible(const QWidget& window, Test test)
{
    return std::ranges::all_of(window.findChildren<T*>(),
                               [&](const T* part) { return !part->isVisible() || std::invoke(test, *part); });
}

QScrollArea* areaAround(const QWidget& widget)
{
    for (QWidget* around = widget.parentWidget(); around; around = around->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(around))
            return area;
    return nullptr;
}

void clickOn(const QWidget& widget, QPoint point)
{
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, widget.mapTo(widget.window(), point));
}

/// Qt's own palette is a coarse cube, which tints the greys. Here each new colour is the one that is worst served.
QImage indexed(const QImage& image)
{
    struct Use {
        double pixels = 0;
        double error = 1e6;
    };
    std::map<QRgb, Use> uses;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            ++uses[image.pixel(x, y)].pixels;
    QList<QRgb> palette;
    while (palette.size() < std::min<qsizetype>(256, std::ssize(uses))) {
        const QRgb next = std::ranges::max_element(uses, {}, [](const auto& use) {
                              return use.second.pixels * use.second.error;
                          })->first;
        palette << next;
        for (auto& [colour, use] : uses) {
            const int red = qRed(colour) - qRed(next);
            const int green = qGreen(colour) - qGreen(next);
            const int blue = qBlue(colour) - qBlue(next);
            use.error = std::min<double>(use.error, red * red + green * green + blue * blue);
        }
    }
    return image.convertToFormat(QImage::Format_Indexed8, palette);
}

} // namespace

Tutorial::Tutorial()
{
    window().resize(1366, 768);
    QTest::qWait(50);
}

bool Tutorial::isAtRest()
{
    const auto isIdle = [](const auto& page) { return !page.isBusy(); };
    return document().isSettled() && allVisible<NetworkPage>(window(), isIdle) &&
           allVisible<CostsPage>(window(), isIdle) && allVisible<ComparePage>(window(), isIdle) &&
           allVisible<StudyPanel>(window(), &StudyPanel::isSettled) &&
           allVisible<FitWindow>(window(), &FitWindow::isSettled) &&
           allVisible<ImportDialog>(window(), &ImportDialog::isSettled) &&
           allVisible<Presenter>(window(), &Presenter::isSettled);
}

void Tutorial::rest()
{
    settle();
    waitFor([this] { return isAtRest(); }, "the answer");
    QTest::qWait(20); // for the windows that have opened or closed
    finishLayouts();
}

void Tutorial::focus(QWidget& window)
{
    waitFor([&] { return window.windowHandle()->isExposed(); }, "a window");
    window.activateWindow();
    waitFor([&] { return QApplication::activeWindow() == &window; }, "the focus");
}

void Tutorial::push(const QString& name)
{
    rest();
    QWidget* dialog = QApplication::activeModalWidget();
    QWidget* inDialog = dialog ? dialog->findChild<QWidget*>(name) : nullptr;
    QWidget& target = inDialog ? *inDialog : widget(name);
    focus(*target.window());
    if (QScrollArea* area = areaAround(target))
        area->ensureWidgetVisible(&target);
    clickOn(target, target.rect().center());
    rest();
}

void Tutorial::write(const QString& name, const QString& text)
{
    push(name);
    QWindow* active = QApplication::focusWindow();
    QTest::keyClick(active, Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text)
        QTest::keyClick(active, letter.toLatin1());
}

void Tutorial::enter(const QString& name, const QString& text)
{
    write(name, text);
    QTest::keyClick(QApplication::focusWindow(), Qt::Key_Return);
    rest();
}

void Tutorial::choose(const QString& name, const QString& words)
{
    push(name);
    const QWidget* dialog = QApplication::activeModalWidget();
    const auto* inDialog = dialog ? dialog->findChild<QComboBox*>(name) : nullptr;
    const QComboBox& box = inDialog ? *inDialog : widget<QComboBox>(name);
    const int line = box.findText(words, Qt::MatchStartsWith);
    if (line < 0)
        throw std::runtime_error(name.toStdString() + " does not offer " + words.toStdString());
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int step = 0; step < box.count() && box.view()->currentIndex().row() != line; ++step)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    rest();
}

void Tutorial::scrollTo(const QString& name, int margin)
{
    const QWidget& target = widget(name);
    const QScrollArea* area = areaAround(target);
    area->verticalScrollBar()->setValue(target.mapTo(area->widget(), QPoint()).y() - margin);
    rest();
}

void Tutorial::typeOver(const QString& text)
{
    retype(text);
    rest();
}

void Tutorial::find(const QString& words)
{
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    QWidget& box = widget("commands:words");
    focus(*box.window());
    QTest::keyClicks(&box, words);
    QTest::keyClick(&box, Qt::Key_Return);
    rest();
    focus(window());
}

QString Tutorial::paste(QString cells)
{
    QGuiApplication::clipboard()->setText(cells.replace('|', '\t'));
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    rest();
    QString summary = words("import:summary");
    if (!widget("import:accept").isEnabled())
        throw std::runtime_error(summary.toStdString());
    push("import:accept");
    focus(window());
    return summary;
}

void Tutorial::inDialog(QKeyCombination keys, const std::function<void()>& steps)
{
    inDialog([&] { press(keys); }, steps);
}

void Tutorial::inDialog(const std::function<void()>& open, const std::function<void()>& steps)
{
    const auto answer = [&](QDialog& dialog) {
        focus(dialog);
        steps();
        if (QApplication::activeModalWidget())
            dialog.reject();
    };
    answering(
        [&] {
            open();
            waitFor([] { return !QApplication::activeModalWidget(); }, "the dialog to close");
        },
        {answer});
    rest();
}

void Tutorial::layOutCampus(const QString& place, const QString& gpus)
{
    inDialog(Qt::CTRL | Qt::SHIFT | Qt::Key_N, [&] {
        enter("search", place);
        enter("campusSize", gpus);
    });
}

QStringList Tutorial::cells(const QString& chart, QString Datum::* part)
{
    QStringList texts;
    for (const Datum& datum : widget<ChartView>(chart).chart().data)
        texts << datum.*part;
    return texts;
}

void Tutorial::picture(const QString& name, QWidget* only)
{
    if (qEnvironmentVariable("RACKATLAS_WRITE_DOCS") != "1")
        return;
    QTest::qWait(1000); // the map draws its detail in the background
    rest();
    QWidget& base = only ? *only : window();
    QImage image = base.grab().toImage().convertToFormat(QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setPen(Qt::gray);
    for (QDialog* dialog : base.findChildren<QDialog*>()) {
        if (!dialog->isVisible())
            continue;
        const QRect frame(base.mapFromGlobal(dialog->mapToGlobal(QPoint())), dialog->size());
        painter.drawPixmap(frame, dialog->grab());
        painter.drawRect(frame.adjusted(-1, -1, 0, 0));
    }
    painter.end();
    image = image.scaledToWidth(window().width(), Qt::SmoothTransformation); // slides fill the screen
    const QString path = QString::fromStdString(sourceFolder().string()) + "/docs/images/" + name + ".png";
    if (!indexed(image).save(path))
        throw std::runtime_error("could not write " + path.toStdString());
}

} // namespace rackatlas::test
