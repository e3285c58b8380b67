#include "core/database/files.h"
#include "core/database/sqlite.h"
#include "tests/app/planner.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/tiles/tile_layer.h"

#include <QAction>
#include <QBuffer>
#include <QLineEdit>
#include <QPainter>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

/// Red, with a blue north-west quarter.
QByteArray tilePicture()
{
    QImage image(256, 256, QImage::Format_RGB32);
    image.fill(Qt::red);
    QPainter(&image).fillRect(0, 0, 128, 128, Qt::blue);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

bool isBlue(const QColor& colour)
{
    return colour.blue() > colour.red() + 100;
}

/// On loopback. It answers every request alike.
class TileServer : public QTcpServer {
public:
    TileServer()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                if (!socket->peek(9999).endsWith("\r\n\r\n"))
                    return;
                paths << socket->readAll().split(' ').value(1);
                socket->write("HTTP/1.1 " + status + "\r\nCache-Control: max-age=3600\r\nContent-Length: " +
                              QByteArray::number(body.size()) + "\r\n\r\n" + body);
            });
        });
    }

    QString address(const QString& folder) const
    {
        return QString("http://127.0.0.1:%1/%2/{z}/{x}/{y}.png").arg(serverPort()).arg(folder);
    }

    QByteArray status = "200 OK";
    QByteArray body = tilePicture();
    QByteArrayList paths;
};

/// The middle of tile 2145, 1434 of zoom 12, by the usual formula for XYZ tiles.
constexpr GeoPoint middleOfTile{47.368594, 8.569336};

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;

    TileLayer& layer() { return TileLayer::of(m_planner->window().workspace()); }

    /// Whether the tile's blue quarter ends at its middle, to within a pixel or two.
    bool showsTheTile()
    {
        const Camera camera{project(middleOfTile), 256 * 4096, 0, {200, 200}};
        QImage frame(200, 200, QImage::Format_RGB32);
        frame.fill(Qt::white);
        QPainter painter(&frame);
        return layer().paint(painter, camera) && isBlue(frame.pixelColor(97, 97)) &&
               !isBlue(frame.pixelColor(102, 97)) && !isBlue(frame.pixelColor(97, 102));
    }

private slots:
    void init() { m_planner = std::make_unique<Planner>(); }
    void cleanup() { m_planner.reset(); }

    void aServerIsAskedOnlyWhenChosenAndOnlyOnce()
    {
        TileServer server;
        QVERIFY(!showsTheTile());
        layer().show(server.address("once"), "Ours");
        QTRY_VERIFY(showsTheTile());
        QCOMPARE(server.paths, QByteArrayList{"/once/12/2145/1434.png"});
        server.paths.clear();
        layer().show(server.address("once"), "Ours");
        QTRY_VERIFY(showsTheTile());
        QVERIFY(server.paths.isEmpty());
    }

    void aRefusalIsSaid()
    {
        TileServer server;
        server.status = "403 Forbidden";
        const QSignalSpy refusals(&m_planner->window().workspace(), &Workspace::refused);
        layer().show(server.address("refused"), "Ours");
        QVERIFY(!showsTheTile());
        QTRY_COMPARE(refusals.size(), 1);
        QVERIFY(refusals[0][0].toString().contains("403"));
        VERIFY_REFUSED(layer().show("file:///{z}/{x}/{y}", ""), "https://");
    }

    void aFileIsChosenInTheMenuAndShowsUnderASite()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.mbtiles");
        Database tiles;
        tiles.execute("CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data)");
        replaceFile(path.toStdString(), tiles.bytes());
        VERIFY_REFUSED(layer().show(path, ""), "no tiles");
        tiles.execute("INSERT INTO tiles VALUES (12, 2145, 4095 - 1434, x'" + tilePicture().toHex().toStdString() +
                      "')");
        replaceFile(path.toStdString(), tiles.bytes());

        m_planner->press(Qt::CTRL | Qt::Key_N);
        m_planner->document().reset(
            projectOf("'sites': [{'name': 'A', 'lat': 47.38, 'lon': 8.55, " + hallJson("air", 8) + "}]"));
        emit m_planner->window().workspace().revealRequested(m_planner->plan().sites[0]->uid);
        m_planner->settle();
        auto* action = &m_planner->action("layer:tiles");
        m_planner->answering([action] { action->trigger(); }, {[&](QDialog& dialog) {
                                 dialog.findChild<QLineEdit*>("tiles:where")->setText(path);
                                 Planner::clickButton("Show")(dialog);
                             }});
        QVERIFY(action->isChecked() && showsTheTile());
        const auto besideTheHall = [this] {
            return m_planner->canvas().grab().toImage().pixelColor(
                m_planner->pixelInHall({0, -m_planner->plan().sites[0]->halls[0]->depth.si / 2 - 9}).toPoint());
        };
        QVERIFY(isBlue(besideTheHall()));
        action->trigger();
        QVERIFY(!isBlue(besideTheHall()));
    }
};

RACKATLAS_TEST(TilesTest)
#include "tiles_test.moc"
