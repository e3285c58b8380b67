#include "core/database/project_file.h"
#include "core/database/sqlite.h"
#include "core/editing/edits.h"
#include "core/exchange/csv.h"
#include "core/exchange/plan_json.h"
#include "tests/support/files.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using test::twoSites;

namespace {

Project sample()
{
    return twoSites(
        "'scenarios': [{'name': 'More', 'notes': 'Two\\nlines', 'compared': false, 'add': {'sites/B/halls': [{'name': "
        "'New'}]}},"
        "              {'name': 'Approved', 'frozen': '2027-03-09', 'remove': ['sites/A']}],"
        "'views': [{'title': '=1+2', 'page': 'costs', 'part': 'x', 'month': '2028-07', 'notes': 'Say\\nthis'},"
        "          {'title': 'New hall', 'scenario': 'More', 'subject': 'sites/B/halls/New', 'lat': 39, 'lon': -77,"
        "           'width_km': 0.25, 'rotation_deg': 30}],"
        "'pins': [{'input': 'finance/discount_rate', 'low': 0.05}, {'input': 'sites/B/halls/New/width_m', 'scenario': "
        "'More'}],"
        "'cover': {'prepared_by': '<b>Us', 'logo': 'iVBORw0KGgo='}");
}

} // namespace

class PresentationFilesTest : public QObject {
    Q_OBJECT
private slots:
    void viewsPinsAndTheCoverSurviveBothFormats()
    {
        const Project project = sample();
        QVERIFY(project.views.at(1).subject == test::idAt(project.plan("More"), "sites/B/halls/New"));
        QVERIFY(project.views[1].width == 250 * metre && project.pins.at(1).object == project.views[1].subject);
        QVERIFY(!project.scenario("More").compared && project.plan("Approved").sites.size() == 1);
        QVERIFY(fromDatabase(toDatabase(project)) == project);
        QVERIFY(fromJson(toJson(project), test::library()) == project);
    }

    void aFrozenScenarioIsWrittenWholeSoThatEditingTheFileLeavesIt()
    {
        std::string json = toJson(sample());
        json.replace(json.rfind("\"grid_mw\": 5", json.find("\"scenarios\"")), 12, "\"grid_mw\": 8");
        const Project edited = fromJson(json, test::library());
        QVERIFY(edited.base.sites[1]->gridCapacity == 8 * megawatt);
        QVERIFY(edited.plan("Approved") == sample().plan("Approved"));
    }

    void aViewOfWhatHasGoneShowsTheFleetAndItsPinGoes()
    {
        const Project project =
            sample().with(removeObjects(sample().base, std::array{test::idAt(sample().base, "sites/B")}));
        const Project saved = fromJson(toJson(project), test::library());
        QVERIFY(saved.views.at(1).subject == planId);
        QCOMPARE(saved.pins.size(), 1U);
    }

    void badInputIsNamedByPlaceAndCause()
    {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"'views': [{'title': 'T', 'page': 'cots'}]", "views/0/page: unknown choice 'cots'"},
            {"'views': [{'titel': 'T'}]", "views/0: unknown key 'titel'"},
            {"'views': [{}]", "views/0: title: it must not be empty"},
            {"'views': [{'title': 'T', 'scenario': 'S'}]", "views/0: unknown scenario 'S'"},
            {"'views': [{'title': 'T', 'subject': 'sites/C'}]", "views/0: subject: "},
            {"'views': [{'title': 'T', 'subject': 'A'}]", "is not a path"},
            {"'views': [{'title': 'T', 'lat': 3}]", "a camera needs all of"},
            {"'views': {}", "views: it must be a list"},
            {"'pins': [{'input': 'sites/A/utilisation'}]", "'utilization'"},
            {"'pins': [{'input': 'sites/A/utilization', 'high': 80}]", "pins/0: high: 80"},
            {"'pins': [{'input': 'sites/A/utilization', 'low': 0.5, 'high': 0.5}]", "must be below its high end"},
            {"'pins': [{}]", "pins/0: it needs an 'input'"},
            {"'cover': {'logo': 'logo.png'}", "cover: the logo must be a PNG or a JPEG picture"},
            {"'scenarios': [{'name': 'S', 'frozen': true}]", "scenarios/S: frozen: it must be a date"},
            {"'scenarios': [{'name': 'S', 'plan': {}}]", "is for a frozen scenario"},
            {"'scenarios': [{'name': 'S', 'frozen': '2027-03-09', 'plan': {'site': []}}]",
             "scenarios/S: plan: unknown key"},
            {"'scenarios': [{'name': 'S', 'compared': 1}]", "scenarios/S: compared: it must be true or false"},
            {"'scenarios': [{'name': 'S', 'notes': 1}]", "scenarios/S: notes: it must be text"},
        };
        for (const auto& item : cases)
            VERIFY_REFUSED(twoSites(item.first), item.second);
    }

    void damageToTheProjectFileIsNamed()
    {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"DROP TABLE views", "no such table: views"},
            {"UPDATE views SET page = 'x'", "table 'views', row 1: page: unknown choice"},
            {"UPDATE views SET scenario = 'Gone'", "views/0: unknown scenario 'Gone'"},
            {"UPDATE scenarios SET frozen = 'today' WHERE frozen NOT NULL", "frozen: it must be a date"},
            {"UPDATE scenarios SET compared = 7", "compared: it must be true or false"},
            {"UPDATE scenarios SET frozen = NULL", "scenarios/Approved"},
        };
        for (const auto& item : cases) {
            Database database(toDatabase(sample()));
            database.execute(item.first);
            VERIFY_REFUSED(fromDatabase(database.bytes()), item.second);
        }
    }

    void textInASpreadsheetStaysText()
    {
        const SheetRows rows{{"=1+2", " @x", "-3", -3.5, {}}, {"a,=b", "say \"hi\"", "two\nlines", 1e-7, NAN}};
        QCOMPARE(csvOf(rows),
                 "\xEF\xBB\xBF'=1+2,' @x,'-3,-3.5,\r\n\"a,'=b\",\"say \"\"hi\"\"\",\"two\nlines\",1e-07,\r\n");
        QCOMPARE(tabbed({{"a,b", 0.5, "c\td"}}, ','), "a,b\t0,5\t\"c\td\"\n");
    }
};

RACKATLAS_TEST(PresentationFilesTest)
#include "presentation_files_test.moc"
