#include "tests/support/suite.h"
#include "widgets/canvas/map_raster.h"

using namespace rackatlas;

class MapRasterTest : public QObject {
    Q_OBJECT
    MapRaster m_raster;

    static MapTrace through(std::initializer_list<QPointF> points)
    {
        MapTrace trace;
        for (const QPointF point : points)
            trace.push_back({point.x(), point.y(), trace.empty() ? MapStep::Kind::Start : MapStep::Kind::Line});
        return trace;
    }

    /// In device pixels.
    double whiteArea() const
    {
        double area = 0;
        for (int y = 0; y < m_raster.image().height(); ++y)
            for (int x = 0; x < m_raster.image().width(); ++x)
                area += qGreen(m_raster.image().pixel(x, y)) / 255.0;
        return area;
    }

private slots:
    void init() { m_raster.start({64, 32}, 1, Qt::black); }

    void aFillCoversItsArea()
    {
        m_raster.fill(through({{10.3, 5.5}, {50.3, 5.5}, {20.7, 25.5}, {10.3, 5.5}}), Qt::white);
        COMPARE_NEAR(whiteArea(), 40 * 20 / 2.0, 1);
    }

    void aFillMayReachFarOutOfView()
    {
        m_raster.fill(through({{-2e6, -1e6}, {2e6, 1e6}, {-2e6, 1e6}, {-2e6, -1e6}}), Qt::white);
        COMPARE_NEAR(whiteArea(), 64 * 32 / 2.0, 1);
    }

    void aLineCoversItsLengthTimesItsWidthInDevicePixels()
    {
        m_raster.start({64, 32}, 2, Qt::black);
        m_raster.stroke(through({{5, 4}, {37, 28}, {55, 4}}), Qt::white, 0.5);
        COMPARE_NEAR(whiteArea(), (40 + 30) * 0.5 * 2 * 2, 2);
    }

    void aFloodSparesTheLandButNotItsLakes()
    {
        m_raster.flood(through({{8, 8}, {28, 8}, {28, 28}, {8, 28}, {8, 8}}),
                       through({{10, 10}, {15, 10}, {15, 15}, {10, 15}, {10, 10}}), Qt::white);
        COMPARE_NEAR(whiteArea(), 64 * 32 - 20 * 20 + 5 * 5, 0.1);
    }
};

RACKATLAS_TEST(MapRasterTest)
#include "map_raster_test.moc"
