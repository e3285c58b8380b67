#pragma once

#include "widgets/timeline/timeline_painter.h"

#include <QWidget>

namespace rackatlas {

/// A timeline with a handle for the mouse and the keys. It only asks for a month; setChosen() shows one.
class TimelineAxis : public QWidget {
    Q_OBJECT
public:
    explicit TimelineAxis(QWidget* parent = nullptr);

    const Timeline& timeline() const { return m_timeline; }
    void setTimeline(Timeline timeline);
    void setChosen(std::optional<YearMonth> date);

    /// From the full build-out, these two begin at the plan's start.
    void step(int months);
    void stepToMilestone(bool later);

    TimelinePainter geometryOfMonths() const { return {m_timeline, width()}; }
    /// What the tooltip says there, as plain text.
    QString wordsAt(QPointF pixel) const;

signals:
    /// None for the full build-out.
    void monthWanted(std::optional<rackatlas::YearMonth> date);
    void fieldChosen(rackatlas::ObjectId object, const rackatlas::Field* field);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<int> chosenMonth() const;
    /// Empty where there is no mark.
    std::span<const Milestone> milestonesAt(QPointF pixel) const;
    QString wordsOfMonth(int monthOfPlan) const;
    void want(std::optional<int> monthOfPlan);

    Timeline m_timeline{.months = {{}}};
    std::optional<YearMonth> m_chosen;
    bool m_dragging = false;
};

} // namespace rackatlas
