#include "core/editing/edits.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/month_results.h"
#include "core/evaluation/plant_study.h"
#include "core/exchange/results_writer.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace rackatlas;
using test::hallJson;
using test::resultsOfSite;

namespace {

/// 100 liquid-cooled racks at full use put 7.65 MW into their coolant, which returns at 45 °C.
std::shared_ptr<const SiteResult> liquidSite(const std::string& members)
{
    return resultsOfSite(hallJson("liquid", 100) + ", 'utilization': 1, " + members)->sites[0];
}

Figures airSite(const std::string& plant, const std::string& members = {})
{
    return resultsOfSite(hallJson("air", 200) + ", 'heat_rejection': '" + plant + "'" + members)->sites[0]->figures;
}

} // namespace

class CoolingTest : public QObject {
    Q_OBJECT
private slots:
    void thePlantsRankAsTheirPhysicsSays()
    {
        const Figures dry = airSite("dry_cooler");
        const Figures pads = airSite("adiabatic");
        const Figures tower = airSite("tower");
        const Figures outside = airSite("outside_air");
        const Figures airChillers = airSite("chiller_air");
        const Figures waterChillers = airSite("chiller_water");
        QVERIFY(*tower.pue < *pads.pue && *pads.pue < *dry.pue && *dry.pue < *airChillers.pue);
        QVERIFY(*outside.pue < *pads.pue && *tower.pue < *waterChillers.pue && *waterChillers.pue < *airChillers.pue);
        QVERIFY(*outside.water > Volume{} && *outside.water < *pads.water && *pads.water < *tower.water &&
                *tower.water < *waterChillers.water);
        QCOMPARE(dry.water.si() + dry.peakWater.si() + airChillers.water.si(), 0.0);
        QCOMPARE(airChillers.freeCooling.si() + waterChillers.freeCooling.si(), 0.0);
        QVERIFY(*tower.peakPue < *pads.peakPue && *pads.peakPue < *dry.peakPue);
        QCOMPARE(*airChillers.peakPue, *dry.peakPue); // dry coolers give no help in the design hour
    }

    void noHourAtFullLoadPassesThePeak()
    {
        for (const char* place :
             {"'lat': 33.4, 'lon': -112", "'lat': 1.35, 'lon': 103.8", "'lat': 65.6, 'lon': 22.1"}) {
            const Project project = test::projectOf(std::string("'sites': [{'name': 'A', 'utilization': 1, ") + place +
                                                    ", " + hallJson("air", 200) + "}]");
            const Plan plan = withChanged<RackType>(project.base, test::idAt(project.base, "catalog/rack_types/air"),
                                                    [](RackType& type) { type.draw.busyShare = 1; });
            const auto site = evaluate(plan)->sites[0];
            for (std::size_t kind = 0; kind < heatRejectionField().choices.size(); ++kind) {
                const SiteResult other = withPlant(*site, static_cast<HeatRejection>(kind));
                const std::vector<double> hours = hourlyPue(other);
                QCOMPARE(hours.size(), 8760U);
                QCOMPARE(std::accumulate(hours.begin(), hours.end(), 0.0) / 8760, *other.figures.pue);
                QVERIFY2(std::ranges::max(hours) <= *other.figures.peakPue, place);
            }
        }
    }

    void anotherPlantIsTriedAtTheUseOfTheMonthShown()
    {
        const auto whole = resultsOfSite(hallJson("air", 20) + ", 'delivery': '2027-01', 'ramp_months': 4");
        const auto site = resultsAt(whole, {2027, 2})->sites[0];
        QVERIFY(*site->figures.itEnergy < *whole->totals.itEnergy);
        QCOMPARE(withPlant(*site, HeatRejection::Tower).figures.itEnergy.si(), site->figures.itEnergy.si());
    }

    void aMuggyHourSizesAnOutsideAirPlant()
    {
        // Pads take 45 °C at this wet bulb a part of the way, but at 27 °C the dew point is over 21 °C.
        const Figures figures =
            airSite("outside_air", ", 'design_dry_bulb_c': 45, 'design_wet_bulb_c': 25, 'tier': 'I'");
        QVERIFY(*figures.chillerCapacity > *figures.itDesign);
        const Figures desert = airSite("outside_air", ", 'design_dry_bulb_c': 40, 'design_wet_bulb_c': 19");
        QCOMPARE(desert.chillerCapacity.si(), 0.0);
    }

    void chillersAreInstalledWithTheirSpares()
    {
        const Power duty = *airSite("chiller_air", ", 'cooling_redundancy': 'n'").chillerCapacity;
        const Figures doubled = airSite("chiller_air", ", 'cooling_redundancy': '2n'");
        QCOMPARE(*doubled.chillerCapacity / duty, 2.0);
        QVERIFY(duty > *doubled.itDesign && duty < 1.2 * *doubled.itDesign);
    }

    void theThirstiestDayLiesAboveTheMean()
    {
        const auto overMean = [](const Figures& figures) {
            return figures.peakWater.si() / (figures.water.si() / year.si);
        };
        QVERIFY(overMean(airSite("tower")) > 1.2 && overMean(airSite("tower")) < 2.2);
        QVERIFY(overMean(airSite("adiabatic")) > 3);
    }

    void heatIsReusedUpToTheDemandAndTheLoop()
    {
        const std::string towers = "'heat_rejection': 'tower'";
        const auto reusing = [&](const std::string& members) {
            return liquidSite(towers + ", 'heat_reuse': {" + members + "}")->figures;
        };
        const Figures none = liquidSite(towers)->figures;
        QCOMPARE(*none.coolantReturn / celsius, 45.0);
        QCOMPARE(*none.erf, 0.0);
        QVERIFY(*none.reusableHeat > 7.65 * 4000 * megawattHour && *none.reusableHeat < 7.65 * 6000 * megawattHour);

        const Figures direct = reusing("'demand_mw': 2, 'supply_c': 35, 'below_c': 60");
        QCOMPARE(*direct.reusedHeat / megawattHour, 2.0 * 8760);
        QCOMPARE(direct.heatPump.si(), 0.0);
        QCOMPARE(*direct.erf, *direct.reusedHeat / *direct.facilityEnergy);
        QVERIFY(*direct.water < 0.85 * *none.water && *direct.pue < *none.pue);
        QCOMPARE(direct.facilityPeak.si(), none.facilityPeak.si());

        // The heat pump lifts from 29 °C to 82 °C at half of Carnot's COP.
        const Figures pumped = reusing("'demand_mw': 2, 'supply_c': 80, 'below_c': 60");
        QCOMPARE(*pumped.heatPump / megawattHour, 2 * 8760 / (0.5 * 355.15 / 53));
        QCOMPARE((*pumped.reusedHeat + *pumped.heatPump) / megawattHour, 2.0 * 8760);
        QVERIFY(*pumped.pue < *none.pue);

        QCOMPARE(reusing("'demand_mw': 100").reusedHeat.si(), none.reusableHeat.si());
    }

    void aLongPipeGetsAWarning()
    {
        QVERIFY(liquidSite("'heat_reuse': {'demand_mw': 2, 'distance_km': 5}")->findings.empty());
        const auto site = liquidSite("'heat_reuse': {'demand_mw': 2, 'distance_km': 8}");
        QCOMPARE(site->findings.size(), 1U);
        QCOMPARE(site->findings[0].code, "heat-pipe");
        QVERIFY(site->findings[0].severity == Severity::Warning);
    }

    void theEuClassesIncludeTheirUpperBound()
    {
        const auto classesOf = [](const std::string& members) {
            const Figures figures = liquidSite(members)->figures;
            return std::pair(*figures.pueClass, *figures.wueClass);
        };
        QCOMPARE(classesOf("'fixed_pue': 1.15, 'fixed_wue_l_per_kwh': 0.11"), std::pair(1.0, 2.0));
        QCOMPARE(classesOf("'fixed_pue': 1.9, 'fixed_wue_l_per_kwh': 1.01"), std::pair(6.0, 7.0));
        const auto results = resultsOfSite(hallJson("air", 10) + ", 'fixed_pue': 1.4");
        QVERIFY(!results->totals.wueClass.hasValue());
        VERIFY_CONTAINS(resultsAsJson(*results), R"("pue": "D")");
    }
};

RACKATLAS_TEST(CoolingTest)
#include "cooling_test.moc"
