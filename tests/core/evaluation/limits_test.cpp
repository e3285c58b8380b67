#include "core/editing/fixes.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/explanation.h"
#include "core/facility/works.h"
#include "core/model/validation.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/random_edits.h"
#include "tests/support/suite.h"

#include <set>

using namespace rackatlas;
using test::hallJson;
using test::resultsOfSite;

namespace {

/// "error rack-feed, unknown floor-load"
QString codesOf(const Results& results)
{
    QStringList codes;
    for (const Finding& finding : results.findings)
        codes << QString("%1 %2").arg(keyOf(finding.severity), std::string(finding.code).c_str());
    return codes.join(", ");
}

QString codesOfHall(const char* rackType, int racks, const std::string& members)
{
    return codesOf(*resultsOfSite(hallJson(rackType, racks, members) + test::computeAlone));
}

Limit limitIn(const Results& results, LimitKind kind)
{
    const Limit* limit = findLimit(results.sites.at(0)->halls.at(0).limits, kind);
    if (!limit)
        throw std::logic_error("the hall has no such limit");
    return *limit;
}

Plan withFirstFix(const Plan& plan)
{
    const auto results = evaluate(plan);
    for (const Finding& finding : results->findings)
        if (finding.fix)
            return applyFix(plan, finding.object, *finding.fix, test::library());
    return plan;
}

Plan withAllFixes(Plan plan)
{
    for (int round = 0; round < 12; ++round)
        plan = withFirstFix(plan);
    return plan;
}

/// The finding's fix must be accepted and mend it, unless it would need a value beyond a field's range.
void checkMends(const Plan& plan, const Finding& finding, const Fix& fix, std::set<std::string_view>& mended)
{
    Plan fixed;
    const std::string error =
        test::errorOf([&] { checkEdit(plan, fixed = applyFix(plan, finding.object, fix, test::library())); });
    if (!error.empty()) {
        VERIFY_CONTAINS(error, "limit");
        return;
    }
    const bool stays = std::ranges::any_of(evaluate(fixed)->findings, [&](const Finding& other) {
        return other.object == finding.object && other.severity == finding.severity &&
               (finding.limit ? other.limit == finding.limit : other.message.english() == finding.message.english());
    });
    QVERIFY2(!stays, finding.message.english().c_str());
    mended.insert(finding.code);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT
private slots:
    void anOldHallTakesNoGb300()
    {
        const auto results = resultsOfSite(hallJson("gb300-nvl72", 4, test::oldHall));
        QCOMPARE(codesOf(*results),
                 "error rack-feed, error rack-air-heat, error floor-load, error point-load, error needs-liquid");
        QCOMPARE(results->findings[0].message.english(), "4 racks of GB300 NVL72 need 142 kW each, which is 133 kW "
                                                         "over the 8.87 kW that the feed gives with one source lost.");
        // 1,550 kg over 0.6 m × (1.2 + 0.9 + 0.6) m
        COMPARE_NEAR(limitIn(*results, LimitKind::FloorLoad).used.si(), 956.8, 0.1);
        QCOMPARE(limitIn(*results, LimitKind::PointLoad).used.si(), 387.5);
        QCOMPARE(limitIn(*results, LimitKind::AirHeat).used.si(), 14'200.0);
        QCOMPARE(limitIn(*results, LimitKind::AirHeat).rackTypes, std::vector<std::string>{"gb300-nvl72"});
        QCOMPARE(roomWithin(results->sites[0]->halls[0].limits).racks.value_or(0), -4.0);
    }

    void aMissingLimitIsUnknownInAnExistingHallAndDesignedInANewOne()
    {
        QCOMPARE(codesOfHall("liquid", 4, "'existing': true"),
                 "unknown rack-feed, unknown rack-air-heat, unknown floor-load, unknown point-load, unknown "
                 "hall-capacity, unknown needs-liquid");
        QVERIFY(codesOfHall("liquid", 4, "'existing': true, 'cooling': 'direct_liquid'")
                    .endsWith("unknown liquid-capacity, unknown coolant-flow"));
        const auto designed = resultsOfSite(hallJson("liquid", 4));
        QCOMPARE(codesOf(*designed), "");
        QCOMPARE(limitIn(*designed, LimitKind::FloorLoad).state, LimitState::Designed);
        QCOMPARE(codesOf(*resultsOfSite("'halls': [{'name': 'H', 'existing': true}]")), "");
    }

    void narrowAislesLoadTheFloorMore()
    {
        const auto loadWith = [](const std::string& gap) {
            const std::string runs = "'runs': [{'rack_type': 'air', 'count': 5}]";
            return limitIn(*resultsOfSite("'halls': [{'name': 'H', 'rows': [{'name': 'A', 'y_m': 0, " + runs +
                                          "}, {'name': 'B', 'rotation_deg': 180, 'y_m': " + gap + ", " + runs + "}]}]"),
                           LimitKind::FloorLoad)
                .used.si();
        };
        QCOMPARE(loadWith("9"), 1000 / (0.6 * 2.7));
        QCOMPARE(loadWith("2.4"), 1000 / (0.6 * 2.7));
        QCOMPARE(loadWith("1.8"), 1000 / (0.6 * 2.4));
    }

    void airEndsNearFiftyKilowattsAndDoorsBridge()
    {
        const auto codesWith = [](int kilowatts, const std::string& hall) {
            const Plan plan = test::planOfSite(hallJson("air", 2, hall));
            return codesOf(
                *evaluate(withChanged<RackType>(plan, test::idAt(plan, "catalog/rack_types/air"),
                                                [&](RackType& type) { type.design = kilowatts * kilowatt; })));
        };
        QCOMPARE(codesWith(50, "'cooling': 'air'"), "");
        QCOMPARE(codesWith(60, "'cooling': 'air'"), "error rack-air-heat");
        QCOMPARE(codesWith(60, ""), "");
        QCOMPARE(codesWith(130, ""), "error rack-air-heat");
        QCOMPARE(codesWith(40, "'air_kw_per_rack': 30"), "error rack-air-heat");
        QCOMPARE(codesWith(40, "'air_kw_per_rack': 8, 'cooling': 'rear_door'"), "");
        QCOMPARE(codesWith(20, "'containment': 'none'"), "warning containment");
        QVERIFY(codesWith(60, "'existing': true").startsWith("error rack-air-heat"));
        QVERIFY(codesWith(40, "'existing': true, 'cooling': 'rear_door', 'air_kw_per_rack': 8")
                    .contains("unknown rack-air-heat"));
        QVERIFY(!codesWith(40, "'existing': true, 'rear_door_kw': 45").contains("rack-air-heat"));
    }

    void aPeakAboveTheFeedIsAWarningThatACapEnds()
    {
        const Plan plan = test::planOfSite(hallJson(
            "gb300-nvl72", 2, "'feed': {'volts': 800, 'amps': 150, 'circuits': 1, 'derate': 1, 'sources': 1}"));
        QCOMPARE(codesOf(*evaluate(plan)), "error rack-feed");
        const auto capped = [&](double amps, std::optional<Power> cap) {
            const Plan fed = withChanged<Hall>(plan, test::idAt(plan, "sites/A/halls/H"),
                                               [&](Hall& hall) { hall.feed.amps = amps * ampere; });
            return codesOf(*evaluate(withChanged<RackType>(fed, test::idAt(plan, "catalog/rack_types/gb300-nvl72"),
                                                           [&](RackType& type) { type.cap = cap; })));
        };
        QCOMPARE(capped(187.5, {}), "warning rack-feed");
        QCOMPARE(capped(187.5, 150 * kilowatt), "");
        QCOMPARE(capped(150, 120 * kilowatt), "");
    }

    void theBindingLimitComesFirstAndStrandsPower()
    {
        // 10 racks take 1 MW of 3 MW, and 850 kW of the liquid's 1,280: room for 20 more by power, and 5 by liquid.
        const auto results = resultsOfSite(
            hallJson("liquid", 10, "'width_m': 40, 'depth_m': 25, 'it_capacity_kw': 3000, 'liquid_capacity_kw': 1280") +
            test::computeAlone + ", 'fixed_pue': 1.2, 'grid_mw': 6");
        const SiteResult& site = *results->sites[0];
        const HallResult& hall = site.halls[0];
        const Room room = roomWithin(hall.limits);
        QCOMPARE(room.racks.value_or(0), 5.0);
        QVERIFY(room.binding == &hall.limits.front() && room.binding->kind == LimitKind::Liquid && !room.uncertain);
        QCOMPARE(limitIn(*results, LimitKind::HallPower).spareRacks.value_or(0), 20.0);
        QCOMPARE(*hall.stranded / kilowatt, 1500.0);
        QCOMPARE(site.limits.front().kind, LimitKind::Halls);
        QCOMPARE(*site.figures.stranded / kilowatt, 6000 - 15 * 120.0);
        QCOMPARE(figureAt(*results, "sites/A/halls/H/limits/liquid/capacity")->value, 1280e3);
        VERIFY_CONTAINS(explanationOf(figureAt(*results, "sites/A/halls/H/stranded_kw")), "Further racks that fit = 5");
    }

    void spareRacksExplainThemselves()
    {
        // 10 racks of 100 kW, 85 kW of it to liquid, draw 120 kW each from the grid.
        const auto results = resultsOfSite(
            hallJson("liquid", 10, "'width_m': 40, 'depth_m': 25, 'it_capacity_kw': 3000, 'liquid_capacity_kw': 1280") +
            test::computeAlone + ", 'fixed_pue': 1.2, 'grid_mw': 6");
        const auto words = [&](const std::string& path) {
            return explanationOf(figureAt(*results, "sites/A/" + path));
        };
        VERIFY_CONTAINS(words("limits/grid/spare_racks"), "Spare racks = 40\n");
        VERIFY_CONTAINS(words("limits/grid/spare_racks"), "What one more rack takes = 120");
        VERIFY_CONTAINS(words("halls/H/limits/liquid/spare_racks"), "What one more rack takes = 85");
        VERIFY_CONTAINS(words("halls/H/limits/coolant_flow/spare_racks"), "designed to fit");
        const std::string room = words("halls/H/limits/room_for_racks");
        VERIFY_CONTAINS(room, "Room for more racks = 5\n");
        VERIFY_CONTAINS(room, "  Hall power = 20\n");
        VERIFY_CONTAINS(room, "  Liquid cooling = 5\n");
    }

    void aRackTakesItsOwnLoadOfACommitment()
    {
        const auto results = resultsOfSite(
            hallJson("liquid", 10) + test::computeAlone +
            ", 'other_load_kw': 500, 'tenure': 'colocated', 'offers': [{'name': 'O', 'committed_kw': 1500}]");
        const StepPtr spare = figureAt(*results, "sites/A/limits/commitment/spare_racks");
        QCOMPARE(spare->value, 5.0);
        QCOMPARE(titleOf(inputsOf(*spare).back()), "IT load of one more rack");
    }

    void aMixedHallCountsItsDensestRacks()
    {
        // Three racks of 100 kW and 60 of 20 kW
        const auto spareWith = [](const std::string& kilowatts) {
            const auto results =
                resultsOfSite("'halls': [{'name': 'H', 'it_capacity_kw': " + kilowatts +
                              ", 'fill': [{'rack_type': 'air', 'count': 60}, {'rack_type': 'liquid', 'count': 3}]}]" +
                              test::computeAlone);
            return limitIn(*results, LimitKind::HallPower).spareRacks.value_or(0);
        };
        QCOMPARE(spareWith("1750"), 2.0);
        QCOMPARE(spareWith("1350"), -2.0);
        QCOMPARE(spareWith("1150"), -3 - 3.0);
    }

    void aPointLoadThatAnyFloorCarriesGetsANote()
    {
        QVERIFY(codesOfHall("dgx-a100-x4", 1, "'existing': true").endsWith("note point-load"));
    }

    void waterMustLastTheThirstiestDay()
    {
        const std::string site = hallJson("liquid", 100) + ", 'heat_rejection': 'tower', 'water_m3_per_day': ";
        QCOMPARE(codesOf(*resultsOfSite(site + "1000")), "");
        QCOMPARE(codesOf(*resultsOfSite(site + "300")), "error water-supply");
        QCOMPARE(codesOf(*evaluate(withFirstFix(test::planOfSite(site + "300")))), "");
        QCOMPARE(codesOf(*resultsOfSite(site + "300, 'fixed_pue': 1.3")), "unknown water-supply");
    }

    void worksLiftALimitAndLeaveItsRating()
    {
        const Plan plan = test::planOfSite(hallJson("gb300-nvl72", 12, test::oldHall) + ", 'grid_mw': 2");
        const Plan fixed = withAllFixes(plan);
        const auto results = evaluate(fixed);
        QCOMPARE(codesOf(*results), "");
        Hall hall = *fixed.sites[0]->halls[0];
        QCOMPARE(hall.works.size(), 5U);
        hall.works.clear();
        QVERIFY(hall == *plan.sites[0]->halls[0]);
        QVERIFY(fixed.sites[0]->gridCapacity == 2 * megawatt && fixed.sites[0]->gridSteps.size() == 1);
        const Figures before = evaluate(plan)->totals;
        QVERIFY(*results->totals.capital.works > 1e6 * dollar && *results->totals.capital.grid > Money{});
        QCOMPARE(results->totals.ownership.capex.si() - before.ownership.capex.si(),
                 results->totals.capital.works.si() + results->totals.capital.grid.si());
        QCOMPARE(limitIn(*results, LimitKind::RackFeed).spareRacks.value_or(-1), 0.0);
    }

    void worksServeOnlyTheirPositions()
    {
        const std::string hall = std::string(test::oldHall) +
                                 ", 'works': [{'name': 'F', 'kind': 'feed', 'racks': 3, 'kw': 25, 'cost': 1234}]";
        const auto spareWith = [&](int racks) {
            return limitIn(*resultsOfSite(hallJson("air", racks, hall)), LimitKind::RackFeed).spareRacks.value_or(99);
        };
        QCOMPARE(spareWith(1), 2.0);
        QCOMPARE(spareWith(5), -2.0);
        QCOMPARE(resultsOfSite(hallJson("air", 1, hall))->totals.capital.works.si(), 1234.0);

        // The heavy racks take the strong positions, whatever the order.
        const Allotment shared = allot(std::array{Lot{20, 4}, Lot{100, 2}}, {{150, 3}, {30, 2}});
        QCOMPARE(shared.unserved, (std::vector{1.0, 0.0}));
        QVERIFY(shared.weakest[0] == 1U && shared.weakest[1] == 0U);
    }

    void poorDesignsAreAcceptedAndQuestioned()
    {
        const auto codesWith = [](const std::string& members) {
            return codesOf(*resultsOfSite(hallJson("gb300-nvl72", 2) + members));
        };
        QCOMPARE(codesWith(", 'coolant_supply_c': 50"), "error coolant-temperature");
        QCOMPARE(codesWith(", 'coolant_supply_c': 8"), "warning condensation");
        QCOMPARE(codesWith(", 'supplies': [{'name': 'S', 'kind': 'solar', 'mw': 0.2}]"), "");
        QCOMPARE(codesWith(", 'supplies': [{'name': 'S', 'kind': 'solar', 'mw': 2}]"), "note supply-unused");
        QCOMPARE(codesWith(", 'air_supply_c': 40"), "warning air-temperature");
        QCOMPARE(codesWith(", 'tier': 'IV', 'ups_redundancy': 'n_plus_1', 'generator_share': 0.5"),
                 "warning tier, warning tier");
        QCOMPARE(codesWith(", 'ups_redundancy': 'n'"), "");
        QCOMPARE(codesWith(", 'metered_it_kw': 900"), "warning metered-load");
        QCOMPARE(codesWith(", 'grid_mw': 150"), "note grid-queue");
        QCOMPARE(codesWith(", 'grid_mw': 150, 'power_ready': '2030-01'"), "");
        QCOMPARE(codesOfHall("air", 2, "'width_m': 12, 'depth_m': 8, 'undrawn_gpus': 3200"), "warning hall-space");

        const Plan plan = test::planOfSite(hallJson("dgx-h100-x4", 2));
        const auto codesOfType = [&](const std::function<void(RackType&)>& edit) {
            return codesOf(
                *evaluate(withChanged<RackType>(plan, test::idAt(plan, "catalog/rack_types/dgx-h100-x4"), edit)));
        };
        QCOMPARE(codesOfType([](RackType& type) { type.rackUnits = 24; }), "error rack-units");
        const std::vector<Limit> limits =
            evaluate(test::planOfSite(hallJson("cpu-rack", 2)))->sites[0]->halls[0].limits;
        QCOMPARE(std::ranges::find(limits, LimitKind::RackUnits, &Limit::kind)->used.si(), 16); // with gaps between
        QCOMPARE(codesOfType([](RackType& type) { type.design = 10 * kilowatt; }), "warning rack-rating");
        QCOMPARE(codesOfType([](RackType& type) {
                     type.design = 250 * kilowatt;
                     type.draw.liquidShare = 1;
                     type.bus = RackBus::Dc54;
                 }),
                 "warning rack-bus");
    }

    void everyFixMendsItsFinding()
    {
        std::set<std::string_view> mended;
        for (std::uint32_t seed = 1; seed <= 40; ++seed) {
            test::RandomEdits random(seed);
            const Plan plan = random.withEveryFieldSet(random.plan(2));
            const auto results = evaluate(plan);
            for (const Finding& finding : results->findings) {
                if (finding.fix)
                    checkMends(plan, finding, *finding.fix, mended);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
            }
        }
        for (const char* code : {"grid-capacity", "hall-capacity", "rack-feed", "rack-air-heat", "needs-liquid",
                                 "floor-load", "point-load", "liquid-capacity", "coolant-flow", "tier"})
            QVERIFY2(mended.contains(code), code);
    }
};

RACKATLAS_TEST(LimitsTest)
#include "limits_test.moc"
