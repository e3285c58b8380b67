#include "core/atlas/territories.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <future>

using namespace rackatlas;

class TerritoriesTest : public QObject {
    Q_OBJECT
    Territories m_territories{test::sourceResources()};

private slots:
    void landAndCoastTakeTheirCountry()
    {
        const std::vector<std::pair<GeoPoint, const char*>> cases{
            {{1.35, 103.82}, "SG"},  {{65.58, 22.15}, "SE"}, {{22.3, 114.17}, "HK"}, {{26.22, 50.58}, "BH"},
            {{18.45, -66.07}, "PR"}, {{48.86, 2.35}, "FR"},  {{59.91, 10.75}, "NO"}, {{42.66, 21.17}, "XK"},
            {{-29.5, 28.2}, "LS"},   {{67, 180}, "RU"},      {{67, -180}, "RU"},     {{-90, 0}, "AQ"},
            {{48.86, 362.35}, "FR"}, {{9.56, 44.06}, "SO"},
        };
        for (const auto& [point, country] : cases) {
            QCOMPARE(m_territories.at(point).country.c_str(), country);
            QVERIFY2(!m_territories.at(point).offshore, country);
        }
    }

    void largeCountriesHaveStates()
    {
        QVERIFY(m_territories.at({33.45, -112.07}) == (Territory{"US", "United States", "US-AZ", "Arizona"}));
        QCOMPARE(m_territories.at({41.88, -87.61}).state, "US-IL");
        QCOMPARE(m_territories.at({45.5, -73.57}).state, "CA-QC");
        QCOMPARE(m_territories.at({-33.87, 151.21}).state, "AU-NSW");
        QVERIFY(m_territories.at({65.58, 22.15}) == (Territory{"SE", "Sweden"}));
    }

    void theOpenSeaIsOffshoreOfTheNearestCountry()
    {
        QVERIFY(m_territories.at({0, 0}) == (Territory{"GH", "Ghana", "", "", true}));
        QVERIFY(m_territories.at({90, 0}) == (Territory{"GL", "Greenland", "", "", true}));
        // Cabo da Roca is at 9.50° W, where a degree of longitude is 87 km.
        QVERIFY(!m_territories.at({38.78, -9.65}).offshore);
        QVERIFY(m_territories.at({38.78, -9.85}).offshore);
    }

    void theNearestCountryMayLieAcrossTheAntimeridian() { QCOMPARE(m_territories.at({-38, -179.9}).country, "NZ"); }

    void loadsOnceAndOnlyWhenAsked()
    {
        int reads = 0;
        const Territories territories([&](std::string_view name) {
            ++reads;
            return test::sourceResources()(name);
        });
        QCOMPARE(reads, 0);
        auto other = std::async(std::launch::async, [&] { return territories.at({52.5, 13.4}); });
        QCOMPARE(territories.at({40.4, -3.7}).country, "ES");
        QCOMPARE(other.get().state, "DE-BE");
        QCOMPARE(reads, 1);
    }
};

RACKATLAS_TEST(TerritoriesTest)
#include "territories_test.moc"
