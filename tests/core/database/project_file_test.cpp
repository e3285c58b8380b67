#include "core/database/files.h"
#include "core/database/project_file.h"
#include "core/database/sqlite.h"
#include "core/database/tables.h"
#include "core/editing/clipboard.h"
#include "core/evaluation/evaluator.h"
#include "core/exchange/projects.h"
#include "core/exchange/results_writer.h"
#include "core/model/validation.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#endif

using namespace rackatlas;
using test::library;
namespace fs = std::filesystem;

namespace {

std::string fixture(const std::string& name)
{
    return (test::sourceFolder() / "tests/fixtures" / name).string();
}

Project sample(int format = 1)
{
    return openProject(fixture("format-" + std::to_string(format) + ".json"), library());
}

/// The files that each format's own release wrote.
std::vector<std::string> fileOfEachFormat()
{
    std::vector<std::string> files;
    for (int format = 1; format <= formatVersion; ++format)
        files.push_back(readFile(fixture("format-" + std::to_string(format) + ".rackatlas")));
    return files;
}

/// A file after someone has run this SQL on it.
std::string bytesAfter(const std::string& sql, const std::string& file = toDatabase(sample()))
{
    Database database(file);
    database.execute(sql);
    return database.bytes();
}

std::unordered_set<const Schema*> kindsIn(const Plan& plan)
{
    std::unordered_set<const Schema*> kinds;
    walk(plan, [&](const Trail& trail) { kinds.insert(trail.last().schema); });
    return kinds;
}

/// The nouns of the objects that a format can hold and the plan has none of.
std::string kindsMissingFrom(const Plan& plan, int format)
{
    const std::unordered_set<const Schema*> kinds = kindsIn(plan);
    std::string missing;
    for (const ChildList* list : allLists())
        if (list->since <= format && !kinds.contains(list->schema))
            missing += std::string(list->schema->noun) + "; ";
    return missing;
}

std::ptrdiff_t filesIn(const QTemporaryDir& folder)
{
    return std::distance(fs::directory_iterator(folder.path().toStdString()), {});
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT
private slots:
    void theTablesAreThoseOfTheCheckedInFormat()
    {
        QVERIFY2(tableDefinitions() == readFile(fixture("format-" + std::to_string(formatVersion) + ".sql")),
                 "The tables have changed, so old files no longer open. Raise formatVersion, migrate them, and add the "
                 "new format's dump and sample to tests/fixtures.");
    }

    /// The fixtures are never rewritten: every release must open them as they are.
    void formatOneOpensWhole()
    {
        const Project project = openProject(fixture("format-1.rackatlas"), library());
        QVERIFY(project == sample());

        const Plan& plan = project.base;
        QVERIFY(kindsIn(plan).size() >= 11);
        QCOMPARE(plan.finance.horizonYears.value_or(0), 6);
        QCOMPARE(plan.sites.at(0)->place.territory.country, "SE");
        QVERIFY((plan.sites[0]->halls.at(0)->rows.at(0)->runs == std::vector<Run>{{"r100", 8}, {"cdu", 1}}));
        QVERIFY((plan.sites[0]->halls.at(1)->pose == Pose{{15, 1}, 30}));
        QVERIFY(plan.sites.at(1)->power.upsRedundancy == Redundancy::TwoN);
        QCOMPARE(*plan.sites[1]->electricityPrice * kilowattHour / dollar, 0.0731);
        QVERIFY((plan.links.at(0)->via.at(0).position == GeoPoint{55.68, 12.57}));
        QCOMPARE(*evaluate(plan)->totals.gpus, 8 * 64 + 64 + 1024 + 32);

        const Plan grown = project.plan("Grown");
        QVERIFY(grown.links.size() == 1 && !grown.sites[1]->gridCapacity);
        QCOMPARE(*grown.sites[1]->electricityPrice * kilowattHour / dollar, 0.04);
        QCOMPARE(*evaluate(grown)->totals.racks, 12 + 2);
    }

    void formatTwoOpensWhole()
    {
        const Project project = openProject(fixture("format-2.rackatlas"), library());
        QVERIFY(project == sample(2));

        const Plan& plan = project.base;
        QCOMPARE(kindsMissingFrom(plan, 2), "");
        QVERIFY((entry(plan.catalog.rackTypes, "cabinet").devices ==
                 std::vector<Device>{{"gpu-node", 6}, {"cpu-node", 4, 35}}));
        const Site& columbus = *plan.sites.at(3);
        QVERIFY((columbus.gridSteps.at(0) == GridStep{1 * megawatt, YearMonth{2028, 1}, 500'000 * dollar}));
        QVERIFY(columbus.supplies.at(1)->kind == SupplyKind::Solar && columbus.power.battery == true);
        QVERIFY((columbus.parcel.at(2).at == Point{160, 120}));
        QCOMPARE(plan.sites.at(5)->halls.at(0)->works.size(), 5U);
        QCOMPARE(std::lround(evaluate(plan)->sites[3]->weather->mean / celsius), 16);

        const Plan rebuilt = project.plan("Rebuilt");
        QVERIFY(!rebuilt.sites[3]->weatherFile && rebuilt.sites[4]->weatherFile == "made-up.epw");
        QVERIFY(rebuilt.sites[3]->parcel.empty() && rebuilt.sites[3]->power.battery == false);
        QCOMPARE(rebuilt.sites[5]->halls[0]->works.size(), 4U);
        QCOMPARE(entry(rebuilt.catalog.rackTypes, "cabinet").devices.size(), 1U);
    }

    void formatThreeOpensWhole()
    {
        const Project project = openProject(fixture("format-3.rackatlas"), library());
        QVERIFY(project == sample(3));

        const Plan& plan = project.base;
        QCOMPARE(kindsMissingFrom(plan, 3), "");
        const Site& columbus = *plan.sites.at(3);
        QVERIFY(columbus.clusters.at(0)->fabric.tiers == 4 && columbus.halls.at(1)->cluster == "Research");
        QVERIFY(plan.links.at(2)->to == plan.hubs.at(0)->uid && plan.links[2]->conduit == "I-70");
        QVERIFY((plan.jobs.at(0)->sites == std::vector{plan.sites[1]->uid, columbus.uid}));

        const Plan cut = project.plan("Cut");
        QVERIFY(cut.links.at(2)->cut && cut.jobs.at(0)->sites == std::vector{columbus.uid});
        QCOMPARE(cut.jobs.back()->name, "More");
    }

    void formatFourOpensWhole()
    {
        const Project project = openProject(fixture("format-4.rackatlas"), library());
        QVERIFY(project == sample(4));

        const Plan& plan = project.base;
        QCOMPARE(kindsMissingFrom(plan, 4), "");
        QCOMPARE(currencyOf(plan).code, "EUR");
        QVERIFY((plan.finance.start == YearMonth{2027, 1}) && plan.finance.ranges.at(1).low == -1);
        const Site& colocated = *plan.sites.at(6);
        QVERIFY(colocated.contract() == colocated.offers.at(1).get());
        QVERIFY((colocated.contract()->steps == std::vector<OfferStep>{{600 * kilowatt, {2028, 1}}}));
        QVERIFY(plan.sites.at(5)->halls.at(1)->bookValue == 400'000 * dollar);

        const Plan rented = project.plan("Rented");
        QVERIFY(rented.sites[6]->tenure == Tenure::Reserved && rented.sites[6]->offers.size() == 1);
        QVERIFY(rented.sites[6]->offers[0]->steps.empty() && !rented.finance.debt.share);

        const Scenario& approved = project.scenario("Approved");
        QVERIFY(approved.frozen && approved.frozen->date == "2026-11-30" && !approved.compared);
        QCOMPARE(project.plan("Approved").sites.at(0)->name, "Hamar");
        QCOMPARE(project.scenario("Rented").lost.at(0).path, "sites/Turin/grid_mw");
        QVERIFY(project.views.at(1).subject == colocated.uid && project.views[1].scenario == "Rented");
        QVERIFY(project.pins.at(0).key == "finance/discount_rate" && project.pins[0].high == 0.15);
        QCOMPARE(project.cover.preparedFor, "The board");
    }

    void formatFiveOpensWhole()
    {
        const Project project = openProject(fixture("format-5.rackatlas"), library());
        QVERIFY(project == sample(5));

        const Plan& plan = project.base;
        QVERIFY(plan.sites.back()->candidate && plan.sites.back()->jurisdictions == "SE, US");
        QVERIFY(plan.sites.back()->place.toLargeCity > 100 * kilometre);
        QVERIFY((plan.placement.by == YearMonth{2029, 1}) && plan.placement.redundancy == Spare::TwoN);
        const Demand& sold = *plan.demands.at(0);
        QVERIFY(sold.firm && sold.customer == "Customer A" && sold.countries == "EEA, GB");
        QVERIFY((sold.measured == std::vector<MeasuredRtt>{{plan.sites.front()->uid, 9 * millisecond}}));
        QVERIFY(plan.demands.at(1)->requestsPerSecond == 40 && plan.demands[1]->inference.perToken == 30 * millisecond);
        QCOMPARE(project.plan("More demand").demands.size(), plan.demands.size() + 1);
        QVERIFY(project.views.back().page == ViewPage::Placement);
    }

    void formatSixOpensWhole()
    {
        const Project project = openProject(fixture("format-6.rackatlas"), library());
        QVERIFY(project == sample(6));

        const Hall& hall = *project.base.sites.back()->halls.at(0);
        QVERIFY((hall.air == AirSettings{4.2 * metre, AirDelivery::Room, 1.05, 0.1, true}));
        QVERIFY(hall.airUnits.at(0)->airflow == Flow{12} && hall.airUnits.at(1)->pose.rotationDeg == 90);
        QVERIFY(entry(project.base.catalog.rackTypes, "warm").airClass == AirClass::A3);
        QVERIFY(project.plan("One down").sites.back()->halls[0]->airUnits.at(1)->failed);
        const View& view = project.views.back();
        QVERIFY(view.page == ViewPage::Space && view.distance == 40 * metre && view.tiltDeg == 25);
        QVERIFY((view.air == AirDisplay{true, 1 * metre, -2 * metre, 1.5 * metre, 31 * celsius, true}));
    }

    void formatSevenOpensWhole()
    {
        const Project project = openProject(fixture("format-7.rackatlas"), library());
        QVERIFY(project == sample(7));
        const FloorPlan& drawing = *project.backdrop->floorPlans.at(0);
        QCOMPARE(locate(project.base, drawing.hall).path(), std::string("sites/Luleå/halls/East~1West"));
        QVERIFY((drawing.width == 48 * metre && drawing.pose == Pose{{1.5, -2}, 3}));
        QVERIFY((project.backdrop->landmarks.at(0) ==
                 Landmark{"Neighbour", {51.5, -0.6}, 30 * megawatt, 4096, "others.csv"}));
    }

    void aFileWithTooManyRowsIsRefusedUnread()
    {
        VERIFY_REFUSED(fromDatabase(bytesAfter("WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10001) "
                                               "INSERT INTO hubs SELECT NULL, 0, i, 'no id', 'H', 0, 0 FROM n")),
                       "hubs: there are more than the limit of 10");
    }

    void anOlderFileIsSavedInTodaysFormatWithoutLoss()
    {
        for (const std::string& file : fileOfEachFormat()) {
            const std::string saved = toDatabase(fromDatabase(file));
            QVERIFY(Database(saved).ask("PRAGMA user_version") == Value(double{formatVersion}));
            QVERIFY(fromDatabase(saved) == fromDatabase(file));
        }
    }

    void aPastedSiteBringsAllThatItHoldsAndUses()
    {
        const Plan source = sample(3).base;
        for (const Shared<Site>& site : source.sites) {
            const Clip clip = copyObjects(source, std::array{site->uid});
            Plan pasted = paste({}, clip, {.position = site->position}, library()).plan;
            pasted.finance = source.finance;
            checkPlan(pasted);
            const Plan alone = source.withOnly(site);
            // The copy has today's atlas.
            pasted = withChanged<Site>(pasted, pasted.sites.at(0)->uid, [&](Site& copy) { copy.place = site->place; });
            QCOMPARE(resultsAsJson(*evaluate(pasted)), resultsAsJson(*evaluate(alone)));
        }
    }

    void foreignAndNewerFilesAreRefused()
    {
        VERIFY_REFUSED(fromDatabase(""), "it is empty");
        VERIFY_REFUSED(fromDatabase("not a database"), "it is not a RackAtlas project");
        VERIFY_REFUSED(fromDatabase(bytesAfter("PRAGMA application_id = 7")), "but not a RackAtlas project");
        VERIFY_REFUSED(fromDatabase(bytesAfter("PRAGMA user_version = 999")), "newer RackAtlas, in format 999");
    }

    void damageIsNamed()
    {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"DROP TABLE halls", "no such table: halls"},
            {"ALTER TABLE sites DROP COLUMN grid_mw", "no such column: grid_mw"},
            {"DELETE FROM plan", "the table 'plan' is empty"},
            {"DELETE FROM links WHERE name = 'North'", "rows whose parent is missing"},
            {"UPDATE sites SET lat = 123 WHERE name = 'Phoenix'", "table 'sites', row 2: lat: 123° is outside"},
            {"UPDATE sites SET place_dew_point_c = '[1, 2'", "twelve numbers"},
            {"UPDATE runs SET rack_type = 'r101'", "unknown rack type 'r101'"},
            {"UPDATE links SET to_uid = 4000", "links/North/to: it names a site that is not in the plan"},
            {"UPDATE plan SET last_uid = 1", "its id is not its own"},
            {"UPDATE scenario_changes SET key = 'colour'", "a scenario changes 'colour'"},
            {"UPDATE scenario_changes SET value = -1 WHERE key = 'grid_mw'", "outside the limits"},
            {"UPDATE halls SET uid = (SELECT min(uid) FROM rack_rows) WHERE name = 'New';"
             "DELETE FROM runs WHERE scenario; DELETE FROM rack_rows WHERE scenario;"
             "DELETE FROM scenario_changes WHERE key = 'runs'",
             "its id is not its own"},
        };
        for (const std::string& file : fileOfEachFormat())
            for (const auto& item : cases)
                VERIFY_REFUSED(fromDatabase(bytesAfter(item.first, file)), item.second);
    }

    void damageToWhatFormatTwoAddsIsNamed()
    {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"DROP TABLE works", "no such table: works"},
            {"ALTER TABLE halls DROP COLUMN feed_amps", "no such column: feed_amps"},
            {"DELETE FROM weather_files", "sites/Columbus/weather_file: "},
            {"UPDATE weather_files SET dry_bulb_c = '[1, 2]'", "must hold one year"},
            {"UPDATE weather_files SET dry_bulb_c = substr(dry_bulb_c, 1, 5000)", "weather_files"},
            {"UPDATE devices SET server = 'gpu-nose'", "unknown server 'gpu-nose'"},
            {"DELETE FROM parcel_corners WHERE position > 2", "at least three corners"},
            {"UPDATE grid_steps SET ready = 'soon'", "table 'grid_steps', row 1: ready: it must be a year and a month"},
            {"PRAGMA user_version = 1", "damaged"},
        };
        const std::string file = fileOfEachFormat().at(1);
        for (const auto& item : cases)
            VERIFY_REFUSED(fromDatabase(bytesAfter(item.first, file)), item.second);
        VERIFY_REFUSED(fromDatabase(bytesAfter("PRAGMA user_version = 2", fileOfEachFormat().at(0))), "damaged");
    }

    void aTruncatedFileIsRefused()
    {
        for (const std::string& whole : fileOfEachFormat())
            for (std::size_t size = whole.size() - 1; size > 0; size -= std::min<std::size_t>(size, 1021))
                QVERIFY2(!test::errorOf([&] { fromDatabase(whole.substr(0, size)); }).empty(),
                         std::to_string(size).c_str());
    }

    void aChangedByteGivesAnErrorOrAPlanThatEvaluates()
    {
        const std::string whole = toDatabase(sample());
        int refused = 0;
        for (std::size_t at = 0; at < whole.size(); at += 17) {
            std::string bytes = whole;
            if (bytes[at] == 0)
                continue;
            bytes[at] = static_cast<char>(bytes[at] + 1);
            double tco = 0;
            refused +=
                !test::errorOf([&] { tco = evaluate(fromDatabase(bytes).base)->totals.ownership.tco.si(); }).empty();
            QVERIFY(std::isfinite(tco));
        }
        QVERIFY(refused > 0);
    }

    void aSiteThatWasMovedInSqlTakesItsNewPlace()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("moved.rackatlas").toStdString();
        replaceFile(path, bytesAfter("UPDATE sites SET lat = 1.35, lon = 103.82 WHERE name = 'Luleå'"));
        QCOMPARE(openProject(path, library()).base.sites[0]->place.territory.country, "SG");
    }

    void aSaveReplacesTheFileAndKeepsItsPermissionsAndLinks()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("Zürich 東京.RackAtlas").toStdString();
        const std::string link = folder.filePath("link.rackatlas").toStdString();
        const fs::perms ownerAlone = fs::perms::owner_read | fs::perms::owner_write;
        saveProject({}, path);
        fs::permissions(pathFrom(path), ownerAlone);
        fs::create_symlink(pathFrom(path), link);
        saveProject(sample(), link);
        QVERIFY(openProject(path, library()) == sample());
        QVERIFY(fs::is_symlink(link) && fs::status(link).permissions() == ownerAlone);
        QCOMPARE(filesIn(folder), 2);
    }

    void aRefusedSaveLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("p.rackatlas").toStdString();
        saveProject({}, path);
        fs::permissions(path, fs::perms::owner_read);
        VERIFY_REFUSED(saveProject(sample(), path), path + ": cannot write it");
        VERIFY_REFUSED(saveProject(sample(), path + ".txt"), "saved as .rackatlas or .json");
        VERIFY_REFUSED(saveProject(sample(), folder.filePath("absent/p.json").toStdString()), "cannot write it");
        QVERIFY(openProject(path, library()) == Project());
        QCOMPARE(filesIn(folder), 1);
    }

    void aSaveThatFailsHalfwayLeavesTheOldFileWhole()
    {
#ifdef _WIN32
        QSKIP("Windows has no limit on the size of a process's files");
#else
        const QTemporaryDir folder;
        const std::string path = folder.filePath("p.rackatlas").toStdString();
        const Project project = sample();
        saveProject({}, path);

        // As on a full disk, writing stops after the first few bytes.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{1000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const std::string error = test::errorOf([&] { saveProject(project, path); });
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        VERIFY_CONTAINS(error, "cannot write it");
        QVERIFY(openProject(path, library()) == Project());
        QCOMPARE(filesIn(folder), 1);
#endif
    }
};

RACKATLAS_TEST(ProjectFileTest)
#include "project_file_test.moc"
