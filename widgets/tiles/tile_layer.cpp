#include "widgets/tiles/tile_layer.h"

#include "widgets/document/workspace.h"
#include "widgets/theme/style.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rackatlas {
namespace {

/// Tiles are Mercator on a sphere, and the map on the ellipsoid. From this zoom on, the two differ within a tile by far
/// less than a pixel, so each tile is simply stretched between its own corners.
constexpr int shallowestZoom = 7;
/// A missing tile is stood in for by a part of one that is at most so many zooms coarser.
constexpr int mostStandIns = 6;
constexpr double radian = std::numbers::pi / 180;

double rowOf(double lat, int zoom)
{
    return std::ldexp(0.5 - std::asinh(std::tan(lat * radian)) / (2 * std::numbers::pi), zoom);
}

/// The north-west one. Columns may run past the edge of the map, which repeats.
MapPoint cornerOf(int zoom, int x, int y)
{
    const double lat = std::atan(std::sinh(2 * std::numbers::pi * (0.5 - std::ldexp(y, -zoom)))) / radian;
    return {std::ldexp(x, -zoom), project({lat, 0}).y};
}

std::vector<TileId> tilesInView(const Camera& camera, int zoom)
{
    const QRectF view = camera.viewport();
    const std::array corners{camera.toMap(view.topLeft()), camera.toMap(view.topRight()),
                             camera.toMap(view.bottomLeft()), camera.toMap(view.bottomRight())};
    const auto [west, east] = std::ranges::minmax(corners, {}, &MapPoint::x);
    const auto [north, south] = std::ranges::minmax(corners, {}, &MapPoint::y);
    const auto row = [zoom](MapPoint point) {
        return static_cast<int>(std::clamp(rowOf(unproject(point).lat, zoom), 0.0, std::ldexp(1, zoom) - 1));
    };
    const auto column = [zoom](MapPoint point) { return static_cast<int>(std::floor(std::ldexp(point.x, zoom))); };
    std::vector<TileId> tiles;
    for (int y = row(north); y <= row(south); ++y)
        for (int x = column(west); x <= column(east); ++x)
            tiles.push_back({zoom, x, y});
    return tiles;
}

TileId wrapped(TileId id)
{
    const int count = 1 << id.zoom;
    return {id.zoom, (id.x % count + count) % count, id.y};
}

} // namespace

TileLayer& TileLayer::of(Workspace& workspace)
{
    auto* layer = workspace.findChild<TileLayer*>(QString(), Qt::FindDirectChildrenOnly);
    return layer ? *layer : *new TileLayer(workspace);
}

TileLayer::TileLayer(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {}

void TileLayer::show(const QString& where, const QString& credit)
{
    auto source = std::make_unique<TileSource>(where);
    if (source->deepestZoom() < shallowestZoom)
        throw InputError(
            text(TR("its tiles go no deeper than zoom %1, and pictures are shown from zoom %2, which spans a region"),
                 countOf(source->deepestZoom()), countOf(shallowestZoom)));
    m_source = std::move(source);
    m_credit = credit.isEmpty() ? m_source->credit() : credit;
    connect(m_source.get(), &TileSource::arrived, this, &TileLayer::changed);
    connect(m_source.get(), &TileSource::failed, this, [this](const QString& cause) {
        emit m_workspace.refused(tr("The street map could not be loaded: %1").arg(cause));
    });
    emit changed();
}

void TileLayer::hide()
{
    m_source.reset();
    emit changed();
}

bool TileLayer::paint(QPainter& painter, const Camera& camera)
{
    m_hasPainted = false;
    if (!m_source)
        return false;
    // So that the tiles of a very large window fit the cache.
    const double side = std::max(256.0, std::sqrt(camera.size.width() * camera.size.height() / 30));
    const int zoom = std::min(static_cast<int>(std::lround(std::log2(camera.scale / side))), m_source->deepestZoom());
    const std::vector<TileId> tiles = zoom < shallowestZoom ? std::vector<TileId>() : tilesInView(camera, zoom);
    std::vector<TileId> wanted(tiles.size());
    std::ranges::transform(tiles, wanted.begin(), wrapped);
    m_source->want(wanted);
    for (const TileId id : tiles)
        m_hasPainted = paintTile(painter, camera, id) || m_hasPainted;
    return m_hasPainted;
}

bool TileLayer::paintTile(QPainter& painter, const Camera& camera, TileId id)
{
    const TileId own = wrapped(id);
    for (int up = 0; up <= mostStandIns; ++up) {
        const QImage picture = m_source->tile({own.zoom - up, own.x >> up, own.y >> up});
        if (picture.isNull())
            continue;
        const QSizeF part = QSizeF(picture.size()) / (1 << up);
        const QPointF origin = camera.toScreen(cornerOf(id.zoom, id.x, id.y));
        const QPointF east = (camera.toScreen(cornerOf(id.zoom, id.x + 1, id.y)) - origin) / part.width();
        const QPointF south = (camera.toScreen(cornerOf(id.zoom, id.x, id.y + 1)) - origin) / part.height();
        painter.save();
        painter.setOpacity(0.55);                             // so that the plan's lettering can be read on it
        painter.setRenderHint(QPainter::Antialiasing, false); // or seams would show
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform({east.x(), east.y(), south.x(), south.y(), origin.x(), origin.y()}, true);
        painter.drawImage(QRectF({}, part), picture,
                          QRectF({own.x % (1 << up) * part.width(), own.y % (1 << up) * part.height()}, part));
        painter.restore();
        return true;
    }
    return false;
}

void TileLayer::paintCredit(QPainter& painter, const Camera& camera, const Theme& theme) const
{
    if (!m_hasPainted || m_credit.isEmpty())
        return;
    QFont font = fontFor(TextStyle::Small);
    font.setPixelSize(10);
    const QFontMetricsF metrics(font);
    const QString words = metrics.elidedText(m_credit, Qt::ElideRight, camera.size.width() - 12);
    QRectF plate(0, 0, metrics.horizontalAdvance(words) + 10, 12);
    plate.moveBottomRight(camera.viewport().bottomRight());
    painter.fillRect(plate, theme.surface);
    painter.setFont(font);
    painter.setPen(theme.text);
    painter.drawText(plate, Qt::AlignCenter, words);
}

} // namespace rackatlas
