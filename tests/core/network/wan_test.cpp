#include "core/evaluation/evaluator.h"
#include "core/evaluation/route.h"
#include "core/model/references.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <random>

using namespace rackatlas;

namespace {

std::string link(const std::string& name, const std::string& from, const std::string& to, int gbps, int rttMs,
                 const std::string& members = {})
{
    return "{'name': '" + name + "', 'from': '" + from + "', 'to': '" + to + "', 'gbps': " + std::to_string(gbps) +
           ", 'rtt_ms': " + std::to_string(rttMs) + ", 'price_per_month': 1000" + members + "}";
}

/// Sites A, B and C, and hubs X and Y.
std::shared_ptr<const Results> resultsWith(const std::vector<std::string>& links)
{
    std::string list;
    for (const std::string& item : links)
        list += (list.empty() ? "" : ",") + item;
    const std::string gpus = "'undrawn_gpus': 8";
    return evaluate(
        test::projectOf(
            "'sites': [" + test::siteJson(gpus, "A") + "," + test::siteJson(gpus, "B") + "," +
            test::siteJson(gpus, "C") +
            "], 'hubs': [{'name': 'X', 'lat': 40, 'lon': -80}, {'name': 'Y', 'lat': 41, 'lon': -81}], 'links': [" +
            list + "]")
            .base);
}

Route routeOf(const Results& results, const std::string& from, const std::string& to,
              std::span<const ObjectId> cut = {})
{
    return routeBetween(results, endNamed(results.plan, from), endNamed(results.plan, to), cut);
}

/// The least that crosses any parting of the ends, by trying them all.
double narrowestCut(const Plan& plan, const std::vector<ObjectId>& ends, ObjectId without)
{
    double least = std::numeric_limits<double>::infinity();
    for (unsigned sides = 1; sides < 32; sides += 4) { // the first end on one side, the second on the other
        const auto sideOf = [&](ObjectId end) {
            return (sides >> static_cast<unsigned>(std::ranges::find(ends, end) - ends.begin())) & 1U;
        };
        double crossing = 0;
        for (const Shared<Link>& item : plan.links)
            if (item->uid != without && sideOf(item->from) != sideOf(item->to))
                crossing += item->bandwidth.value_or(BitRate{}).si;
        least = std::min(least, crossing);
    }
    return least;
}

} // namespace

class WanTest : public QObject {
    Q_OBJECT
private slots:
    void flowTakesEveryRouteAndDelayTheQuickest()
    {
        const auto results = resultsWith(
            {link("direct", "A", "B", 400, 9), link("ax", "A", "X", 1600, 2), link("xb", "B", "X", 800, 3)});
        const Route route = routeOf(*results, "A", "B");
        QCOMPARE(*route.passage.flow / gigabitPerSecond, 1200.0);
        QCOMPARE(*route.passage.rtt / millisecond, 5.0);
        QCOMPARE(route.passage.path.size(), 2U);
        QCOMPARE(*route.worstCut.flow / gigabitPerSecond, 400.0);

        const Route left = routeOf(*results, "A", "B", std::array{test::idAt(results->plan, "links/ax")});
        QCOMPARE(*left.passage.flow / gigabitPerSecond, 400.0);
        QCOMPARE(*left.passage.rtt / millisecond, 9.0);
    }

    void sitesWithoutLinksHaveOnlyTheBackbone()
    {
        const Route route = routeOf(*resultsWith({link("ab", "A", "B", 400, 1)}), "A", "C");
        QVERIFY(!route.passage.rtt.hasValue() && route.passage.path.empty() && route.worstCut.links.empty());
        QCOMPARE(route.passage.flow.si(), 0.0);
        QVERIFY(route.backboneRtt.hasValue());
    }

    void linksInOneConduitFailTogether()
    {
        const auto with = [](const std::string& first) {
            return resultsWith({link("one", "A", "B", 400, 1, ", 'conduit': 'Bridge'" + first),
                                link("two", "A", "B", 400, 1, ", 'conduit': 'Bridge'"),
                                link("three", "A", "B", 600, 1)});
        };
        const Route whole = routeOf(*with(""), "A", "B");
        QCOMPARE(whole.worstCut.links.size(), 2U);
        QCOMPARE(*whole.worstCut.flow / gigabitPerSecond, 600.0);
        const auto cut = with(", 'cut': true");
        QCOMPARE(*routeOf(*cut, "A", "B").passage.flow / gigabitPerSecond, 600.0);
        QVERIFY(cut->wan->isDown(test::idAt(cut->plan, "links/two")));
        QCOMPARE(std::ranges::count(cut->findings, "link-cut", &Finding::code), 1);
    }

    void flowAndWorstCutMatchEveryPartingTried()
    {
        const std::array<std::string, 5> names{"A", "B", "C", "X", "Y"};
        for (unsigned seed = 1; seed <= 25; ++seed) {
            std::mt19937 random(seed);
            std::vector<std::string> links;
            for (int index = 0; index < 8; ++index) {
                const std::size_t from = random() % 5;
                const std::size_t to = (from + 1 + random() % 4) % 5;
                links.push_back(link(std::to_string(index), names.at(from), names.at(to),
                                     static_cast<int>(100 * (1 + random() % 9)), 1));
            }
            const auto results = resultsWith(links);
            std::vector<ObjectId> ends(names.size());
            std::ranges::transform(names, ends.begin(),
                                   [&](const std::string& name) { return endNamed(results->plan, name); });
            const Route route = routeOf(*results, "A", "B");
            double worst = narrowestCut(results->plan, ends, planId);
            QCOMPARE(route.passage.flow.si(), worst);
            for (const Shared<Link>& item : results->plan.links)
                worst = std::min(worst, narrowestCut(results->plan, ends, item->uid));
            QCOMPARE(route.worstCut.flow.si(), worst);
        }
    }

    void everyLeaseIsPaidOnce()
    {
        const auto results = resultsWith({link("ax", "A", "X", 400, 1), link("xy", "X", "Y", 400, 1),
                                          link("yb", "Y", "B", 400, 1), link("bc", "B", "C", 400, 1)});
        QCOMPARE(results->sites[0]->figures.running.links.si(), 18'000.0);
        QCOMPARE(results->sites[1]->figures.running.links.si(), 24'000.0);
        QCOMPARE(results->totals.running.links.si(), 48'000.0);
        const auto apart = resultsWith({link("xy", "X", "Y", 400, 1)});
        QCOMPARE(std::ranges::count(apart->findings, "link-unused", &Finding::code), 1);
    }

    void wavesGiveBandwidthAndPrice()
    {
        const LinkFigures figures = figuresOf(
            {.waves = 16, .waveRate = 800 * gigabitPerSecond, .wavePrice = 2500 * dollar}, {0, 0}, {0, 2}, {});
        QCOMPARE(*figures.bandwidth / terabitPerSecond, 12.8);
        QCOMPARE(*figures.annualLease / dollar, 12 * 16 * 2500.0);
    }
};

RACKATLAS_TEST(WanTest)
#include "wan_test.moc"
