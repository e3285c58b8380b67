#include "core/model/format.h"
#include "core/model/typed_number.h"
#include "tests/support/suite.h"

using namespace rackatlas;

class UsUnitsTest : public QObject {
    Q_OBJECT

    const Language m_us{.usUnits = true};

    QString shown(Amount amount) const { return QString::fromStdString(format(amount, m_us)); }

private slots:
    void figuresAreConverted()
    {
        QCOMPARE(shown(amount(30.48 * metre)), "100 ft");
        QCOMPARE(shown(amount(300 * kilometre)), "186 mi");
        QCOMPARE(shown({1360, Measure::Mass}), "3,000 lb");
        QCOMPARE(shown({5e7, Measure::Mass}), "50.0 kt");
        QCOMPARE(shown({1220.6, Measure::FloorLoad}), "250 lb/ft²");
        QCOMPARE(shown({404'686, Measure::Area}), "100 acres");
        QCOMPARE(shown({1, Measure::Airflow}), "2,120 CFM");
        QCOMPARE(shown(amount(142 * kilowatt)), "142 kW");
    }

    void aTemperatureHasAnOffsetAndAStepHasNone()
    {
        QCOMPARE(shown({25, Measure::Temperature}), "77.0 °F");
        QCOMPARE(shown({-10, Measure::Temperature}), "14.0 °F");
        QCOMPARE(shown({-40, Measure::Temperature}), "−40.0 °F");
        QCOMPARE(shown({10, Measure::TemperatureStep}), "18 Δ°F");
        QCOMPARE(QString::fromStdString(formatChange({5, Measure::Temperature}, m_us)), "+9 Δ°F");
        QCOMPARE(QString::fromStdString(formatExact(-20, unit::degreesC, m_us)), "−4 °F");
    }

    void whatIsTypedIsInTheUnitThatIsShown()
    {
        const Unit fahrenheit = usUnitFor(unit::degreesC);
        COMPARE_NEAR(parseTypedNumber("77", fahrenheit), 77, 1e-9);
        COMPARE_NEAR(parseTypedNumber("25 °C", fahrenheit), 77, 1e-9);
        COMPARE_NEAR(parseTypedNumber("77 °F", unit::degreesC), 25, 1e-9);
        COMPARE_NEAR(parseTypedNumber("1 km", usUnitFor(unit::km)), 0.621371, 1e-6);
    }

    void aTranslatedMultiplierIsReadAsItIsWritten()
    {
        const Language german{
            [](const char* words) { return std::string(words == std::string("B") ? " Mrd." : words); }, ",", "."};
        const std::string written = format({4.21e9, Measure::Money}, german);
        QCOMPARE(QString::fromStdString(written), "$4,21 Mrd.");
        COMPARE_NEAR(parseTypedNumber(written, unit::money, german), 4.21e9, 1e-3);
    }
};

RACKATLAS_TEST(UsUnitsTest)
#include "us_units_test.moc"
