#include "tests/app/tutorial.h"
#include "tests/support/pdf_reader.h"
#include "tests/support/suite.h"
#include "widgets/present/presenter.h"

#include <QApplication>
#include <QTemporaryDir>

using namespace rackatlas;
using test::Tutorial;

#define VERIFY_SAYS(words, part) QVERIFY2((words).contains(part), qPrintable(words))
#define VERIFY_BETWEEN(value, low, high) COMPARE_NEAR(value, ((low) + (high)) / 2.0, ((high) - (low)) / 2.0)

/// The six jobs of docs/tutorials.md, step for step, from an empty plan and with mouse and keys alone. `./dev pictures`
/// runs them to remake that page's pictures.
class JobsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Tutorial> m_user;
    QTemporaryDir m_folder;

    void set(const QString& label, const QString& text)
    {
        m_user->find(label);
        m_user->typeOver(text);
    }

    void addScenario(const QString& name)
    {
        m_user->inDialog(Qt::CTRL | Qt::Key_T, [&] { m_user->enter("scenario:name", name); });
    }

    /// Gives a path to the file dialog that `act` opens, and waits for the file.
    QString exported(const QString& name, const std::function<void()>& act)
    {
        QString path = m_folder.filePath(name);
        m_user->answering(act, {Tutorial::typePath(path)});
        Tutorial::waitFor([&] { return m_user->status().contains(name); }, "the export");
        return path;
    }

private slots:
    void init()
    {
        m_user = std::make_unique<Tutorial>();
        m_user->click("newPlan");
    }

    void cleanup() { m_user.reset(); }

    void anOldHallIsAskedToTakeNewRacks()
    {
        Tutorial& user = *m_user;
        user.press(Qt::Key_W);
        Tutorial::focus(user.widget("fit"));
        user.inDialog([&] { QTest::keyClick(QApplication::focusWindow(), Qt::Key_Space); },
                      [&] {
                          user.enter("search", "Slough");
                          user.enter("field:size", "30 x 20");
                          user.choose("field:cooling", "Air");
                          user.enter("field:it_capacity_kw", "1.2 MW");
                          user.choose("field:feed", "400 V");
                          user.enter("field:feed/amps", "16");
                          user.enter("field:air_kw_per_rack", "10");
                          user.enter("field:floor_kg_per_m2", "1200");
                          user.enter("field:point_load_kg", "450");
                          user.enter("field:standing_racks", "80");
                          user.enter("field:standing_kw", "8");
                          user.enter("field:standing_kg", "600");
                          user.picture("job-1-hall");
                          user.push("existingHall:add");
                      });
        user.choose("rackType", "GB300");
        user.enter("fit:count", "8");
        user.picture("job-1-answer");
        QCOMPARE(user.words("fit:verdict"), "No");
        VERIFY_SAYS(user.words("fit:today"), "none of the 8 racks of GB300");
        QCOMPARE(user.words("fit:limit:liquid"), "Liquid cooling · binds");
        const auto allowedBy = [&](const QString& limit) {
            return user.widget("fit:allowed:" + limit).accessibleDescription();
        };
        QCOMPARE(allowedBy("rack_feed"), "0");
        VERIFY_BETWEEN(allowedBy("hall_power").toInt(), 1, 7);
        QCOMPARE(allowedBy("floor_load"), "any");
        VERIFY_BETWEEN(user.value("fit:cost:rack_feed"), 1e4, 1e6);
        VERIFY_SAYS(user.words("fit:works"), "all 8 fit");
        QVERIFY(user.value("fit:total") > user.value("fit:cost:rack_feed"));

        user.push("fit:addAll");
        QCOMPARE(user.number("gpus"), 8 * 72);
    }

    void aCampusIsLaidOutOnAParcel()
    {
        Tutorial& user = *m_user;
        QString note;
        double halls = 0;
        double water = 0;
        user.inDialog(Qt::CTRL | Qt::SHIFT | Qt::Key_N, [&] {
            user.enter("search", "Abilene");
            user.write("campusGrid", "300");
            user.write("campusParcelSize", "500 x 360");
            user.choose("campusHeatRejection", "Cooling towers");
            user.write("campusSize", "100k");
            Tutorial::waitFor([&] { return user.words("campus:gpus") == "100k"; }, "the preview");
            user.picture("job-2-campus");
            note = user.words("campusNote");
            halls = user.value("campus:halls");
            water = user.value("campus:water");
            QTest::keyClick(QApplication::focusWindow(), Qt::Key_Return);
        });
        VERIFY_SAYS(note, "The halls fit in the parcel");
        VERIFY_BETWEEN(halls, 3, 12);
        QCOMPARE(user.plan().sites.at(0)->gridCapacity, 300 * megawatt);
        QCOMPARE(user.document().results()->totals.parcelArea.si(), 500.0 * 360);
        QVERIFY(water > 0);
        QVERIFY(!user.plan().sites.at(0)->halls.at(0)->rows.empty());
        QCOMPARE(user.figure("gpus"), "100k");
        VERIFY_BETWEEN(user.number("it_design_kw"), 190e6, 240e6);
        VERIFY_BETWEEN(user.number("facility_peak_kw"), user.number("it_design_kw"), 300e6);
        VERIFY_BETWEEN(user.number("pue"), 1.05, 1.4);
        VERIFY_BETWEEN(user.number("capex"), 5e9, 15e9);

        user.press(Qt::CTRL | Qt::Key_4);
        user.press(Qt::Key_F8);
        user.press(Qt::Key_F9);
        user.rest();
        user.picture("job-2-fabric");
        VERIFY_BETWEEN(user.value("fabric/switches"), 1000, 20'000);
        VERIFY_SAYS(user.cells("fabric_parts", &Datum::label).join(' ').toLower(), "optic");
        user.press(Qt::CTRL | Qt::Key_3);
        user.rest();
        QVERIFY(user.value("cooling_mwh") > 0 && user.value("cdus") > 0);
    }

    void theNext200MegawattsArePlaced()
    {
        Tutorial& user = *m_user;
        QCOMPARE(user.paste("Site|City|Grid (MW)|Undrawn GPUs|Candidate\n"
                            "Frankfurt|Frankfurt|30|8000|No\n"
                            "Madrid|Madrid|80||Yes\n"
                            "Milan|Milan|80||Yes\n"
                            "Oslo|Oslo|300||Yes\n"
                            "Paris|Paris|60||Yes\n"
                            "Warsaw|Warsaw|80||Yes\n"),
                 "Sites: 6 added.");
        QCOMPARE(user.paste("Demand|City|Workload|GPUs|Latency limit (ms)\n"
                            "Berlin users|Berlin|Chat|8000|30\n"
                            "Lisbon users|Lisbon|Chat|10000|25\n"
                            "London users|London|Chat|20000|25\n"
                            "Rome users|Rome|Chat|10000|15\n"),
                 "Demand: 4 added.");
        user.press(Qt::CTRL | Qt::Key_6);
        user.push("placement:place");
        user.press(Qt::Key_F8);
        user.choose("field:placement/rack_type", "GB300");
        user.choose("place:goal", "Place an IT load");
        user.typeOver("200");
        user.scrollTo("proposal/it_load", 12);
        user.picture("job-3-answer");
        VERIFY_SAYS(user.words("answer"), "serves all the demand");
        VERIFY_SAYS(user.words("detail"), "more than the demand takes");
        VERIFY_BETWEEN(user.value("proposal/it_load"), 195e6, 200e6);
        QCOMPARE(user.value("proposal/served_share"), 100);
        VERIFY_BETWEEN(user.value("proposal/cost_of_proximity"), 1, user.value("proposal/annual_cost") / 4);
        const QStringList loads = user.cells("proposal_loads");
        QVERIFY(loads.size() >= 2 && loads.filter("MW").size() == loads.size());

        user.press(Qt::Key_F9);
        user.rest();
        user.scrollTo("proposal_reasons", 62);
        user.picture("job-3-reasons");
        const QStringList reasons = user.cells("proposal_reasons");
        QVERIFY(reasons.contains("Runner-up"));
        VERIFY_SAYS(reasons.value(reasons.indexOf("Runner-up") + 1), "$");

        user.push("place:make");
        Tutorial::waitFor([&] { return !user.document().scenario().empty(); }, "the scenario");
        user.settle();
        QVERIFY(user.number("it_design_kw") > 200e6);
    }

    void twoCampusesTrainOneModel()
    {
        Tutorial& user = *m_user;
        user.layOutCampus("Dallas", "16k");
        user.layOutCampus("Austin", "16k");
        user.press(Qt::Key_0);
        const QPointF dallas = user.pixelOf(user.plan().sites.at(0)->position);
        const QPointF austin = user.pixelOf(user.plan().sites.at(1)->position);
        user.press(Qt::Key_L);
        user.clickAt(dallas);
        user.clickAt(austin);
        set("Bandwidth", "25.6 Tb/s");
        user.push("tool:link");
        user.clickAt(dallas);
        user.clickAt((dallas + austin) / 2 + QPointF(150, 30));
        user.clickAt(austin);
        set("Bandwidth", "3.2 Tb/s");
        user.find("Llama 3 405B");
        user.picture("job-4-routes");

        user.press(Qt::CTRL | Qt::Key_4);
        user.push("network:links");
        user.picture("job-4-efficiency");
        VERIFY_SAYS(user.words("answer"), "can train as one");
        QCOMPARE(user.words("route/flow"), "28.8 Tb/s");
        const QString marks = user.cells("efficiency", &Datum::label).join(' ');
        for (const char* mark : {"Today", "After the worst cut", "The target needs"})
            VERIFY_SAYS(marks, mark);

        VERIFY_SAYS(user.words("detail"), "Tb/s for 95%");
        VERIFY_BETWEEN(user.value("job/cross_site_efficiency"), 95, 100);
        user.push("network:target");
        user.typeOver("90");
        VERIFY_SAYS(user.words("detail"), "Tb/s for 90%");

        const double days = user.value("job/days");
        user.push("choice:link:Dallas – Austin");
        QCOMPARE(user.words("route/flow"), "3.20 Tb/s");
        QVERIFY(user.value("job/days") > days);
    }

    void owningIsSetAgainstColocationAndRent()
    {
        Tutorial& user = *m_user;
        user.layOutCampus("Tulsa", "4608");
        set("Quotes compute", "240M");
        user.press(Qt::CTRL | Qt::Key_5);
        for (const auto& [link, text] :
             {std::pair{"costs:rate", "9"}, {"costs:rents", "6.50"}, {"costs:price", "5.50"}}) {
            user.push(link);
            user.typeOver(text);
        }
        user.push("costs:add_offer");
        user.enter("field:name", "Downtown");
        user.enter("field:price_per_kw_month", "160");
        user.press(Qt::Key_F8);
        user.press(Qt::Key_F9);
        user.push("costs:answer");
        user.picture("job-5-summary");
        VERIFY_SAYS(user.words("answer"), "cheapest");
        QCOMPARE(user.words("costs:rate"), "Discount rate: 9%");
        QVERIFY(user.cells("capex_parts").at(0).startsWith("$240M"));
        VERIFY_BETWEEN(user.value("cost_per_gpu_hour"), 1.5, 6.5);
        VERIFY_SAYS(user.words("detail"), "breaks even with renting on demand at");
        QVERIFY(std::abs(user.value("npv")) < user.value("tco"));

        user.push("costs:options");
        user.picture("job-5-options");
        const QStringList options = user.cells("options", &Datum::label);
        for (const char* option : {"Build", "Colocate", "Rent on demand"})
            QVERIFY2(options.contains(option), option);
        QVERIFY(user.cells("options").contains(user.words("npv")));

        QFile workbook(exported("tulsa.xlsx", [&] { user.click("costs:workbook"); }));
        QVERIFY(workbook.open(QIODevice::ReadOnly));
        QVERIFY(workbook.readAll().contains("xl/workbook.xml"));
    }

    void threeScenariosArePresented()
    {
        Tutorial& user = *m_user;
        user.enter("field:name", "Phoenix campus");
        user.layOutCampus("Phoenix", "2304");
        addScenario("Cooling towers");
        user.choose("field:heat_rejection", "Cooling towers");
        addScenario("Dear power");
        user.enter("field:electricity_per_kwh", "0.15");

        user.press(Qt::Key_F5);
        auto& show = user.widget<Presenter>({});
        Tutorial::focus(show);
        const auto press = [&](Qt::Key key) {
            QTest::keyClick(show.windowHandle(), key);
            user.rest();
        };
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        user.picture("job-6-scenarios", &show);
        const Slide compared = show.slide();
        QCOMPARE(compared.title, "How the scenarios compare");
        QCOMPARE(compared.charts.at(0).series.size(), 3U);

        press(Qt::Key_Right);
        VERIFY_SAYS(show.slide().answer, "Heat rejection: Cooling towers in place of Dry coolers. ");
        for (int step = 0; step < 10 && show.slide().title != "What it costs"; ++step)
            press(Qt::Key_Right);
        const Slide costs = show.slide();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Minus, Qt::Key_Minus, Qt::Key_Minus})
            press(key);
        user.picture("job-6-what-if", &show);
        QCOMPARE(costs.title, "What it costs");
        VERIFY_SAYS(show.slide().whatIf, "Utilisation");
        QVERIFY(std::ranges::any_of(show.slide().figures,
                                    [](const SlideFigure& one) { return one.change.startsWith("+$"); }));
        user.answering(
            [&] {
                QTest::keyClick(show.windowHandle(), Qt::Key_Escape);
                Tutorial::waitFor([&] { return !user.window().findChild<Presenter*>(); }, "the end of the show");
            },
            {Tutorial::clickButton("Discard")});

        const QString deck = exported("board.pdf", [&] {
            user.press(Qt::ALT | Qt::Key_P);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_E);
        });
        const QString printed = test::wordsOfPdf(deck, "-raw");
        for (const QString& words : {compared.title, compared.answer, costs.title, costs.answer})
            QVERIFY2(printed.contains(words.simplified()), qPrintable(words));
    }
};

RACKATLAS_TEST(JobsTest)
#include "jobs_test.moc"
