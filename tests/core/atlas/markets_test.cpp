#include "core/atlas/markets.h"
#include "core/atlas/packed.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <atomic>
#include <future>
#include <set>

using namespace rackatlas;

namespace {

Market marketAt(GeoPoint point, const std::string& region)
{
    static const Markets markets(test::sourceResources());
    return markets.at(point, {.country = region.substr(0, 2), .state = region.size() > 2 ? region : ""});
}

} // namespace

class MarketsTest : public QObject {
    Q_OBJECT
private slots:
    void carbonIsTheCountrysOrTheGridZones()
    {
        // @tgwf/co2 0.19.0: Ember's SWE is 35.89, and Electricity Maps' US-TEX-ERCO for 2025 is 363.
        const Market sweden = marketAt({59.33, 18.07}, "SE");
        COMPARE_NEAR(sweden.carbon.value / (gram / kilowattHour), 35.89, 0.5);
        QCOMPARE(sweden.carbon.source, "Ember 2024, Sweden");
        COMPARE_NEAR(marketAt({32.45, -99.73}, "US-TX").carbon.value / (gram / kilowattHour), 363, 0.5);
    }

    void aMetroHasItsPublishedBuildingCost()
    {
        // Turner & Townsend 2025–26 gives Tokyo $15.2 a watt. Inzai is 35 km from its centre.
        COMPARE_NEAR(marketAt({35.83, 140.15}, "JP").building.value / (dollar / watt), 15.2, 1e-9);
        QVERIFY(marketAt({43.06, 141.35}, "JP").building.source.ends_with("Japan"));
    }

    void aStateHasItsPublishedPowerPrice()
    {
        // EIA, Electric Power Annual 2023: Arizona's industry paid 8.11 cents a kWh.
        const Sourced<EnergyPrice> price = marketAt({33.45, -112.07}, "US-AZ").electricity;
        COMPARE_NEAR(price.value / (dollar / megawattHour), 81.1, 1e-9);
        QCOMPARE(price.source, "EIA 2023, Arizona");
    }

    void powerIsCheaperInTheNordicNorth()
    {
        QVERIFY(marketAt({65.58, 22.15}, "SE").electricity.value < marketAt({59.33, 18.07}, "SE").electricity.value);
        QVERIFY(marketAt({68.44, 17.43}, "NO").electricity.value < marketAt({59.91, 10.75}, "NO").electricity.value);
    }

    void aPlaceWithNoRowsGetsTheWorldsFiguresAsEstimates()
    {
        const Market antarctica = marketAt({-80, 0}, "AQ");
        for (const std::string& source :
             {antarctica.electricity.source, antarctica.carbon.source, antarctica.building.source})
            QVERIFY(source.starts_with("Estimate: world mean"));
    }

    void everyUnitedStateHasItsOwnPriceAndCarbon()
    {
        std::set<std::string_view> priced;
        std::set<std::string_view> zoned;
        for (const auto& [states, file] :
             {std::pair(&priced, "atlas/power-prices.tsv"), {&zoned, "atlas/carbon.tsv"}}) {
            for (const auto& row : tableRows(test::sourceResources()(file))) {
                if (row[0].starts_with("US-") && row[1].empty())
                    states->insert(row[0]);
            }
        }
        QCOMPARE(priced.size(), 51U); // with the District of Columbia
        QVERIFY(priced == zoned);
    }

    void everyRowIsPlausibleAndDated_data()
    {
        QTest::addColumn<double>("least");
        QTest::addColumn<double>("most");
        QTest::newRow("atlas/power-prices.tsv") << 0.02 << 0.6;
        QTest::newRow("atlas/carbon.tsv") << 10.0 << 1400.0;
        QTest::newRow("atlas/building-costs.tsv") << 4e6 << 20e6;
    }

    void everyRowIsPlausibleAndDated()
    {
        QFETCH(const double, least);
        QFETCH(const double, most);
        const QRegularExpression region("^(world|[A-Z]{2}(-[A-Z]{2,3})?)$");
        const QRegularExpression dated(R"(\b20\d\d\b|^Estimate)");
        for (const auto& row : tableRows(test::sourceResources()(QTest::currentDataTag()))) {
            const QString source = QString::fromUtf8(row[3]);
            QVERIFY2(region.match(QString::fromUtf8(row[0])).hasMatch(), qPrintable(source));
            QVERIFY2(least <= numberIn(row[2]) && numberIn(row[2]) <= most, qPrintable(source));
            QVERIFY2(dated.match(source).hasMatch(), qPrintable(source));
        }
    }

    void theTablesAreReadOnceOnFirstUse()
    {
        std::atomic<int> reads = 0;
        const Markets markets([&reads](std::string_view name) {
            ++reads;
            return test::sourceResources()(name);
        });
        QCOMPARE(reads.load(), 0);
        const auto look = [&markets] { return markets.at({48.86, 2.35}, {.country = "FR"}); };
        auto other = std::async(std::launch::async, look);
        const Market mine = look();
        QVERIFY(mine == other.get());
        QCOMPARE(reads.load(), 3);
    }
};

RACKATLAS_TEST(MarketsTest)
#include "markets_test.moc"
