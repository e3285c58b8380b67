#include "widgets/charts/cost_briefing.h"

#include "core/evaluation/month_results.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/briefing_reader.h"
#include "tests/widgets/charts/whole_briefings.h"

#include <QRegularExpression>

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

Briefing briefingOf(const std::string& sites, const std::string& finance = levelRents)
{
    return costBriefing(*evaluate(roundProject(sites, finance).base), planId);
}

QStringList lineIn(const Chart& table, const QString& label)
{
    QStringList cells;
    for (const Datum& cell : table.data)
        if (cell.label == label)
            cells << cell.text;
    return cells;
}

QStringList marksOf(const Chart& chart)
{
    QStringList words;
    for (const Mark& mark : chart.marks)
        words << mark.label + " " + mark.text;
    return words;
}

QString allWordsOf(const Briefing& briefing)
{
    QStringList words{briefing.answer, briefing.detail};
    std::vector<KeyFigure> figures = briefing.figures;
    for (const Chapter& chapter : briefing.chapters) {
        words << chapter.words;
        figures.insert(figures.end(), chapter.figures.begin(), chapter.figures.end());
    }
    for (const KeyFigure& figure : figures)
        words << figure.number;
    for (const Chart& chart : chartsOf(briefing)) {
        words << chart.note << marksOf(chart);
        for (const Datum& datum : chart.data)
            words << datum.text << datum.tip << QString::number(datum.value);
    }
    return (words + briefing.notes).join('\n');
}

} // namespace

class CostBriefingTest : public QObject {
    Q_OBJECT
private slots:
    void takesAGpuHourApart()
    {
        // $4M, $500k and $657k a year, over 640 × 8,760 × 50% = 2,803,200 GPU-hours.
        const Briefing briefing = briefingOf(roundSite("Mesa"));
        const Chart parts = chartIn(briefing, "cost_parts");
        QCOMPARE(wordsOf(parts), QStringList({"Compute $1.43", "Facility $0.18", "Energy $0.23"}));
        COMPARE_NEAR(sumOf(parts) * hour.si, 5'157'000.0 / 2'803'200, 1e-9);
        QCOMPARE(parts.series[parts.data[2].series].name, "Running costs");
        QCOMPARE(wordsOf(chartIn(briefing, "capex_parts")),
                 QStringList({"Compute $20.0M · 67%", "Facility $10.0M · 33%"}));
    }

    void marksTheLinesThatAreQuoted()
    {
        const std::string quoted = roundSite("A", 10, R"("fixed_pue": 1.5, "quotes": {"compute": 18e6})");
        const auto marksWith = [](const std::string& sites) {
            const Chart chart = chartIn(briefingOf(sites), "capex_parts");
            return QStringList{chart.series[chart.data.at(0).series].name, chart.series[chart.data.at(1).series].name};
        };
        QCOMPARE(marksWith(roundSite("B")), QStringList({"Not quoted", "Quoted"}));
        QCOMPARE(marksWith(quoted), QStringList({"Quoted", "Quoted"}));
        QCOMPARE(marksWith(quoted + "," + roundSite("B")), QStringList({"Partly quoted", "Quoted"}));
    }

    void showsWhyTheTcoIsBelowTheCapex()
    {
        // Five years' energy is $3.285M, and three quarters of the building are left.
        const Chart steps = chartIn(briefingOf(roundSite("Mesa")), "tco_steps");
        QCOMPARE(steps.data.size(), 4U);
        COMPARE_NEAR(steps.data[1].from, 30e6, 1);
        COMPARE_NEAR(steps.data[1].end(), 33.285e6, 1);
        QCOMPARE(steps.data[2].text, "−$7.50M");
        COMPARE_NEAR(steps.data[2].end(), 33.285e6, 1);
        COMPARE_NEAR(steps.data[3].value, 25.785e6, 1);
        QVERIFY(steps.note.contains("below the CapEx"));
    }

    void saysWhichOptionIsCheapestAndByHowMuch()
    {
        // On demand is 5 × 2,803,200 h × $2 = $28.032M, against $25.785M.
        QCOMPARE(briefingOf(offeredSite()).answer, "Mesa costs $1.84 for each GPU-hour used; over 5 years, building is "
                                                   "cheapest, $2.25M (8%) less than renting on demand.");
        // Colocating is $20M of racks, $12M of rent and the same energy: $35.285M.
        const Briefing colocated = briefingOf(offeredSite(R"(, "tenure": "colocated")"));
        QVERIFY2(colocated.answer.endsWith("building would be cheapest, $9.50M (27%) less than colocating."),
                 qPrintable(colocated.answer));
    }

    void aQuotedRentIsNotBeatenByAnEstimatedOne()
    {
        // Reserved GPUs are estimated at a fraction of the $2 that is quoted on demand.
        const Briefing briefing =
            briefingOf(offeredSite(), R"("discount_rate": 0, "rent_per_gpu_hour": 2, "rent_change": 0)");
        QVERIFY2(
            briefing.answer.endsWith(
                "estimated rents aside, over 5 years, building is cheapest, $2.25M (8%) less than renting on demand."),
            qPrintable(briefing.answer));
    }

    void saysWhenColocationWinsOnAnEstimate()
    {
        const auto answerWith = [](const std::string& more) {
            // A dear building, and rents that are out of the question.
            return briefingOf(roundSite("Mesa", 10, R"("fixed_pue": 1.5, "quotes": {"facility": 9e7})" + more),
                              R"("rent_per_gpu_hour": 90, "reserved_per_gpu_hour": 90)")
                .answer;
        };
        QVERIFY2(answerWith("").contains("colocating would be cheapest at an estimated rent"),
                 qPrintable(answerWith("")));
        const QString offered = answerWith(R"(, "offers": [{"name": "O", "price_per_kw_month": 100}])");
        QVERIFY2(offered.contains("colocating would be cheapest, "), qPrintable(offered));
    }

    void setsEachOptionAgainstOwning()
    {
        const Briefing briefing = briefingOf(offeredSite());
        const Chart table = chartIn(briefing, "options");
        // ($4.5M + $262.8k when idle) ÷ ($11.2128M of rent − $788.4k more when busy)
        QCOMPARE(lineIn(table, "Rent on demand").mid(0, 6),
                 QStringList({"$0", "$28.0M", "$2.00", "45.7%", "By remaining value", "$2.00"}));
        // $30M ÷ ($8.4096M − $657k) a year is 46.4 months; against spot, at $7.008M, it is 56.7.
        QCOMPARE(lineIn(table, "Rent reserved").mid(1, 4),
                 QStringList({"$42.0M", "$3.00", "Always dearer", "Month 47"}));
        QCOMPARE(marksOf(chartIn(briefing, "cumulative_cash")),
                 QStringList({"Beats reserved Month 47", "Beats spot Month 57"}));
        QCOMPARE(marksOf(chartIn(briefing, "cost_by_utilization")),
                 QStringList({"Break-even with rent 45.7% · $2.00", "Planned 50% · $1.84"}));
        QVERIFY(briefing.detail.contains("Owning breaks even with renting on demand at 45.7% utilisation."));
        QVERIFY(
            chapterWords(briefing, "Build, colocate or rent?")
                .contains("$2.00 an hour on demand, $1.50 reserved and $2.00 spot, and rents stay level as they age."));
    }

    void rentsThatAreNotTypedAreCalledEstimates()
    {
        const Briefing briefing = briefingOf(roundSite("Mesa"), R"("rent_per_gpu_hour": 0.5)");
        QVERIFY(chapterWords(briefing, "Build, colocate or rent?")
                    .contains("reserved and an estimated $0.25 spot, and rents fall by 10% a year as they age."));
        QVERIFY(!briefing.detail.contains("breaks even"));
        QCOMPARE(lineIn(chartIn(briefing, "options"), "Rent spot").mid(3, 2),
                 QStringList({"Always cheaper", "Not reached"}));
    }

    void aFleetThatRentsInTwoWaysIsSetAgainstOwning()
    {
        const Briefing briefing = briefingOf(roundSite("A", 10, R"("fixed_pue": 1.5, "tenure": "on_demand")") + "," +
                                             roundSite("B", 10, R"("fixed_pue": 1.5, "tenure": "reserved")"));
        QCOMPARE(lineIn(chartIn(briefing, "options"), "Rent on demand").value(3), "45.7%");
        QCOMPARE(chartIn(briefing, "tornado:cost_per_gpu_hour").headings.size(), 2);
    }

    void cashIsDiscountedAndEndsAtTheTco()
    {
        const auto results = evaluate(roundProject(roundSite("A") + "," + roundSite("B"),
                                                   R"("discount_rate": 0.1, "horizon_years": 8, "start": "2027-03")")
                                          .base);
        const Briefing briefing = costBriefing(*results, planId);
        COMPARE_NEAR(chartIn(briefing, "tco_steps").data.at(2).value, 40e6 / std::pow(1.1, 5), 1);
        const Chart cash = chartIn(briefing, "cumulative_cash");
        COMPARE_NEAR(cash.data[1].value, 60e6, 1);
        COMPARE_NEAR(cash.data[61].value - cash.data[60].value, (40e6 + 2 * 657e3 / 12) / std::pow(1.1, 5), 1);
        COMPARE_NEAR(cash.data[98].value, results->totals.ownership.tco.si(), 1);
        QCOMPARE(cash.ticks.back().label, "2035-03");
    }

    void ranksOffersByTheirEffectiveCost()
    {
        // A free year of five makes $220 into $176, and power adds $657k ÷ 12,000 kW-months.
        const Briefing briefing = briefingOf(offeredSite());
        const Chart table = chartIn(briefing, "offers:0");
        QCOMPARE(lineIn(table, "Plain").mid(0, 3), QStringList({"$200/kW-month", "$255/kW-month", "$35.3M"}));
        QCOMPARE(lineIn(table, "Free year · best").mid(0, 3),
                 QStringList({"$176/kW-month", "$231/kW-month", "$33.8M"}));
        QVERIFY(chapterWords(briefing, "Colocation offers at Mesa").endsWith("no offer counts in the plan's costs."));
    }

    void showsTheCashOfEachYearAndThePayback()
    {
        // 2,803,200 h × $4 is $11.2128M a year, and $30M ÷ $10.5558M is 34.1 months.
        const Briefing briefing =
            briefingOf(roundSite("Mesa"), levelRents + std::string(R"(, "revenue_per_gpu_hour": 4, "spare_share": 0,
                "outage_credit_share": 0, "start": "2027-01")"));
        const Chart table = chartIn(briefing, "cash_flow:0");
        QCOMPARE(table.headings, QStringList({"2027", "2028", "2029", "2030", "2031", "In all"}));
        QVERIFY(table.note.startsWith("In millions of USD"));
        QCOMPARE(lineIn(table, "Net cash"), QStringList({"−19.44", "10.56", "10.56", "10.56", "18.06", "30.28"}));
        QCOMPARE(marksOf(chartIn(briefing, "net_cash")), QStringList({"Peak cash $30.0M", "Payback 2029-12"}));
        QCOMPARE(numberIn(briefing, "payback_months"), "35 months");
        QCOMPARE(chartIn(briefing, "tornado:npv").data.front().label, "Sale price");
    }

    void aLongHorizonLosesNoYear()
    {
        QStringList headings;
        for (const Chart& chart : chartsOf(briefingOf(roundSite("Mesa"), R"("horizon_years": 20)")))
            if (chart.id.startsWith("cash_flow"))
                headings << chart.headings;
        QCOMPARE(headings.size(), 21);
        QCOMPARE(headings.mid(19), QStringList({"Year 20", "In all"}));
    }

    void theTornadoStartsAtThePlanAndLeadsToItsRanges()
    {
        const Briefing briefing = briefingOf(roundSite("Mesa"));
        const Chart tornado = chartIn(briefing, "tornado:cost_per_gpu_hour");
        COMPARE_NEAR(tornado.origin * hour.si, 5'157'000.0 / 2'803'200, 1e-9);
        // Over three years the racks cost $6.667M a year, and over six $3.333M.
        QCOMPARE(wordsOf(tornado).mid(0, 2), QStringList({"IT life $2.79", "IT life $1.60"}));
        QCOMPARE(tornado.data[0].key, "edit_range/finance/ranges/it_life/low");
        COMPARE_NEAR(sumOf(chartIn(briefing, "histogram:cost_per_gpu_hour")), 1, 0.0041);
    }

    void isOfTheFullBuildOutInAnyMonth()
    {
        const auto whole = evaluate(
            roundProject(roundSite("A") + "," + roundSite("B", 10, R"("fixed_pue": 1.5, "delivery": "2029-01")"),
                         R"("start": "2027-01")")
                .base);
        QCOMPARE(numberIn(costBriefing(*resultsAt(whole, {2027, 2}), planId), "capex"), "$60.0M");
    }

    void aHallHasItsOwnCostsAndItsSitesStudies()
    {
        const Plan plan = roundProject(offeredSite(), levelRents).base;
        const Briefing briefing = costBriefing(*evaluate(plan), plan.sites[0]->halls[0]->uid);
        QCOMPARE(numberIn(briefing, "capex"), "$15.0M");
        QVERIFY(chapterWords(briefing, "Risk").startsWith("This is for all of Mesa"));
        QCOMPARE(lineIn(chartIn(briefing, "options"), "Build").value(0), "$30.0M");
    }

    void whatIsAbsentReadsAsWords_data()
    {
        QTest::addColumn<QString>("sites");
        QTest::addColumn<QString>("answer");
        const QString site = R"({"name": "S", "lat": 50, "lon": 8, %1})";
        QTest::newRow("empty") << "" << "There is nothing to cost yet.";
        QTest::newRow("idle") << site.arg(R"("undrawn_gpus": 64, "utilization": 0)")
                              << "none of its GPU-hours is used.";
        QTest::newRow("no GPUs") << site.arg(R"("land_cost": 1e6, "staff_cost_per_year": 1e5)") << "and has no GPUs.";
        QTest::newRow("rented") << site.arg(R"("undrawn_gpus": 64, "tenure": "on_demand")")
                                << "less than renting on demand.";
        QTest::newRow("rented and idle") << site.arg(R"("undrawn_gpus": 64, "tenure": "spot", "utilization": 0)")
                                         << "S costs nothing.";
    }

    void whatIsAbsentReadsAsWords()
    {
        QFETCH(const QString, sites);
        QFETCH(const QString, answer);
        const Briefing briefing = briefingOf(sites.toStdString(), R"("revenue_per_gpu_hour": 1)");
        QVERIFY2(briefing.answer.endsWith(answer), qPrintable(briefing.answer));
        const auto fault = QRegularExpression(R"((?m)\bnan\b|\binf\b|^–$|^None$)").match(allWordsOf(briefing));
        QVERIFY2(!fault.hasMatch(), qPrintable(fault.captured()));
    }
};

RACKATLAS_TEST(CostBriefingTest)

#include "cost_briefing_test.moc"
