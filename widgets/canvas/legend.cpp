#include "widgets/canvas/legend.h"

#include "widgets/canvas/demand_notes.h"
#include "widgets/canvas/demand_painter.h"
#include "widgets/canvas/stage_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QPainter>

#include <cmath>

namespace rackatlas {
namespace {

constexpr double margin = 12;
constexpr double height = 32;
constexpr double lineHeight = 22;
constexpr double gap = 14;
constexpr int mostLines = 3;
constexpr std::size_t mostTypes = 6;

/// The longest of 1, 2 and 5 times a power of ten that is within a length.
double roundLength(double most)
{
    const double power = std::pow(10.0, std::floor(std::log10(most)));
    if (most >= 5 * power)
        return 5 * power;
    return most >= 2 * power ? 2 * power : power;
}

} // namespace

Legend::Legend(const Scene& scene, const Drawn& drawn) : m_scene(scene)
{
    const QRectF viewport = scene.camera.viewport();
    const double metresPerPixel = scene.camera.metresPerPixel();
    const double unit = rungFor(amount(120 * metresPerPixel * metre), uiLanguage()).si;
    m_scaleLength = roundLength(120 * metresPerPixel / unit) * unit * metre;
    const double barWidth = m_scaleLength.si / metresPerPixel;
    m_scale = {viewport.right() - margin - 8 - barWidth, viewport.bottom() - margin - 26, barWidth, 22};

    std::vector<Item> signs;
    for (const Sign sign : drawn.signs)
        if (drawn.looks.empty() || sign < Sign::Site) // among racks, the map's signs are left out
            signs.push_back(itemFor(sign));
    arrange(rackItems(drawn), signs);
}

QRect Legend::chooserRect(QSize view, int width)
{
    return QRectF(margin + 7, view.height() - margin - height + 3, width, height - 6).toRect();
}

std::vector<Legend::Item> Legend::rackItems(const Drawn& drawn) const
{
    const RackColours& colours = m_scene.colours;
    std::vector<Item> items;
    if (drawn.looks.empty())
        return items;
    if (colours.isRamp()) {
        items.push_back({Shape::None, m_scene.chooserWidth > 0 ? tr("0") : tr("%1   0").arg(nameOf(colours.by()))});
        items.push_back({Shape::Ramp, tr("%1 a rack").arg(shown(colours.top()))});
        return items;
    }
    const QFontMetricsF metrics(fontFor(TextStyle::Small));
    const auto add = [&](const QString& name, const QColor& colour) {
        if (items.size() < mostTypes)
            items.push_back({Shape::Swatch, metrics.elidedText(name, Qt::ElideRight, 150), colour});
    };
    const bool byCluster = colours.by() == ColourBy::Cluster;
    if (byCluster)
        for (const ClusterLook* look : drawn.clusters)
            add(look->name ? qt(*look->name) : tr("Site's own fabric"), look->colour);
    else
        for (const RackLook* look : drawn.looks)
            add(qt(look->type->listing.title()), look->colour);
    if (const std::size_t all = byCluster ? drawn.clusters.size() : drawn.looks.size(); all > mostTypes)
        items.push_back({Shape::None, tr("and %1 more").arg(all - mostTypes)});
    return items;
}

Legend::Item Legend::itemFor(Sign sign) const
{
    const Theme& theme = m_scene.theme;
    switch (sign) {
    case Sign::OverLimit:
        return {Shape::Swatch, tr("Over a limit"), theme.floor, theme.violation};
    case Sign::InletOverAllowable:
        return {Shape::Line, tr("Inlet over allowable"), theme.violation};
    case Sign::InletOverRecommended:
        return {Shape::Line, tr("Inlet over recommended"), theme.caution};
    case Sign::FailedUnit:
        return {Shape::Swatch, tr("Failed"), failedUnitColour(theme), theme.violation};
    case Sign::CableTray:
        return {Shape::Line, tr("Cable tray"), trayColour(theme)};
    case Sign::Generator:
        return {Shape::Swatch, tr("Generator"), generatorColour(theme)};
    case Sign::OutdoorCooler:
        return {Shape::Swatch, tr("Outdoor cooler"), outdoorCoolerColour(theme)};
    case Sign::HallPlanned:
        return {Shape::Outline, tr("Hall not begun")};
    case Sign::HallBuilding:
        return {Shape::Hatch, tr("Under construction")};
    case Sign::Undelivered:
        return {Shape::Swatch, tr("Not delivered"), theme.floor, ghostColour(theme)};
    case Sign::Waiting:
        return {Shape::Swatch, tr("Waiting for power or hall"), waitingColour(theme)};
    case Sign::SiteBuilding:
        return {Shape::Slice, tr("Under construction")};
    case Sign::SitePlanned:
        return {Shape::Ring, tr("Planned")};
    case Sign::SiteWaiting:
        return {Shape::Dot, tr("Racks waiting"), waitingColour(theme)};
    case Sign::Candidate:
        return {Shape::Dot, tr("Candidate"), theme.surface, theme.site};
    case Sign::SiteLost:
        return {Shape::Cross, tr("Lost site")};
    case Sign::Served:
        return {Shape::Dot, tr("Demand served, by GPUs"), demandFill(demandColour(theme), theme), demandColour(theme)};
    case Sign::Unserved:
        return {Shape::Dot, tr("Unserved"), demandFill(theme.violation, theme), theme.violation};
    case Sign::Dormant:
        return {Shape::Dot, tr("Outside its dates"), Qt::transparent, dormantColour(theme)};
    case Sign::Flow:
        return {Shape::Flow, tr("Site to demand"), withAlpha(demandColour(theme), 0.6)};
    case Sign::Reach:
        return {Shape::Swatch, tr("Within %1 of GPUs").arg(shownLimit(m_scene.overlays.reach.value_or(Duration{}))),
                reachColour(theme), withAlpha(theme.accent, 0.3)};
    case Sign::Network:
        return {Shape::Swatch, tr("Network"), supportColour(RackRole::Network, theme)};
    case Sign::Storage:
        return {Shape::Swatch, tr("Storage"), supportColour(RackRole::Storage, theme)};
    case Sign::Cdu:
        return {Shape::Swatch, tr("CDU"), supportColour(RackRole::Cdu, theme), theme.plant};
    case Sign::AirHandler:
        return {Shape::Swatch, tr("Air handler"), airHandlerColour(theme), theme.plant};
    case Sign::Gallery:
        return {Shape::Swatch, tr("Gallery"), galleryColour(theme), galleryWallColour(theme)};
    case Sign::RearDoor:
        return {Shape::Line, tr("Rear door"), theme.plant};
    case Sign::Tank:
        return {Shape::Swatch, tr("Immersion tank"), theme.plant};
    case Sign::HotAisle:
        return {Shape::Swatch, tr("Contained hot aisle"), theme.hotAisle, exhaustColour(theme)};
    case Sign::ColdAisle:
        return {Shape::Swatch, tr("Contained cold aisle"), coldAisleColour(theme), coldWallColour(theme)};
    case Sign::Exhaust:
        return {Shape::Line, tr("Exhaust side"), exhaustColour(theme)};
    case Sign::Site:
        return {Shape::Dot, tr("Site, by IT load"), theme.site};
    case Sign::NetworkRoom:
        return {Shape::Swatch, tr("Network room"), networkRoomColour(theme), theme.link};
    case Sign::Hub:
        return {Shape::Diamond, tr("Hub"), theme.surface, theme.link};
    case Sign::Metro:
        return {Shape::Diamond, tr("Interconnection metro"), metroColour(theme), theme.surface};
    case Sign::Landmark:
        return {Shape::Swatch, tr("Reference point"), withAlpha(landmarkColour(theme), 0.25), landmarkColour(theme)};
    case Sign::Cut:
        return {Shape::Cut, tr("Cut link")};
    case Sign::Domain:
        return {Shape::Swatch, tr("Compute domain"), withAlpha(domainColour(theme), 0.12), domainColour(theme)};
    case Sign::Dedicated:
        return {Shape::Line, tr("Dedicated link"), theme.link};
    case Sign::Backbone:
        break;
    }
    return {Shape::Dashes, tr("Backbone"), theme.link};
}

/// The racks' colours stand beside the button. The signs follow if they all fit, and else have a line above.
void Legend::arrange(const std::vector<Item>& racks, const std::vector<Item>& signs)
{
    const QRectF viewport = m_scene.camera.viewport();
    const double room = viewport.width() - 170 - margin + gap;
    double x = margin + m_scene.chooserWidth;
    double right = x + gap - margin / 2;
    int line = 0;
    const auto add = [&](Item item, bool onNewLine) {
        if (onNewLine || x + widthOf(item) > room) {
            x = margin;
            ++line;
        }
        if (line >= mostLines || x + widthOf(item) > room)
            return;
        item.x = x;
        item.line = line;
        x += widthOf(item);
        right = std::max(right, x);
        m_items.push_back(std::move(item));
    };
    for (const Item& item : racks)
        add(item, false);
    double all = 0;
    for (const Item& item : signs)
        all += widthOf(item);
    for (const Item& item : signs)
        add(item, &item == signs.data() && !racks.empty() && x + all > room);
    if (m_items.empty() && m_scene.chooserWidth == 0)
        return;
    const double tall = height + lineHeight * (m_items.empty() ? 0 : m_items.back().line);
    m_key = {margin, viewport.bottom() - margin - tall, right - gap + margin, tall};
}

/// With the space after it. The widths are in the order of Shape.
double Legend::shapeWidth(Shape shape)
{
    constexpr std::array widths{0.0, 102.0, 17.0, 17.0, 24.0, 24.0, 17.0, 34.0, 17.0, 17.0, 17.0, 17.0, 28.0, 18.0};
    return widths.at(static_cast<std::size_t>(shape));
}

double Legend::widthOf(const Item& item)
{
    const double words = QFontMetricsF(fontFor(TextStyle::Small)).horizontalAdvance(item.words);
    return shapeWidth(item.shape) + words + (item.shape == Shape::None ? 6 : gap);
}

void Legend::paint(QPainter& painter) const
{
    paintKey(painter);
    paintScale(painter);
}

void Legend::paintKey(QPainter& painter) const
{
    painter.setFont(fontFor(TextStyle::Small));
    if (m_key.isEmpty())
        return;
    paintCard(painter, m_key, m_scene.theme);
    for (const Item& item : m_items) {
        const double x = std::round(m_key.left() + item.x);
        const double y = m_key.bottom() - height / 2 - lineHeight * item.line;
        if (item.shape != Shape::None)
            paintShape(painter, item, {x, y - 5.5, shapeWidth(item.shape) - 6, 11});
        painter.setPen(m_scene.theme.text);
        painter.drawText(QRectF(x + shapeWidth(item.shape), y - height / 2, m_key.width(), height), Qt::AlignVCenter,
                         item.words);
    }
}

void Legend::paintShape(QPainter& painter, const Item& item, const QRectF& rect) const
{
    if (item.shape == Shape::Diamond) {
        paintDiamond(painter, rect.center(), rect.height() / 2, QPen(item.edge, 1.5), item.fill);
        return;
    }
    if (item.shape == Shape::Cross) {
        paintCross(painter, rect.center(), 6, m_scene.theme);
        return;
    }
    if (item.shape == Shape::Flow) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(item.fill);
        painter.drawPolygon(
            tapered({QPointF(rect.left(), rect.center().y()), QPointF(rect.right(), rect.center().y())}, 4));
        return;
    }
    if (item.shape == Shape::Ring || item.shape == Shape::Slice) {
        const Progress sample{item.shape == Shape::Ring ? Stage::Planned : Stage::Building, 0.4};
        paintSiteStage(painter, m_scene.theme, sample, rect.center(), rect.height() / 2 + 0.5, 0);
        return;
    }
    if (item.shape == Shape::Outline || item.shape == Shape::Hatch) {
        painter.setPen(QPen(m_scene.theme.muted, 1, item.shape == Shape::Hatch ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(item.shape == Shape::Hatch ? constructionBrush(m_scene.theme) : QBrush());
        painter.drawRect(rect);
        return;
    }
    if (item.shape == Shape::Cut) {
        painter.setPen(cutPen(m_scene.theme));
        painter.drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
        paintCross(painter, rect.center(), 6, m_scene.theme);
        return;
    }
    if (item.shape == Shape::Line || item.shape == Shape::Dashes) {
        QPen pen(item.fill, item.shape == Shape::Line ? 2.5 : 1.4, Qt::SolidLine, Qt::FlatCap);
        if (item.shape == Shape::Dashes)
            pen.setDashPattern({3, 2});
        painter.setPen(pen);
        painter.drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
        return;
    }
    painter.setPen(item.edge.isValid() ? QPen(item.edge, 1.2) : QPen(Qt::NoPen));
    painter.setBrush(item.fill);
    if (item.shape == Shape::Ramp) {
        const auto& ramp = m_scene.theme.ramp;
        QLinearGradient gradient(rect.topLeft(), rect.topRight());
        gradient.setStops({{0, ramp[0]}, {0.5, ramp[1]}, {1, ramp[2]}});
        painter.setBrush(gradient);
    }
    const double radius = item.shape == Shape::Dot ? rect.height() / 2 : 2;
    painter.drawRoundedRect(rect, radius, radius);
}

void Legend::paintScale(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(m_scene.theme.surface, 0.9));
    painter.drawRoundedRect(m_scale.adjusted(-8, -3, 8, 5), spacing::radius, spacing::radius);
    painter.fillRect(QRectF(m_scale.left(), std::round(m_scale.bottom()) - 2, m_scale.width(), 2), m_scene.theme.text);
    painter.setPen(m_scene.theme.text);
    painter.drawText(m_scale, Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, shown(amount(m_scaleLength)));
}

} // namespace rackatlas
