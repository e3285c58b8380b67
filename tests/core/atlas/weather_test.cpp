#include "core/atlas/weather.h"

#include "core/atlas/psychrometrics.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <random>

using namespace rackatlas;

namespace {

Climate continental()
{
    Climate climate{.meanC = {-5, -3, 3, 9, 15, 21, 24, 23, 19, 12, 5, -2}};
    climate.dailyRangeK.fill(10);
    std::ranges::transform(climate.meanC, climate.dewPointC.begin(), [](double mean) { return mean - 5; });
    return climate;
}

template <typename Reading>
double meanIn(const WeatherYear& weather, std::size_t m, Reading reading)
{
    double sum = 0;
    int count = 0;
    for (const WeatherHour& at : weather.hours) {
        if (at.month == m) {
            sum += reading(at);
            ++count;
        }
    }
    return sum / count;
}

double dewPointOf(const WeatherHour& at, Pressure pressure)
{
    const double ratio = humidityRatioFromWetBulb(at.dryBulbC * celsius, at.wetBulbC * celsius, pressure);
    double dew = 0;
    for (int halvings = 0; halvings < 14; ++halvings)
        dew += std::ldexp(humidityRatio(dew * celsius, pressure) < ratio ? 32 : -32, -halvings);
    return dew;
}

} // namespace

class WeatherTest : public QObject {
    Q_OBJECT
private slots:
    void aYearFollowsTheCalendar()
    {
        const WeatherYear weather = synthesizeYear(continental(), 2 * kilometre);
        QCOMPARE(weather.hours.size(), 8760U);
        QVERIFY(std::ranges::is_sorted(weather.hours, {}, &WeatherHour::month));
        QCOMPARE(std::ranges::count(weather.hours, 1, &WeatherHour::month), 28 * 24);
        QCOMPARE(std::ranges::count(weather.hours, 11, &WeatherHour::month), 31 * 24);
        QVERIFY(weather.pressure == pressureAt(2 * kilometre));
    }

    void monthlyMeansAreTheClimates()
    {
        const Climate climate = continental();
        const WeatherYear weather = synthesizeYear(climate, 0 * metre);
        const auto dewPoint = [&](const WeatherHour& at) { return dewPointOf(at, weather.pressure); };
        for (std::size_t m = 0; m < 12; ++m) {
            COMPARE_NEAR(meanIn(weather, m, [](const WeatherHour& at) { return at.dryBulbC; }), climate.meanC[m], 1e-4);
            COMPARE_NEAR(meanIn(weather, m, dewPoint), climate.dewPointC[m], 0.02);
        }
    }

    void afternoonsAreWarmerThanDawnsByTheDailyRange()
    {
        const WeatherYear weather = synthesizeYear(continental(), 0 * metre);
        double rise = 0;
        for (std::size_t day = 0; day < 365; ++day)
            rise += weather.hours[24 * day + 15].dryBulbC - weather.hours[24 * day + 5].dryBulbC;
        COMPARE_NEAR(rise / 365, 10, 0.1);
    }

    void aSlightlyDifferentClimateChangesEveryHourSlightly()
    {
        Climate nearby = continental();
        nearby.meanC[6] += 0.1;
        const WeatherYear before = synthesizeYear(continental(), 0 * metre);
        const WeatherYear after = synthesizeYear(nearby, 10 * metre);
        for (std::size_t h = 0; h < before.hours.size(); ++h)
            COMPARE_NEAR(after.hours[h].dryBulbC, before.hours[h].dryBulbC, 0.2);
        QVERIFY(before == synthesizeYear(continental(), 0 * metre));
    }

    void anyClimateThatCanBeTypedGivesPossibleAir()
    {
        std::mt19937 random(1);
        const auto endOrBetween = [&](double low, double high) {
            return std::lerp(low, high, std::clamp(std::uniform_real_distribution(-0.5, 1.5)(random), 0.0, 1.0));
        };
        for (int trial = 0; trial < 60; ++trial) {
            Climate climate;
            for (std::size_t m = 0; m < 12; ++m) {
                climate.meanC[m] = endOrBetween(-70, 50);
                climate.dailyRangeK[m] = endOrBetween(0, 30);
                climate.dewPointC[m] = endOrBetween(-80, 35);
            }
            const WeatherYear weather = synthesizeYear(climate, endOrBetween(-450, 9000) * metre);
            QVERIFY(std::ranges::all_of(weather.hours, [](const WeatherHour& at) {
                return std::isfinite(at.dryBulbC) && std::isfinite(at.wetBulbC) && at.wetBulbC <= at.dryBulbC;
            }));
        }
    }
};

RACKATLAS_TEST(WeatherTest)
#include "weather_test.moc"
