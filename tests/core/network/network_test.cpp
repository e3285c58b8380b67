#include "core/network/storage.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using Counts = std::vector<std::int64_t>;

namespace {

/// On 64 ports of 400 Gb/s, with eight GPUs to a node.
std::shared_ptr<const SiteResult> siteWith(int gpus, const std::string& fabric)
{
    return test::resultsOfSite("'undrawn_gpus': " + std::to_string(gpus) + ", 'fabric': {" + fabric + "}")->sites[0];
}

double rttMs(const Link& link, GeoPoint from, GeoPoint to)
{
    return *figuresOf(link, from, to, {}).rtt / millisecond;
}

/// One degree of the equator: 6,378.137 km × π / 180.
constexpr double degreeKm = 111.319490793;

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT
private slots:
    void aFullFatTreeIsAlFaress()
    {
        // Al-Fares, Loukissas and Vahdat, 2008: 48-port switches join 27,648 hosts.
        const Clos clos = sizeClos({27'648, 48});
        QCOMPARE(clos.switches, (Counts{1152, 1152, 576}));
        QCOMPARE(clos.links, (Counts{27'648, 27'648, 27'648}));
    }

    void aTierIsAddedOnlyPastTheReachOfTheLast()
    {
        for (const int ports : {4, 8, 40, 64, 144}) {
            std::int64_t reach = ports;
            for (std::size_t tiers = 1; tiers <= 3; ++tiers, reach *= ports / 2) {
                QCOMPARE(sizeClos({reach, ports}).switches.size(), tiers);
                QCOMPARE(sizeClos({reach + 1, ports}).switches.size(), tiers + 1);
            }
            QCOMPARE(reachOf({1, ports}, mostTiers), reach);
        }
    }

    void noTierNeedsMorePortsThanItHas()
    {
        for (const int ports : {5, 8, 36, 64}) {
            for (const double oversubscription : {1.0, 1.5, 3.0, 32.0}) {
                for (std::int64_t gpus = 1; gpus < reachOf({1, ports}, mostTiers); gpus += 1 + gpus / 3) {
                    const Clos clos = sizeClos({gpus, ports, {oversubscription, 1, 1}, 2});
                    QVERIFY(clos.oversubscription() <= oversubscription);
                    for (std::size_t tier = 0; tier < clos.switches.size(); ++tier) {
                        const std::int64_t up = tier + 1 < clos.links.size() ? clos.links[tier + 1] : 0;
                        QVERIFY(clos.links[tier] + up <= clos.switches[tier] * ports);
                    }
                }
            }
        }
    }

    void bisectionFollowsTopologyAndOversubscription()
    {
        const auto full = siteWith(8192, "'topology': 'fat_tree'");
        const auto thin = siteWith(8192, "'topology': 'fat_tree', 'oversubscription': 3");
        const auto rails = siteWith(8192, "'topology': 'rail_only'");
        QCOMPARE(*full->network.largest().bisection / terabitPerSecond, 8192 * 0.4 / 2);
        QCOMPARE(*thin->network.largest().bisection / terabitPerSecond, 8192 * 0.4 / 2 / 3);
        QCOMPARE(*rails->network.largest().bisection / terabitPerSecond, 1024 * 0.4 / 2);
        QCOMPARE(full->network.largest().clos.switches, (Counts{256, 256, 128}));
        QCOMPARE(thin->network.largest().clos.switches, (Counts{171, 86, 43})); // 48 ports down and 16 up
        QCOMPARE(rails->network.largest().clos.switches, (Counts{256, 128}));   // eight fabrics of 32 and 16
        QVERIFY(!siteWith(8192, "'topology': 'none'")->network.largest().bisection.hasValue());
    }

    void storageIsWholeServersForThroughputAndCapacity()
    {
        const StorageServer server{.listing = {"s"},
                                   .throughput = 40 * gigabytePerSecond,
                                   .capacity = 300 * terabyte,
                                   .power = 2 * kilowatt,
                                   .price = 1000 * dollar};
        const auto sized = [&](double terabytes) {
            return sizeStorage(Site{.storage = {0.5 * gigabytePerSecond, terabytes * terabyte, "s"}}, literal(1000),
                               {.storageServers = {server}});
        };
        QCOMPARE(*sized(1).servers, 13.0); // 500 GB/s
        QCOMPARE(*sized(6).servers, 20.0); // 6,000 TB
        QCOMPARE(*sized(6).power / kilowatt, 40.0);
        QCOMPARE(*sized(6).price / dollar, 20'000.0);
    }

    void aRouteIsLongerThanTheGeodesic()
    {
        const LinkFigures straight = figuresOf({}, {0, 179}, {0, -179}, {});
        COMPARE_NEAR(*straight.distance / kilometre, 2 * degreeKm, 1e-6);
        COMPARE_NEAR(*straight.route / kilometre, 1.6 * 2 * degreeKm, 1e-6);

        const LinkFigures around = figuresOf({.via = {{{0, 5}}}}, {0, 0}, {0, 2}, {});
        COMPARE_NEAR(*around.distance / kilometre, 8 * degreeKm, 1e-6);
        COMPARE_NEAR(*around.route / kilometre, 1.2 * 8 * degreeKm, 1e-6);
        COMPARE_NEAR(*figuresOf({.via = {{{0, 1}}}}, {0, 0}, {0, 2}, {}).route / kilometre, 1.6 * 2 * degreeKm, 1e-6);
    }

    void whatIsTypedBeatsTheEstimateOfADelay()
    {
        QCOMPARE(rttMs({.route = 450 * kilometre}, {0, 0}, {0, 2}), 2 * 450 * 0.0049 + 0.05);
        QCOMPARE(rttMs({.route = 450 * kilometre, .rtt = 7 * millisecond}, {0, 0}, {0, 2}), 7.0);
        COMPARE_NEAR(rttMs({.kind = LinkKind::Backbone}, {0, 0}, {0, 10}), 6 + 0.0155 * 10 * degreeKm, 1e-6);
        QCOMPARE(rttMs({.kind = LinkKind::Backbone}, {0, 0}, {0, 0}), 1.0);
    }
};

RACKATLAS_TEST(NetworkTest)
#include "network_test.moc"
