#include "core/atlas/regional_table.h"
#include "tests/support/suite.h"

#include <stdexcept>

using namespace rackatlas;

namespace {

RegionalTable tableWith(const std::string& rows)
{
    return RegionalTable("region\tarea\tvalue\tsource\nworld\t\t1\tWorld\n" + rows);
}

} // namespace

class RegionalTableTest : public QObject {
    Q_OBJECT
private slots:
    void theMostLocalRowCounts()
    {
        const RegionalTable table = tableWith("US\t\t2\tCountry\nUS-AZ\t\t3\tState\nUS\tcircle 33 -112 50\t4\tMetro\n");
        const Territory arizona{.country = "US", .state = "US-AZ"};
        QCOMPARE(table.at({33, -112}, arizona), (Sourced<double>{4, "Metro"}));
        QCOMPARE(table.at({36, -112}, arizona).value, 3);
        QCOMPARE(table.at({40, -112}, {.country = "US", .state = "US-UT"}).value, 2);
        QCOMPARE(table.at({50, -112}, {.country = "CA"}).value, 1);
        QCOMPARE(table.at({0, 0}, {}).value, 1);
    }

    void aCircleEndsAtItsRadius()
    {
        // A degree of the equator is 111.3 km.
        const RegionalTable table = tableWith("KE\tcircle 0 37 100\t2\tMetro\n");
        QCOMPARE(table.at({0, 37.89}, {.country = "KE"}).value, 2);
        QCOMPARE(table.at({0, 37.91}, {.country = "KE"}).value, 1);
    }

    void aBoxEndsAtItsSides()
    {
        const RegionalTable table = tableWith("SE\tbox 61 10 70 25\t2\tNorth\n");
        QCOMPARE(table.at({65, 20}, {.country = "SE"}).value, 2);
        for (const GeoPoint outside : {GeoPoint{60, 20}, GeoPoint{71, 20}, GeoPoint{65, 9}, GeoPoint{65, 26}})
            QCOMPARE(table.at(outside, {.country = "SE"}).value, 1);
    }

    void anAreaStopsAtItsRegionsBorder()
    {
        const RegionalTable table = tableWith("US-NJ\tcircle 40.7 -74.2 70\t2\tMetro\n");
        QCOMPARE(table.at({40.7, -74.1}, {.country = "US", .state = "US-NJ"}).value, 2);
        QCOMPARE(table.at({40.7, -74.0}, {.country = "US", .state = "US-NY"}).value, 1);
    }

    void theFirstOfTwoAreasCounts()
    {
        const RegionalTable table = tableWith("SE\tcircle 65 20 10\t2\tTown\nSE\tbox 61 10 70 25\t3\tNorth\n");
        QCOMPARE(table.at({65, 20}, {.country = "SE"}).value, 2);
    }

    void aFaultyTableIsRefused()
    {
        for (const char* row : {"SE\t2\tShort\n", "SE\t\tmuch\tWord\n", "SE\tcircle 1 2\t2\tNo radius\n",
                                "SE\tring 1 2 3\t2\tKind\n", "\t\t2\tNowhere\n", "world\t\t2\tAgain\n"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, tableWith(row));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, RegionalTable("region\tarea\tvalue\tsource\nSE\t\t1\tSweden\n"));
    }
};

RACKATLAS_TEST(RegionalTableTest)
#include "regional_table_test.moc"
