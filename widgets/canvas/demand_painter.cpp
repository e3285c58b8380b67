#include "widgets/canvas/demand_painter.h"

#include "widgets/canvas/demand_marks.h"
#include "widgets/canvas/demand_notes.h"
#include "widgets/canvas/routes.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace rackatlas {
namespace {

/// So many labels of unserved demand come before the names of sites.
constexpr std::size_t mostUrgent = 6;
/// With more marks than this in view, only the unserved ones are named.
constexpr std::size_t mostNamed = 40;
/// In pixels. A shorter flow would lie under its two ends.
constexpr double shortestFlow = 8;

/// The same line, drawn over to another end.
QPolygonF endingAt(QPolygonF line, QPointF step)
{
    const double length = lengthOf(line);
    double way = 0;
    QPointF before = line.first();
    for (QPointF& point : line) {
        way += QLineF(std::exchange(before, point), point).length();
        if (length > 0)
            point += step * way / length;
    }
    return line;
}

/// Around a mark. At the edge of the view, a label for which no side has room moves along that edge.
std::optional<QRectF> claimAround(QPointF centre, double apart, QSizeF size, const QRectF& view, LabelSpace& space)
{
    for (const bool moved : {false, true}) {
        for (const QPointF side : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1), QPointF(0.95, 0.9),
                                   QPointF(0.95, -0.9), QPointF(-0.95, 0.9), QPointF(-0.95, -0.9)}) {
            QRectF rect = rectBeside(centre, apart, side, size);
            if (moved)
                rect.moveTo(std::max(view.left() + 1, std::min(rect.left(), view.right() - 1 - size.width())),
                            std::max(view.top() + 1, std::min(rect.top(), view.bottom() - 1 - size.height())));
            if (space.claim(rect))
                return rect;
        }
    }
    return std::nullopt;
}

} // namespace

QColor demandFill(const QColor& edge, const Theme& theme)
{
    return withAlpha(mixed(theme.land, edge, 0.24), 0.85);
}

QColor dormantColour(const Theme& theme)
{
    return withAlpha(theme.muted, 0.5);
}

QPolygonF tapered(const QPolygonF& line, double width)
{
    constexpr double hair = 0.7;
    const double length = lengthOf(line);
    QPolygonF outline(2 * line.size());
    double way = 0;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QPointF before = line[std::max<qsizetype>(index - 1, 0)];
        way += QLineF(before, line[index]).length();
        const QPointF along = directionOf(before, line[std::min(index + 1, line.size() - 1)]);
        const QPointF half = QPointF(-along.y(), along.x()) * std::lerp(width, hair, length > 0 ? way / length : 0) / 2;
        outline[index] = line[index] + half;
        outline[outline.size() - 1 - index] = line[index] - half;
    }
    return outline;
}

DemandPainter::DemandPainter(QPainter& painter, const Scene& scene)
    : m_painter(painter), m_scene(scene), m_marks(demandMarksOf(scene))
{
    for (const DemandMark& mark : m_marks)
        if (scene.camera.viewport().intersects(squareAround(mark.centre, mark.radius)))
            m_byUrgency.push_back(&mark);
    const auto isChosen = [&](const DemandMark* mark) { return scene.selected.contains(mark->demand->uid); };
    std::ranges::stable_sort(m_byUrgency, std::greater(), [&](const DemandMark* mark) {
        return std::pair(isChosen(mark), mark->isShort() ? mark->result->unserved() : 0.0);
    });
    const auto isUrgent = [&](const DemandMark* mark) { return isChosen(mark) || mark->isShort(); };
    m_urgent = std::min<std::size_t>(mostUrgent, std::ranges::count_if(m_byUrgency, isUrgent));
    if (scene.camera.metresPerPixel() >= groundBelow)
        findFlows();
}

DemandPainter::~DemandPainter() = default;

bool DemandPainter::isLit(ObjectId id) const
{
    return m_scene.hovered == id || m_scene.selected.contains(id);
}

void DemandPainter::findFlows()
{
    const Camera& camera = m_scene.camera;
    std::unordered_map<const Demand*, QPointF> aside;
    for (const DemandMark& mark : m_marks)
        aside[mark.demand] = mark.centre - camera.toScreen(mark.demand->position);
    for (std::size_t index = 0; index < m_scene.plan.demands.size(); ++index) {
        const Demand& demand = *m_scene.plan.demands[index];
        const DemandResult* result = resultOf(m_scene, index);
        for (std::size_t part = 0; result && part < result->services.size(); ++part) {
            const Service& service = result->services[part];
            const Site* site = m_scene.plan.site(m_scene.coverage().sites[service.site]->uid);
            const bool lit = site && (isLit(demand.uid) || isLit(site->uid));
            if (!site || (!lit && !m_scene.overlays.flows))
                continue;
            const QPolygonF line = endingAt(routeOnScreen({site->position, demand.position}, camera), aside[&demand]);
            if (lengthOf(line) >= shortestFlow)
                for (const QPointF step : repeatsInView(line.boundingRect(), camera))
                    m_flows.push_back({line.translated(step), service.gpus, lit});
        }
    }
    std::ranges::stable_sort(m_flows, {}, &Flow::lit);
}

void DemandPainter::addTo(Drawn& drawn) const
{
    for (const DemandMark* mark : m_byUrgency) {
        if (mark->isShort())
            drawn.signs.insert(Sign::Unserved);
        else if (mark->result)
            drawn.signs.insert(mark->isDormant() ? Sign::Dormant : Sign::Served);
    }
    if (!m_flows.empty())
        drawn.signs.insert(Sign::Flow);
}

void DemandPainter::paintFlows() const
{
    const bool anyLit = !m_flows.empty() && m_flows.back().lit;
    m_painter.setPen(Qt::NoPen);
    for (const Flow& flow : m_flows) {
        // A long one would else weigh more than what it carries.
        const double calm =
            (std::clamp(0.5 - lengthOf(flow.line) / 1200, 0.25, 0.45) + (m_scene.theme.dark ? 0.25 : 0)) *
            (anyLit ? 0.6 : 1);
        m_painter.setBrush(withAlpha(demandColour(m_scene.theme), flow.lit ? 0.9 : calm));
        m_painter.drawPolygon(tapered(flow.line, std::min(1 + std::sqrt(flow.gpus) / 30, 4.5) + (flow.lit ? 1.2 : 0)));
    }
}

void DemandPainter::paintMarks(LabelSpace& space) const
{
    for (const DemandMark& mark : m_marks) {
        paintMark(mark);
        space.reserve(squareAround(mark.centre, 0.85 * mark.radius));
    }
    for (const DemandMark& mark : m_marks) {
        if (isLit(mark.demand->uid)) {
            m_painter.setPen(
                QPen(withAlpha(m_scene.theme.accent, m_scene.selected.contains(mark.demand->uid) ? 1 : 0.5), 2));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawEllipse(mark.centre, mark.radius + 3.5, mark.radius + 3.5);
        }
    }
}

void DemandPainter::paintMark(const DemandMark& mark) const
{
    const Theme& theme = m_scene.theme;
    const QRectF square = squareAround(mark.centre, mark.radius);
    const QColor edge = mark.isShort() ? theme.violation : demandColour(theme);
    m_painter.setPen(QPen(mark.isDormant() ? dormantColour(theme) : edge, mark.isShort() ? 1.8 : 1));
    m_painter.setBrush(mark.isDormant() ? QBrush() : demandFill(edge, theme));
    if (mark.isShort() && mark.result->served > 0)
        m_painter.setBrush(demandFill(demandColour(theme), theme));
    m_painter.drawEllipse(square);
    if (mark.isShort() && mark.result->served > 0) {
        constexpr int fullTurn = 360 * 16;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(mixed(theme.land, edge, 0.6));
        m_painter.drawPie(square.adjusted(0.9, 0.9, -0.9, -0.9), fullTurn / 4,
                          -qRound(fullTurn * mark.result->unserved() / mark.result->needed));
    }
}

void DemandPainter::paintUrgentLabels(LabelSpace& space) const
{
    for (std::size_t index = 0; index < m_urgent; ++index)
        paintLabel(*m_byUrgency[index], space);
}

void DemandPainter::paintOtherLabels(LabelSpace& space) const
{
    for (std::size_t index = m_urgent; index < m_byUrgency.size(); ++index)
        if (const DemandMark& mark = *m_byUrgency[index]; mark.isShort() || m_byUrgency.size() <= mostNamed)
            paintLabel(mark, space);
}

void DemandPainter::paintLabel(const DemandMark& mark, LabelSpace& space) const
{
    const Theme& theme = m_scene.theme;
    QFont font = fontFor(TextStyle::Small);
    font.setWeight(mark.isShort() ? QFont::Medium : QFont::Normal);
    const QFontMetricsF metrics(font);
    QString words = metrics.elidedText(qt(mark.demand->name), Qt::ElideRight, 150);
    if (mark.isShort())
        words += " · " + briefObstacle(*mark.result);
    const QSizeF size(metrics.horizontalAdvance(words) + 6, 16);
    const double apart = mark.radius + (m_scene.selected.contains(mark.demand->uid) ? 5 : 1.5);
    const std::optional<QRectF> rect = claimAround(mark.centre, apart, size, m_scene.camera.viewport(), space);
    if (!rect)
        return;
    m_painter.setPen(mark.isDormant() ? theme.placeLabel : mixed(demandColour(theme), theme.text, 0.45));
    if (mark.isShort()) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(theme.surface, 0.8));
        m_painter.drawRoundedRect(*rect, 4, 4);
        m_painter.setPen(theme.violation);
    }
    m_painter.setFont(font);
    m_painter.drawText(*rect, Qt::AlignCenter | Qt::TextDontClip, words);
}

} // namespace rackatlas
