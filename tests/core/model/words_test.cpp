#include "core/model/format.h"
#include "core/model/typed_number.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;

class WordsTest : public QObject {
    Q_OBJECT
private slots:
    void amountsHaveThreeDigitsAndAFittingUnit()
    {
        const std::vector<std::pair<Amount, const char*>> cases{
            {amount(142 * kilowatt), "142 kW"},
            {amount(1234.5 * kilowatt), "1.23 MW"},
            {amount(999.6 * kilowatt), "1.00 MW"},
            {amount(Power{}), "0 kW"},
            {amount(4.206e9 * dollar), "$4.21B"},
            {amount(-2500 * dollar), "−$2.50k"},
            {amount(2.5 * dollar / hour), "$2.50"},
            {amount(0.0731 * dollar / kilowattHour), "$0.0731/kWh"},
            {amount(11e6 * dollar / megawatt), "$11.0M/MW"},
            {amount(204.8 * terabitPerSecond), "205 Tb/s"},
            {amount(1500 * metre), "1.5 km"},
            {amount(-0.01 * celsius), "0.0 °C"},
            {amount(1.1), "1.10"},
            {countOf(9999), "9,999"},
            {countOf(103'680), "104k"},
            {{0.8, Measure::Share}, "80%"},
            {{4.5e-3, Measure::Delay}, "4.50 ms"},
            {{0, Measure::WaterIntensity}, "0.00 L/kWh"},
        };
        for (const auto& [value, expected] : cases)
            QCOMPARE(QString::fromStdString(format(value)), QString(expected));
        QCOMPARE(format(countOf(103'680), {}, 4), "103,680");
    }

    void changesPositionsAndExactValuesKeepTheirSigns()
    {
        QCOMPARE(formatChange(amount(2.14 * megawatt)), "+2.14 MW");
        QCOMPARE(formatChange(amount(-0.012)), "−0.012");
        QCOMPARE(formatPosition(-33.87, -70.5), "33.87° S, 70.50° W");
        QCOMPARE(formatExact(0.07, unit::share), "7%");
        QCOMPARE(formatExact(-1234567.25, unit::money), "−$1,234,567.25");
    }

    void theReadersLanguageSetsSeparatorsAndWords()
    {
        const Language german{[](const char* words) { return *words == '%' ? "%2 vor %1" : words; }, ",", "."};
        QCOMPARE(formatExact(1234.5, german), "1.234,5");
        QCOMPARE(text("%1 after %2", std::string("%2"), amount(1.5 * megawatt)).in(german), "1,50 MW vor %2");
        QCOMPARE(parseTypedNumber("1.234,5", unit::kW, german), 1234.5);
        QCOMPARE(parseTypedNumber("1,234", unit::kW, german), 1.234);
    }

    void typedNumbersMayHaveUnitsAndArithmetic()
    {
        const std::vector<std::tuple<const char*, Unit, double>> cases{
            {"1.2 MW", unit::kW, 1200},
            {"500 kW", unit::megawatts, 0.5},
            {"3.5k", unit::count, 3500},
            {"$2.5M", unit::money, 2.5e6},
            {"2*415", unit::none, 830},
            {"(1 + 2) × 4 − 2", unit::none, 10},
            {"1e3", unit::none, 1000},
            {"1,200", unit::kW, 1200},
            {"0,125", unit::kW, 0.125},
            {"70%", unit::share, 0.7},
            {"70", unit::share, 0.7},
            {"10 ft", unit::m, 3.048},
            {"2 m", unit::m, 2},
            {"77 °F", unit::degreesC, 25},
            {"$80/MWh", unit::perKWh, 0.08},
            {"$11/W", unit::perMW, 11e6},
            {"18 months", unit::years, 1.5},
            {"1.6T", unit::gbps, 1600},
            {"50 GB/s", unit::gbps, 400},
            {"400 Gb/s", unit::gigabytesPerSecond, 50},
        };
        for (const auto& [typed, own, expected] : cases)
            QVERIFY2(parseTypedNumber(typed, own) == expected, typed);
    }

    void aCurrencysSignIsNotSoughtInsideWords()
    {
        const Language taiwan{.currency = "NT$"};
        for (const char* typed : {"150/kW-month", "NT$150/kW-month", "150 NT$/kW-month", "NT 150", "150 nt"})
            QVERIFY2(parseTypedNumber(typed, unit::perKWMonth, taiwan) == 150, typed);
        QCOMPARE(parseTypedNumber("5k SEK", unit::money, Language{.currency = "SEK\u00a0"}), 5000);
    }

    void whatIsNoNumberIsRefused()
    {
        for (const char* typed : {"", "abc", "1/0", "5 kg", "1.2.3", "(1", "1e999", "nan", "2 +"})
            VERIFY_REFUSED(parseTypedNumber(typed, unit::kW), "is not a number in kW");
    }

    void aMisspellingGetsTheNearestWord()
    {
        const std::vector<std::string> known{"utilization", "grid_mw", "lat", "eval", "Cheap power"};
        for (const auto& [word, meant] : std::map<std::string, std::string>{{"utilisaton", "utilization"},
                                                                            {"grid", "grid_mw"},
                                                                            {"latitude", "lat"},
                                                                            {"evla", "eval"},
                                                                            {"cheep", "Cheap power"}})
            VERIFY_CONTAINS(unknown("key", word, known).what(), "; the nearest is \"" + meant + '"');
        VERIFY_CONTAINS(unknown("site", "Lule\u00e5", {"Lulea\u030a"}).what(), "writes an accent as a character");
    }

    void aWordThatIsNearToNoneGetsTheKnownOnes()
    {
        const auto refuse = [](const std::vector<std::string>& known) { throw unknown("command", "import", known); };
        VERIFY_REFUSED(refuse({"eval", "report", "eval"}), "'import'; the known ones are 'report', 'eval'");
        VERIFY_REFUSED(refuse({}), "there are none");
    }

    void anExcerptIsOneShortLineOfUnicode()
    {
        QCOMPARE(excerpt("a\nb\xFF"), "a?b?");
        QCOMPARE(excerpt(std::string(79, 'a') + "åå"), std::string(79, 'a') + "…");
    }
};

RACKATLAS_TEST(WordsTest)
#include "words_test.moc"
