#include "core/evaluation/evaluator.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

Plan twoSites()
{
    return imported("name,lat,lon\nZürich,47.38,8.54\nBern,46.95,7.45\n").plan;
}

/// Such as "A: 2 listed-8kw, 1 unknown-load-42u; B: …"
std::string rowsOf(const Hall& hall)
{
    std::string words;
    for (const Shared<Row>& row : hall.rows) {
        words += (words.empty() ? "" : "; ") + row->name + ':';
        for (const Run& run : row->runs)
            words += ' ' + std::to_string(run.count) + ' ' + run.rackType;
    }
    return words;
}

std::ptrdiff_t findingsCalled(const Plan& plan, std::string_view code)
{
    return std::ranges::count(evaluate(plan)->findings, code, &Finding::code);
}

} // namespace

class ImporterTest : public QObject {
    Q_OBJECT
private slots:
    void headingsGiveFieldsAndUnits()
    {
        const Imported result =
            imported("Our sites\n\nSite name;Lng;Lat;Power (kW);Strompreis [USD/MWh];Utilisation;Ready;Land;Owner\n"
                     "Zürich;8,54;47,38;1.200;85,5;80;Q3 2027;Schweiz;Us\n");
        const Site& site = *result.plan.sites.at(0);
        QVERIFY(site.position == (GeoPoint{47.38, 8.54}) && site.place.territory.country == "CH");
        QVERIFY(site.gridCapacity == 1.2 * megawatt && site.utilization == 0.8 &&
                site.powerReady == (YearMonth{2027, 7}));
        COMPARE_NEAR(site.electricityPrice.value() * kilowattHour / dollar, 0.0855, 1e-12);
        for (const char* said : {"Q3 2027 → 2027-07", "read as per cent", "left out: \"Owner\""})
            VERIFY_CONTAINS(notesOf(result), said);
    }

    void aRefusedUnitIsSaidInTheReadersLanguage()
    {
        const Language german{.translator = [](const char* words) -> std::string {
            return std::string_view(words) == "a plain number" ? "eine reine Zahl" : words;
        }};
        std::string message;
        try {
            importTable({}, tableFromText("name,lat,lon,PUE (kg)\nA,50,8,1.2\n"),
                        {.columns = {"name", "lat", "lon", "fixed_pue"}}, library());
        } catch (const InputError& error) {
            message = error.message().in(german);
        }
        VERIFY_CONTAINS(message, "eine reine Zahl");
    }

    void feedsFindRacksWhoseNamesDoNotGiveTheirRows()
    {
        const Plan racks =
            imported("site,hall,row,rack,design_kw\nBern,H,North,01,8\nBern,H,South,01,8\n", twoSites()).plan;
        const auto fed = [&](const std::string& column, const std::string& first, const std::string& second) {
            return imported(column + ",rack,voltage,amperage,phase\n" + first + ",01,400,32,3\n" + second +
                                ",01,400,32,3\n",
                            racks);
        };
        const auto feedOf = [](const Imported& result) { return result.plan.sites.at(1)->halls.at(0)->feed; };
        const Feed byRow = feedOf(fed("row", "North", "South"));
        QVERIFY(byRow.amps == 32 * ampere && byRow.circuits == 1);
        QVERIFY(feedOf(fed("hall", "H", "H")).amps == 32 * ampere);
        VERIFY_REFUSED(fed("site", "Bern", "Bern"), "add a column for the row or the hall");
    }

    void whatIsAssumedIsSaid()
    {
        const Imported result = imported("name\tcity\tpower\nA\tPortland\t1,200\nB\tMünchen\t5\nC\tAtlantis Deep\t1\n");
        QCOMPARE(result.plan.sites.at(0)->gridCapacity.value() / megawatt, 1200);
        QCOMPARE(result.plan.sites.at(1)->place.territory.country, std::string("DE"));
        for (const char* said :
             {"a point decimals (line 2: 1,200)", "read in MW", "Portland → Portland, Oregon", "line 4: Atlantis Deep"})
            VERIFY_CONTAINS(notesOf(result), said);
        QCOMPARE(imported("name,city,state\nA,Portland,ME\n").plan.sites.at(0)->place.territory.stateName,
                 std::string("Maine"));
        QCOMPARE(imported("name,address\nA,\"5420 Tulane Rd, Memphis, TN 38109\"\n")
                     .plan.sites.at(0)
                     ->place.territory.stateName,
                 std::string("Tennessee"));
    }

    void unitsAndTotalsAreNoSites()
    {
        const Imported result = imported("name,lat,lon,power\n,deg,deg,[kW]\nA,50,8,500\nTotal,50,8,500\n");
        QVERIFY(result.added == 1 && result.skipped == 1 && result.plan.sites[0]->gridCapacity == 0.5 * megawatt);
    }

    void anInvalidValueIsRefusedByLine()
    {
        VERIFY_REFUSED(imported("name,lat,lon\nB,50,8\n\nC,50,888\n"), "line 4, column 'lon'");
        VERIFY_REFUSED(imported("name,lat,lon\nB,50,5,8,5\n"), "line 2: it has more cells");
        VERIFY_REFUSED(imported("name,lat,lon\nB,50,\n"), "line 2: it has a latitude but no longitude");
        VERIFY_REFUSED(imported("name,lat,lon,tenure\nB,50,8,colocatd\n"), "colocated");
        VERIFY_REFUSED(imported("name,lat,lon\nB,,\n"), "no row can be used");
        VERIFY_REFUSED(imported("from,to,gbps\nZurich,Bern,400\n", twoSites()), "line 2: unknown site or hub");
    }

    void importingAgainUpdates()
    {
        const char* list = "name,lat,lon,grid_mw\nG,50,8,1\nG,51,8,2\nG,51,8,3\n,48.85,2.35,4\nH,52,8,\nNowhere,,,\n";
        const Imported first = imported(list);
        std::string names;
        for (const Shared<Site>& site : first.plan.sites)
            names += site->name + ';';
        QCOMPARE(names, std::string("G;G (2);G (3);Paris;H;"));
        const Imported again = imported(list, first.plan);
        QVERIFY(again.plan == first.plan && again.unchanged == 5 && again.skipped == 1);

        const Imported priced = imported("Site,Power price\nh,0.07\n", first.plan);
        QVERIFY(priced.updated == 1 && priced.plan.sites[4]->electricityPrice &&
                priced.plan.sites[4]->position.lat == 52);
        // A nameless row does not take over a site elsewhere that has its city's name.
        QCOMPARE(imported("lat,lon\n48.86,2.34\n", first.plan).plan.sites.back()->name, std::string("Paris (2)"));
    }

    void aCorrectedCityMovesItsSite()
    {
        const Plan plan = imported("name,city\nD,Dublin\n").plan;
        QCOMPARE(imported("name,city\nD,\"Dublin, OH\"\n", plan).plan.sites.at(0)->place.territory.country,
                 std::string("US"));
        const Plan exact = imported("name,lat,lon\nD,53.4,-6.4\n", plan).plan;
        QVERIFY(imported("name,city\nD,Dublin\n", exact).plan == exact);
    }

    void racksKeepTheirTypeOfGpu()
    {
        const Plan plan = imported("rack,site,kw,gpus,GPU model\nA1,Bern,40,32,H100\n", twoSites()).plan;
        QVERIFY(entry(plan.catalog.rackTypes, plan.sites[1]->halls.at(0)->rows[0]->runs[0].rackType).accelerator ==
                "h100-sxm");
    }

    void demandLinksRoundTripsAndPrices()
    {
        Plan plan = imported("City,Workload,GPUs,Latency limit (ms),From\nMilan,Cloud gaming,\"1,024\",20,2027-03\n",
                             twoSites())
                        .plan;
        QVERIFY(plan.demands.at(0)->gpus == 1024 && plan.demands[0]->workload == Workload::CloudGaming);
        const char* links = "A end,Z end,Bandwidth,Length (mi)\nZürich,Bern,1.6 Tb/s,100\nZürich,bern,400G,\n";
        plan = imported(links, plan).plan;
        QVERIFY(plan.links.size() == 2 && plan.links[0]->bandwidth == 1600 * gigabitPerSecond &&
                imported(links, plan).plan == plan);
        COMPARE_NEAR(plan.links[0]->route.value() / kilometre, 160.9344, 1e-9);

        const Imported rtts = imported("from,to,rtt_ms\nMilan,Bern,7.5\nZürich,Bern,2\nRome,Bern,20\n", plan);
        QVERIFY(rtts.plan.demands[0]->measured.at(0).rtt == 7.5 * millisecond &&
                rtts.skipped == 2); // two links join those sites

        const Imported prices = imported("Item,Unit price\ngb300-nvl72,$3.9M\nabacus,5\n", plan);
        QVERIFY(entry(prices.plan.catalog.rackTypes, "gb300-nvl72").price == 3.9e6 * dollar && prices.skipped == 1);
    }

    void racksAreLaidOutByName()
    {
        const char* list =
            "Rack,Site,Room,Load (W),Rack "
            "type\nA10,Bern,H,8000,\nA9,Bern,H,,\nB1,Bern,H,,gb300-nvl72\nA2,Bern,H,8000,\nA1,Bern,H,8000,\n";
        const Imported result = imported(list, twoSites());
        QCOMPARE(rowsOf(*result.plan.sites[1]->halls.at(0)),
                 std::string("A: 2 listed-8kw 1 unknown-load-42u 1 listed-8kw; B: 1 gb300-nvl72"));
        QCOMPARE(findingsCalled(result.plan, "rack-load"), 1);
        QVERIFY(imported(list, result.plan).plan == result.plan);

        std::string many = "rack,site,hall,kw\n";
        for (int index = 0; index < 3000; ++index)
            many += "R" + std::to_string(index / 70) + '-' + std::to_string(index % 70) + ",Bern,H" +
                    std::to_string(index / 2000) + ',' + std::to_string(3 + index / 300.0) + '\n';
        const Imported large = imported(many, twoSites());
        VERIFY_CONTAINS(notesOf(large), "rounded");
        QCOMPARE(findingsCalled(large.plan, "overlap") + findingsCalled(large.plan, "outside-hall"), 0);
        COMPARE_NEAR(*evaluate(large.plan)->sites[1]->load.design / kilowatt, 3000 * 8.0, 50);
    }

    /// Its first byte would split every letter that starts with the same one.
    void anAnnouncedSeparatorOfSeveralBytesIsNone()
    {
        QCOMPARE(tableFromText("sep=§\nname,note\nA,20 °C\n").rows.back().cells.at(1), std::string("20 °C"));
    }

    void aUnitMayStandInFullWidthBrackets()
    {
        QVERIFY(imported("name,lat,lon,Power（kW）\nA,50,8,500\n").plan.sites.at(0)->gridCapacity == 500 * kilowatt);
    }

    void severalFaultsAreNamedAtOnce()
    {
        const std::string error = errorOf([] { imported("name,lat,lon\nA,50,888\nB,50,8\nC,99,8\n"); });
        VERIFY_CONTAINS(error, "line 2");
        VERIFY_CONTAINS(error, "line 4");
    }

    void wavesAndInferenceAreReadAsPlannersWriteThem()
    {
        const Plan sites = imported("name,lat,lon\nA,50,8\nB,51,9\n").plan;
        const Plan plan = imported("from,to,bandwidth\nA,B,2x100G\n", sites).plan;
        QVERIFY(Link::schema().field("gbps")->get(plan.links.at(0).get()) == Value(200.0));
        const Imported demand = imported("Customer,City,Workload,GPUs\nAcme,Paris,Inference,80\n");
        QCOMPARE(demand.plan.demands.at(0)->name, std::string("Acme, Paris"));
        VERIFY_CONTAINS(notesOf(demand), "as chat");
    }

    void referencePointsLeaveThePlanAlone()
    {
        const Plan plan = imported("name,lat,lon\nA,50,8\n").plan;
        const Imported list =
            imported("name,lat,lon,Power (MW),PUE\nA,40,-80,300,nonsense\n", plan, ImportKind::Reference);
        QVERIFY(list.plan == plan);
        QVERIFY((list.landmarks == std::vector{Landmark{"A", {40, -80}, 300 * megawatt}}));
    }

    /// Before it had a column for the maker, NetBox's list of devices would pass for one of racks.
    void anOlderListOfDevicesIsKnown()
    {
        const SourceTable table =
            tableFromText("Name,Status,Tenant,Site,Rack,Role,Type,IP Address\na,Active,,S,R1,,X,\n");
        QVERIFY(kindOf(table, "", currencyOf(Plan())) == ImportKind::Devices);
    }

    void netBoxListsAreReadInBothForms()
    {
        const Plan sites =
            imported(
                "name,slug,status,region,facility,latitude,longitude\nDM-Akron,akron,active,Ohio,F1,41.08,-81.52\n")
                .plan;
        QCOMPARE(sites.sites.at(0)->name, std::string("DM-Akron"));
        const Plan exported = imported("Name,Site,Location,Status,Type,Width,Height,Devices,Space,Power\nR101,DM-Akron,"
                                       "Cage,Active,,19 inches,42U,3,10.0,55\n",
                                       sites)
                                  .plan;
        QCOMPARE(rowsOf(*exported.sites[0]->halls.at(0)), std::string("R: 1 unknown-load-42u"));
        QVERIFY(imported("name,site,location,status,width,u_height\nR101,DM-Akron,Cage,active,19,42\n", sites).plan ==
                exported);

        const Plan devices =
            imported("Name,Site,Location,Rack,Manufacturer,Type,Watts\na,DM-Akron,Cage,R101,X,Y,500\nb,DM-Akron,Cage,"
                     "R101,X,Y,700\n"
                     "c,DM-Akron,Cage,R102,X,Y,500\nd,DM-Akron,Cage,R102,X,Y,\ne,DM-Akron,Cage,,X,Y,1\n",
                     exported)
                .plan;
        QCOMPARE(rowsOf(*devices.sites[0]->halls.at(0)), std::string("R: 1 listed-1.2kw 1 unknown-load-42u"));

        const Plan fed =
            imported("Name,Power panel,Rack,Type,Supply,Voltage,Amperage,Phase,Max utilization\n"
                     "1,P,R101,Primary,AC,208,30,Three-phase,80%\n2,Q,R101,Redundant,AC,208,30,Three-phase,80%\n",
                     devices)
                .plan;
        const Feed& feed = fed.sites[0]->halls[0]->feed;
        QVERIFY(feed.volts == 208 * volt && feed.amps == 30 * ampere && feed.phases == 3 && feed.sources == 2 &&
                feed.derate == 0.8);
        QVERIFY(imported("site,power_panel,rack,name,type,supply,phase,voltage,amperage,max_utilization\n"
                         "DM-Akron,P,R101,1,primary,ac,three-phase,208,30,80\nDM-Akron,Q,R101,2,redundant,ac,three-"
                         "phase,208,30,80\n",
                         devices)
                    .plan == fed);
    }
};

RACKATLAS_TEST(ImporterTest)
#include "importer_test.moc"
