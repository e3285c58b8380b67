#pragma once

#include "core/evaluation/timeline.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace rackatlas {

/// Milestones that lie too close together to be told apart. They point into a timeline.
struct TimelineMark {
    QRectF rect;
    std::span<const Milestone> milestones;
};

/// Lays a timeline out in a rectangle and paints it: its key at the left, marks on top, the chart, and the years below.
class TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(TimelinePainter)
public:
    static constexpr int height = 56;

    TimelinePainter(const Timeline& timeline, int width);

    /// Of a month's beginning.
    double xOf(int monthOfPlan) const;
    /// The nearest. None beyond the axis's end, where the handle rests for the full build-out.
    std::optional<int> monthAt(double x) const;
    bool isInKey(double x) const { return x < m_plot.left() - 8; }
    std::vector<TimelineMark> marks() const;

    void paint(QPainter& painter, const Theme& theme) const;
    void paintHandle(QPainter& painter, const Theme& theme, std::optional<int> monthOfPlan, bool focused) const;

private:
    using Height = double (*)(const TimelineMonth&);

    QPolygonF stairsOf(Height heightOf, double top) const;
    void paintKey(QPainter& painter, const Theme& theme) const;
    void paintConstruction(QPainter& painter, const Theme& theme) const;
    void paintChart(QPainter& painter, const Theme& theme) const;
    void paintYears(QPainter& painter, const Theme& theme) const;
    void paintMarks(QPainter& painter, const Theme& theme) const;

    const Timeline& m_timeline;
    QRectF m_plot;
    double m_monthWidth;
};

} // namespace rackatlas
