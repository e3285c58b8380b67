#include "core/facility/coolant.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using test::hallJson;
using test::resultsOfSite;

namespace {

HallPlant plantWith(const char* rackType, int racks, const std::string& hall = {}, const std::string& site = {})
{
    return resultsOfSite(hallJson(rackType, racks, hall) + test::computeAlone + site)->sites[0]->halls[0].plant;
}

} // namespace

class HallPlantTest : public QObject {
    Q_OBJECT
private slots:
    /// nVent's CDU800 with five GB200 racks.
    void coolantMeetsAPublishedCduPoint()
    {
        COMPARE_NEAR(coolantReturn(575 * kilowatt, 690 * litrePerMinute, 45 * celsius) / celsius, 57.4, 0.1);
        COMPARE_NEAR(coolantFlow(575 * kilowatt, 45 * celsius, 12.4 * kelvin) / litrePerMinute, 690, 5);
    }

    /// Lenovo gives 59 L/min at 25 °C and 177 at 45 °C for a GB300 of 135 kW, and the catalogue's has 142.
    void warmerCoolantNeedsMoreFlow()
    {
        const auto flowAt = [](const std::string& supply) {
            return *plantWith("gb300-nvl72", 1, "", ", 'coolant_supply_c': " + supply).coolantFlow / litrePerMinute *
                   135 / 142;
        };
        COMPARE_NEAR(flowAt("25"), 59, 3);
        COMPARE_NEAR(flowAt("45"), 177, 9);
        VERIFY_REFUSED(flowAt("-5"), "coolant_supply_c: −5 °C is outside the limits, 5 °C to 60 °C");
    }

    void aHallGetsTheCoolingThatItsRacksNeed()
    {
        QCOMPARE(plantWith("air", 4).cooling, HallCooling::Air);
        QCOMPARE(plantWith("liquid", 4).cooling, HallCooling::DirectLiquid);
        const HallPlant doors = plantWith("air", 4, "'cooling': 'rear_door', 'rear_door_kw': 15");
        QCOMPARE(*doors.doorHeat / kilowatt, 60.0);
        QCOMPARE(doors.airflow.si(), plantWith("air", 1).airflow.si());
        const auto immersed = resultsOfSite(hallJson("air", 10, "'cooling': 'immersion'"));
        QCOMPARE(*immersed->totals.liquidHeat / kilowatt, 194.0);
        QCOMPARE(*immersed->totals.airHeat / kilowatt, 6.0);
    }

    void closerCoolingLowersThePue()
    {
        std::vector<double> pues;
        for (const char* hall : {"'containment': 'none'", "'containment': 'cold_aisle'", "", "'cooling': 'rear_door'",
                                 "'cooling': 'immersion'"})
            pues.push_back(*resultsOfSite(hallJson("air", 100, hall))->totals.pue);
        QVERIFY(std::ranges::adjacent_find(pues, std::less_equal()) == pues.end());
    }

    void theFansFollowTheAirThatIsSupplied()
    {
        const auto fansWith = [](const std::string& share) {
            return resultsOfSite(hallJson("air", 100, "'air_supplied': " + share))->totals.energy.roomFans.si();
        };
        for (const std::string share : {"0.8", "1.5", "3"})
            COMPARE_NEAR(fansWith(share) / fansWith("1.1"), QString::fromStdString(share).toDouble() / 1.1, 1e-6);
    }

    void unitsAreSizedOnHeatOrFlowWithSpares()
    {
        // 8.5 MW of liquid is 6.2 CDUs by heat, and at a rise of 10 K it is 10.7 by flow; 13 pods have a position each.
        QCOMPARE(*plantWith("liquid", 100).cdus.count, 14.0);
        QCOMPARE(*plantWith("liquid", 100, "", ", 'tier': 'IV'").cdus.count, 22.0);
        const HallPlant warm = plantWith("liquid", 100, "", ", 'plant': {'water_rise_k': 20}");
        QCOMPARE(*warm.cdus.count, static_cast<double>(warm.cduPositions));
        // 2 MW at 12 K and 110% is about 155 m³/s, which is five units' flow.
        const HallPlant air = plantWith("air", 100);
        COMPARE_NEAR(air.airflow.si(), 1.1 * 2e6 / (1.17 * 1006 * 12), 2);
        QCOMPARE(*air.airHandlers.count, 6.0);
        QCOMPARE(*air.cdus.count, 0.0);
    }

    void nothingInAnExistingHallIsSized()
    {
        const auto results = resultsOfSite(hallJson("liquid", 10, "'existing': true") + test::computeAlone);
        const Figures& figures = results->totals;
        for (const char* key :
             {"cdus", "air_handlers", "ups_units", "generators", "capex_by/facility", "capex_by/land", "capex_by/grid"})
            QVERIFY2(figure(key).of(figures).si() == 0, key);
        QCOMPARE(figures.running.maintenance.si(),
                 resultsOfSite(hallJson("liquid", 10) + test::computeAlone)->totals.running.maintenance.si());
    }
};

RACKATLAS_TEST(HallPlantTest)
#include "hall_plant_test.moc"
