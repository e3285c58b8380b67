#include "widgets/tiles/tile_source.h"

#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QtNetwork/QNetworkReply>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

using namespace rackatlas;

class TileSourceTest : public QObject {
    Q_OBJECT
private slots:
    void onlyAFailureThatMayPassIsTriedAgain_data()
    {
        QTest::addColumn<QByteArray>("status");
        QTest::addColumn<int>("pauseSeconds");
        QTest::addColumn<bool>("again");
        QTest::newRow("no answer") << QByteArray() << 0 << true;
        QTest::newRow("busy") << QByteArray("503 Service Unavailable") << 0 << true;
        QTest::newRow("too soon") << QByteArray("503 Service Unavailable") << 3600 << false;
        QTest::newRow("missing") << QByteArray("404 Not Found") << 0 << false;
    }

    void onlyAFailureThatMayPassIsTriedAgain()
    {
        QFETCH(const QByteArray, status);
        QFETCH(const int, pauseSeconds);
        QFETCH(const bool, again);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, &server, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket, status] {
                if (!socket->peek(9999).endsWith("\r\n\r\n"))
                    return;
                if (!status.isEmpty())
                    socket->write("HTTP/1.1 " + status +
                                  "\r\nCache-Control: no-store\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
                socket->disconnectFromHost();
            });
        });
        TileSource source(QString("http://127.0.0.1:%1/failing/{z}/{x}/{y}.png").arg(server.serverPort()),
                          std::chrono::seconds(pauseSeconds));
        const QSignalSpy arrivals(&source, &TileSource::arrived);
        const TileId tile{12, 1, 1};
        source.want({tile});
        QTRY_COMPARE(arrivals.size(), 1);

        const qsizetype replies = source.findChildren<QNetworkReply*>().size();
        source.want({tile});
        QCOMPARE(source.findChildren<QNetworkReply*>().size() > replies, again);
    }
};

RACKATLAS_TEST(TileSourceTest)
#include "tile_source_test.moc"
