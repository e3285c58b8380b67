#include "core/atlas/map_layers.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace rackatlas;

class MapLayersTest : public QObject {
    Q_OBJECT
    MapLayers m_layers{test::sourceResources()};

    /// How many times a layer's rings run clockwise round a point.
    int winding(MapDetail detail, MapLayer layer, GeoPoint point) const
    {
        const Point at = Point{project(point).x, project(point).y} * m_layers.tilesAcross(detail);
        const Point inTile = Point{std::fmod(at.x, 1), std::fmod(at.y, 1)} * MapTile::units;
        const auto tile = m_layers.tile(detail, static_cast<int>(at.x), static_cast<int>(at.y));
        int turns = 0;
        for (const TileShape& shape : tile->shapes(layer)) {
            for (std::size_t i = 1; i < shape.points.size(); ++i) {
                const TilePoint a = shape.points[i - 1];
                const TilePoint b = shape.points[i];
                if ((a.y > inTile.y) != (b.y > inTile.y) &&
                    inTile.x < a.x + (inTile.y - a.y) * (b.x - a.x) / (b.y - a.y))
                    turns += b.y > a.y ? 1 : -1;
            }
        }
        return turns;
    }

private slots:
    void everyLevelTellsLandFromWater()
    {
        for (const MapDetail detail : {MapDetail::World, MapDetail::Region, MapDetail::Local}) {
            for (const GeoPoint land : {GeoPoint{23, 10}, {1.35, 103.82}, {67, -179}, {-80, 60}, {-80, -100}})
                QCOMPARE(winding(detail, MapLayer::Land, land), 1);
            QCOMPARE(winding(detail, MapLayer::Land, {56, 3}), 0);
            QCOMPARE(winding(detail, MapLayer::Lakes, {-1.2, 33}), 1); // Lake Victoria
        }
        QCOMPARE(winding(MapDetail::Local, MapLayer::Urban, {48.86, 2.35}), 1);
    }

    void columnsWrapAndRowsBeyondTheMapAreEmpty()
    {
        const int across = m_layers.tilesAcross(MapDetail::World);
        QVERIFY(m_layers.tile(MapDetail::World, -1, 2) == m_layers.tile(MapDetail::World, across - 1, 2));
        QVERIFY(m_layers.tile(MapDetail::World, 0, across)->shapes(MapLayer::Land).empty());
    }

    void onlyTheTilesLastUsedAreKept()
    {
        const std::weak_ptr<const MapTile> first = m_layers.tile(MapDetail::World, 4, 2);
        QVERIFY(!first.expired());
        const int across = m_layers.tilesAcross(MapDetail::Local);
        for (int i = 0; i < static_cast<int>(MapLayers::tilesKept); ++i)
            m_layers.tile(MapDetail::Local, i % across, i / across);
        QVERIFY(first.expired());
    }

    void aTruncatedFileIsRefused()
    {
        const MapLayers layers([](std::string_view name) { return test::sourceResources()(name).substr(0, 1000); });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, layers.tile(MapDetail::World, 4, 2));
    }
};

RACKATLAS_TEST(MapLayersTest)
#include "map_layers_test.moc"
