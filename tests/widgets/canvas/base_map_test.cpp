#include "tests/support/suite.h"
#include "widgets/canvas/base_map.h"
#include "widgets/theme/bundle.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

using namespace rackatlas;

class BaseMapTest : public QObject {
    Q_OBJECT
    BaseMap m_map{bundledResources(), Cities(bundledResources())};

    static Camera over(GeoPoint point, double scale) { return {project(point), scale, 0, {300, 200}}; }

    static QImage blank(const Camera& camera, double ratio = 1)
    {
        QImage image((camera.size * ratio).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::red);
        return image;
    }

    QImage painted(const Camera& camera, const Theme& theme = lightTheme(), double ratio = 1)
    {
        QImage image = blank(camera, ratio);
        QPainter painter(&image);
        m_map.paint(painter, camera, theme);
        painter.end();
        return image;
    }

    static int pixelsDiffering(const QImage& a, const QImage& b, int tolerance)
    {
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qRed(a.pixel(x, y)) - qRed(b.pixel(x, y))) > tolerance ? 1 : 0;
        return count;
    }

    static bool isAll(const QImage& image, const QColor& colour)
    {
        QImage plain = image;
        plain.fill(colour);
        return pixelsDiffering(image, plain, 1) == 0;
    }

private slots:
    void landAndWaterTakeTheThemesColoursAtEveryZoom()
    {
        for (const double scale : {1500.0, 30e3, 2.5e6}) {
            for (const Theme* theme : {&lightTheme(), &darkTheme()})
                QCOMPARE(painted(over({-25, 124}, scale), *theme).pixelColor(150, 100), theme->land);
            QCOMPARE(painted(over({30, -40}, scale)).pixelColor(150, 100), lightTheme().sea);
            QCOMPARE(painted(over({42, 51}, scale)).pixelColor(150, 100), lightTheme().sea); // the Caspian
        }
    }

    void noSeamShowsWhereTilesMeet()
    {
        // At every level, tiles meet in the Antarctic ice at these two points. Chukotka lies on the antimeridian.
        for (const double scale : {12345.6, 34567.8, 456789.1})
            for (const double ratio : {1.0, 1.25, 2.0})
                for (const MapPoint corner : {MapPoint{0.750013, 0.875017}, MapPoint{0.500013, 0.875017}})
                    QVERIFY(isAll(painted({corner, scale, 0, {120, 80}}, lightTheme(), ratio), lightTheme().land));
        for (const double scale : {12345.6, 34567.8, 456789.1})
            QVERIFY(isAll(painted({project({67.3, 179.99}), scale, 0, {20, 20}}), lightTheme().land));
    }

    void theMapRepeatsEastAndWestAndEndsInSea()
    {
        Camera camera = over({55, 10}, 5000);
        const QImage first = painted(camera);
        camera.centre.x -= 3;
        QCOMPARE(pixelsDiffering(painted(camera), first, 1), 0);
        QVERIFY(isAll(painted({{0.5, 1.2}, 900, 0, {300, 200}}), lightTheme().sea));
        QVERIFY(isAll(painted({{0.5, -0.2}, 900, 0, {300, 200}}), lightTheme().sea));
    }

    void pathsGiveTheSamePictureAsTheBitmap()
    {
        for (const double scale : {3000.0, 40e3, 400e3}) {
            const Camera camera = over({1.35, 103.82}, scale);
            QImage image = blank(camera);
            QPainter painter(&image);
            m_map.paintVector(painter, camera, lightTheme());
            painter.end();
            // Land and sea differ by 29 in red. Outlines are finer in print, so some of their pixels differ.
            QVERIFY(pixelsDiffering(image, painted(camera), 20) < 300 * 200 / 50);
        }
    }

    void aPrintedMapIsSmallAndHoldsNoBitmap()
    {
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        QPdfWriter writer(&file);
        QPainter painter(&writer);
        m_map.paintVector(painter, {project({55, 12}), 6000, 0, {1000, 700}}, lightTheme());
        painter.end();
        QVERIFY(file.size() > 10'000 && file.size() < 300'000);
        QVERIFY(!file.data().contains("/Subtype /Image"));
    }

    void labelsTakeOnlyFreeRoomAndClaimIt()
    {
        const Camera camera = over({48.853, 2.349}, 30e3);
        const QRectF besideParis(155, 97, 10, 6);
        const auto labelled = [&](LabelSpace& space) {
            QImage image = blank(camera);
            QPainter painter(&image);
            m_map.paintLabels(painter, camera, lightTheme(), space);
            painter.end();
            return image;
        };
        LabelSpace free(camera.viewport());
        QVERIFY(!isAll(labelled(free).copy(besideParis.toRect()), Qt::red));
        QVERIFY(!free.claim(besideParis));

        LabelSpace taken(camera.viewport());
        taken.reserve(besideParis);
        QVERIFY(isAll(labelled(taken).copy(besideParis.toRect()), Qt::red));
    }
};

RACKATLAS_TEST(BaseMapTest)
#include "base_map_test.moc"
