#include "tests/support/layouts.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/round_plan.h"
#include "widgets/charts/chart_layout.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/costs_page.h"
#include "widgets/pages/energy_page.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolTip>

#include <set>

using namespace rackatlas;

namespace {

QString answerOn(const QWidget& page)
{
    return page.findChild<QLabel*>("answer")->text();
}

QPoint firstBarIn(const ChartView& view)
{
    return layoutOf(view.chart(), view.size()).areas.front().center().toPoint();
}

} // namespace

class BriefingPageTest : public QObject {
    Q_OBJECT

    Document m_document{test::library()};
    Workspace m_workspace{m_document};

    void open(const std::string& sites)
    {
        m_document.reset(test::roundProject(sites));
        QTRY_VERIFY(m_document.isSettled());
    }

    static void show(QWidget& page)
    {
        page.resize(820, 520);
        page.show();
        QVERIFY(QTest::qWaitForWindowExposed(&page));
        test::finishLayouts();
    }

private slots:
    void init() { open(test::roundSite("Mesa") + "," + test::roundSite("<b>=1+2 %1", 20, R"("fixed_pue": 1.2)")); }

    void theSelectorAndTheScopeFollowEachOther()
    {
        EnergyPage page(m_workspace);
        show(page);
        // 4,380 MWh × 1.5 + 8,760 MWh × 1.2
        QVERIFY(answerOn(page).startsWith("The fleet draws 17.1 GWh a year at a PUE of 1.30"));
        auto* scopes = page.findChild<QComboBox*>();
        QTest::keyClick(scopes, Qt::Key_End);
        QVERIFY(m_workspace.scope() == m_document.plan().sites[1]->uid);
        QVERIFY(answerOn(page).startsWith("<b>=1+2 %1 draws 10.5 GWh"));
        m_workspace.setScope(m_document.plan().sites[0]->halls[1]->uid);
        QCOMPARE(scopes->currentText(), "Mesa › West");
        COMPARE_NEAR(page.findChild<ChartView*>("energy_use")->chart().data[2].value / megawattHour.si, 2190, 1e-6);
    }

    void aClickOnAFigureOrABarExplainsIt()
    {
        CostsPage page(m_workspace);
        show(page);
        const auto* explanation = page.findChild<ExplanationPanel*>();
        auto* capex = page.findChild<QAbstractButton*>("capex");
        QCOMPARE(capex->text(), "$90.0M");
        QTest::mouseClick(capex, Qt::LeftButton);
        QVERIFY(explanation->plainText().contains("Whole fleet") && explanation->plainText().contains("$90M"));
        auto* sites = page.findChild<ChartView*>("cost_per_gpu_hour_by_site");
        QTest::mouseClick(sites, Qt::LeftButton, {}, firstBarIn(*sites));
        QVERIFY(explanation->plainText().contains("<b>=1+2 %1"));
        QVERIFY(explanation->plainText().contains("Annual cost ÷ Used GPU-hours"));
    }

    void aTooltipShowsANameAsItIs()
    {
        EnergyPage page(m_workspace);
        show(page);
        auto* view = page.findChild<ChartView*>("pue_by_site");
        const QPointF point = firstBarIn(*view);
        QMouseEvent move(QEvent::MouseMove, point, view->mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(view, &move);
        QVERIFY(QToolTip::text().contains("&lt;b&gt;=1+2 %1: 1.20, with an IT design load of 2.00 MW"));
        QToolTip::hideText();
    }

    void theHeatMapNamesTheHourUnderThePointer()
    {
        open(test::busySite());
        EnergyPage page(m_workspace);
        show(page);
        auto* view = page.findChild<ChartView*>("pue_by_hour");
        const QRectF plot = layoutOf(view->chart(), view->size()).plot;
        const QPointF point = plot.topLeft() + QPointF(plot.width() * 195.5 / 365, plot.height() * 15.5 / 24);
        QMouseEvent move(QEvent::MouseMove, point, view->mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(view, &move);
        const QString pue = QString::number(view->chart().cells.at(195 * 24 + 15).value, 'f', 3);
        QVERIFY2(QToolTip::text().contains("15 Jul, 15:00: PUE " + pue), qPrintable(QToolTip::text()));
        QToolTip::hideText();
    }

    void aPlantIsExplainedAndAdoptedInOneStep()
    {
        open(test::busySite());
        EnergyPage page(m_workspace);
        const ExplanationPanel explanation(m_workspace, &page);
        show(page);
        auto* table = page.findChild<ChartView*>("plants");
        const Datum towers = table->chart().data[8];
        QTest::mouseClick(table, Qt::LeftButton, {},
                          layoutOf(table->chart(), table->size()).areas[8].center().toPoint());
        QVERIFY(explanation.plainText().contains("Busy · Cooling towers"));
        QVERIFY(explanation.plainText().contains(qt(format(amount(towers.value), uiLanguage(), 4))));

        const Plan before = m_document.plan();
        QTest::mouseClick(page.findChild<QPushButton*>("choice:tower"), Qt::LeftButton);
        QTRY_VERIFY(m_document.isSettled());
        QCOMPARE(*m_document.results()->totals.pue, towers.value);
        QVERIFY(!page.findChild<QPushButton*>("choice:tower")->isVisible());
        m_document.history().undo();
        QVERIFY(m_document.plan() == before);
    }

    void everyFigureOfTheEnergyPageIsExplained()
    {
        open(test::busySite() + "," + test::roundSite("Mesa"));
        QWidget window;
        const ExplanationPanel explanation(m_workspace, &window);
        const Plan& plan = m_document.plan();
        for (const ObjectId scope : {planId, plan.sites[0]->uid, plan.sites[0]->halls[0]->uid, plan.sites[1]->uid}) {
            const Briefing briefing = energyBriefing(*m_document.results(), scope);
            std::set<std::pair<ObjectId, std::string>> asked;
            for (const Chart& chart : test::chartsOf(briefing))
                for (const Datum& datum : chart.data)
                    if (!datum.key.empty() && datum.choice.empty())
                        asked.emplace(datum.object, datum.key);
            for (const Chapter& chapter : briefing.chapters)
                for (const KeyFigure& figure : chapter.figures)
                    asked.emplace(figure.object, figure.key);
            QVERIFY(asked.size() > 15);
            for (const auto& [object, key] : asked) {
                emit m_workspace.explanationRequested(object, key);
                QVERIFY2(!explanation.plainText().isEmpty(), key.c_str());
            }
        }
    }

    void aHiddenPageWaitsUntilItIsShown()
    {
        CostsPage page(m_workspace);
        show(page);
        page.hide();
        open(test::roundSite("Mesa"));
        QVERIFY(answerOn(page).startsWith("The fleet"));
        page.show();
        QVERIFY(answerOn(page).startsWith("Mesa costs $1.84"));
    }

    void anEmptyPageSaysWhatToAdd()
    {
        EnergyPage page(m_workspace);
        show(page);
        open("");
        QVERIFY(page.findChildren<ChartView*>().isEmpty());
        QVERIFY(page.findChild<QLabel*>("detail")->text().startsWith("Place a site"));
        auto* fill = page.findChild<QPushButton*>();
        QVERIFY(!fill->isVisible());

        open(R"({"name": "Bare", "lat": 50, "lon": 8})");
        QCOMPARE(answerOn(page), "Bare draws no power yet.");
        ObjectId toFill = planId;
        connect(&m_workspace, &Workspace::fillRequested, &page, [&](ObjectId id) { toFill = id; });
        QVERIFY(fill->isVisible());
        fill->click();
        QVERIFY(toFill == m_document.plan().sites[0]->uid);
    }

    void neverScrollsSideways()
    {
        open(test::roundSite(std::string(300, 'W'), 10, R"("heat_rejection": "tower")"));
        EnergyPage page(m_workspace);
        show(page);
        for (const int width : {820, 700, 480, 1070}) {
            page.resize(width, 520);
            QTRY_COMPARE(page.findChild<QScrollArea*>()->widget()->width(),
                         page.findChild<QScrollArea*>()->viewport()->width());
        }
    }

    void chartsFollowTheTheme()
    {
        CostsPage page(m_workspace);
        show(page);
        auto* view = page.findChild<ChartView*>("capex_parts");
        for (const Theme* theme : {&darkTheme(), &lightTheme()}) {
            applyTheme(*theme);
            QCOMPARE(view->grab().toImage().pixelColor(firstBarIn(*view) * view->devicePixelRatioF()),
                     theme->series[0]);
        }
    }
};

RACKATLAS_TEST(BriefingPageTest)

#include "briefing_page_test.moc"
