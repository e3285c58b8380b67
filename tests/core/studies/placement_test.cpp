#include "core/evaluation/coverage.h"
#include "core/exchange/results_writer.h"
#include "core/studies/placement/candidates.h"
#include "core/studies/placement/proposal.h"
#include "core/studies/placement/suggestions.h"
#include "tests/support/demand.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <random>

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

struct Asked {
    int rttMs = 200;
    std::string placement;
    std::string inMadrid;
    std::string inStockholm;
    std::string ofMadridUsers;
};

/// Three cities want 640 GPUs each. Stockholm has the cheapest power, and Warsaw the cleanest.
std::shared_ptr<const Results> threeCities(const Asked& asked)
{
    const std::string common = "'candidate': true, 'facility_cost_per_mw': 1e7, ";
    const std::string wish = "'gpus': 640, 'max_rtt_ms': " + std::to_string(asked.rttMs);
    return resultsWith(
        {placed("Madrid", madrid, common + "'electricity_per_kwh': 0.2, 'carbon_g_per_kwh': 400" + asked.inMadrid),
         placed("Warsaw", warsaw, common + "'electricity_per_kwh': 0.15, 'carbon_g_per_kwh': 10"),
         placed("Stockholm", stockholm,
                common + "'electricity_per_kwh': 0.03, 'carbon_g_per_kwh': 400" + asked.inStockholm)},
        {placed("M", madrid, wish + asked.ofMadridUsers), placed("W", warsaw, wish), placed("S", stockholm, wish)},
        "'placement': {'rack_type': 'liquid', 'by': '2028-01'" + asked.placement + "}");
}

Proposal proposalFor(const Asked& asked)
{
    return propose(threeCities(asked), library());
}

std::vector<int> racksOf(const Proposal& proposal)
{
    std::vector<int> racks(proposal.sites.size());
    std::ranges::transform(proposal.sites, racks.begin(), &Placed::racks);
    return racks;
}

std::string shortfallsOf(const Proposal& proposal)
{
    std::string all;
    for (const Text& shortfall : proposal.shortfalls)
        all += shortfall.english() + '\n';
    return all;
}

/// Evaluates the real halls, which must cost what was promised and break no limit.
std::shared_ptr<const Results> built(const Proposal& proposal)
{
    auto results = evaluate(builtOut(proposal, library()));
    const auto isError = [](const Finding& finding) { return finding.severity == Severity::Error; };
    if (std::ranges::any_of(results->findings, isError) ||
        std::abs((*results->totals.ownership.annualCost - proposal.annualCost).si) >
            0.03 * proposal.addedAnnualCost.si ||
        *results->totals.gpus != *proposal.asked->totals.gpus + proposal.addedGpus)
        QTest::qFail((resultsAsText(*results) + summaryOf(proposal).english()).c_str(), __FILE__, __LINE__);
    return results;
}

} // namespace

class PlacementTest : public QObject {
    Q_OBJECT
private slots:
    void aQuickSketchHasTheSteadyYearOfAWholeOne()
    {
        const auto asked = threeCities({});
        const Stockpile stock(*asked, library());
        const SiteResult& now = *asked->sites.front();
        const auto whole = sketched(now, 40, {16, false}, stock);
        const auto quick = sketched(now, 40, {16, false}, stock, Sketch::SteadyYear);
        for (std::size_t what = 0; what < broughtCount; ++what)
            QCOMPARE(addedBy(static_cast<Brought>(what), *quick, now),
                     addedBy(static_cast<Brought>(what), *whole, now));
        QVERIFY(addedBy(Brought::Energy, *quick, now) > 0);
    }

    void costConcentratesAndLatencySpreads()
    {
        const Proposal loose = proposalFor({});
        QCOMPARE(racksOf(loose), (std::vector{0, 0, 30}));
        QVERIFY(loose.gap && *loose.gap < 1e-3 && loose.costOfProximity == Money{} && loose.shortfalls.empty());
        QVERIFY(loose.runnerUp == loose.sites[1].site);
        VERIFY_CONTAINS(loose.sites[1].why.english(), "Taking over 1,920 GPUs from Stockholm would cost");
        VERIFY_CONTAINS(loose.sites[1].why.english(), "mainly for power at");
        VERIFY_CONTAINS(summaryOf(loose).english(), "at Stockholm");
        QCOMPARE(built(loose)->coverage->served, 1920);

        const Proposal tight = proposalFor({.rttMs = 10});
        QCOMPARE(racksOf(tight), (std::vector{10, 10, 10}));
        VERIFY_CONTAINS(tight.sites[0].why.english(), "no cheaper candidate is near enough to M");
        QVERIFY(std::abs(tight.costOfProximity.value_or(Money{}) / (tight.annualCost - loose.annualCost) - 1) < 0.1);
    }

    void theRegretIsWhatTheRunnerUpWouldCost()
    {
        const Proposal with = proposalFor({});
        const Proposal without = proposalFor({.inStockholm = ", 'power_ready': '2031-01'"});
        QCOMPARE(racksOf(without), (std::vector{0, 30, 0}));
        VERIFY_CONTAINS(without.sites[2].why.english(), "its power comes in 2031-01, after 2028-01");
        QVERIFY(std::abs(with.sites[1].regret.value_or(Money{}) / (without.annualCost - with.annualCost) - 1) < 0.01);
    }

    void whatCannotBeMetNamesTheLimit_data()
    {
        QTest::addColumn<QString>("inMadrid");
        QTest::addColumn<QString>("ofUsers");
        QTest::addColumn<QString>("words");
        QTest::newRow("power") << ", 'grid_mw': 0.7" << "" << "the grid connection is too small at Madrid";
        QTest::newRow("date") << ", 'grid_mw': 0.4, 'grid_steps': [{'mw': 9, 'ready': '2029-01'}]" << ""
                              << "power comes too late at Madrid";
        QTest::newRow("water") << ", 'heat_rejection': 'tower', 'water_m3_per_day': 20" << ""
                               << "water runs out at Madrid";
        QTest::newRow("land") << ", 'parcel': [{'x_m': 0, 'y_m': 0}, {'x_m': 30, 'y_m': 0}, {'x_m': 0, 'y_m': 30}]"
                              << "" << "land runs out at Madrid";
        QTest::newRow("latency") << "" << ", 'last_mile_ms': 10" << "no candidate is within the latency limit";
        QTest::newRow("residency") << "" << ", 'countries': ['PT']" << "data residency allows no candidate";
        QTest::newRow("type") << "" << ", 'accelerator': 'a100-sxm'" << "it needs A100";
    }

    void whatCannotBeMetNamesTheLimit()
    {
        QFETCH(const QString, inMadrid);
        QFETCH(const QString, ofUsers);
        QFETCH(const QString, words);
        const Proposal proposal =
            proposalFor({.rttMs = 10, .inMadrid = inMadrid.toStdString(), .ofMadridUsers = ofUsers.toStdString()});
        VERIFY_CONTAINS(shortfallsOf(proposal), words.toStdString());
        QVERIFY(proposal.sites[1].racks == 10 && proposal.sites[2].racks == 10);
        QCOMPARE(built(proposal)->coverage->served, 1920 - proposal.unservedGpus);
    }

    void budgetAndCarbonAreKept()
    {
        const Proposal poor = proposalFor({.placement = ", 'budget': 6e7"});
        VERIFY_CONTAINS(shortfallsOf(poor), "the budget of $60");
        const Money capex = *built(poor)->totals.ownership.capex;
        QVERIFY(capex <= 6e7 * dollar && capex + 1.2 * capex / poor.sites[2].racks > 6e7 * dollar);

        const Proposal clean = proposalFor({.placement = ", 'max_co2_t': 6000"});
        QVERIFY(clean.unservedGpus == 0 && clean.sites[1].racks > 0 && *built(clean)->totals.co2 <= 6000 * tonne);
    }

    void anAmountIsPlacedWhateverTheDemand()
    {
        QCOMPARE(proposalFor({.placement = ", 'gpus': 5000"}).addedGpus, 79 * 64);
        const Proposal proposal = proposalFor({.placement = ", 'it_mw': 20, 'max_site_share': 0.5"});
        QVERIFY(proposal.addedItLoad <= 20 * megawatt && proposal.addedItLoad > 19.6 * megawatt);
        QVERIFY(proposal.sites[2].ceiling == Ceiling::SiteShare && proposal.sites[2].gpus <= proposal.addedGpus / 2);
        built(proposal);
        VERIFY_CONTAINS(shortfallsOf(proposalFor({.placement = ", 'gpus': 64"})), "all that was asked for is placed");
    }

    void withRedundancyAnySiteMayBeLost()
    {
        for (const auto& [kind, gpus] : {std::pair("2n", 3840), {"3_to_make_2", 2880}}) {
            const Proposal proposal = proposalFor({.placement = std::string(", 'redundancy': '") + kind + "'"});
            QCOMPARE(proposal.addedGpus, gpus);
            const auto results = built(proposal);
            for (std::size_t site = 0; site < 3; ++site)
                QCOMPARE(withoutSite(*results->coverage, site).served, 1920);
        }
        VERIFY_CONTAINS(shortfallsOf(proposalFor({.rttMs = 10, .placement = ", 'redundancy': '2n'"})),
                        "only one site is in reach");
    }

    void onlyDemandOnOneFabricGetsALargeOne()
    {
        for (const bool one : {true, false}) {
            const auto results = built(propose(
                resultsWith(
                    {placed("A", paris, "'candidate': true")},
                    {placed("D", paris, std::string("'gpus': 6400, 'one_fabric': ") + (one ? "true" : "false"))},
                    "'placement': {'rack_type': 'liquid'}"),
                library()));
            QCOMPARE(results->coverage->served, 6400);
            QCOMPARE(*results->sites[0]->network.largest().tiers, one ? 3 : 2);
        }
    }

    void aSiteWithQuotesDoesNotGrowForNothing()
    {
        const auto added = [](const std::string& members) {
            const Proposal proposal =
                propose(resultsWith({placed("A", paris, "'candidate': true, " + hallJson("liquid", 10) + members)},
                                    {placed("D", paris, "'gpus': 1280")}),
                        library());
            built(proposal);
            return proposal.addedAnnualCost;
        };
        QVERIFY(std::abs(added(", 'quotes': {'compute': 1.8e7}, 'metered_it_kw': 800") / added("") - 1) < 0.02);
    }

    void aCandidateCostsNothingUntilItIsBuilt()
    {
        const auto results = threeCities(
            {.inMadrid = ", 'power_ready': '2020-01', 'quotes': {'facility': 1e7}, 'grid_steps': [{'mw': 9}]"});
        QVERIFY(*results->totals.ownership.annualCost == Money{} && !results->assumptions->terms.calendar.start());
    }

    void aFullCandidateDoesNotStopSuggestions()
    {
        const std::string cheap = placed("North", stockholm, "'candidate': true, 'grid_mw': 5");
        const auto suggested = [&cheap](const std::string& megawatts) {
            const auto results = resultsWith({cheap}, {}, "'placement': {'it_mw': " + megawatts + "}");
            return suggestCandidates(*results, library(), 3, planId).added.size();
        };
        VERIFY_REFUSED(suggested("1"), "clearly cheaper");
        QCOMPARE(suggested("50"), 1U);
    }

    void cancellingKeepsTheFirstAnswer()
    {
        std::vector<int> first;
        const Proposal proposal = propose(threeCities({}), library(),
                                          {.isCancelled = [&] { return !first.empty(); },
                                           .onProgress = [&](const Proposal& seen) { first = racksOf(seen); }});
        QVERIFY(proposal.explained && proposal.unservedGpus == 0);
        QCOMPARE(racksOf(proposal), first);
    }

    void theFrontierRunsFromOneSiteToMany()
    {
        const std::vector<FrontierPoint> frontier = frontierOf(threeCities({}), library());
        QCOMPARE(racksOf(frontier.front().proposal), (std::vector{0, 0, 30}));
        QCOMPARE(racksOf(frontier.back().proposal), (std::vector{10, 10, 10}));
        QVERIFY(
            std::ranges::is_sorted(frontier, {}, [](const FrontierPoint& point) { return point.proposal.annualCost; }));
        QVERIFY(built(frontier.back().proposal)->plan.demands[0]->maxRtt == frontier.back().rttLimit);
    }

    void theFrontierAssumesASiteOnlyWhereNoCandidateIsInReach()
    {
        const auto whole =
            resultsWith({placed("A", paris, "'candidate': true")}, {placed("M", madrid, ""), placed("P", paris, "")});
        for (const FrontierPoint& point : frontierOf(whole, library())) {
            // Madrid is 22.3 ms from Paris.
            QCOMPARE(point.assumed.size(), point.rttLimit && point.rttLimit < 22 * millisecond ? 1U : 0U);
            QCOMPARE(point.proposal.unservedGpus, 0);
        }
    }

    void suggestionsBringAllDemandInReach()
    {
        const auto bare =
            resultsWith({}, {placed("M", madrid, "'max_rtt_ms': 10"), placed("W", warsaw, "'countries': ['PL']")});
        VERIFY_CONTAINS(shortfallsOf(propose(bare, library())), "no site is a candidate");
        const auto suggested = evaluate(suggestCandidates(*bare, library()).plan);
        QCOMPARE(propose(suggested, library()).unservedGpus, 0);
        VERIFY_REFUSED(suggestCandidates(*suggested, library()), "no city");
    }

    void realHallsCostWhatWasPromised()
    {
        std::mt19937 random(7); // NOLINT(*-msc*): a seeded test
        const std::array types{"gb300-nvl72", "dgx-h100-x4", "air", "liquid"};
        const std::array tenures{"greenfield", "colocated", "modular", "reserved"};
        for (std::size_t round = 0; round < 8; ++round) {
            std::vector<std::string> sites;
            std::vector<std::string> demand;
            for (const char* where : {paris, warsaw, madrid}) {
                const std::string name = std::to_string(sites.size());
                sites.push_back(placed(name, where,
                                       "'candidate': true, 'grid_mw': " + std::to_string(1 + random() % 12) +
                                           ", 'tenure': '" + tenures.at(random() % 4) + "'"));
                demand.push_back(placed(name, where,
                                        "'gpus': " + std::to_string(1 + random() % 4000) +
                                            ", 'max_rtt_ms': " + std::to_string(5 + random() % 40)));
            }
            const Proposal proposal = propose(
                resultsWith(sites, demand, std::string("'placement': {'rack_type': '") + types.at(round % 4) + "'}"),
                library());
            QCOMPARE(built(proposal)->coverage->served, proposal.neededGpus - proposal.unservedGpus);
        }
    }
};

RACKATLAS_TEST(PlacementTest)
#include "placement_test.moc"
