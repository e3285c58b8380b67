#include "widgets/canvas/link_painter.h"

#include "core/model/input.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// With more links than this in view, labels would bury them.
constexpr std::size_t mostLabelled = 30;
/// With more, the map's own names would have no room if they kept off them.
constexpr std::size_t fewLinks = 12;
constexpr double crossRadius = 7;

} // namespace

bool isDown(const Link& link, const Results& results)
{
    return link.cut || (!link.conduit.empty() && results.wan && results.wan->isDown(link.uid));
}

LinkPainter::LinkPainter(QPainter& painter, const Scene& scene)
    : m_painter(painter), m_scene(scene), m_lines(linkLinesOf(scene.plan, scene.camera))
{
}

Sign LinkPainter::signOf(const Link& link) const
{
    if (isDown(link, m_scene.results))
        return Sign::Cut;
    return setting(link, link.kind) == LinkKind::Dedicated ? Sign::Dedicated : Sign::Backbone;
}

void LinkPainter::addTo(Drawn& drawn) const
{
    for (const LinkLine& line : m_lines)
        drawn.signs.insert(signOf(*line.link));
}

QPen LinkPainter::penFor(const Link& link) const
{
    const Sign sign = signOf(link);
    if (sign == Sign::Cut)
        return cutPen(m_scene.theme);
    QPen pen(m_scene.theme.link, 1.4, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (m_scene.progressOf(link.from).stage != Stage::Live || m_scene.progressOf(link.to).stage != Stage::Live)
        pen.setColor(withAlpha(m_scene.theme.link, 0.3));
    if (sign == Sign::Backbone)
        pen.setDashPattern({3, 2.5});
    else if (const LinkResult* result = m_scene.results.link(link.uid))
        pen.setWidthF(
            std::clamp(1.6 + 0.45 * std::log2(*result->figures.bandwidth / (400 * gigabitPerSecond)), 1.4, 5.0));
    return pen;
}

void LinkPainter::paintLines(LabelSpace& space) const
{
    for (const LinkLine& line : m_lines) {
        const QPen pen = penFor(*line.link);
        const bool selected = m_scene.selected.contains(line.link->uid);
        for (const QPolygonF& part : line.parts) {
            if (selected || m_scene.hovered == line.link->uid) {
                m_painter.setPen(QPen(withAlpha(m_scene.theme.accent, selected ? 0.3 : 0.15), pen.widthF() + 6,
                                      Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                m_painter.drawPolyline(part);
            }
            m_painter.setPen(pen);
            m_painter.drawPolyline(part);
        }
    }
    for (const LinkLine& line : m_lines) {
        if (!isDown(*line.link, m_scene.results))
            continue;
        for (const QPolygonF& part : line.parts) {
            const QPointF middle = pointAlong(part, lengthOf(part) / 2);
            paintCross(m_painter, middle, crossRadius, m_scene.theme);
            space.reserve(squareAround(middle, crossRadius));
        }
    }
}

void LinkPainter::paintLabels(LabelSpace& space, bool all) const
{
    m_painter.setFont(fontFor(TextStyle::Small));
    const auto isLit = [this](ObjectId id) { return m_scene.selected.contains(id) || m_scene.hovered == id; };
    for (const bool lit : {true, false})
        if (lit || (all && m_lines.size() <= mostLabelled))
            for (const LinkLine& line : m_lines)
                if (isLit(line.link->uid) == lit)
                    paintPill(line, lit, space);
    if (m_lines.size() <= fewLinks)
        for (const LinkLine& line : m_lines)
            for (const QPolygonF& part : line.parts)
                for (int step = 0, steps = static_cast<int>(lengthOf(part) / 12); step < steps; ++step)
                    space.reserve(squareAround(pointAlong(part, step * 12.0), 3));
}

QString LinkPainter::wordsFor(const Link& link) const
{
    if (isDown(link, m_scene.results))
        return link.cut ? tr("Cut") : tr("Cut with its conduit");
    const LinkResult* result = m_scene.results.link(link.uid);
    return result ? shown(result->figures.bandwidth) + " · " + shown(result->figures.rtt) : QString();
}

bool LinkPainter::hidesAnother(const QRectF& rect, const LinkLine& own) const
{
    const auto crosses = [&](const QPolygonF& part) { return !clippedTo(part, rect).empty(); };
    return std::ranges::any_of(
        m_lines, [&](const LinkLine& line) { return &line != &own && std::ranges::any_of(line.parts, crosses); });
}

/// On the line, or beside it where it would hide a cut's cross, the next lane or its own grips.
void LinkPainter::paintPill(const LinkLine& line, bool lit, LabelSpace& space) const
{
    const QPolygonF& part = *std::ranges::max_element(line.parts, {}, lengthOf);
    const double length = lengthOf(part);
    const QString words = lit || length > 80 ? wordsFor(*line.link) : QString();
    if (words.isEmpty())
        return;
    QRectF rect(0, 0, m_painter.fontMetrics().horizontalAdvance(words) + 22, 23);
    const bool down = isDown(*line.link, m_scene.results);
    const double outwards = line.aside < 0 ? -1 : 1;
    const bool marked = down || m_scene.selected.contains(line.link->uid);
    const double ownSide = marked || line.aside != 0 ? outwards : 0;
    for (const auto& [share, side] : {std::pair{0.5, ownSide}, std::pair{0.62, ownSide}, std::pair{0.38, ownSide},
                                      std::pair{0.5, line.aside != 0 ? 0 : -outwards}, std::pair{0.7, ownSide}}) {
        const QPointF on = pointAlong(part, share * length);
        const QPointF along = directionOf(on, pointAlong(part, share * length + 1));
        const double covered = std::abs(along.x()) * rect.width() + std::abs(along.y()) * rect.height();
        const double thickness = std::abs(along.y()) * (rect.width() - rect.height()) + rect.height();
        rect.moveCenter(on + QPointF(-along.y(), along.x()) * side * (thickness / 2 + (marked ? crossRadius + 2 : 1)));
        if ((lit || (length > covered + 70 && !hidesAnother(rect, line))) && space.claim(rect)) {
            paintCard(m_painter, rect, m_scene.theme, 11);
            m_painter.setPen(down ? m_scene.theme.text : mixed(m_scene.theme.link, m_scene.theme.text, 0.35));
            m_painter.drawText(rect, Qt::AlignCenter, words);
            return;
        }
    }
}

} // namespace rackatlas
