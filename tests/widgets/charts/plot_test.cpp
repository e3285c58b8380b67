#include "widgets/charts/plot.h"

#include "core/evaluation/evaluator.h"
#include "core/exchange/projects.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/layout_faults.h"
#include "tests/widgets/charts/round_plan.h"
#include "tests/widgets/charts/whole_briefings.h"
#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/network_briefing.h"

#include <QPainter>

using namespace rackatlas;
using test::faultsOf;

class PlotTest : public QObject {
    Q_OBJECT
private slots:
    void ticksAreRoundAndCarryTheirUnit()
    {
        QCOMPARE(Scale(0, 5.62e9, Measure::Money, 4).labels(), QStringList({"$0", "$2B", "$4B", "$6B"}));
        QCOMPARE(Scale(0, 1.29 * unit::perHour.si, Measure::HourlyPrice, 3).labels(),
                 QStringList({"$0", "$0.50", "$1.00", "$1.50"}));
        QCOMPARE(Scale(1, 1.52, Measure::Number, 3).labels(), QStringList({"1.0", "1.2", "1.4", "1.6"}));
        QCOMPARE(Scale(-8, 17, Measure::Temperature, 4).labels(), QStringList({"−10 °C", "0 °C", "10 °C", "20 °C"}));
        QCOMPARE(Scale(-0.9e9, 1.7e9, Measure::Money, 3).labels(), QStringList({"−$1B", "$0", "$1B", "$2B"}));
        QCOMPARE(Scale(0, 0, Measure::Money, 2).labels(), QStringList({"$0", "$0.5", "$1.0"}));
    }

    void barsAndGridLieWhereTheLabelsSay()
    {
        const Chart chart{
            .measure = Measure::Money,
            .series = {{{}, Hue::Navy}, {{}, Hue::Amber}},
            .data = {{.label = "Whole", .value = 6e9}, {.label = "Part", .value = 2e9, .series = 1, .from = 3e9}}};
        const Theme& theme = lightTheme();
        QImage image(400, 100, QImage::Format_RGB32);
        image.fill(theme.surface);
        QPainter painter(&image);
        paintChart(painter, image.rect(), chart, theme);
        painter.end();

        const QRectF plot = layoutOf(chart, image.size()).plot;
        const auto colourAt = [&](double billions, double down) {
            return image.pixelColor(static_cast<int>(plot.left() + plot.width() * billions / 6),
                                    static_cast<int>(plot.top() + plot.height() * down));
        };
        QCOMPARE(colourAt(5.9, 0.25), theme.series[0]);
        QCOMPARE(colourAt(2.9, 0.75), theme.surface);
        QCOMPARE(colourAt(3.1, 0.75), theme.series[3]);
        QCOMPARE(colourAt(4.9, 0.75), theme.series[3]);
        QCOMPARE(colourAt(5.3, 0.75), theme.surface);
        for (const double tick : {0, 2, 4})
            QVERIFY(colourAt(tick, 0.5) != theme.surface);
    }

    void valueLabelsStandApartAtAnyWidth()
    {
        for (const double gigawattHours : {0.9, 48.0, 248.0, 790.0}) {
            const Chart chart{.measure = Measure::Energy,
                              .data = {{.label = "Electrical losses and lighting",
                                        .value = gigawattHours * 1000 * megawattHour.si,
                                        .text = "248 GWh · 76%"}}};
            for (int width = 200; width <= 1000; width += 7) {
                const ChartLayout layout = layoutOf(chart, QSizeF(width, 100));
                std::vector<QRectF> ticks;
                for (const ChartLayout::Label& label : layout.labels)
                    if (label.role == ChartLayout::Label::Role::Tick)
                        ticks.push_back(label.box);
                const QByteArray where = QString("%1 GWh in %2 pixels").arg(gigawattHours).arg(width).toUtf8();
                for (std::size_t index = 1; index < ticks.size(); ++index)
                    QVERIFY2(ticks[index].left() - ticks[index - 1].right() >= 10, where.constData());
                if (width >= 400)
                    QVERIFY2(std::ssize(ticks) == layout.scale.steps() + 1, where.constData());
            }
        }
    }

    void noLabelAmongFlowsIsCutOrTouchesAnother()
    {
        QStringList faults;
        for (const std::string& site : {test::busySite("0.001"), test::busySite(), test::busySite("100"),
                                        test::roundSite("Mesa", 10, R"("fixed_pue": 1.001)")}) {
            const Chart chart = energyBriefing(*evaluate(test::roundProject(site).base), planId).charts.front();
            for (int width = leastChartWidth; width < 1200; width += 40)
                faults << faultsOf(chart, QSizeF(width, leastHeightOf(chart)));
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void noLabelOfTheNetworkIsCutOrTouchesAnother()
    {
        QStringList faults;
        for (const char* example : {"example:two-campuses", "example:campus-100k", "example:european-fleet"}) {
            const auto results = evaluate(openProject(example, test::library()).base);
            for (const Chart& chart : test::chartsOf(networkBriefing(*results, planId)))
                for (const int width : {730, 1000, 1600})
                    faults << faultsOf(chart, QSizeF(width, leastHeightOf(chart)));
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void noLabelOfTheExamplesIsCutOrTouchesAnother()
    {
        const auto results = evaluate(openProject("example:european-fleet", test::library()).base);
        std::vector<ObjectId> scopes{planId};
        for (const Shared<Site>& site : results->plan.sites)
            scopes.push_back(site->uid);
        QStringList faults;
        for (const ObjectId scope : scopes)
            for (const Briefing& briefing : {energyBriefing(*results, scope), costBriefing(*results, scope)})
                for (const Chart& chart : test::chartsOf(briefing))
                    for (const int width : {leastChartWidth, 480, 760})
                        faults << faultsOf(chart, QSizeF(width, leastHeightOf(chart)));
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void noLabelOfDatedCostsIsCutOrTouchesAnother()
    {
        QStringList faults;
        for (const std::string horizon : {"1", "7", "30"}) {
            const Project project = test::roundProject(
                test::offeredSite(R"(, "tenure": "colocated")") + "," +
                    test::roundSite("Tempe", 20, R"("fixed_pue": 1.2, "delivery": "2027-09")"),
                R"("revenue_per_gpu_hour": 4, "debt_share": 0.5, "tax_rate": 0.2, "horizon_years": )" + horizon);
            for (const Chart& chart : test::chartsOf(costBriefing(*evaluate(project.base), planId)))
                for (const int width : {480, 730, 1500})
                    faults << faultsOf(chart, QSizeF(width, leastHeightOf(chart)));
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

RACKATLAS_TEST(PlotTest)

#include "plot_test.moc"
