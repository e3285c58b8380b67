#include "widgets/tiles/tile_source.h"

#include "core/model/text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QStandardPaths>
#include <QTextDocumentFragment>
#include <QtNetwork/QNetworkAccessManager>
#include <QtNetwork/QNetworkDiskCache>
#include <QtNetwork/QNetworkReply>

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

constexpr qint64 largestTile = 8'000'000;
constexpr int widestTile = 1024;
/// An address does not say how deep its tiles go.
constexpr int deepestOnServers = 19;

/// Of a request that failed: no answer or half of one, as after a timeout, or a server that is busy or out of order.
bool mayPass(int status)
{
    return status < 300 || status == 408 || status == 429 || status >= 500;
}

} // namespace

TileSource::TileSource(const QString& where, std::chrono::milliseconds pause) : m_pause(pause)
{
    if (!where.contains("://")) {
        m_file.emplace(where.toStdString());
        return;
    }
    if (!(where.startsWith("https://") || where.startsWith("http://")) || !where.contains("{z}") ||
        !where.contains("{x}") || !where.contains("{y}"))
        throw InputError(text(TR("an address starts with https:// or http://, and has {z}, {x} and {y} in it")));
    m_address = where;
    m_network = new QNetworkAccessManager(this);
    m_network->setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
    m_network->setTransferTimeout(20'000);
    m_network->setAutoDeleteReplies(true);
    auto* cache = new QNetworkDiskCache;
    cache->setCacheDirectory(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/tiles");
    cache->setMaximumCacheSize(250'000'000);
    m_network->setCache(cache);
}

int TileSource::deepestZoom() const
{
    return m_file ? m_file->deepestZoom() : deepestOnServers;
}

QString TileSource::credit() const
{
    return m_file ? QTextDocumentFragment::fromHtml(QString::fromStdString(m_file->fact("attribution")).left(2000))
                        .toPlainText()
                        .simplified()
                  : QString();
}

void TileSource::want(const std::vector<TileId>& tiles)
{
    for (const quint64 key : m_onTheirWay.keys())
        if (std::ranges::count(tiles, key, &TileId::key) == 0)
            m_onTheirWay.take(key)->abort();
    for (const TileId id : tiles) {
        if (m_pictures.contains(id.key()) || !m_missing.value(id.key()).hasExpired() || m_onTheirWay.contains(id.key()))
            continue;
        if (m_file)
            keep(id.key(), QByteArray::fromStdString(m_file->tile(id.zoom, id.x, id.y)));
        else
            request(id);
    }
}

QImage TileSource::tile(TileId id)
{
    const QImage* picture = m_pictures.object(id.key());
    return picture ? *picture : QImage();
}

void TileSource::request(TileId id)
{
    QNetworkRequest request(QUrl(QString(m_address)
                                     .replace("{z}", QString::number(id.zoom))
                                     .replace("{x}", QString::number(id.x))
                                     .replace("{y}", QString::number(id.y))));
    request.setHeader(QNetworkRequest::UserAgentHeader, "RackAtlas/" + QCoreApplication::applicationVersion());
    request.setAttribute(QNetworkRequest::CacheLoadControlAttribute, QNetworkRequest::PreferCache);
    QNetworkReply* reply = m_onTheirWay[id.key()] = m_network->get(request);
    connect(reply, &QNetworkReply::downloadProgress, this, [this, reply, key = id.key()](qint64 received) {
        if (received <= largestTile)
            return;
        reply->abort();
        m_missing.insert(key, QDeadlineTimer(QDeadlineTimer::Forever));
    });
    connect(reply, &QNetworkReply::finished, this, [this, reply, key = id.key()] { receive(key, *reply); });
}

void TileSource::receive(quint64 key, QNetworkReply& reply)
{
    if (m_onTheirWay.value(key) != &reply)
        return;
    m_onTheirWay.remove(key);
    const bool isAnswered = reply.error() == QNetworkReply::NoError;
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // Qt's own words for a status would repeat the address, with any key in it.
    if (!keep(key, isAnswered ? reply.readAll() : QByteArray()) && status != 404 && status != 204 &&
        !std::exchange(m_hasFailed, true))
        emit failed(status == 0 ? reply.errorString()
                                : tr("the server answers with %1, and no PNG or JPEG picture").arg(status));
    if (!isAnswered && mayPass(status))
        m_missing.insert(key, QDeadlineTimer(m_pause));
    emit arrived();
}

bool TileSource::keep(quint64 key, QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    const bool fits = !bytes.isEmpty() && reader.size().width() <= widestTile && reader.size().height() <= widestTile;
    const QImage picture = fits ? reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied) : QImage();
    if (picture.isNull())
        m_missing.insert(key, QDeadlineTimer(QDeadlineTimer::Forever));
    else
        m_pictures.insert(key, new QImage(picture), picture.sizeInBytes() / 1000);
    return !picture.isNull();
}

} // namespace rackatlas
