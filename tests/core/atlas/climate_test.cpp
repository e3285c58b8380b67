#include "core/atlas/climate.h"

#include "core/atlas/elevation.h"
#include "core/atlas/geodesy.h"
#include "core/atlas/packed.h"
#include "core/atlas/psychrometrics.h"
#include "core/atlas/weather.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <future>
#include <stdexcept>

using namespace rackatlas;

namespace {

constexpr GeoPoint phoenix{33.45, -111.97};

double number(const std::string& cell)
{
    return QString::fromStdString(cell).toDouble();
}

struct Summary {
    double hottest = 0;
    /// Exceeded in 0.4% of the hours: unlike the single worst hour, it is proof against a faulty reading.
    double muggy = 0;
};

Summary summaryOf(std::vector<WeatherHour> hours)
{
    std::ranges::sort(hours, std::greater(), &WeatherHour::wetBulbC);
    return {std::ranges::max(hours, {}, &WeatherHour::dryBulbC).dryBulbC, hours.at(35).wetBulbC};
}

std::vector<WeatherHour> hoursOf(const QStringList& epwLines)
{
    std::vector<WeatherHour> hours;
    for (const QString& line : epwLines.mid(8, 8760)) {
        const QStringList cells = line.split(',');
        const Temperature wet =
            wetBulb(cells[6].toDouble() * celsius, cells[7].toDouble() * celsius, cells[9].toDouble() * pascal);
        hours.push_back({cells[6].toFloat(), static_cast<float>(wet / celsius)});
    }
    return hours;
}

bool isPlausible(const Climate& climate)
{
    for (std::size_t m = 0; m < 12; ++m) {
        const bool inRange = climate.meanC[m] > -80 && climate.meanC[m] < 50 && climate.dailyRangeK[m] > 2 &&
                             climate.dailyRangeK[m] < 21 && climate.dewPointC[m] > -90 &&
                             climate.dewPointC[m] < climate.meanC[m];
        if (!inRange || climate.meanC[m] != std::round(climate.meanC[m] * 10) / 10)
            return false;
    }
    return true;
}

} // namespace

class ClimateTest : public QObject {
    Q_OBJECT

    Climates m_climates{test::sourceResources()};
    Elevations m_elevations{test::sourceResources()};

    [[nodiscard]] Climate onTheGround(GeoPoint point) const { return m_climates.at(point, m_elevations.at(point)); }

private slots:
    void aMetroHasItsPublishedNormals()
    {
        const Climate climate = m_climates.at(phoenix, 337 * metre);
        QCOMPARE(climate.level, ClimateLevel::Normals);
        QVERIFY(climate.source.starts_with("Phoenix"));
        QCOMPARE(climate.meanC[6], 34.7); // 10 °C + 765 degree-days / 31 days
        QVERIFY(climate.designDryBulb == 48.7 * celsius);
    }

    void normalsAreCorrectedForHeight()
    {
        const Climate hill = m_climates.at(phoenix, 1337 * metre);
        QCOMPARE(hill.meanC[6], 34.7 - 6.5);
        QCOMPARE(hill.dewPointC[6], 13.6 - 1.8);
        QVERIFY(hill.designDryBulb == 42.2 * celsius);
        QVERIFY(isPlausible(m_climates.at(phoenix, 9 * kilometre)));
    }

    void normalsReachAHundredKilometres()
    {
        QCOMPARE(onTheGround(displaced(phoenix, {0, -99e3})).level, ClimateLevel::Normals);
        const Climate beyond = onTheGround(displaced(phoenix, {0, -101e3}));
        QCOMPARE(beyond.level, ClimateLevel::Estimate);
        QVERIFY(beyond.source.empty() && !beyond.designDryBulb);
    }

    void everyMetroIsTheNearestToItselfAndSaysWhetherItIsAnEstimate()
    {
        const auto rows = tableRows(test::sourceResources()("atlas/normals.tsv"));
        QVERIFY(rows.size() >= 60);
        for (const auto& row : rows) {
            const GeoPoint at{numberIn(row.at(1)), numberIn(row.at(2))};
            const Climate climate = m_climates.at(at, numberIn(row.at(3)) * metre);
            QCOMPARE(climate.source, std::string(row.at(0)));
            QVERIFY2(isPlausible(climate), climate.source.c_str());
            QCOMPARE(climate.source.starts_with("Estimate"), row.at(41) == "unverified");
            COMPARE_NEAR(m_elevations.at(at) / metre, numberIn(row.at(3)), 400); // catches a mistyped position
        }
    }

    void everyPointOnEarthHasAPlausibleClimate()
    {
        for (int lat = -90; lat <= 90; lat += 10) {
            for (int lon = -180; lon <= 180; lon += 15)
                QVERIFY2(isPlausible(onTheGround({1.0 * lat, 1.0 * lon})),
                         qPrintable(QString("%1, %2").arg(lat).arg(lon)));
        }
    }

    void nothingIsReadUntilItIsAskedFor()
    {
        const Climates unread([](std::string_view) -> std::string_view { throw std::runtime_error("read"); });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, (void)unread.at(phoenix, 0 * metre));
    }

    void threadsMayMakeTheFirstCallTogether()
    {
        const Climates fresh(test::sourceResources());
        auto other = std::async(std::launch::async, [&] { return fresh.at(phoenix, 0 * metre); });
        const Climate here = fresh.at(phoenix, 0 * metre);
        QVERIFY(here == other.get());
    }

    void monthlyMeansAgreeWithStations()
    {
        const auto file = test::referenceFile("reference/temperature-normals.csv");
        if (!file)
            QSKIP("the reference tables are absent");
        std::map<ClimateLevel, int> stations;
        std::map<ClimateLevel, double> errors;
        for (const auto& row : test::csvRows(*file)) {
            const Climate climate = onTheGround({number(row.at("lat")), number(row.at("lon"))});
            ++stations[climate.level];
            for (std::size_t m = 0; m < 12; ++m) {
                const double observed = number(row.at((m < 9 ? "t0" : "t") + std::to_string(m + 1)));
                errors[climate.level] += std::abs(climate.meanC[m] - observed) / 12;
            }
        }
        for (const ClimateLevel level : {ClimateLevel::Normals, ClimateLevel::Estimate}) {
            const double error = errors[level] / stations[level];
            qInfo("%s: mean error %.2f K at %d stations", level == ClimateLevel::Normals ? "normals" : "estimate",
                  error, stations[level]);
            QVERIFY(error <= 2.1);
        }
    }

    void theWorstHoursAgreeWithWeatherFiles_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<double>("mostTooCool");
        for (const char* place : {"phoenix", "singapore", "dulles", "chicago", "new-delhi", "golden"})
            QTest::newRow(place) << place << 3.0;
        // Monthly normals cannot show the few days of land wind on a cool coast.
        QTest::newRow("san-francisco") << "san-francisco" << 4.0;
    }

    void theWorstHoursAgreeWithWeatherFiles()
    {
        QFETCH(const QString, place);
        QFETCH(const double, mostTooCool);
        const auto file = test::referenceFile("weather/" + place.toStdString() + ".epw");
        if (!file)
            QSKIP("the reference weather files are absent");
        const QStringList lines = QString::fromStdString(test::contentsOf(*file)).split('\n');
        const QStringList location = lines[0].split(',');
        const GeoPoint at{location[6].toDouble(), location[7].toDouble()};
        const Summary made = summaryOf(synthesizeYear(onTheGround(at), m_elevations.at(at)).hours);
        const Summary observed = summaryOf(hoursOf(lines));
        const double hottest = made.hottest - observed.hottest;
        qInfo("hottest hour %+.1f K, 0.4%% wet bulb %+.1f K", hottest, made.muggy - observed.muggy);
        QVERIFY(hottest >= -mostTooCool && hottest <= 4);
        COMPARE_NEAR(made.muggy, observed.muggy, 3);
    }
};

RACKATLAS_TEST(ClimateTest)
#include "climate_test.moc"
