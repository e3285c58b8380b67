#include "widgets/charts/briefing.h"

#include "tests/support/suite.h"
#include "tests/widgets/charts/briefing_reader.h"
#include "widgets/charts/flows.h"

using namespace rackatlas;
using namespace rackatlas::test;

class BriefingTest : public QObject {
    Q_OBJECT
private slots:
    void tellsItEnergyFromOverhead()
    {
        const Briefing briefing = energyBriefing(*evaluate(roundProject(roundSite("Mesa")).base), planId);
        QCOMPARE(briefing.answer, "Mesa draws 6.57 GWh a year at a PUE of 1.50: 67% of it reaches the IT equipment.");
        const Chart use = chartIn(briefing, "energy_use");
        QCOMPARE(wordsOf(use), QStringList({"Grid 6.57 GWh", "IT equipment 4.38 GWh · 67%", "Compute 4.38 GWh · 67%",
                                            "Overhead 2.19 GWh · 33%", "Overhead at fixed PUE 2.19 GWh · 33%"}));
        QCOMPARE(numberIn(briefing, "co2_t"), "2.63 kt");
        QCOMPARE(wordsOf(chartIn(briefing, "yardsticks")).mid(2),
                 QStringList({"2026 survey, weighted by capacity 1.36", "Mesa 1.50", "2026 survey, mean 1.52"}));
    }

    void aFixedPueHasNoMonthsAndUnknownWater()
    {
        const Briefing briefing = energyBriefing(*evaluate(roundProject(roundSite("Mesa")).base), planId);
        QStringList ids;
        for (const Chart& chart : test::chartsOf(briefing))
            ids << chart.id;
        QCOMPARE(ids, QStringList({"energy_use", "yardsticks", "power"}));
        QCOMPARE(numberIn(briefing, "water_m3"), "Unknown");
        QCOMPARE(numberIn(briefing, "free_cooling_h"), "Unknown");
    }

    void aConnectionThatIsSizedToFitIsNotCalledContracted()
    {
        const Project project =
            roundProject(roundSite("Mesa") + "," + roundSite("Tempe", 10, R"("fixed_pue": 1.5, "grid_mw": 4)"));
        const Briefing briefing = energyBriefing(*evaluate(project.base), planId);
        QVERIFY(chapterWords(briefing, "Power")
                    .contains("4.00 MW is contracted. No grid connection is given for Mesa, so another 1.50 MW is"));
        QCOMPARE(wordsOf(chartIn(briefing, "power")).front(), "Contracted or to fit 5.50 MW");
    }

    void aPlantThatIsOverTheContractIsNotProposed()
    {
        const auto wordsWith = [](const std::string& grid) {
            const Project project =
                roundProject(roundSite("Mesa", 10, R"("heat_rejection": "tower", "water_per_m3": 100)" + grid));
            return chapterWords(energyBriefing(*evaluate(project.base), planId), "Six plants for Mesa");
        };
        QVERIFY(wordsWith("").contains("would cut the bills for energy and water most, by"));
        const QString words = wordsWith(R"(, "grid_mw": 1)");
        QVERIFY2(words.startsWith("No other plant within the contract has lower bills for energy and water. The plant "
                                  "in use has the lowest peak grid load."),
                 qPrintable(words));
    }

    void whatFlowsIntoANodeFlowsOut()
    {
        const Plan plan = roundProject(test::busySite()).base;
        const auto results = evaluate(plan);
        for (const ObjectId scope : {plan.sites[0]->halls[0]->uid, planId}) {
            const Chart chart = chartIn(energyBriefing(*results, scope), "energy_use");
            std::vector<double> in(chart.data.size());
            std::vector<double> out(chart.data.size());
            for (const Ribbon& ribbon : chart.ribbons) {
                out[ribbon.from] += ribbon.value;
                in[ribbon.to] += ribbon.value;
            }
            for (std::size_t node = 0; node < chart.data.size(); ++node) {
                const Datum& datum = chart.data[node];
                QCOMPARE(datum.value, figure(datum.key).of(results->figuresOf(scope)).si());
                if (datum.column > flow_column::source)
                    QCOMPARE(in[node], datum.value);
                if (datum.column < flow_column::part)
                    QCOMPARE(out[node], datum.value);
            }
            QCOMPARE(chart.data.back().label == "Heat reused", scope == planId);
        }
    }

    void thePlantsTableSaysWhatChoosingAPlantGives()
    {
        const Chart table = chartIn(
            energyBriefing(*evaluate(roundProject(roundSite("Mesa", 10, R"("air_supply_c": 25)")).base), planId),
            "plants");
        const Figures towers =
            evaluate(roundProject(roundSite("Mesa", 10, R"("heat_rejection": "tower")")).base)->totals;
        QCOMPARE(table.data.size(), 6U * 8);
        QCOMPARE(table.data[7].text, "In use");
        QCOMPARE(table.data[8].value, *towers.pue);
        QCOMPARE(table.data[10].value, towers.facilityPeak.si());
        QCOMPARE(table.data[14].value, towers.running.water.si());
        QVERIFY(table.data[3].strong && !table.data[11].strong); // dry coolers use the least water
    }

    void aHallHasItsShareOfTheSitesMonths()
    {
        const Plan plan = roundProject(roundSite("Mesa", 10, R"("fixed_wue_l_per_kwh": 2)")).base;
        const Briefing briefing = energyBriefing(*evaluate(plan), plan.sites[0]->halls[0]->uid);
        QVERIFY(briefing.answer.startsWith("East at Mesa draws"));
        // Half of 4,380 MWh at 2 m³ each; January has 31 of the 365 days.
        const Chart water = chartIn(briefing, "water_by_month");
        COMPARE_NEAR(sumOf(water), 4380, 1e-6);
        COMPARE_NEAR(water.data[0].value, 372, 1e-6);
        const Chart pue = chartIn(briefing, "pue_by_month");
        QCOMPARE(pue.data.size(), 12U);
        QVERIFY(pue.data[6].value > pue.data[0].value + 0.03);
        QVERIFY(chartIn(briefing, "temperature_by_month").data.at(6).value > 30);
    }

    void saysWhichClimateIsUsed()
    {
        const std::string sahara = R"({"name": "Sahara", "lat": 23, "lon": 12, "undrawn_gpus": 72})";
        const Briefing briefing =
            energyBriefing(*evaluate(roundProject(sahara + "," + roundSite("Mesa")).base), planId);
        QVERIFY(briefing.chapters[0].words.contains("a global climate model (1 of 2 sites)"));
        QVERIFY(briefing.chapters[0].words.contains("monthly normals (1 of 2 sites)"));
        QCOMPARE(briefing.notes.value(1), "Water is unknown at 1 of the 2 sites, and is left out there.");
    }

    void comparesTheLargestDozenSites()
    {
        std::string sites = roundSite("S2", 2, R"("fixed_pue": 1.1)") + "," + roundSite("S4", 4, R"("fixed_pue": 1.2)");
        for (int racks = 6; racks <= 26; racks += 2)
            sites += "," + roundSite("S" + std::to_string(racks), racks);
        const Chart chart = chartIn(energyBriefing(*evaluate(roundProject(sites).base), planId), "pue_by_site");
        QCOMPARE(chart.data.size(), 12U);
        QCOMPARE(wordsOf(chart).front(), "S4 1.20");
        QVERIFY(chart.note.endsWith("The 12 largest of 13 sites."));
    }
};

RACKATLAS_TEST(BriefingTest)

#include "briefing_test.moc"
