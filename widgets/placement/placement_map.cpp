#include "widgets/placement/placement_map.h"

#include "core/evaluation/coverage.h"
#include "widgets/canvas/demand_marks.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/routes.h"
#include "widgets/canvas/scene_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/charts/lettering.h"
#include "widgets/placement/placement_briefing.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rackatlas {
namespace {

constexpr double tagHeight = 20;
constexpr double tagPadding = 6;
constexpr double legendHeight = 44;
/// On a narrow map it takes two lines.
constexpr double tallestLegend = 72;

/// A tag on the screen. Its box is empty if there is no room for it.
struct Placard {
    bool won = false;
    QString name;
    QString figure;
    QPointF centre;
    double radius = 0;
    QRectF box;
};

QFont figureFont()
{
    QFont font = fontFor(TextStyle::Small);
    font.setWeight(fontFor(TextStyle::Strong).weight());
    return font;
}

/// The nearest place around the marker that is free in `space`, and within so many pixels.
QRectF roomFor(const Placard& placard, const LabelSpace& space, double farthest)
{
    const double width = QFontMetricsF(fontFor(TextStyle::Small)).horizontalAdvance(placard.name + ' ') +
                         QFontMetricsF(figureFont()).horizontalAdvance(placard.figure) + 2 * tagPadding;
    for (const double reach : {4.0, 18.0, 36.0, 60.0, 90.0}) {
        for (const int eighth : {0, 4, 6, 2, 7, 1, 5, 3}) {
            const double angle = eighth * std::numbers::pi / 4;
            const QPointF side(std::round(std::cos(angle)), std::round(std::sin(angle)));
            const double apart = placard.radius + reach;
            QRectF box(0, 0, width, tagHeight);
            box.moveCenter(placard.centre +
                           QPointF(side.x() * (apart + width / 2), side.y() * (apart + tagHeight / 2)));
            if (reach <= farthest && space.isFree(box.adjusted(-1, -1, 1, 1)))
                return box;
        }
    }
    return {};
}

std::vector<Placard> placardsOf(const PlacementMap& map, const Scene& scene)
{
    const Camera& camera = scene.camera;
    LabelSpace space(camera.viewport().adjusted(2, 2, -2, -tallestLegend));
    std::vector<Placard> placards;
    for (const PlacementMap::Tag& tag : map.tags) {
        const SiteResult* site = map.results->site(tag.site);
        const Placard& placard = placards.emplace_back(
            Placard{.won = tag.added.has_value(),
                    .name = QFontMetricsF(fontFor(TextStyle::Small)).elidedText(qt(tag.name), Qt::ElideRight, 130),
                    .figure = tag.added ? '+' + shown(amount(*tag.added)) : said(TR("runner-up")),
                    .centre = camera.toScreen(site->site->position),
                    .radius = markerRadius(site, camera) + 1});
        space.reserve(squareAround(placard.centre, placard.radius));
    }
    // A tag covers another site or a demand only where it would else stand far off.
    LabelSpace clear = space;
    for (const DemandMark& mark : demandMarksOf(scene))
        clear.reserve(squareAround(mark.centre, mark.radius));
    for (const std::shared_ptr<const SiteResult>& site : map.results->sites)
        clear.reserve(squareAround(camera.toScreen(site->site->position), markerRadius(site.get(), camera)));
    for (Placard& placard : placards) {
        if (!camera.viewport().contains(placard.centre))
            continue;
        placard.box = roomFor(placard, clear, 36);
        if (placard.box.isEmpty())
            placard.box = roomFor(placard, space, 90);
        space.reserve(placard.box);
        clear.reserve(placard.box);
    }
    return placards;
}

void paintMark(QPainter& painter, const Placard& placard, const Theme& theme)
{
    const QRectF& box = placard.box;
    painter.setPen(QPen(theme.accent, 1.2));
    if (!box.isEmpty()) {
        const QPointF nearest(std::clamp(placard.centre.x(), box.left() + 3, box.right() - 3),
                              std::clamp(placard.centre.y(), box.top() + 3, box.bottom() - 3));
        painter.drawLine(placard.centre, nearest);
    }
    painter.setPen(QPen(placard.won ? theme.surface : theme.accent, 1.5));
    painter.setBrush(placard.won ? theme.accent : theme.surface);
    painter.drawEllipse(placard.centre, placard.radius, placard.radius);
}

void paintPlacard(QPainter& painter, const Placard& placard, const Theme& theme)
{
    if (placard.box.isEmpty())
        return;
    painter.setPen(QPen(theme.accent, 1));
    painter.setBrush(placard.won ? theme.accent : theme.surface);
    painter.drawRoundedRect(placard.box, spacing::small, spacing::small);
    const QRectF inner = placard.box.adjusted(tagPadding, 0, -tagPadding, 0);
    painter.setPen(placard.won ? theme.onAccent : theme.accent);
    painter.setFont(fontFor(TextStyle::Small));
    painter.drawText(inner, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, placard.name);
    painter.setFont(figureFont());
    painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, placard.figure);
}

} // namespace

std::vector<GeoPoint> placesIn(const Plan& plan)
{
    std::vector<GeoPoint> places;
    places.reserve(plan.sites.size() + plan.demands.size());
    for (const Shared<Site>& site : plan.sites)
        places.push_back(site->position);
    for (const Shared<Demand>& demand : plan.demands)
        places.push_back(demand->position);
    return places;
}

PlacementMap::PlacementMap(std::shared_ptr<const Results> served)
    : results(std::move(served)), places(placesIn(results->plan))
{
}

PlacementMap::PlacementMap(const Proposal& proposal) : PlacementMap(proposal.sketch ? proposal.sketch : proposal.asked)
{
    for (const Placed* placed : winnersOf(proposal))
        tags.push_back({placed->site, placed->name, placed->itLoad});
    if (tags.empty())
        return;
    if (proposal.runnerUp)
        tags.push_back({*proposal.runnerUp, results->plan.site(*proposal.runnerUp)->name});
    places.clear();
    for (const Tag& tag : tags)
        places.push_back(results->plan.site(tag.site)->position);
    const auto isNew = [this](const Service& service) {
        return std::ranges::count(tags, results->plan.sites[service.site]->uid, &Tag::site) > 0;
    };
    for (const DemandResult& demand : results->coverage->demands)
        if (demand.unserved() > 0 || std::ranges::any_of(demand.services, isNew))
            places.push_back(demand.demand().position);
}

Camera PlacementMap::cameraFor(QSizeF size) const
{
    constexpr double closestMetresPerPixel = 1500;
    if (places.empty())
        return framed({}, planId, size);
    const QSizeF clear(size.width() * 0.84, std::max(size.height() - legendHeight - 56, size.height() / 2));
    return panned(aroundPlaces(places, closestMetresPerPixel, clear, size), {0, -legendHeight / 2});
}

void PlacementMap::paint(QPainter& painter, const Camera& camera, const Theme& theme, BaseMap& baseMap,
                         bool onScreen) const
{
    Plan plan = results->plan;
    plan.links.clear();
    plan.hubs.clear();
    Scene scene(plan, *results, camera, theme);
    scene.printing = true;
    const std::vector<Placard> placards = placardsOf(*this, scene);
    // A site with a tag needs no label of the scene's, which this leaves no room for.
    std::vector<QRectF> covered;
    for (const Placard& placard : placards)
        if (!placard.box.isEmpty())
            covered.insert(covered.end(), {placard.box, squareAround(placard.centre, placard.radius + 6)});
    const auto onPlan = [&] {
        for (const Placard& placard : placards)
            paintMark(painter, placard, theme);
        for (const Placard& placard : placards)
            paintPlacard(painter, placard, theme);
    };
    painter.save();
    painter.setClipRect(camera.viewport(), Qt::IntersectClip);
    paintScene(painter, scene, baseMap, covered, onPlan, onScreen);
    painter.restore();
}

void PlacementMap::paint(QPainter& painter, const QRectF& rect, const Theme& theme, const Library& library) const
{
    BaseMap baseMap(library.resources, library.atlas.cities());
    painter.save();
    painter.translate(rect.topLeft());
    paint(painter, cameraFor(rect.size()), theme, baseMap, false);
    painter.restore();
}

} // namespace rackatlas
