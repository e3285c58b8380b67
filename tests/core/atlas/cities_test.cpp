#include "core/atlas/cities.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <algorithm>

using namespace rackatlas;

class CitiesTest : public QObject {
    Q_OBJECT
    Cities m_cities{test::sourceResources()};

    QString first(std::string_view query) const
    {
        const std::vector<City> found = m_cities.search(query, 5);
        return found.empty() ? "" : QString::fromStdString(found[0].name + "/" + found[0].countryName);
    }

    QString near(GeoPoint point) const
    {
        return QString::fromStdString(m_cities.nearest(point, 50 * kilometre).value_or(City{}).name);
    }

private slots:
    void searchIgnoresCaseDiacriticsAndPunctuation()
    {
        QCOMPARE(first("lulea"), "Luleå/Sweden");
        QCOMPARE(first(" LULEÅ "), "Luleå/Sweden");
        QCOMPARE(first("sao paulo"), "São Paulo/Brazil");
        QCOMPARE(first("zurich"), "Zürich/Switzerland");
        QCOMPARE(first("lodz"), "Łódź/Poland");
        QCOMPARE(first("st louis"), "St. Louis/United States");
        QCOMPARE(first("saint louis"), "St. Louis/United States");
        QCOMPARE(first("München"), "Munich/Germany");
    }

    void wholeNamesComeFirstThenTheLargest()
    {
        QVERIFY(first("york").startsWith("York/"));
        QCOMPARE(first("new york"), "New York/United States");
        QCOMPARE(first("london"), "London/United Kingdom");
        QCOMPARE(first("san fr"), "San Francisco/United States");
        QCOMPARE(first("janeiro"), "Rio de Janeiro/Brazil");
        QCOMPARE(m_cities.search("san", 7).size(), 7U);
    }

    void aStateOrCountryNarrowsTheSearch()
    {
        QCOMPARE(first("London, Canada"), "London/Canada");
        QCOMPARE(first("london uk"), "London/United Kingdom");
        QCOMPARE(m_cities.search("Phoenix, AZ", 1).at(0).region, "Arizona");
        QCOMPARE(m_cities.search("paris texas", 1).at(0).region, "Texas");
        QCOMPARE(m_cities.search("Portland, Maine, USA", 1).at(0).region, "Maine");
    }

    void nonsenseFindsNothing()
    {
        for (const char* query : {"", " , ", "|", "qqqzz", "Luleå, Peru", "\xff\xc3"})
            QVERIFY2(m_cities.search(query, 5).empty(), query);
    }

    void aPointIsNamedAfterTheCityThatSpreadsOverIt()
    {
        QCOMPARE(near({33.5, -112.17}), "Phoenix");
        QCOMPARE(near({51.51, -0.01}), "London");
        QCOMPARE(near({39.04, -77.49}), "Ashburn");
        QCOMPARE(near({65.6, 22.12}), "Luleå");
        QCOMPARE(near({1.47, 103.76}), "Johor Bahru");
        QCOMPARE(near({0, 0}), "");
    }

    void labelsGrowInNumberWithTheZoomAndCrossTheAntimeridian()
    {
        const auto names = [&](GeoPoint southWest, GeoPoint northEast, double scale, std::string_view name) {
            return std::ranges::count(m_cities.labels(southWest, northEast, scale), name, &CityLabel::name);
        };
        QCOMPARE(names({60, 15}, {70, 30}, 2000, "Luleå"), 0);
        QCOMPARE(names({60, 15}, {70, 30}, 100000, "Luleå"), 1);
        QCOMPARE(names({-25, 170}, {-10, 190}, 100000, "Suva"), 1);
        QCOMPARE(names({-25, 170}, {-10, 190}, 100000, "Apia"), 1);
    }
};

RACKATLAS_TEST(CitiesTest)
#include "cities_test.moc"
