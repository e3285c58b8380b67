#pragma once

#include "core/database/tile_file.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QHash>
#include <QImage>
#include <QObject>

#include <chrono>
#include <optional>

class QNetworkAccessManager;
class QNetworkReply;

namespace rackatlas {

/// In the XYZ scheme, whose rows count from the north.
struct TileId {
    int zoom = 0;
    int x = 0;
    int y = 0;

    quint64 key() const { return (quint64(zoom) << 56U) | (quint64(x) << 28U) | quint64(y); }
};

/// Pictures of the ground from an MBTiles file, or from a server through a cache on disk. Only want() makes requests.
class TileSource : public QObject {
    Q_OBJECT
public:
    /// A file's path, or an http(s) address with {z}, {x} and {y}. Throws InputError. A tile that a server could not
    /// deliver for the moment is asked for again when it is wanted after `pause`.
    explicit TileSource(const QString& where, std::chrono::milliseconds pause = std::chrono::seconds(30));

    int deepestZoom() const;
    /// That of a file, as plain text.
    QString credit() const;

    /// Gets these, and gives up on any others that are on their way.
    void want(const std::vector<TileId>& tiles);
    /// Null unless it is at hand.
    QImage tile(TileId id);

signals:
    void arrived();
    /// Once, and not for a tile that the server merely lacks.
    void failed(const QString& cause);

private:
    void request(TileId id);
    void receive(quint64 key, QNetworkReply& reply);
    bool keep(quint64 key, QByteArray bytes);

    QString m_address;
    std::optional<TileFile> m_file;
    QNetworkAccessManager* m_network = nullptr;
    /// In kilobytes.
    QCache<quint64, QImage> m_pictures{80'000};
    /// Tiles that did not come, and until when they are not asked for.
    QHash<quint64, QDeadlineTimer> m_missing;
    std::chrono::milliseconds m_pause;
    QHash<quint64, QNetworkReply*> m_onTheirWay;
    bool m_hasFailed = false;
};

} // namespace rackatlas
