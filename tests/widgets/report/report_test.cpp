#include "widgets/report/pdf.h"

#include "core/exchange/projects.h"
#include "tests/support/pdf_reader.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/round_plan.h"
#include "widgets/report/html.h"
#include "widgets/theme/words.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QTextDocumentFragment>

using namespace rackatlas;

namespace {

using test::pagesOf;
using test::readBack;
using test::roundProject;
using test::roundSite;

Report reportOf(const Project& project, Stamp stamp = {"Study"}, const SectionChoice& choice = everySection())
{
    stamp.date = QDate(2027, 3, 9);
    return prepareReport({project, stamp}, test::library(), choice).value();
}

QByteArray printed(const Project& project, const Stamp& stamp = {"Study"}, const SectionChoice& choice = everySection(),
                   Paper paper = Paper::Letter)
{
    return pdfOf({reportOf(project, stamp, choice), test::library(), project.cover, choice, paper});
}

Project withCheapPower()
{
    const Project project = roundProject(roundSite("Mesa"));
    Project both =
        project.withScenario("Cheap <b>", withChanged<Site>(project.base, project.base.sites[0]->uid, [](Site& site) {
                                 site.electricityPrice = *site.electricityPrice / 2;
                             }));
    both.cover = {"Ada & Co", "The board"};
    return both;
}

/// The phrases that the text lacks. Spaces do not count, as a reader has to guess them.
QString missing(QString words, const QStringList& phrases)
{
    words.remove(' ');
    QStringList lacking;
    for (const QString& phrase : phrases)
        if (!words.contains(QString(phrase).remove(' ')))
            lacking << phrase;
    return lacking.join(" | ");
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext, from poppler-utils, is not installed");
    }

    void theCoverAndTheSummaryGiveTheAnswer()
    {
        const QStringList pages = pagesOf(printed(withCheapPower(), {"Desert study"}));
        QCOMPARE(missing(pages.value(0), {"Desert study", "Prepared for The board", "Prepared by Ada & Co",
                                          "Scenario Base plan", "Date 9 March 2027", "Amounts in USD", "RackAtlas"}),
                 "");
        QCOMPARE(missing(pages.value(2), {"The plan puts 640 GPUs at Mesa (Arizona, United States)",
                                          "needs up to 1.50 MW", "Mesa costs $1.84 for each GPU-hour used",
                                          "TCO $25.8M", "WUE Unknown", "Cheap <b>", "find nothing wrong"}),
                 "");
        for (qsizetype page = 1; page < pages.size(); ++page)
            QCOMPARE(missing(pages[page], {QString("Desert study Page %1 of %2").arg(page + 1).arg(pages.size()),
                                           "Base plan · 9 March 2027 · RackAtlas"}),
                     "");
    }

    void theContentsPointToTheHeadings()
    {
        const Report report = reportOf(withCheapPower());
        const ReportPages laidOut(report, test::library(), {}, everySection(), Paper::A4);
        QTemporaryFile file;
        QVERIFY(file.open());
        const QByteArray pdf = pdfOf(laidOut);
        file.write(pdf);
        file.flush();
        QProcess reader;
        reader.start("pdftohtml", {"-xml", "-stdout", "-i", "-f", "2", "-l", "2", file.fileName()});
        QVERIFY(reader.waitForFinished());
        QCOMPARE(reader.readAllStandardError(), "");
        const QString xml = QString::fromUtf8(reader.readAllStandardOutput());
        const QStringList pages = pagesOf(pdf);
        QVERIFY(laidOut.links().size() > 15);
        for (const auto& [entry, area] : laidOut.links()) {
            const QString number = QString::number(entry.spot.page + 1);
            QCOMPARE(missing(pages[1], {entry.title + number}), "");
            QCOMPARE(missing(pages.value(number.toInt() - 1), {entry.title}), "");
            QCOMPARE(
                missing(xml, {"<item page=\"" + number + "\">" + entry.title.toHtmlEscaped(), '#' + number + "\">"}),
                "");
        }
    }

    void theWebPageAndThePdfSayAllThatTheReportDoes()
    {
        const Project project = withCheapPower();
        const Report report = reportOf(project, {"Study", "Cheap <b>"});
        QStringList phrases;
        for (const ReportSection& section : report.sections) {
            for (const content::Part& part : section.parts) {
                if (const auto* paragraph = std::get_if<content::Paragraph>(&part))
                    phrases << paragraph->words;
                if (const auto* table = std::get_if<Table>(&part))
                    phrases << table->lines.back().cells.join(' ').simplified();
            }
        }
        QVERIFY(phrases.size() > 20);
        const QString html = QString::fromUtf8(htmlOf(report, test::library(), project.cover, everySection()));
        QString text = html;
        text.remove(QRegularExpression("<[^>]*>"));
        QCOMPARE(missing(QTextDocumentFragment::fromHtml(text).toPlainText(), phrases), "");
        const QByteArray pdf = pdfOf({report, test::library(), project.cover, everySection(), Paper::A4});
        QCOMPARE(missing(pagesOf(pdf).join(' '), phrases), "");
        QVERIFY(!html.contains("Cheap <b>"));
    }

    void onlyTheChosenSectionsAreThere()
    {
        const QStringList pages = pagesOf(printed(withCheapPower(), {"Study"}, {SectionKind::Method}));
        QCOMPARE(pages.size(), 1);
        QCOMPARE(missing(pages[0], {"Study Base plan · 9 March 2027", "Amounts in USD", "1 Method"}), "");
    }

    void aStoppedReportIsNone()
    {
        const std::stop_source stop;
        QVERIFY(!prepareReport({withCheapPower()}, test::library(), everySection(), stop.get_token(),
                               [&](double) { stop.request_stop(); }));
    }

    void revenueBringsItsReturnsToTheSummary()
    {
        const Project project = roundProject(
            roundSite("Mesa"),
            R"("discount_rate": 0, "revenue_per_gpu_hour": 3, "revenue_change": 0, "spare_share": 0, "outage_credit_share": 0)");
        // 640 GPUs × 4,380 h × $3 is $8.41M a year; five of those less the TCO of $25.8M leave $16.3M.
        QCOMPARE(missing(pagesOf(printed(project, {"Study"}, {SectionKind::Summary})).value(0),
                         {"Sales of $8.41M a year give a net present value (NPV) of $16.3M", "(IRR) is"}),
                 "");
    }

    void aRentedSiteHasNoFabricAndNoLimits()
    {
        const std::string racks = "'grid_mw': 9, " + test::hallJson("gb300-nvl72", 8);
        const Project project =
            test::projectOf("'sites': [" + test::siteJson("'tenure': 'reserved', " + racks, "Cloud") + ", " +
                            test::siteJson(racks, "Own") + "]");
        const QString all = pagesOf(printed(project, {"Study"}, {SectionKind::Sites, SectionKind::Network})).join(' ');
        QCOMPARE(missing(all, {"The limits of Own", "The fabric of Own", "are the provider's"}), "");
        QVERIFY(!all.contains("The limits of Cloud") && !all.contains("The fabric of Cloud"));
    }

    void theAssumptionsHoldEveryDate()
    {
        const Project project = roundProject(roundSite("Mesa", 10, R"("delivery": "2027-02", "power_ready": "2027-03",
            "grid_mw": 1, "grid_steps": [{"mw": 2, "ready": "2027-04"}],
            "supplies": [{"name": "Sun", "kind": "solar", "mw": 1, "ready": "2027-05"}],
            "offers": [{"name": "Plain", "price_per_kw_month": 200, "start": "2027-06"}])"));
        QCOMPARE(missing(pagesOf(printed(project, {"Study"}, {SectionKind::Assumptions})).join(' '),
                         {"Mesa 2027-02", "Mesa 2027-03", "Mesa 2027-04", "Mesa 2027-05", "Mesa 2027-06"}),
                 "");
    }

    void listsEveryFabricAndDrawsAFew()
    {
        const auto textOf = [](int count) {
            std::string sites;
            for (int index = 0; index < count; ++index)
                sites += std::string(index > 0 ? ", " : "") + "{'name': 'S" + std::to_string(index) +
                         "', 'lat': 40, 'lon': " + std::to_string(-100 + 0.1 * index) +
                         ", 'halls': [{'name': 'H', 'fill': [{'rack_type': 'gb200-nvl72', 'count': " +
                         (index == 0 ? "4}]}]}" : "2}]}], 'fabric': {'topology': 'fat_tree'}}");
            return pagesOf(printed(test::projectOf("'sites': [" + sites + "]"), {"Study"}, {SectionKind::Network}))
                .join(' ');
        };
        const QString few = textOf(2);
        QCOMPARE(missing(few, {"Each is drawn below", "S1 Fat tree InfiniBand", "The fabric of S0", "The fabric of S1",
                               "No links in the plan join them."}),
                 "");
        QVERIFY(!few.contains("Link tool"));
        const QString many = textOf(41);
        QCOMPARE(missing(many, {"the 40 largest of 41", "Only the largest, that of S0, is drawn", "S39 Fat tree"}), "");
        QVERIFY(!many.contains("The fabric of S1"));
    }

    void hasANetworkChapterWithJobsAndHubs()
    {
        const QString all = pagesOf(printed(openProject("example:two-campuses", test::library()), {"Study"},
                                            {SectionKind::Network, SectionKind::Assumptions}))
                                .join(' ');
        QCOMPARE(
            missing(all, {"New Albany and Lebanon can train as one", "Efficiency against bandwidth",
                          "Topologies side by side", "The best layouts", "Round trips, in ms",
                          "Fort Wayne 41.08° N, 85.14° W New Albany, Lebanon", "405B on one campus New Albany 36,864",
                          "Training jobs Input Value", "Target efficiency"}),
            "");
        QVERIFY(!all.contains("Cut this link"));
    }

    void holdsChartsHallsFindingsAndAssumptionsAsText()
    {
        const QByteArray pdf = printed(roundProject(roundSite("Mesa", 10, R"("fixed_pue": 1.5, "grid_mw": 1)")));
        QCOMPARE(missing(pagesOf(pdf).join(' '),
                         {"Compute 4.38 GWh · 67%", "Remaining value −$7.50M", "East 5 racks of r 320 500 kW",
                          "The racks of East at Mesa West has the same floor plan.", "The checks find 1 error.",
                          "Error Mesa", "Contracted power Over, and binds 1.50 MW 1.00 MW", "Add a grid step of",
                          "Power price $0.10/kWh Typed", "IT life 5 years Default: Planning assumption", "$2,000,000",
                          "Method"}),
                 "");
    }

    void listsTheFleetAndMarksEstimates()
    {
        SectionChoice drawn = everySection(); // those that are all lines and text
        drawn.erase(SectionKind::Space);
        drawn.erase(SectionKind::Air);
        const QByteArray pdf = printed(openProject("example:european-fleet", test::library()), {"Study"}, drawn);
        QCOMPARE(missing(pagesOf(pdf).join(' '), {"Luleå Sweden 62,208", "Luleå – Hamar Luleå Hamar", "25.6 Tb/s",
                                                  "PUE by site", "IT upkeep ≈ 2% Default: Estimate"}),
                 "");
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void saysWhatWorksLiftAndWhatDensityCounts()
    {
        const Project project = roundProject(R"({"name": "Abilene", "lat": 32.45, "lon": -99.73, "halls": [{"name": "H",
            "existing": true, "fill": [{"rack_type": "r", "count": 2}],
            "works": [{"name": "Doors", "kind": "rear_doors", "racks": 2, "kw": 30}]}]})");
        QCOMPARE(missing(pagesOf(printed(project)).join(' '),
                         {"Doors Air heat per rack 2 × 30.0 kW", "Density counts the compute racks only",
                          "Power price ≈ $0.066/kWh Location"}),
                 "");
    }

    void findingsAreCountedInPlainWords()
    {
        const std::string tooLarge = R"("fixed_pue": 1.5, "grid_mw": 1)";
        const QByteArray pdf =
            printed(roundProject(roundSite("Mesa", 10, tooLarge) + "," + roundSite("Tempe", 10, tooLarge)));
        QCOMPARE(missing(pagesOf(pdf).value(2), {"does not work as it stands", "The checks find 2 errors."}), "");
    }

    void aCatalogueEntryTakesOneRowInTheOrderOfItsFields()
    {
        const QString words =
            pagesOf(printed(openProject("example:campus-100k", test::library()), {"Study"}, {SectionKind::Assumptions}))
                .join(' ');
        QCOMPARE(
            missing(
                words,
                {"GB300 NVL72 GPUs Design load Price Heat to liquid Busy draw Idle draw Coolant return GPUs per node",
                 "≈ ≈ ≈ ≈ 72 142 kW $3,900,000 90% 85% 20% 55 °C 4 1,550 kg GPUs: NVIDIA's design"}),
            "");
        QCOMPARE(words.count("Heat to liquid: Lenovo LP2357"), 1);
    }

    void smallPricesHaveTheirCents()
    {
        const QByteArray pdf = printed(roundProject(roundSite("Mesa"), R"("rent_per_gpu_hour": 2.5)"));
        QCOMPARE(missing(pagesOf(pdf).join(' '), {"$2.50/h Typed", "$0.10/kWh Typed", "$10,000,000/MW Typed"}), "");
    }

    void anotherCurrencyIsNamedAndDollarsAreMarked()
    {
        const Project project = roundProject(R"({"name": "Abilene", "lat": 32.45, "lon": -99.73, "undrawn_gpus": 64})",
                                             R"("currency": "EUR", "exchange_rate": 0.5, "rent_per_gpu_hour": 2.5)");
        setUiCurrency(project.base);
        const QString words = pagesOf(printed(project)).join(' ');
        setUiCurrency({});
        QCOMPARE(missing(words, {"Amounts in EUR, at 0.5 to the US dollar", "€2.50/h Typed", "≈ US$0.066/kWh Location",
                                 "How the cost per GPU-hour spreads"}),
                 "");
        QVERIFY(!words.contains(QRegularExpression(R"((?<!US)\$[\d.,]+[kMB/])")));
    }

    void aMonthIsNamedAndItsCostsAreThoseOfTheWhole()
    {
        const Project project = roundProject(test::offeredSite(R"(, "tenure": "colocated")") + "," +
                                                 roundSite("Tempe", 10, R"("fixed_pue": 1.5, "delivery": "2029-06")"),
                                             R"("start": "2027-01")");
        const QStringList pages = pagesOf(printed(project, {"Study", {}, YearMonth{2027, 3}}));
        QCOMPARE(missing(pages.value(2), {"as of 2027-03", "The plan puts 640 GPUs", "CapEx $20.0M"}), "");
        QCOMPARE(missing(pages.join(' '), {"Mesa (colocated)", "2029-06 Tempe East, West Built, greenfield 2029-06",
                                           "No rack is live here in 2027-03", "Costs at full build-out", "CapEx $50.0M",
                                           "“Free year” is the best"}),
                 "");
    }

    void thePaperIsChosenOrSuitsTheLocale()
    {
        QVERIFY(readBack(printed({}), "-bbox").contains(R"(width="612.000000" height="792.000000")"));
        QVERIFY(readBack(printed({}, {}, everySection(), Paper::A4), "-bbox")
                    .contains(R"(width="595.000000" height="842.000000")"));
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
        const Paper british = usualPaper();
        QLocale::setDefault(before);
        QCOMPARE(british, Paper::A4);
        QCOMPARE(usualPaper(), Paper::Letter);
    }

    void anEmptyPlanTakesACoverAndOnePage()
    {
        const QStringList pages = pagesOf(printed({}, {}));
        QCOMPARE(pages.size(), 2);
        QCOMPARE(missing(pages[1], {"Untitled plan", "The plan has no sites yet."}), "");
    }

    void oddAndLongNamesStayWithinTheMargins()
    {
        const std::string longName(500, 'W');
        const QByteArray pdf = printed(roundProject(roundSite("<b>=1+2 %2") + "," + roundSite(longName)),
                                       {QString::fromStdString(longName)});
        QCOMPARE(missing(pagesOf(pdf).join(' '), {"<b>=1+2 %2 United States 640"}), "");
        const QRegularExpression corner(R"re(xMax="([\d.]+)" yMax="([\d.]+)")re");
        int words = 0;
        for (const QRegularExpressionMatch& word : corner.globalMatch(readBack(pdf, "-bbox"))) {
            QVERIFY2(word.captured(1).toDouble() < 612 - 39 && word.captured(2).toDouble() < 792 - 20,
                     qPrintable(word.captured()));
            ++words;
        }
        QVERIFY(words > 500);
    }

    void fiveHundredSitesMakeATableWhoseHeaderRepeats()
    {
        std::string sites = roundSite("Mesa");
        QStringList names;
        for (int index = 1; index < 500; ++index) {
            sites +=
                QString(R"(,{"name": "Site %1", "lat": 50, "lon": 8, "undrawn_gpus": 72})").arg(index).toStdString();
            names << QString("Site %1 Germany 72").arg(index);
        }
        const QStringList pages = pagesOf(printed(roundProject(sites)));
        QVERIFY(pages.size() < 40); // tables, and not a chapter for each site
        QCOMPARE(missing(pages.join(' '), names), "");
        const QStringList tablePages = pages.filter("Germany 72");
        QVERIFY(tablePages.size() > 5);
        for (const QString& page : tablePages)
            QCOMPARE(missing(page, {"Site Country GPUs"}), "");
    }
};

RACKATLAS_TEST(ReportTest)

#include "report_test.moc"
