#include "core/editing/scenario_edits.h"
#include "core/exchange/projects.h"
#include "core/model/currency.h"
#include "core/model/tree.h"
#include "tests/support/files.h"
#include "tests/support/pdf_reader.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "tests/widgets/charts/round_plan.h"
#include "widgets/charts/compare_briefing.h"
#include "widgets/present/deck_pdf.h"
#include "widgets/present/slide.h"
#include "widgets/present/usual_deck.h"
#include "widgets/present/view_parts.h"
#include "widgets/present/what_if.h"
#include "widgets/theme/words.h"

#include <QStandardPaths>

using namespace rackatlas;
using namespace std::string_view_literals;

namespace {

Project example(std::string_view id)
{
    return openProject(std::string(examplePrefix) + std::string(id), test::library());
}

Project smallProject()
{
    return test::projectOf("'sites': [" + test::siteJson(test::hallJson("liquid", 10)) + "]");
}

Slide slideFor(const Project& project, const View& view, ScenarioResults& cache)
{
    return slideOf(factsOf(project, view, cache, test::library()), {.title = "Study", .count = 1}, 0);
}

Slide slideFor(const Project& project, const View& view)
{
    ScenarioResults cache;
    return slideFor(project, view, cache);
}

/// What is wrong with each view that does not get what it asks for.
QStringList faultsOf(const Project& project, const std::vector<View>& views, ScenarioResults& cache)
{
    QStringList faults;
    for (const View& view : views) {
        const Slide slide = slideFor(project, view, cache);
        bool sound = !slide.charts.empty() && slide.charts.front().id == qt(slide.facts->chart);
        if (view.page == ViewPage::Title || view.page == ViewPage::Map || view.page == ViewPage::Space ||
            slide.facts->showsPlacementMap())
            sound = !slide.figures.empty();
        else if (isOfOneScenario(view)) // where the TCO stays, there is no bridge but a list
            sound = !slide.charts.empty() && slide.charts.front().id.endsWith(QString::number(slide.facts->plan));
        else if (view.page == ViewPage::Findings)
            sound = !slide.facts->whole->findings.empty();
        if (!sound || slide.answer.isEmpty())
            faults << qt(view.title);
    }
    return faults;
}

} // namespace

class DeckTest : public QObject {
    Q_OBJECT
private slots:
    void noSlideOfAnExampleIsEmpty()
    {
        for (const Example& each : examples()) {
            const Project project = example(each.id);
            ScenarioResults cache;
            const std::vector<View> usual = usualDeck(project, *cache.of(project, {}), "Study");
            QVERIFY(usual.size() >= 8 && project.views.size() >= 8);
            QCOMPARE(faultsOf(project, usual, cache), QStringList());
            QCOMPARE(faultsOf(project, project.views, cache), QStringList());
            QCOMPARE(slidersOf(*cache.of(project, {}), project.pins).size(), project.pins.size());
        }
    }

    void anEmptyPlanHasOnlyATitle()
    {
        ScenarioResults cache;
        const std::vector<View> deck = deckOf({}, cache, "");
        QCOMPARE(deck.size(), 1U);
        QCOMPARE(deck.front().title, "Untitled plan");
    }

    void everyPageOfAnEmptyPlanSaysSomething()
    {
        for (std::size_t page = 0; page < View::schema().field("page")->choices.size(); ++page)
            QVERIFY(!slideFor({}, {.title = "T", .page = static_cast<ViewPage>(page)}).answer.isEmpty());
    }

    void aChartThatHasGoneGivesThePagesFirst()
    {
        const Slide slide = slideFor(smallProject(), {.title = "T", .page = ViewPage::Costs, .part = "net_cash"});
        QCOMPARE(slide.charts.front().id, "cost_parts");
    }

    void onlyTheStudyThatIsNeededRuns()
    {
        View view{.title = "T", .page = ViewPage::Costs, .part = "cost_parts"};
        const Slide parts = slideFor(smallProject(), view);
        QVERIFY(!parts.facts->costs && !parts.facts->risk);
        view.part = "options";
        const Slide options = slideFor(smallProject(), view);
        QVERIFY(options.facts->costs && !options.facts->risk);
        QCOMPARE(options.charts.front().id, "options");
    }

    void aBridgeFollowsItsScenario()
    {
        Project project = example("retrofit");
        View view{.title = "T", .page = ViewPage::Compare};
        setChart(view, std::string(compare_chart::bridge) + "2", comparedIn(project));
        QCOMPARE(view.scenario, "Free cooling");
        project = removeScenario(project, "No works");
        QCOMPARE(slideFor(project, view).charts.front().id, QString(compare_chart::bridge) + "1");
    }

    void aScenarioWithErrorsSaysSo()
    {
        const Project project = example("retrofit");
        QVERIFY(slideFor(project, {.title = "T", .scenario = "No works"}).warning.contains("errors"));
        QVERIFY(slideFor(project, {.title = "T"}).warning.isEmpty());
    }

    void amountsAreInTheScenariosCurrency()
    {
        Project project = smallProject();
        Plan inEuros = project.base;
        inEuros.finance.currency =
            static_cast<Currency>(std::ranges::find(currencies(), "€"sv, &CurrencyInfo::sign) - currencies().begin());
        inEuros.finance.exchangeRate = 0.9;
        project = project.withScenario("Europe", inEuros);
        setUiCurrency(project.base);
        QVERIFY(slideFor(project, {.title = "T", .page = ViewPage::Costs, .scenario = "Europe"}).answer.contains("€"));
        QCOMPARE(uiLanguage().currency, "$");
    }

    void aWhatIfOnAFrozenScenarioCanBeKept()
    {
        const Project project = example("own-or-rent");
        const std::string frozen = "Approved budget";
        const Slider slider = slidersOf(*evaluate(project.plan(frozen)), project.pins).front();
        WhatIfs whatIfs(project, test::library());
        whatIfs.move(frozen, slider, 7);
        const WhatIf whatIf = whatIfs.made().at(0);
        const Project kept = withWhatIfs(project, std::array{whatIf});
        QCOMPARE(kept.scenarios.back().name, "What-if on Approved budget");
        QVERIFY(kept.scenario(frozen) == project.scenario(frozen));
        QCOMPARE(evaluate(kept.plan(kept.scenarios.back().name))->totals.revenue.si(),
                 evaluate(whatIf.plan)->totals.revenue.si());
        whatIfs.move(frozen, slider, slider.value);
        QVERIFY(whatIfs.made().empty());
        VERIFY_REFUSED(whatIfs.move(frozen, slider, -1), "outside the limits");
    }

    void aWhatIfHoldsInEveryPlanThatSharesTheInput()
    {
        Project project = test::roundProject(test::roundSite("Mesa"));
        const ObjectId mesa = project.base.sites[0]->uid;
        project = project.withScenario("Lean",
                                       withChanged<Site>(project.base, mesa, [](Site& site) { site.fixedPue = 1.2; }));
        project = project.withScenario("Dear", withChanged<Site>(project.base, mesa, [](Site& site) {
                                           site.electricityPrice = *site.electricityPrice * 3;
                                       }));
        const Slider price = slidersOf(*evaluate(project.base), std::array{Pin{mesa, "electricity_per_kwh"}}).at(0);
        WhatIfs whatIfs(project, test::library());
        whatIfs.move("Lean", price, 2 * price.value);
        QCOMPARE(whatIfs.on({}).valueOf(price), 2 * price.value);
        QVERIFY(whatIfs.on("Dear").moves.empty());
        QCOMPARE(whatIfs.made().size(), 1U);

        // Energy is all that the two differ in, so at twice the price the one saves twice as much.
        ScenarioResults cache;
        const auto saving = [&](std::span<const TriedPlan> tried) {
            const auto facts = factsOf(project, {.page = ViewPage::Compare}, cache, test::library(), tried);
            const std::vector<ComparedPlan>& plans = facts->comparison->plans;
            return plans.size() == 3
                       ? plans[0].results->totals.running.energy.si() - plans[1].results->totals.running.energy.si()
                       : 0;
        };
        const std::array tried{TriedPlan{{}, evaluate(whatIfs.on({}).plan)},
                               TriedPlan{"Lean", evaluate(whatIfs.on("Lean").plan)}};
        COMPARE_NEAR(saving(tried) / saving({}), 2, 1e-9);
        whatIfs.reset({});
        QVERIFY(whatIfs.on("Lean").moves.empty());
    }

    void thePdfHasTheSlidesAsText()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext, from poppler-utils, is not installed");
        Project project = addScenario(smallProject(), "A & B");
        project.cover = {.preparedBy = "=1+2", .preparedFor = "%1"};
        project.views = {{.title = "<b>x</b>", .page = ViewPage::Title},
                         {.title = std::string(200, 'w'), .page = ViewPage::Costs, .scenario = "A & B"}};
        const QStringList pages =
            test::pagesOf(deckPdf(project, test::library(), {.title = "Study", .date = QDate(2027, 3, 9)}));
        QCOMPARE(pages.size(), 2);
        for (const char* words : {"<b>x</b>", "Prepared by =1+2", "Prepared for %1", "A holds 640 GPUs", "1 / 2"})
            VERIFY_CONTAINS(pages[0].toStdString(), words);
        for (const char* words : {"Scenario: A & B · 9 March 2027 · RackAtlas", "for each GPU-hour used", "w…"})
            VERIFY_CONTAINS(pages[1].toStdString(), words);
    }
};

RACKATLAS_TEST(DeckTest)
#include "deck_test.moc"
