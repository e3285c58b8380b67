#include "widgets/coverage/demand_briefing.h"

#include "core/exchange/projects.h"
#include "tests/support/demand.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/briefing_reader.h"
#include "tests/widgets/charts/layout_faults.h"
#include "widgets/charts/chart_cells.h"
#include "widgets/charts/compare_briefing.h"
#include "widgets/present/usual_deck.h"
#include "widgets/report/data_tables.h"
#include "widgets/report/html.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

constexpr std::array allParts{DemandPart::Coverage, DemandPart::Capacity, DemandPart::Forces};

Briefing briefingOf(const std::shared_ptr<const Results>& results, DemandPart part, const DemandFocus& focus = {})
{
    Ledger ledger;
    return demandBriefing(studyDemand(results, part).value(), focus, ledger);
}

/// Paris has 640 GPUs. Gaming in Madrid is too far from it, and from July 2027 chat wants more than is left.
std::shared_ptr<const Results> shortFleet()
{
    return resultsWith({placed("Paris", paris, hallJson("liquid", 10)), placed("Madrid", madrid, "'candidate': true")},
                       {placed("<b>sold</b>", paris, "'gpus': 400, 'firm': true, 'customer': 'Buyer'"),
                        placed("games", madrid, "'gpus': 100, 'max_rtt_ms': 5, 'from': '2027-04'"),
                        placed("chat", london, "'gpus': 500, 'from': '2027-07'")},
                       "'finance': {'start': '2027-01'}");
}

} // namespace

class DemandBriefingTest : public QObject {
    Q_OBJECT
private slots:
    void coverageSaysWhoIsShortAndWhy()
    {
        const Briefing briefing = briefingOf(shortFleet(), DemandPart::Coverage);
        QCOMPARE(briefing.answer,
                 "In Jul 2027, the fleet serves 640 of the 1,000 GPUs of demand, and 360 go unserved.");
        VERIFY_CONTAINS(briefing.detail.toStdString(),
                        "Losing Paris would hurt most: 640 more GPUs would go unserved, 400 of them firm.");
        QCOMPARE(numberIn(briefing, "coverage/served_share"), "64%");
        QCOMPARE(chapterWords(briefing, "What is not served"),
                 "GPUs go unserved: 260 because their sites are full and 100 for latency.");
        QCOMPARE(sumOf(chartIn(briefing, demand_chart::byWorkload)), 1000);
        QCOMPARE(sumOf(chartIn(briefing, demand_chart::siteUse)), 640);
    }

    void capacityMarksTheFirstShortfall()
    {
        const Briefing briefing = briefingOf(shortFleet(), DemandPart::Capacity);
        QCOMPARE(briefing.answer, "The first shortfall is in Apr 2027, of 100 GPUs. Every firm commitment holds.");
        const Chart chart = chartIn(briefing, demand_chart::byMonth);
        QCOMPARE(chart.marks.at(0).text, "Apr 2027");
        QCOMPARE(chart.data.at(3).tip,
                 "Apr 2027\nInstalled: 640\nCommitted: 400\nWith forecasts: 500\nFree: 240\nShort: 100");
        VERIFY_CONTAINS(wordsOf(chartIn(briefing, demand_chart::commitments)).join("").toStdString(),
                        "Buyer 400 GPUs Always Holds");
    }

    void aPlanWithNothingSaysWhatToAdd()
    {
        for (const DemandPart part : allParts) {
            const Briefing briefing = briefingOf(resultsWith({}, {}), part);
            QVERIFY(briefing.figures.empty() && chartsOf(briefing).empty());
            QVERIFY(!briefing.answer.isEmpty() && !briefing.detail.isEmpty());
        }
        const auto undated = resultsWith({placed("Paris", paris, hallJson("liquid", 10))}, {});
        QCOMPARE(briefingOf(undated, DemandPart::Capacity).answer, "Of 640 GPUs, 0 are committed and 640 are free.");
    }

    void theExamplesChartsFitAndExplainThemselves()
    {
        const auto results = evaluate(openProject("example:fleet-29", library()).base);
        QStringList ids;
        for (const DemandPart part : allParts) {
            Ledger ledger;
            for (const Chart& chart : chartsOf(demandBriefing(studyDemand(results, part).value(), {}, ledger))) {
                ids << chart.id;
                QCOMPARE(demandPartOf(chart.id.toStdString()), part);
                QCOMPARE(faultsOf(chart, QSizeF(800, leastHeightOf(chart))).join(", "), "");
                QVERIFY(cellsOf(chart).size() > 1);
                for (const Datum& datum : chart.data)
                    QVERIFY(datum.key.empty() || ledger.find(datum.key));
            }
        }
        QCOMPARE(ids.size(), 13);
    }

    void theReportAndTheDeckHaveCoverageAndPlacement()
    {
        const auto results = shortFleet();
        const Project project{results->plan};
        const SectionChoice choice{SectionKind::Summary, SectionKind::Coverage, SectionKind::Placement};
        const Report report = prepareReport({project, {"Study"}}, library(), choice).value();
        const std::string page = htmlOf(report, library(), {}, choice).toStdString();
        for (const char* part : {"360 go unserved", "Capacity over time", "Why each site won or lost",
                                 "What nearness costs", "&lt;b&gt;sold"})
            VERIFY_CONTAINS(page, part);
        QVERIFY(page.find("Find a site") == std::string::npos);
        QCOMPARE(std::ranges::count(usualDeck(project, *results, "Study"), ViewPage::Placement, &View::page), 6);
        QCOMPARE(dataTableOf(DataTable::Demand, {project}).size(), 4U);
    }

    void aCheaperPlanThatServesLessSaysSo()
    {
        const std::string north = placed("North", stockholm, hallJson("liquid", 100) + ", 'electricity_per_kwh': 0.03");
        const std::string city = placed("City", madrid, hallJson("liquid", 2));
        const std::string games = placed("games", madrid, "'gpus': 100, 'max_rtt_ms': 5");
        const Comparison comparison = compare({{.results = resultsWith({north, city}, {games})},
                                               {.scenario = "Far", .results = resultsWith({north}, {games})}});
        QCOMPARE(comparison.figure("coverage/served_share")->best, 0U);
        Ledger ledger;
        VERIFY_CONTAINS(compareBriefing(comparison, ledger, Reader::OnPaper).answer.toStdString(),
                        "100 more GPUs of demand unserved");
    }
};

RACKATLAS_TEST(DemandBriefingTest)
#include "demand_briefing_test.moc"
