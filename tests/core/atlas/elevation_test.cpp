#include "core/atlas/elevation.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <limits>
#include <stdexcept>

using namespace rackatlas;

class ElevationTest : public QObject {
    Q_OBJECT

    Elevations m_elevations{test::sourceResources()};

    [[nodiscard]] double metresAt(double lat, double lon) const { return m_elevations.at({lat, lon}) / metre; }

private slots:
    void airportsLieAtTheirPublishedHeights()
    {
        COMPARE_NEAR(metresAt(33.43, -112.0), 337, 40); // Phoenix
        COMPARE_NEAR(metresAt(41.98, -87.92), 201, 40); // Chicago
        COMPARE_NEAR(metresAt(28.57, 77.10), 237, 40);  // Delhi
        COMPARE_NEAR(metresAt(1.35, 103.99), 7, 40);    // Singapore
    }

    void theSeaIsAtZero()
    {
        QCOMPARE(metresAt(0, -30), 0);
        QCOMPARE(metresAt(90, 0), 0);
        QCOMPARE(metresAt(0, 180), 0);
    }

    void aDeepInletIsNotADepression() { QVERIFY(metresAt(47.62, -122.4) >= 0); } // Seattle

    void anInlandDepressionLiesBelowTheSea() { QVERIFY(metresAt(42.7, 89.3) < -50); } // Turpan

    void theSouthPoleIsHighOnTheIce() { QVERIFY(metresAt(-90, 0) > 1500); }

    void landRunsOnAcrossTheAntimeridian()
    {
        QVERIFY(metresAt(67.5, 180) > 100); // Chukotka
        COMPARE_NEAR(metresAt(67.5, 179.9999), metresAt(67.5, -179.9999), 2);
        QCOMPARE(metresAt(67.5, 181), metresAt(67.5, -179));
    }

    void thereAreNoCliffsBetweenTiles()
    {
        for (int step = 0; step < 700; ++step) {
            const GeoPoint at{36 + step * 0.01, -112 + step * 0.01};
            COMPARE_NEAR(metresAt(at.lat + 0.01, at.lon + 0.01), metresAt(at.lat, at.lon), 200);
        }
    }

    void aPointThatIsNoNumberIsRefused()
    {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)metresAt(std::numeric_limits<double>::quiet_NaN(), 0));
    }

    void aTruncatedFileIsReportedOnFirstUse()
    {
        const Elevations damaged([](std::string_view name) { return test::sourceResources()(name).substr(0, 9000); });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, (void)damaged.at({40, -100}));
    }
};

RACKATLAS_TEST(ElevationTest)
#include "elevation_test.moc"
