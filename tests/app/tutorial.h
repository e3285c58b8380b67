#pragma once

#include "tests/app/planner.h"
#include "widgets/charts/chart.h"

namespace rackatlas::test {

/// Someone who follows docs/tutorials.md on a laptop. Each step ends once the page on screen has its answer.
class Tutorial : public Planner {
public:
    Tutorial();

    /// Until the figures, and all that the pages work out in the background, are those of the plan.
    void rest();

    // These find a widget in whichever window it stands, and scroll to it.
    void push(const QString& name);
    /// Types over what the box holds.
    void write(const QString& name, const QString& text);
    /// The same, and Enter.
    void enter(const QString& name, const QString& text);
    /// Chooses the first line of a list that starts with these words.
    void choose(const QString& name, const QString& words);

    /// Until the widget is so many pixels below the top of its page.
    void scrollTo(const QString& name, int margin);
    /// As retype(), and it rests.
    void typeOver(const QString& text);
    /// Ctrl+Shift+P, the words, and Enter.
    void find(const QString& words);
    /// Ctrl+Shift+V and Import. Bars stand for tabs. It gives the preview's summary.
    QString paste(QString cells);
    /// Presses the keys, and takes the steps in the dialog that they open. The steps must close it.
    void inDialog(QKeyCombination keys, const std::function<void()>& steps);
    void inDialog(const std::function<void()>& open, const std::function<void()>& steps);
    /// Ctrl+Shift+N, a place and a size.
    void layOutCampus(const QString& place, const QString& gpus);
    /// There may be no window manager to hand the focus over.
    static void focus(QWidget& window);

    /// Of a chart's data, in their order.
    QStringList cells(const QString& chart, QString Datum::* part = &Datum::text);

    /// With RACKATLAS_WRITE_DOCS=1, saves the window and its dialogs, or else `only`, as docs/images/NAME.png.
    void picture(const QString& name, QWidget* only = nullptr);

private:
    bool isAtRest();
};

} // namespace rackatlas::test
