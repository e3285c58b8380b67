#include "core/atlas/coordinates.h"
#include "tests/support/suite.h"

using namespace rackatlas;

class CoordinatesTest : public QObject {
    Q_OBJECT
private slots:
    void readsTheUsualWaysOfWritingAPoint()
    {
        // 34′48″ is 0.58° and 9′ is 0.15°.
        const std::vector<std::pair<const char*, GeoPoint>> cases{
            {"65.58, 22.15", {65.58, 22.15}},     {" 65.58 22.15\n", {65.58, 22.15}},
            {"(65.58;22.15)", {65.58, 22.15}},    {"65.58° N, 22.15° E", {65.58, 22.15}},
            {"22.15E 65.58N", {65.58, 22.15}},    {"65°34′48″N 22°9′E", {65.58, 22.15}},
            {"65°34'48\" 22°9'", {65.58, 22.15}}, {"N 65 34.8 E 22 9", {65.58, 22.15}},
            {"65 34 48 22 9 0", {65.58, 22.15}},  {"33.4n112w", {33.4, -112}},
            {"33.4N -112", {33.4, -112}},         {"−33.9, +151.2", {-33.9, 151.2}},
            {"-0°30', 10°", {-0.5, 10}},          {"123, 400", {123, 400}},
        };
        for (const auto& [text, expected] : cases) {
            const GeoPoint point = parseCoordinates(text).value_or(GeoPoint{});
            QVERIFY2(std::hypot(point.lat - expected.lat, point.lon - expected.lon) < 1e-9, text);
        }
    }

    void refusesAnythingElse()
    {
        for (const char* text : {"", "65.58", "Luleå", "news", "1 2 3", "1, 2, 3", "10N 20S", "-10N 20E", "1.2.3 4",
                                 "65°61'N 22°E", "nan, inf", "65,", "° 1 2", "- -"})
            QVERIFY2(!parseCoordinates(text), text);
    }
};

RACKATLAS_TEST(CoordinatesTest)
#include "coordinates_test.moc"
