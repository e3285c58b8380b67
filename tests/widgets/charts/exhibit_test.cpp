#include "widgets/charts/exhibit.h"
#include "widgets/theme/words.h"

#include "core/exchange/projects.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/briefing_reader.h"
#include "tests/widgets/charts/whole_briefings.h"
#include "widgets/charts/chart_cells.h"
#include "widgets/charts/compare_briefing.h"
#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/network_briefing.h"
#include "widgets/charts/svg.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <set>

using namespace rackatlas;

namespace {

/// Empty unless it is well formed.
QStringList textsIn(const QByteArray& svg)
{
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement &&
            (reader.name() == u"text" || reader.name() == u"title"))
            texts << reader.readElementText();
    return reader.hasError() ? QStringList() : texts;
}

std::vector<Chart> chartsOfEveryKind()
{
    const Project project = openProject("example:two-campuses", test::library());
    ScenarioResults cache;
    const auto results = cache.of(project, {});
    const Comparison comparison = compare(project, comparedIn(project), cache).value_or(Comparison());
    const auto wet = evaluate(test::roundProject(test::busySite()).base);
    Ledger ledger;
    std::vector<Chart> charts;
    for (const Briefing& briefing : {energyBriefing(*wet, planId), networkBriefing(*results, planId),
                                     costBriefing(*wet, planId), compareBriefing(comparison, ledger, Reader::OnPaper)})
        std::ranges::copy(test::chartsOf(briefing), std::back_inserter(charts));
    return charts;
}

Chart awkwardBars()
{
    return {.title = "<b>x</b> & %1",
            .note = "A note",
            .measure = Measure::Power,
            .data = {{.label = "=1+2", .value = 2.5e6, .text = "2.50 MW"}, {.label = "A & B", .value = 125e3}}};
}

Stamp someStamp()
{
    return {"Campus", "Cheap", YearMonth{2028, 7}, QDate(2027, 3, 9)};
}

} // namespace

class ExhibitTest : public QObject {
    Q_OBJECT
private slots:
    void cellsAreNumbersInTheUnitOfTheirHeader()
    {
        const std::string csv = csvOf(cellsOf(exhibitOf(awkwardBars(), {}, someStamp(), "Mesa")));
        QVERIFY2(
            csv.substr(3).starts_with("Name,<b>x</b> & %1 (MW)\r\n'=1+2,2.5\r\nA & B,0.125\r\n\r\n<b>x</b> & %1\r\n"
                                      "A note\r\nCampus · Mesa · Scenario: Cheap · Shown as of 2028-07 · 9 March 2027"),
            csv.c_str());
    }

    void aTableHasNumbersAndNoButtons()
    {
        const auto results = evaluate(test::roundProject(test::offeredSite(), test::levelRents).base);
        const SheetRows rows = cellsOf(test::chartIn(costBriefing(*results, planId), "options"));
        const auto column = std::ranges::find(rows.at(0), SheetCell("TCO ($)")) - rows[0].begin();
        COMPARE_NEAR(std::get<double>(rows.at(1).at(static_cast<std::size_t>(column))), 25'785'000, 1e-3);
        QVERIFY(tabbed(rows).find("Use") == std::string::npos);
    }

    void aStepKeepsItsSignAndARangeItsEnds()
    {
        const auto results = evaluate(test::roundProject(test::roundSite("Mesa"), test::levelRents).base);
        // Three quarters of the $10M building are left.
        const SheetRows steps = cellsOf(test::chartIn(costBriefing(*results, planId), "tco_steps"));
        COMPARE_NEAR(std::get<double>(steps.at(3).at(1)), -7.5e6, 1);
        COMPARE_NEAR(std::get<double>(steps.at(4).at(1)), 25.785e6, 1);
        const SheetRows yardsticks = cellsOf(test::chartIn(energyBriefing(*results, planId), "yardsticks"));
        COMPARE_NEAR(std::get<double>(yardsticks.at(1).at(1)), 1.09, 1e-9);
        QVERIFY(yardsticks.at(2).at(1) == SheetCell("1.12–1.18"));
    }

    void theHoursTemperaturesAreInTheUnitOfTheirHeader()
    {
        const Chart day{.kind = Chart::Kind::HeatMap,
                        .data = {{.label = "Jan", .value = 1}},
                        .cells = std::vector<Cell>(24, Cell{1.25F, 20, 10}),
                        .headings = {"PUE"}};
        setUsUnits(true);
        const SheetRows rows = cellsOf(day);
        setUsUnits(false);
        QVERIFY(rows.at(0).at(4) == SheetCell("Dry bulb (°F)"));
        COMPARE_NEAR(std::get<double>(rows.at(1).at(4)), 68, 1e-9);
        COMPARE_NEAR(std::get<double>(rows.at(1).at(5)), 50, 1e-9);
    }

    void everyKindBecomesCellsAndSvg()
    {
        std::set<Chart::Kind> kinds;
        for (const Chart& chart : chartsOfEveryKind()) {
            kinds.insert(chart.kind);
            const SheetRows rows = cellsOf(chart);
            bool anyNumber = false;
            for (const auto& row : rows) {
                QVERIFY2(row.size() == rows[0].size(), qPrintable(chart.id));
                anyNumber = anyNumber || std::ranges::count(row, 1U, &SheetCell::index) > 0;
            }
            QVERIFY2(rows.size() > 1 && anyNumber == (chart.kind != Chart::Kind::List), qPrintable(chart.id));
            const QStringList texts = textsIn(svgOf(exhibitOf(chart, {}, someStamp(), {}), lightTheme()));
            QVERIFY2(texts.size() > 5 && texts.front() == chart.title, qPrintable(chart.id));
        }
        QCOMPARE(kinds.size(), static_cast<std::size_t>(Chart::Kind::List) + 1);
    }

    void anSvgKeepsAnyNameAsText()
    {
        const QString name = "<script>\"&]]>";
        const QByteArray svg = svgOf({200, 40}, name + QChar(1) + QChar(0xffff),
                                     [&](QPainter& painter) { painter.drawText(QPointF(5, 20), name); });
        QCOMPARE(textsIn(svg), QStringList({name + "  ", name}));
        QVERIFY(svg.contains("width=\"200\"") && svg.contains("sans-serif"));
    }

    void anSvgIsClippedUntilThePainterIsRestored()
    {
        const QByteArray svg = svgOf({100, 100}, {}, [](QPainter& painter) {
            painter.save();
            painter.translate(10, 10);
            painter.setClipRect(0, 0, 20, 20);
            painter.translate(5, 5);
            painter.fillRect(0, 0, 50, 50, Qt::blue);
            painter.restore();
            painter.fillRect(0, 0, 5, 5, Qt::green);
        });
        QVERIFY2(svg.contains("M10 10L30 10L30 30L10 30"), svg.constData());
        QVERIFY(svg.indexOf("clip-path") < svg.indexOf("#0000ff"));
        QVERIFY(svg.indexOf("#0000ff") < svg.indexOf("</g>") && svg.indexOf("</g>") < svg.indexOf("#00ff00"));
    }

    void thePictureIsTheSvgAtTwiceItsSize()
    {
        const Exhibit exhibit = exhibitOf(awkwardBars(), {600, 120}, someStamp(), {});
        const QImage picture = pictureOf(exhibit, lightTheme());
        QSvgRenderer renderer(svgOf(exhibit, lightTheme()));
        QCOMPARE(picture.size(), renderer.defaultSize() * 2);
        QImage drawn(picture.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        renderer.render(&painter);
        painter.end();
        const auto inkIn = [](const QImage& image) {
            int count = 0;
            for (int y = 0; y < image.height(); ++y)
                count += image.pixelColor(image.width() / 2, y) == lightTheme().series[0] ? 1 : 0;
            return count;
        };
        QVERIFY(inkIn(picture) > 30);
        COMPARE_NEAR(inkIn(drawn), inkIn(picture), 2);
    }
};

RACKATLAS_TEST(ExhibitTest)

#include "exhibit_test.moc"
