#pragma once

#include "core/model/year_month.h"

#include <QTimer>
#include <QWidget>

#include <optional>

class QAbstractButton;
class QLabel;
class QMenu;
class QPushButton;

namespace rackatlas {

class ShownMonth;
class TimelineAxis;
class Workspace;

/// The bar under the canvas, which chooses the month that the map and the strip show.
class TimelineBar : public QWidget {
    Q_OBJECT
public:
    explicit TimelineBar(Workspace& workspace, QWidget* parent = nullptr);

    /// Its actions, with their shortcuts.
    QMenu* menu() const { return m_menu; }

    /// Away from the map it hides, and the strip shows the full build-out.
    void setOnMap(bool on);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void makeMenu();
    QLayout* makeHeader();
    void showTimeline();
    void showMonth();
    void choose(std::optional<YearMonth> date);
    void play(bool on);
    void advance();
    void goToDates();

    Workspace& m_workspace;
    ShownMonth& m_month;
    bool m_dated = false;
    QTimer m_player;

    QMenu* m_menu;
    QAction* m_play = nullptr;
    QAbstractButton* m_playButton;
    QLabel* m_title;
    QPushButton* m_whole;
    QLabel* m_note;
    QPushButton* m_dates;
    TimelineAxis* m_axis;
};

} // namespace rackatlas
