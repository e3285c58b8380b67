#include "core/editing/money_edits.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/explanation.h"
#include "core/exchange/projects.h"
#include "core/model/typed_number.h"
#include "core/model/validation.h"
#include "tests/support/files.h"
#include "tests/support/money.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

Plan sample()
{
    return openProject((sourceFolder() / "tests/fixtures/format-4.json").string(), library()).base;
}

} // namespace

class CostLinesTest : public QObject {
    Q_OBJECT
private slots:
    void aQuoteReplacesItsLineAndIsSharedAmongTheHalls()
    {
        const auto check = [](std::string_view group, std::string_view key, const Field& field) {
            const Figure& line = figure(std::string(group).append("/").append(key));
            int applied = 0;
            for (const std::string tenure : {"greenfield", "colocated", "reserved"}) {
                const Plan plan = planOfSite(twoHalls() + ", 'tenure': '" + tenure + "'");
                const auto results = evaluate(setField(plan, std::array{plan.sites[0]->uid}, field, 1234e3, library()));
                const bool applies = !field.appliesTo || field.appliesTo(plan.sites[0].get());
                const SiteResult& site = *results->sites[0];
                applied += applies ? 1 : 0;
                QCOMPARE(line.of(results->totals).si(), applies ? 1234e3 : 0);
                QCOMPARE(line.of(hallFigures(site, site.halls[1])).si(), applies ? 617e3 : 0);
            }
            QVERIFY(applied > 0);
        };
        for (const CapitalLine& line : capitalLines())
            check("capex_by", line.key, quoteField(line.quote));
        for (const RunningLine& line : runningLines())
            check("annual_cost_by", line.key, quoteField(line.quote));
    }

    void anExistingHallBearsNothingThatIsEstimatedOnTheNewLoad()
    {
        const auto partsOfLine = [](const char* key, const std::string& members) {
            const std::string fill = ", 'fill': [{'rack_type': 'air', 'count': 10}]}";
            const auto results = resultsOfSite("'halls': [{'name': 'Old', 'existing': true, 'width_m': 20, "
                                               "'depth_m': 20" +
                                               fill + ", {'name': 'New'" + fill + "]" + computeAlone + members);
            const SiteResult& site = *results->sites[0];
            const Figure& line = figure(key);
            return std::array{line.of(hallFigures(site, site.halls[0])).si(),
                              line.of(hallFigures(site, site.halls[1])).si(), line.of(site.figures).si()};
        };
        for (const char* key : {"capex_by/facility", "capex_by/land", "capex_by/grid"}) {
            const auto [old, added, all] = partsOfLine(key, "");
            QVERIFY2(old == 0 && all > 0, key);
            COMPARE_NEAR(added, all, 1e-3);
        }
        COMPARE_NEAR(partsOfLine("capex_by/land", ", 'land_cost': 1e6")[0], 5e5, 1e-3);
        COMPARE_NEAR(partsOfLine("capex_by/grid", ", 'grid_works_cost': 1e6")[0], 5e5, 1e-3);
        const auto [old, added, all] = partsOfLine("capex_by/grid", ", 'swing': {'battery': true}");
        QVERIFY(old > 0);
        COMPARE_NEAR(old, (all - partsOfLine("capex_by/grid", "")[2]) / 2, 1e-3);
        COMPARE_NEAR(old + added, all, 1e-3);
    }

    void theFurtherLinesFollowTheirRates()
    {
        const RunningCost running =
            plainMegawatt("'demand_charge_per_kw_month': 10, 'egress_tb_per_month': 100, 'egress_per_tb': 8",
                          "'software_per_gpu_year': 1000")
                ->totals.running;
        QCOMPARE(running.demandCharges.si(), 1250 * 10 * 12.0);
        QCOMPARE(running.energy.si(), plainEnergy);
        QCOMPARE(running.egress.si(), 9600.0);
        QCOMPARE(running.software.si(), 640e3);
    }

    void aRentedSitePaysRentAlone()
    {
        const std::string rents =
            "'rent_per_gpu_hour': 3, 'reserved_per_gpu_hour': 2, 'spot_per_gpu_hour': 1, 'spot_lost_share': 0.2";
        for (const auto& [tenure, perUsedHour] : {std::pair{"on_demand", 3.0}, {"reserved", 4.0}, {"spot", 1.25}}) {
            const Figures figures =
                resultsOfSite(hallJson("liquid", 10) + ", 'utilization': 0.5, 'tenure': '" + tenure + "'",
                              financeJson(rents))
                    ->totals;
            QCOMPARE(figures.ownership.capex.si(), 0.0);
            QCOMPARE(*figures.costPerGpuHour * hour / dollar, perUsedHour);
        }
    }

    void aReservedRentHoldsForItsTerm()
    {
        const auto results = plainMegawatt("'tenure': 'reserved', 'reserved_per_gpu_hour': 2, 'reserved_term_years': 3",
                                           "'rent_change': -0.1, 'discount_rate': 0, 'horizon_years': 7");
        // The third term begins a year after an owner's refresh.
        QCOMPARE(results->totals.ownership.tco.si(), 2 * plainHours * (3 + 3 * 0.729 + 0.9));
    }

    void aContractBillsTheCommitmentWithItsFreeMonthsAndEscalator()
    {
        const auto results =
            resultsOfSite(twoHalls("'delivery': '2027-01'", "'delivery': '2028-07'") + plainPrices +
                              ", 'tenure': 'colocated', 'offers': [{'name': 'O', 'price_per_kw_month': 100, "
                              "'committed_kw': 1000, 'take_or_pay_share': 0.8,"
                              "'steps': [{'kw': 1000, 'from': '2028-01'}], 'free_months': 3, 'escalator': 0.05, "
                              "'fit_out_cost': 5e5, 'billed_pue': 1.5,"
                              "'electricity_per_kwh': 0}]",
                          financeJson(""));
        const Figures& totals = results->totals;
        const CashFlow& flow = totals.books->flow;
        QCOMPARE(totals.ownership.capex.si(), 40.5e6);
        QCOMPARE(*totals.pue, 1.5);
        QCOMPARE(totals.running.colocation.si(), 2.4e6);
        QCOMPARE(flow.on(3).running.si, 0.0);
        QCOMPARE(flow.on(4).running.si, 100e3);
        QCOMPARE(flow.on(13).running.si, 160e3 * 1.05);
        QCOMPARE(flow.on(19).running.si, 200e3 * 1.05);
        QVERIFY(!findingOf(*results, "over-commitment") && !findingOf(*results, "unused-commitment"));
    }

    void aCommitmentThatMissesTheLoadIsAFinding()
    {
        const auto committing = [](const std::string& kilowatts) {
            return plainMegawatt(
                "'tenure': 'colocated', 'offers': [{'name': 'O', 'price_per_kw_month': 100, 'committed_kw': " +
                    kilowatts + "}]",
                "");
        };
        QVERIFY(findingOf(*committing("900"), "over-commitment"));
        QCOMPARE(committing("900")->totals.running.colocation.si(), 1.2e6);
        QVERIFY(findingOf(*committing("1500"), "unused-commitment"));
        QCOMPARE(committing("1500")->totals.running.colocation.si(), 1.8e6);
    }

    void anotherCurrencyScalesEveryPriceAndNothingElse()
    {
        std::vector<Plan> plans{withCurrency(sample(), Currency::Usd, 1, TypedAmounts::Convert)};
        for (const char* name : {"example:retrofit", "example:two-campuses"})
            plans.push_back(openProject(name, library()).base);
        for (const Plan& plan : plans) {
            const Plan foreign = withCurrency(plan, static_cast<Currency>(1), 1000, TypedAmounts::Convert);
            checkPlan(foreign);
            const auto before = evaluate(plan);
            const auto after = evaluate(foreign);
            walk(plan, [&](const Trail& trail) {
                if (!trail.last().schema->hasIds())
                    return;
                const std::vector<Reported> was = before->explainable(trail.last().id());
                const std::vector<Reported> is = after->explainable(trail.last().id());
                QCOMPARE(is.size(), was.size());
                for (std::size_t index = 0; index < was.size(); ++index) {
                    const double expected = was[index].term.si() * (isPrice(was[index].unit.measure) ? 1000 : 1);
                    QVERIFY2(std::abs(is[index].term.si() - expected) <= 1e-5 * std::abs(expected),
                             std::string(is[index].key).c_str());
                }
            });
        }
    }

    void anExplanationKeepsDollarsApartFromTheCurrency()
    {
        const auto results = plainMegawatt("", "'currency': 'EUR', 'exchange_rate': 0.9");
        const std::string words = explanationOf(figureAt(*results, "capex"), languageOf(results->plan));
        VERIFY_CONTAINS(words, "CapEx = €28M");
        VERIFY_CONTAINS(words, "US$2,000,000");
        VERIFY_CONTAINS(words, "€10,000,000/MW");
        QCOMPARE(parseTypedNumber("€1.5M", unit::money, languageOf(results->plan)), 1.5e6);
    }

    void aCurrencyWithoutARateIsUnknown()
    {
        const auto results = plainMegawatt("", "'currency': 'JPY'");
        const Finding* finding = findingOf(*results, "exchange-rate");
        QVERIFY(finding && finding->severity == Severity::Unknown);
    }

    void theLimitsOfAPriceFollowTheRate()
    {
        const std::string site = "'electricity_per_kwh': 20";
        QCOMPARE(errorOf([&] { planOfSite(site, "'finance': {'currency': 'JPY', 'exchange_rate': 150}"); }), "");
        VERIFY_REFUSED(planOfSite(site), "$20/kWh is outside the limits, $0/kWh to $10/kWh");
        VERIFY_REFUSED(planOfSite(site, "'finance': {'currency': 'EUR', 'exchange_rate': 0.9}"), "€20/kWh is outside");
    }
};

RACKATLAS_TEST(CostLinesTest)
#include "lines_test.moc"
