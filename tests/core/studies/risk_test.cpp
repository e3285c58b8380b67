#include "core/exchange/money_writer.h"
#include "tests/support/money.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

Risk riskOf(const Results& results, const RiskRequest& request = {.samples = 200})
{
    return studyRisk(results, request).value_or(Risk());
}

const Swinging& barOf(const std::vector<Swinging>& tornado, Uncertain input)
{
    return *std::ranges::find(tornado, input, &Swinging::input);
}

/// Every range is closed but that of one input.
std::string onlyRange(Uncertain open, const std::string& ends)
{
    std::string json;
    for (std::size_t index = 0; index < uncertainCount; ++index) {
        const auto input = static_cast<Uncertain>(index);
        json += std::string(index > 0 ? ", '" : "'") + infoOf(input).key + "': {" +
                (input == open ? ends : "'low': 0, 'high': 0") + "}";
    }
    return "'ranges': {" + json + "}";
}

} // namespace

class RiskTest : public QObject {
    Q_OBJECT
private slots:
    void theThreadsChangeNothingAndTheSeedDoes()
    {
        const auto results = plainMegawatt("'power_ready': '2027-01'", "'revenue_per_gpu_hour': 2, 'tax_rate': 0.2");
        const auto jsonWith = [&](std::uint64_t seed, unsigned threads) {
            return riskAsJson(riskOf(*results, {.samples = 301, .seed = seed, .threads = threads}), *results);
        };
        QCOMPARE(jsonWith(7, 2), jsonWith(7, 1));
        QCOMPARE(jsonWith(7, 5), jsonWith(7, 1));
        QVERIFY(riskOf(*results, {.samples = 50, .seed = 8}).tco.values !=
                riskOf(*results, {.samples = 50, .seed = 7}).tco.values);
    }

    void eachEndOfABarIsWhatThePlanGivesWithThatInput()
    {
        const auto resultsWith = [](const std::string& site, const std::string& finance) {
            return resultsOfSite(
                hallJson("liquid", 10) + computeAlone +
                    ", 'fixed_pue': 1.25, 'power_ready': '2027-01', 'ramp_months': 3, 'grid_works_cost': 0" + site,
                "'finance': {'revenue_per_gpu_hour': 2, 'tax_rate': 0.25" + finance + "}");
        };
        const std::string power = ", 'electricity_per_kwh': 0.1";
        const std::string building = ", 'facility_cost_per_mw': 1e7";
        const std::string site = power + building;
        const Risk risk = riskOf(*resultsWith(site, ""));
        const auto check = [&](const Outcome& outcome, const std::shared_ptr<const Results>& results) {
            QCOMPARE(outcome.costPerGpuHour * hour / dollar, *results->totals.costPerGpuHour * hour / dollar);
            QCOMPARE(outcome.tco.si, results->totals.ownership.tco.si());
            QCOMPARE(outcome.npv.si, results->totals.returns.npv.si());
        };
        const auto bar = [&](Uncertain input) { return barOf(risk.npvTornado, input); };
        check(risk.planned, resultsWith(site, ""));
        check(bar(Uncertain::HardwarePrice).high, resultsWith(site + ", 'quotes': {'compute': 25e6}", ""));
        check(bar(Uncertain::Life).low, resultsWith(site, ", 'it_life_years': 3"));
        check(bar(Uncertain::Residual).high, resultsWith(site, ", 'residual_share': 0.2"));
        check(bar(Uncertain::Utilization).low, resultsWith(site + ", 'utilization': 0.6", ""));
        check(bar(Uncertain::PowerPrice).high, resultsWith(building + ", 'electricity_per_kwh': 0.14", ""));
        check(bar(Uncertain::BuildingCost).high, resultsWith(power + ", 'facility_cost_per_mw': 1.3e7", ""));
        check(bar(Uncertain::DiscountRate).low, resultsWith(site, ", 'discount_rate': 0.08"));
        check(bar(Uncertain::SalePrice).low, resultsWith(site + ", 'revenue_per_gpu_hour': 1.4", ""));
    }

    void theTornadoIsWidestFirstAndUseStopsAtFull()
    {
        const Risk risk = riskOf(*plainMegawatt("", ""));
        QCOMPARE(risk.tornado.size(), 7U);
        QVERIFY(std::ranges::is_sorted(risk.tornado, std::greater(), [](const Swinging& bar) {
            return std::abs((bar.high.costPerGpuHour - bar.low.costPerGpuHour).si);
        }));
        QVERIFY(barOf(risk.tornado, Uncertain::Utilization).high == risk.planned);
    }

    void percentilesAreThoseOfTheDistribution()
    {
        const auto results =
            plainMegawatt("", "'discount_rate': 0, " + onlyRange(Uncertain::PowerPrice, "'low': -0.5, 'high': 1"));
        const Risk risk = riskOf(*results, {.samples = 8000});
        const auto changeAt = [&](double share) {
            return (risk.tco.percentile(share) - risk.planned.tco.si) / (5 * plainEnergy);
        };
        // A fifth of each half lies beyond 1 − √0.2 of the way to its end.
        COMPARE_NEAR(changeAt(0.1), -0.5 * 0.5528, 0.012);
        COMPARE_NEAR(changeAt(0.5), 0, 0.015);
        COMPARE_NEAR(changeAt(0.9), 0.5528, 0.024);
    }

    void itReportsProgressAndStops()
    {
        const std::stop_source stop;
        int last = 0;
        const auto progress = [&](int done) {
            last = done;
            if (done >= 100)
                stop.request_stop();
        };
        QVERIFY(!studyRisk(*plainMegawatt("", ""), {.samples = 5000, .threads = 1, .progress = progress},
                           stop.get_token()));
        QVERIFY(last >= 100 && last < 200);
    }

    void zeroUtilisationReadsAsWords()
    {
        const auto results = resultsOfSite(hallJson("liquid", 10) + ", 'utilization': 0");
        const Risk risk = riskOf(*results);
        VERIFY_CONTAINS(riskAsText(risk, *results), "No GPU-hour is used");
        VERIFY_CONTAINS(riskAsJson(risk, *results), "\"p50\": null");
    }
};

RACKATLAS_TEST(RiskTest)
#include "risk_test.moc"
