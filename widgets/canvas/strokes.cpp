#include "widgets/canvas/strokes.h"

#include <QPainter>

#include <algorithm>

namespace rackatlas {
namespace {

/// Liang and Barsky: narrows the range of a segment to what lies between two edges.
bool narrow(double start, double step, double low, double high, double& enter, double& leave)
{
    if (step == 0)
        return start >= low && start <= high;
    const double first = (low - start) / step;
    const double last = (high - start) / step;
    enter = std::max(enter, std::min(first, last));
    leave = std::min(leave, std::max(first, last));
    return enter <= leave;
}

} // namespace

std::vector<QPolygonF> clippedTo(const QPolygonF& line, const QRectF& rect)
{
    std::vector<QPolygonF> parts;
    bool joined = false;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF start = line[index - 1];
        const QPointF step = line[index] - start;
        double enter = 0;
        double leave = 1;
        const bool inside = narrow(start.x(), step.x(), rect.left(), rect.right(), enter, leave) &&
                            narrow(start.y(), step.y(), rect.top(), rect.bottom(), enter, leave);
        if (inside && !joined)
            parts.emplace_back() << start + step * enter;
        if (inside)
            parts.back() << start + step * leave;
        joined = inside && leave == 1;
    }
    return parts;
}

double lengthOf(const QPolygonF& line)
{
    double length = 0;
    for (qsizetype index = 1; index < line.size(); ++index)
        length += QLineF(line[index - 1], line[index]).length();
    return length;
}

QPointF pointAlong(const QPolygonF& line, double way)
{
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF leg(line[index - 1], line[index]);
        if (way < leg.length())
            return leg.pointAt(way / leg.length());
        way -= leg.length();
    }
    return line.last();
}

QPointF directionOf(QPointF from, QPointF to)
{
    const double length = QLineF(from, to).length();
    return length > 0 ? (to - from) / length : QPointF();
}

QRectF squareAround(QPointF centre, double half)
{
    return {centre - QPointF(half, half), QSizeF(2 * half, 2 * half)};
}

QPointF nearestOn(const QPolygonF& line, QPointF point)
{
    const auto squared = [](QPointF step) { return QPointF::dotProduct(step, step); };
    QPointF best = line.first();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF from = line[index - 1];
        const QPointF along = line[index] - from;
        const double share = squared(along) > 0 ? QPointF::dotProduct(point - from, along) / squared(along) : 0;
        if (const QPointF on = from + along * std::clamp(share, 0.0, 1.0); squared(on - point) < squared(best - point))
            best = on;
    }
    return best;
}

void strokeInView(QPainter& painter, const QPolygonF& line, const QRectF& viewport)
{
    for (const QPolygonF& part : clippedTo(line, viewport.adjusted(-10, -10, 10, 10)))
        painter.drawPolyline(part);
}

QPolygonF closed(QPolygonF outline)
{
    outline.append(QPointF(outline.first()));
    return outline;
}

void paintCard(QPainter& painter, const QRectF& rect, const Theme& theme, double radius)
{
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintTip(QPainter& painter, QPointF pointer, const QStringList& lines, const QRectF& viewport, const Theme& theme)
{
    constexpr double lineHeight = 18;
    const auto fontOf = [](qsizetype line) { return fontFor(line == 0 ? TextStyle::Strong : TextStyle::Small); };
    double width = 0;
    for (qsizetype line = 0; line < lines.size(); ++line)
        width = std::max(width, QFontMetricsF(fontOf(line)).horizontalAdvance(lines[line]));
    QRectF rect(pointer + QPointF(18, 18), QSizeF(width + 20, lineHeight * static_cast<double>(lines.size()) + 10));
    if (rect.right() > viewport.right() - 4)
        rect.moveRight(pointer.x() - 18);
    if (rect.bottom() > viewport.bottom() - 4)
        rect.moveBottom(pointer.y() - 18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.tip);
    painter.drawRoundedRect(rect, spacing::radius, spacing::radius);
    for (qsizetype line = 0; line < lines.size(); ++line) {
        painter.setFont(fontOf(line));
        painter.setPen(line == 0 ? theme.onTip : mixed(theme.onTip, theme.tip, 0.2));
        painter.drawText(
            QRectF(rect.left() + 10, rect.top() + 5 + lineHeight * static_cast<double>(line), width + 2, lineHeight),
            Qt::AlignVCenter, lines[line]);
    }
}

void paintDiamond(QPainter& painter, QPointF centre, double radius, QPen pen, const QColor& fill)
{
    pen.setJoinStyle(Qt::MiterJoin);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawConvexPolygon(QPolygonF{centre + QPointF(radius, 0), centre + QPointF(0, radius),
                                        centre - QPointF(radius, 0), centre - QPointF(0, radius)});
}

QPen cutPen(const Theme& theme)
{
    QPen pen(theme.muted, 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    pen.setDashPattern({1, 2});
    return pen;
}

void paintCross(QPainter& painter, QPointF centre, double radius, const Theme& theme)
{
    painter.setPen(QPen(theme.muted, 1));
    painter.setBrush(theme.surface);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme.text, radius / 4, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(0.4, 0.4), QPointF(0.4, -0.4)})
        painter.drawLine(centre - arm * radius, centre + arm * radius);
}

void paintHandle(QPainter& painter, QPointF centre, bool round, const Theme& theme)
{
    const double half = round ? 5 : 4;
    painter.setPen(QPen(theme.accent, 1.5));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(squareAround(centre, half), round ? half : 1, round ? half : 1);
}

} // namespace rackatlas
