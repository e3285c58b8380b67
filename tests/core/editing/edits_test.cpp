#include "core/editing/clipboard.h"
#include "core/editing/fill.h"
#include "core/editing/moves.h"
#include "core/editing/network_edits.h"
#include "core/evaluation/evaluator.h"
#include "core/exchange/results_writer.h"
#include "core/model/sources.h"
#include "core/model/validation.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using test::idAt;
using test::library;

namespace {

constexpr GeoPoint lulea{65.58, 22.15};
constexpr GeoPoint phoenix{33.45, -112.07};

/// Site A has the halls West, with a row R of ten racks, and East. It is linked to the empty site B.
Plan twoHalls()
{
    return test::projectOf("'sites': [" +
                           test::siteJson("'halls': [{'name': 'West', 'x_m': 0, 'width_m': 20, 'depth_m': 20, 'rows': ["
                                          "{'name': 'R', 'x_m': 2, 'runs': [{'rack_type': 'air', 'count': 10}]}]},"
                                          "{'name': 'East', 'x_m': 40, 'width_m': 20, 'depth_m': 20}]") +
                           ", {'name': 'B', 'lat': 40, 'lon': -83}], 'links': [{'name': 'L', 'from': 'A', 'to': 'B',"
                           "'via': [{'lat': 39, 'lon': -80}]}]")
        .base;
}

constexpr const char* rowPath = "sites/A/halls/West/rows/R";

std::array<ObjectId, 1> only(const Plan& plan, std::string_view path)
{
    return {idAt(plan, path)};
}

template <typename T>
T objectAt(const Plan& plan, std::string_view path)
{
    return *follow(plan, path).trail.as<T>();
}

Plan withField(const Plan& plan, std::string_view path, const Value& value)
{
    const auto [trail, key] = follow(plan, path);
    return setField(plan, std::array{trail.last().id()}, *trail.last().schema->field(key), value, library());
}

/// The plan is valid and has so many compute racks, none of which overlaps another or leaves its hall.
void checkLayout(const Plan& plan, int racks)
{
    checkPlan(plan);
    const auto results = evaluate(plan);
    QCOMPARE(*results->totals.racks, racks);
    QVERIFY2(std::ranges::none_of(
                 results->findings,
                 [](const Finding& finding) { return finding.code == "overlap" || finding.code == "outside-hall"; }),
             (std::to_string(racks) + " racks: " + findingsAsText(*results)).c_str());
}

MapPoint stepBetween(GeoPoint from, GeoPoint to)
{
    return {project(to).x - project(from).x, project(to).y - project(from).y};
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT
private slots:
    void aFigureTypedIntoTheCatalogueIsNoLongerItsSources()
    {
        for (const char* key : {"design_kw", "idle_share"}) {
            Plan plan;
            adopt(plan, catalog_key::rackTypes, "gb300-nvl72", library().catalog);
            const Shared<RackType> original = plan.catalog.rackTypes.front();
            const Field& field = *RackType::schema().field(key);
            const Field& price = *RackType::schema().field("price");
            const Value before = field.get(original.get());

            const Plan typed =
                setField(plan, std::array{original->uid}, field, std::get<double>(before) / 2, library());
            const std::string& source = typed.catalog.rackTypes.front()->listing.source;
            QCOMPARE(sourceOfField(source, field), "Typed in this plan");
            QCOMPARE(sourceOfField(source, price), sourceOfField(original->listing.source, price));
            QVERIFY(setField(typed, std::array{original->uid}, field, before, library()) == plan);
        }
        const Field& price = *RackType::schema().field("price");
        QCOMPARE(withSourceOfField("A data sheet", price, "A quote"), "Price: A quote; Otherwise: A data sheet");
        QCOMPARE(withSourceOfField("Price: A quote; Otherwise: A data sheet", price, "A data sheet"), "A data sheet");
    }

    void aHallThatIsSizedToFitHoldsItsRacks()
    {
        for (const char* hall : {"", "'existing': true", "'width_m': 17", "'depth_m': 11"})
            for (const char* rackType : {"gb300-nvl72", "dgx-h100-x4"})
                for (const int count : {1, 2, 7, 8, 9, 15, 16, 17, 23, 24, 25, 47, 49, 100, 241, 999, 3125})
                    checkLayout(test::planOfSite(test::hallJson(rackType, count, hall)), count);
        checkLayout(test::planOfSite(test::hallJson("air", mostRacksInOneFill)), mostRacksInOneFill);
    }

    void aSiteIsFilledWithRacksOfAnySize()
    {
        const Plan start = twoHalls();
        for (const Point size : {Point{0.1, 0.1}, {0.482, 1.067}, {0.75, 1.6}, {1.2, 0.6}, {10, 10}}) {
            const Plan plan = withField(withField(start, "catalog/rack_types/liquid/width_m", size.x),
                                        "catalog/rack_types/liquid/depth_m", size.y);
            for (const int count : {1, 5, 13, 24, 77, 288, 289, 2000})
                checkLayout(fill(plan, idAt(plan, "sites/A"), "liquid", count, library()).plan, count + 10);
        }
    }

    void mixedTypesFitBesideDrawnRows()
    {
        for (const int count : {1, 9, 30, 200})
            checkLayout(test::planOfSite("'halls': [{'name': 'H', 'rows': [{'name': 'A', 'x_m': 3, 'rotation_deg': 30,"
                                         "'runs': [{'rack_type': 'air', 'count': 20}]}], 'fill': ["
                                         "{'rack_type': 'air', 'count': 3}, {'rack_type': 'liquid', 'count': " +
                                         std::to_string(count) + "}, {'rack_type': 'dgx-a100-x4', 'count': 11}]}]"),
                        count + 34);
    }

    void aHallTakesAsManyRacksAsItHasRoomFor()
    {
        const Plan plan = twoHalls();
        const ObjectId hall = idAt(plan, "sites/A/halls/West");
        const int room = roomIn(plan, hall, "liquid", library());
        QVERIFY(room > 0 && room < roomIn(plan, idAt(plan, "sites/A/halls/East"), "liquid", library()));
        const Plan full = fill(plan, hall, "liquid", room, library()).plan;
        checkLayout(full, room + 10);
        QCOMPARE(roomIn(full, hall, "liquid", library()), 0);
        VERIFY_REFUSED(fill(plan, hall, "liquid", 0, library()), "outside the limits");
    }

    void aRowThatAFillLengthensKeepsItsClusterAndDate()
    {
        const std::string path = "sites/A/halls/H/rows/A";
        Plan plan = test::planOfSite("'clusters': [{'name': 'C'}], " +
                                     test::hallJson("air", 3, "'existing': true, 'width_m': 20, 'depth_m': 20"));
        plan = withField(withField(plan, path + "/cluster", "C"), path + "/delivery", "2027-06");
        const ObjectId hall = idAt(plan, "sites/A/halls/H");
        const Row row =
            objectAt<Row>(fill(plan, hall, "air", roomIn(plan, hall, "air", library()), library()).plan, path);
        QVERIFY(row.runs.at(0).count > 3);
        QVERIFY((row.cluster == "C" && row.delivery == YearMonth{2027, 6}));
    }

    void podsReserveSupportPositionsInNewHallsAlone()
    {
        Plan plan = twoHalls();
        const std::vector<Run> twoPods{{"network-rack", 1}, {"liquid", 8}, {"cdu", 1},         {"network-rack", 1},
                                       {"liquid", 8},       {"cdu", 1},    {"storage-rack", 1}};
        QVERIFY(patternFor(plan, "liquid", true, library().catalog).runs(16) == twoPods);
        const Plan existing = test::planOfSite(test::hallJson("liquid", 8, "'existing': true"));
        QVERIFY((objectAt<Row>(existing, "sites/A/halls/H/rows/A").runs == std::vector<Run>{{"liquid", 8}}));
    }

    void newObjectsGetNamesAndIdsOfTheirOwn()
    {
        Plan plan = addSite(addSite({}, lulea, library()).plan, lulea, library()).plan;
        plan = addLink(plan, idAt(plan, "sites/Luleå"), idAt(plan, "sites/Luleå 2"), {}).plan;
        const Edited hall = addHall(plan, plan.sites[0]->uid, {{{1.00049, 2}, 270}, 30, 20});
        const Edited row = addRow(hall.plan, hall.added.at(0), {}, {{"gb300-nvl72", 4}}, library());
        checkPlan(row.plan);
        QCOMPARE(plan.links[0]->name, "Luleå – Luleå 2");
        QCOMPARE(locate(row.plan, row.added.at(0)).path(), "sites/Luleå/halls/Hall 1/rows/A");
        QVERIFY((hall.plan.sites[0]->halls[0]->pose == Pose{{1, 2}, -90}));
        QVERIFY(findEntry(row.plan.catalog.accelerators, "gb300") && findEntry(row.plan.catalog.switches, "q3400"));
        QVERIFY(row.plan.sites[1].get() == plan.sites[1].get());

        const Plan emptied = removeObjects(row.plan, row.added);
        QVERIFY(addRow(emptied, hall.added[0], {}, {}, library()).added != row.added);
        VERIFY_REFUSED(addLink(plan, plan.sites[0]->uid, plan.sites[0]->uid, {}), "two different ends");
        VERIFY_REFUSED(addHall(plan, plan.links[0]->uid, {{}, 5, 5}), "the site no longer exists");
    }

    void aMovedSiteTakesItsNewPlaceAndKeepsWhatWasTyped()
    {
        Plan plan = addSite(twoHalls(), lulea, library()).plan;
        plan = addLink(plan, idAt(plan, "sites/A"), idAt(plan, "sites/Luleå"), {}).plan;
        plan = withField(plan, "sites/Luleå/electricity_per_kwh", 0.03);
        plan = moveSites(plan, only(plan, "sites/Luleå"), stepBetween(lulea, phoenix), library());
        const Site site = objectAt<Site>(plan, "sites/Phoenix");
        QVERIFY(site.position == phoenix && site.place == library().atlas.placeAt(phoenix));
        QCOMPARE(*site.electricityPrice * kilowattHour / dollar, 0.03);
        QCOMPARE(plan.links[1]->name, "A – Phoenix");
        QCOMPARE(objectAt<Site>(withField(plan, "sites/Phoenix/lat", 55.0), "sites/Phoenix").place.territory.country,
                 "CA");
    }

    void aRouteMovesOnlyWithBothOfItsEnds()
    {
        const Plan plan = twoHalls();
        const MapPoint oneDegreeEast{1.0 / 360, 0};
        const Plan both = moveSites(plan, std::array{plan.sites[0]->uid, plan.sites[1]->uid}, oneDegreeEast, library());
        QVERIFY((both.links[0]->via[0].position == GeoPoint{39, -79}));
        QCOMPARE(both.sites[0]->name, "A");
        QVERIFY(moveSites(plan, only(plan, "sites/A"), oneDegreeEast, library()).links == plan.links);
        QVERIFY(setRoute(plan, plan.links[0]->uid, {}).links[0]->via.empty());
    }

    void aFieldRefusesWhatItCannotHold()
    {
        const Plan plan = twoHalls();
        VERIFY_REFUSED(withField(plan, "sites/A/lat", 123.0), "123° is outside the limits, −90° to 90°");
        VERIFY_REFUSED(withField(plan, "sites/A/lat", Value()), "it needs a value");
        VERIFY_REFUSED(withField(plan, "sites/A/name", "B"), "another site is called 'B'");
        VERIFY_REFUSED(withField(plan, "sites/A/undrawn_gpus", 1.5), "not a whole number");
        VERIFY_REFUSED(withField(plan, "sites/A/other_load_kw", 1e-320), "too near to zero");
        VERIFY_REFUSED(withField(plan, "sites/A/fabric/switch", "qm9701"), "the nearest is 'qm9700'");
        VERIFY_REFUSED(withField(plan, "catalog/rack_types/air/id", "x"), "cannot change");
        VERIFY_REFUSED(withField(withField(plan, "catalog/rack_types/air/idle_share", Value()),
                                 "catalog/rack_types/air/busy_share", 0.1),
                       "of 20% is above the busy draw");
        QVERIFY(withField(withField(plan, "sites/A/grid_mw", 5.0), "sites/A/grid_mw", Value()) == plan);
    }

    void aRowGrowsFromItsFirstEnd()
    {
        const Plan plan = twoHalls();
        const Row row = objectAt<Row>(setRacks(plan, idAt(plan, rowPath), "air", 12, library()), rowPath);
        QVERIFY((row.runs == std::vector<Run>{{"air", 12}}));
        QCOMPARE(row.pose.centre.x, 2.6);
    }

    void rowsStayPutWhenTheirHallIsResized()
    {
        const Plan plan = twoHalls();
        const Plan wider = resizeHall(plan, idAt(plan, "sites/A/halls/West"), {{{-5, 0}}, 30, 20});
        QVERIFY((objectAt<Row>(wider, rowPath).pose == Pose{{7, 0}}));
    }

    void aRowJoinsTheHallThatItLandsIn()
    {
        const Plan plan = twoHalls();
        const Plan moved = moveOnSite(plan, only(plan, rowPath), {40, 3});
        QCOMPARE(locate(moved, idAt(plan, rowPath)).path(), "sites/A/halls/East/rows/R");
        QVERIFY((objectAt<Row>(moved, "sites/A/halls/East/rows/R").pose == Pose{{2, 3}}));

        const Plan together =
            moveOnSite(plan, std::array{idAt(plan, rowPath), idAt(plan, "sites/A/halls/West")}, {0, 5});
        QVERIFY(objectAt<Row>(together, rowPath) == objectAt<Row>(plan, rowPath));
    }

    void hallsTurnAboutTheirCommonCentre()
    {
        const Plan plan = twoHalls();
        const std::array halls{idAt(plan, "sites/A/halls/West"), idAt(plan, "sites/A/halls/East")};
        QVERIFY((rotateObjects(plan, halls, 90).sites[0]->halls[1]->pose == Pose{{20, 20}, 90}));
        QVERIFY((rotateObjects(plan, only(plan, "sites/A"), 90).sites[0]->halls[1]->pose == Pose{{0, 40}, 90}));
        QVERIFY(rotateObjects(rotateObjects(plan, halls, 90), halls, -90) == plan);
    }

    void aSiteTakesItsLinksWithIt()
    {
        const Plan plan = twoHalls();
        const Plan smaller = removeObjects(plan, only(plan, "sites/B"));
        QVERIFY(smaller.sites.size() == 1 && smaller.links.empty());
    }

    void duplicatesLandOnFreeFloor()
    {
        const Plan plan = twoHalls();
        for (const char* path : {rowPath, "sites/A/halls/West", "sites/A"}) {
            const Plan once = duplicate(plan, only(plan, path), library()).plan;
            checkLayout(duplicate(once, only(plan, path), library()).plan, 30);
        }
        checkLayout(duplicate(plan, std::array{idAt(plan, "sites/A"), idAt(plan, rowPath)}, library()).plan, 20);
    }

    void aClipBringsItsCatalogueAndLinksToAnotherPlan()
    {
        const Plan plan = twoHalls();
        const Clip clip = copyObjects(plan, std::array{plan.sites[0]->uid, plan.sites[1]->uid});
        const Edited pasted = paste({}, clip, {.position = lulea}, library());
        checkLayout(pasted.plan, 10);
        QCOMPARE(pasted.added.size(), 2U);
        QCOMPARE(pasted.plan.sites[0]->place.territory.country, "SE");
        QVERIFY(pasted.plan.links.at(0)->to == pasted.plan.sites[1]->uid);
    }

    void aClipKeepsToItsOwnSites()
    {
        const auto twoAt = [](GeoPoint first, GeoPoint second) {
            return addSite(addSite({}, first, library()).plan, second, library()).plan;
        };
        Plan plan = twoAt(lulea, phoenix);
        const std::array sites{plan.sites[0]->uid, plan.sites[1]->uid};
        plan = addJob(addLink(plan, sites[0], sites[1], {}).plan, ModelPreset::Custom, sites).plan;
        const Clip clip = copyObjects(plan, std::array{plan.links[0]->uid, plan.jobs[0]->uid});

        const Plan other = twoAt({50, 8}, {48, 2});
        QVERIFY(other.site(sites[0]) && other.site(sites[1]));
        const Plan elsewhere = paste(other, clip, {}, library()).plan;
        QVERIFY(elsewhere.links.empty() && elsewhere.jobs.at(0)->sites.empty());

        const Plan atHome = paste(withField(plan, "sites/Luleå/name", "North"), clip, {}, library()).plan;
        QVERIFY(atHome.links.size() == 2 && atHome.jobs.at(1)->sites == plan.jobs[0]->sites);
    }

    void aClustersTwinHasItsFabricAndNoHalls()
    {
        const Plan plan = test::planOfSite("'clusters': [{'name': 'C', 'fabric': {'oversubscription': 3}}], " +
                                           test::hallJson("air", 2, "'cluster': 'C'"));
        const Edited twin = duplicate(plan, only(plan, "sites/A/clusters/C"), library());
        checkPlan(twin.plan);
        const Site& site = *twin.plan.sites[0];
        QCOMPARE(site.clusters.size(), 2U);
        QVERIFY(twin.added == std::vector{site.clusters[1]->uid});
        QVERIFY(site.clusters[1]->fabric == site.clusters[0]->fabric && site.halls == plan.sites[0]->halls);
    }

    void rowsArePastedIntoAHall()
    {
        const Plan plan = twoHalls();
        const Clip clip = copyObjects(plan, only(plan, rowPath));
        const Plan pasted =
            paste(plan, clip, {.hall = idAt(plan, "sites/A/halls/East"), .inHall = Point{1, -4}}, library()).plan;
        QVERIFY((objectAt<Row>(pasted, "sites/A/halls/East/rows/A").pose == Pose{{1, -4}}));
        VERIFY_REFUSED(paste(plan, clip, {}, library()), "rows need a hall");
    }

    void referenceDataStayFrozenUntilTheyAreUpdated()
    {
        const Plan fresh = test::planOfSite(test::hallJson("gb300-nvl72", 1));
        const Plan old = withField(withField(fresh, "catalog/rack_types/gb300-nvl72/price", 1.0),
                                   "sites/A/place/electricity_per_kwh", 9.0);
        QCOMPARE(evaluate(old)->totals.capital.compute.si(), 1.0);
        QVERIFY(old.sites != fresh.sites);
        QVERIFY(withNewReferenceData(old, library()) == fresh);
    }
};

RACKATLAS_TEST(EditsTest)
#include "edits_test.moc"
