#include "widgets/charts/network_briefing.h"

#include "core/evaluation/explanation.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/briefing_reader.h"
#include "tests/widgets/charts/whole_briefings.h"
#include "widgets/charts/chart_layout.h"

using namespace rackatlas;
using test::chartIn;

namespace {

/// 2,304 GPUs.
std::string siteAt(const std::string& name, double lon, const std::string& more = {})
{
    return "{'name': '" + name + "', 'lat': 40, 'lon': " + std::to_string(lon) +
           ", 'halls': [{'name': 'H', 'fill': [{'rack_type': 'gb200-nvl72', 'count': 32}]}]" + more + "}";
}

const std::string twoLinks = "{'name': 'Wide', 'from': 'A', 'to': 'B', 'gbps': 4000, 'rtt_ms': 5},"
                             "{'name': 'Thin', 'from': 'A', 'to': 'B', 'gbps': 400, 'rtt_ms': 9}";

Plan pairOf(const std::string& links = twoLinks, const std::string& job = {}, const std::string& site = {})
{
    return test::projectOf("'sites': [" + siteAt("A", -83, site) + ", " + siteAt("B", -86) + "], 'links': [" + links +
                           "], 'jobs': [{'name': 'J', 'sites': ['A', 'B'], 'model': {'preset': 'llama3-70b'}" + job +
                           "}]")
        .base;
}

Datum cellOf(const Chart& table, const QString& line, const QString& heading)
{
    const auto found = std::ranges::find_if(table.data, [&](const Datum& cell) {
        return cell.label == line && table.headings.at(static_cast<qsizetype>(cell.column)) == heading;
    });
    return found == table.data.end() ? Datum{} : *found;
}

Datum markOf(const Chart& curve, const QString& label)
{
    const auto found = std::ranges::find(curve.data, label, &Datum::label);
    return found == curve.data.end() ? Datum{} : *found;
}

} // namespace

class NetworkBriefingTest : public QObject {
    Q_OBJECT
private slots:
    void eachTopologyIsWhatItsAdoptionGives()
    {
        const Plan plan = pairOf();
        const Chart table = chartIn(networkBriefing(*evaluate(plan), planId), "topologies");
        QCOMPARE(cellOf(table, "Rail-optimised", "").text, "In use");
        for (const FabricOption& option : fabricOptions()) {
            const auto adopted = evaluate(withFabric(plan, plan.sites[0]->uid, option));
            const Fabric& fabric = adopted->sites[0]->network.largest();
            QCOMPARE(cellOf(table, option.label, "Price").value, fabric.price.si());
            QCOMPARE(cellOf(table, option.label, "Bisection").value, fabric.bisection.si());
            QCOMPARE(cellOf(table, option.label, "Step time").value, adopted->jobs[0]->figures.step.si());
            QCOMPARE(chartIn(networkBriefing(*adopted, planId), "tiers").wiring.railsApart,
                     option.topology == Topology::RailOnly);
        }
    }

    void aFabricThatIsNoneOfTheOptionsHasItsOwnLine()
    {
        const Briefing briefing =
            networkBriefing(*evaluate(pairOf(twoLinks, "", ", 'fabric': {'oversubscription': 7}")), planId);
        QCOMPARE(cellOf(chartIn(briefing, "topologies"), "As it is set", "").text, "In use");
        QCOMPARE(chartIn(briefing, "tiers").wiring.thinFrom, 2);
    }

    void stepsThatAgreeAreExplained()
    {
        const auto verdictOn = [](const std::string& job) {
            const auto results = evaluate(
                test::projectOf("'sites': [" + siteAt("A", -83) + "], 'jobs': [{'name': 'J', " + job + "}]").base);
            const NetworkFocus focus(*results, planId);
            Ledger ledger;
            return fabricChapters(focus, studyFabrics(focus.site, focus.fabric->owner, focus.job), ledger).at(1).words;
        };
        QVERIFY(verdictOn("'model': {'preset': 'llama3-8b'}, 'gpus': 64").contains("stays in one scale-up domain"));
        QVERIFY(verdictOn("'model': {'preset': 'llama3-70b'}, 'gpus': 288").contains("work hides its traffic"));
        // Tensor groups that span racks wait for the fabric in every layer.
        QVERIFY(!verdictOn("'model': {'preset': 'llama3-405b'}, 'tp': 128").contains("to this job"));
    }

    void eachSplitIsWhatItsAdoptionGives()
    {
        const Chart table = chartIn(networkBriefing(*evaluate(pairOf()), planId), "splits");
        for (const Choice& way : acrossSitesField().choices) {
            const auto adopted = evaluate(pairOf(twoLinks, std::string(", 'across_sites': '") + way.key + "'"));
            QCOMPARE(cellOf(table, way.label, "Time to finish").value, adopted->jobs[0]->figures.duration.si());
        }
    }

    void thePartsAddUpToTheSitesNetworkAndStorage()
    {
        const auto results = evaluate(pairOf());
        const Briefing briefing = networkBriefing(*results, planId);
        double sum = 0;
        for (const char* id : {"fabric_parts", "other_parts"})
            for (const Datum& cell : chartIn(briefing, id).data)
                sum += cell.column == 3 && cell.label != "Total" ? cell.value : 0;
        const CapitalCost& capital = results->sites[0]->figures.capital;
        COMPARE_NEAR(sum, capital.network.si() + capital.storage.si(), 1e-3);
    }

    void theCurveRisesThroughItsMarks()
    {
        const auto results = evaluate(pairOf());
        const Chart chart = chartIn(networkBriefing(*results, planId), "efficiency");
        std::vector<Datum> curve = chart.data;
        std::erase_if(curve, [](const Datum& point) { return point.series > 0; });
        QVERIFY(std::ranges::is_sorted(curve, {}, &Datum::value));
        QCOMPARE(markOf(chart, "Today").at, 4.4e12);
        QCOMPARE(markOf(chart, "After the worst cut").at, 4e11);
        QCOMPARE(markOf(chart, "The target needs").value, 0.95);
        for (const char* label : {"Today", "The target needs"}) {
            const Datum mark = markOf(chart, label);
            const auto next = std::ranges::upper_bound(curve, mark.at, {}, &Datum::at);
            QVERIFY(std::prev(next)->value <= mark.value + 1e-6 && mark.value <= next->value + 1e-6);
        }
    }

    void eachLinkSaysWhatItsCutWouldLeave()
    {
        const Chart table = chartIn(networkBriefing(*evaluate(pairOf()), planId), "links");
        QCOMPARE(cellOf(table, "Wide", "Pair's flow if it is cut").text, "400 Gb/s");
        QCOMPARE(cellOf(table, "Thin", "Pair's flow if it is cut").text, "4.00 Tb/s");
    }

    void sitesWithoutARouteAreToldWhatTheyNeed()
    {
        const Briefing briefing = networkBriefing(*evaluate(pairOf("")), planId);
        QCOMPARE(briefing.answer, "A and B cannot train “J” as the plan stands.");
        QVERIFY(briefing.detail.startsWith("No drawn links join A and B. Draw a link, which needs"));
        QVERIFY(markOf(chartIn(briefing, "efficiency"), "The target needs").at > 0);
        QVERIFY(markOf(chartIn(briefing, "efficiency"), "Today").label.isEmpty());
        QVERIFY(chartIn(briefing, "latency").data.at(1).text.startsWith("≈"));
    }

    void aJobThatCannotRunShowsItsFindingAndNoCharts()
    {
        const auto results = evaluate(pairOf(twoLinks, ", 'gpus': 100000"));
        Ledger ledger;
        const std::vector<Chapter> chapters = trainingChapters({*results, planId}, ledger);
        QCOMPARE(chapters.size(), 1U);
        QVERIFY(chapters[0].words.startsWith("The job asks for 100k GPUs"));
        QVERIFY(chapters[0].charts.empty() && chapters[0].figures.empty());
    }

    void everyFigureHasItsCalculationUnderItsOwnKey()
    {
        const auto results = evaluate(pairOf());
        const NetworkFocus focus(*results, planId);
        Ledger ledger;
        int figures = 0;
        for (const std::vector<Chapter>& part :
             {fabricChapters(focus, studyFabrics(focus.site, focus.fabric->owner, focus.job), ledger),
              trainingChapters(focus, ledger), linkChapters(focus, studySplits(focus.job), ledger)}) {
            for (const Chart& chart : test::chartsOf({.chapters = part})) {
                for (const Datum& datum : chart.data) {
                    if (datum.key.empty() || !datum.choice.empty())
                        continue;
                    const Ledger::Entry* entry = ledger.find(datum.key);
                    QVERIFY2(entry && *entry->label && !explanationOf(entry->term.step).empty(), datum.key.c_str());
                    QVERIFY2(chart.kind == Chart::Kind::Sweep || entry->term.si() == datum.value, datum.key.c_str());
                    ++figures;
                }
            }
        }
        QVERIFY(figures > 100);
    }

    void ofHundredsOfSitesItShowsThoseAroundThePair()
    {
        std::string sites = "{'name': 'S0', 'lat': 40, 'lon': -120}";
        std::string links;
        for (int index = 1; index < 300; ++index) {
            const std::string name = "S" + std::to_string(index);
            sites += ", {'name': '" + name + "', 'lat': 40, 'lon': " + std::to_string(-120 + 0.1 * index) + "}";
            links += (index > 1 ? ", {'name': 'L" : "{'name': 'L") + std::to_string(index) + "', 'from': 'S" +
                     std::to_string(index - 1) + "', 'to': '" + name + "', 'rtt_ms': 1}";
        }
        const auto results = evaluate(test::projectOf("'sites': [" + sites + "], 'links': [" + links + "]").base);
        const std::vector<Shared<Site>>& all = results->plan.sites;
        Ledger ledger;
        const Briefing briefing{
            .chapters = linkChapters({*results, planId, {.from = all[0]->uid, .to = all[299]->uid}}, {}, ledger)};
        const Chart matrix = chartIn(briefing, "latency");
        QCOMPARE(matrix.headings.join(' '), "S0 S1 S2 S3 S4 S5 S6 S7 S8 S299");
        QCOMPARE(matrix.data.at(9).text, "299");
        QVERIFY(leastHeightOf(chartIn(briefing, "links")) < 600);
    }

    void emptyPartsSayWhatToAdd()
    {
        QVERIFY(networkBriefing(*evaluate({}), planId).detail.contains("Site tool"));
        const auto results = test::resultsOfSite("'grid_mw': 10");
        const NetworkFocus focus(*results, planId);
        Ledger ledger;
        QCOMPARE(networkAnswer(focus).answer, "A has no GPUs to join yet.");
        QVERIFY(fabricChapters(focus, {}, ledger).front().words.contains("Fill with…"));
        QVERIFY(trainingChapters(focus, ledger).front().words.contains("Add a job"));
        QVERIFY(linkChapters(focus, {}, ledger).front().words.contains("Link tool"));
    }
};

RACKATLAS_TEST(NetworkBriefingTest)

#include "network_briefing_test.moc"
