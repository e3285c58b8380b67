#include "core/atlas/geodesy.h"
#include "tests/support/suite.h"

using namespace rackatlas;

class GeodesyTest : public QObject {
    Q_OBJECT
private slots:
    void twoDegreesOfTheEquatorCrossTheAntimeridian()
    {
        // 2° × π / 180 × 6,378.137 km
        COMPARE_NEAR(distance({0, 179}, {0, -179}) / kilometre, 222.63898, 1e-4);
        COMPARE_NEAR(geodesic({0, 179}, {0, -179}, 50 * kilometre).back().lon, 181, 1e-9);
    }

    void theMapKeepsAFloorPlanSquare()
    {
        for (const GeoPoint origin : {GeoPoint{1.35, 103.8}, GeoPoint{65.6, 22.1}, GeoPoint{-33.9, 151.2}}) {
            const double unit = mapUnitsPerMetre(origin.lat);
            COMPARE_NEAR((project(displaced(origin, {100, 0})).x - project(origin).x) / unit, 100, 0.01);
            COMPARE_NEAR((project(origin).y - project(displaced(origin, {0, 100})).y) / unit, 100, 0.01);
            COMPARE_NEAR(unproject(project(origin)).lat, origin.lat, 1e-10);
        }
    }
};

RACKATLAS_TEST(GeodesyTest)
#include "geodesy_test.moc"
