#include "core/exchange/projects.h"
#include "core/model/format.h"
#include "core/studies/bridge.h"
#include "core/studies/compared_scenarios.h"
#include "core/studies/what_if.h"
#include "tests/support/files.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackatlas;

namespace {

constexpr auto cheap = "{'name': 'Cheap', 'set': {'sites/B/electricity_per_kwh': 0.05}}";
constexpr auto broken = "{'name': 'Broken', 'set': {'sites/A/electricity_per_kwh': 0, 'sites/A/grid_mw': 0.1}}";

Comparison comparisonOf(const Project& project)
{
    ScenarioResults cache;
    return compare(project, comparedIn(project), cache).value_or(Comparison());
}

Comparison comparisonOf(const std::string& scenarios)
{
    return comparisonOf(test::twoSites("'scenarios': [" + scenarios + "]"));
}

bool addsUp(const Bridge& bridge)
{
    Money end = bridge.from;
    for (const Bridge::Part& part : bridge.parts)
        end += part.change();
    return std::abs((end - bridge.to).si) <= 1e-9 * bridge.from.si;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:
    void aScenarioWithErrorsIsNeverTheBest()
    {
        const Comparison comparison = comparisonOf(std::string(broken) + ", " + cheap);
        const ComparedFigure& cost = *comparison.figure(decidingKey);
        QVERIFY(cost.values[1] < cost.values[2] && cost.values[2] < cost.values[0]);
        QCOMPARE(comparison.plans[1].errors, 1);
        QVERIFY(comparison.winner() == 2U);
        for (const ComparedFigure& figure : comparison.figures)
            QVERIFY(figure.best != 1U);
    }

    void aTieHasNoWinnerAndTotalsAreRankedOnlyForTheSameGpuHours()
    {
        QVERIFY(!comparisonOf("{'name': 'Same'}").winner());
        QVERIFY(comparisonOf(cheap).figure("tco")->best == 1U);
        const Comparison smaller = comparisonOf("{'name': 'Small', 'remove': ['sites/B']}");
        QVERIFY(!smaller.figure("tco")->best);
        const Comparison idler = comparisonOf("{'name': 'Idler', 'set': {'sites/A/utilization': 0.1}}");
        QVERIFY(!idler.figure("tco")->best && idler.winner() == 0U);
        QVERIFY(!comparisonOf("{'name': 'A hair cheaper', 'set': {'sites/B/electricity_per_kwh': 0.09999}}").winner());
        QVERIFY(!comparisonOf(Project()).winner());
    }

    void aDefaultThatIsTypedOutIsNoDifference()
    {
        const Comparison comparison =
            comparisonOf("{'name': 'S', 'set': {'finance/discount_rate': 0.1, 'finance/horizon_years': 6}}");
        QCOMPARE(comparison.plans[1].differences.size(), 1U);
        QCOMPARE(comparison.plans[1].differences[0].field->key, "finance/horizon_years");
    }

    void amountsAreComparedInTheBasesCurrency()
    {
        const Comparison comparison =
            comparisonOf("{'name': 'Euro', 'set': {'finance/currency': 'EUR', 'finance/exchange_rate': 0.5,"
                         "'sites/A/electricity_per_kwh': 0.05, 'sites/B/electricity_per_kwh': 0.05}}");
        const ComparedFigure& tco = *comparison.figure("tco");
        QCOMPARE(tco.terms[1].si(), tco.terms[0].si() / 2);
        QCOMPARE(tco.values[1].value_or(0), tco.values[0].value_or(1));
        QVERIFY(bridgeByLine(comparison.plans[0], comparison.plans[1]).parts.empty());
    }

    void atMostFivePlansAreComparedAndTheWantedOneIsAmongThem()
    {
        const Project project = test::twoSites("'scenarios': [{'name': 'a', 'compared': false}, {'name': 'b'}, "
                                               "{'name': 'c'}, {'name': 'd'}, {'name': 'e'}, {'name': 'f'}]");
        using Names = std::vector<std::string>;
        QVERIFY((comparedIn(project) == Names{"", "b", "c", "d", "e"}));
        QVERIFY((comparedIn(project, "f") == Names{"", "b", "c", "d", "f"}));
        QVERIFY((comparedIn(project, "a") == Names{"", "a", "b", "c", "d"}));
        QVERIFY(isCompared(project, "e") && !isCompared(project, "f"));
        VERIFY_REFUSED(withCompared(project, "f", true), "at most 4 scenarios");
        QVERIFY((comparedIn(withCompared(project, "b", false)) == Names{"", "c", "d", "e"}));
    }

    void halfThePowerPriceBridgesByEnergyAlone()
    {
        const Comparison comparison = comparisonOf(cheap);
        const Bridge bridge = bridgeByLine(comparison.plans[0], comparison.plans[1]);
        QCOMPARE(bridge.parts.size(), 1U);
        QCOMPARE(bridge.parts[0].key, "energy");
        // Sixty bills, each paid as its month ends, at 10% a year.
        const double monthly = std::pow(1.1, 1.0 / 12) - 1;
        const double saved =
            0.05 * (*comparison.plans[0].results->sites[1]->figures.facilityEnergy / kilowattHour) / 12;
        QVERIFY(std::abs(bridge.parts[0].change().si / (-saved * (1 - std::pow(1.1, -5)) / monthly) - 1) < 1e-9);
        QCOMPARE(bridgeBySite(comparison.plans[0], comparison.plans[1]).parts.at(0).label.english(), "B");
    }

    void everyBridgeOfEveryExampleAddsUp()
    {
        for (const Example& example : examples()) {
            const Comparison comparison =
                comparisonOf(openProject(std::string(examplePrefix) + std::string(example.id), test::library()));
            QVERIFY(comparison.plans.size() >= 3);
            for (const ComparedPlan& plan : std::span(comparison.plans).subspan(1)) {
                QVERIFY(!plan.differences.empty());
                const Bridge byLine = bridgeByLine(comparison.plans.front(), plan);
                QVERIFY(addsUp(byLine) && addsUp(shortened(byLine, 3)) && shortened(byLine, 3).parts.size() <= 3);
                QVERIFY(addsUp(bridgeBySite(comparison.plans.front(), plan)));
            }
        }
    }

    void aSliderStartsAtWhatTheModelsReadAndKeepsToTheFieldsLimits()
    {
        const auto results = test::resultsOfSite("'utilization': 0.9, " + test::hallJson("liquid", 4));
        const Site& site = *results->plan.sites[0];
        const std::vector<Pin> pins{{site.uid, "utilization"},
                                    {site.uid, "electricity_per_kwh"},
                                    {planId, "finance/horizon_years", 3, 4},
                                    {site.uid, "name"},
                                    {ObjectId{999}, "utilization"}};
        const std::vector<Slider> sliders = slidersOf(*results, pins);
        QCOMPARE(sliders.size(), 3U);
        QCOMPARE(sliders[0].low, 0.45);
        QCOMPARE(sliders[0].high, 1.0);
        QCOMPARE(sliders[1].value,
                 results->totals.running.energy.si() / (*results->totals.facilityEnergy / kilowattHour));
        QVERIFY(sliders[2].value == 5 && sliders[2].low == 3 && sliders[2].high == 5 && sliders[2].step == 1);
        QCOMPARE(slidersOf(*results, usualPins(*results)).size(), 4U);
    }
};

RACKATLAS_TEST(ComparisonTest)
#include "comparison_test.moc"
