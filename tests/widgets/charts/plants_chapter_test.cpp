#include "core/editing/edits.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/month_results.h"
#include "core/evaluation/plant_study.h"
#include "core/model/input.h"
#include "tests/support/phased_plan.h"
#include "tests/support/suite.h"
#include "widgets/charts/energy_charts.h"

using namespace rackatlas;

class PlantsChapterTest : public QObject {
    Q_OBJECT
private slots:
    void inAMonthThePlantInUseIsWorkedOutLikeTheOthers()
    {
        const Plan phased = test::phasedPlan();
        const Plan plan = withChanged<Site>(phased, phased.sites[0]->uid, [](Site& site) { site.rampMonths = 12; });
        const auto results = resultsAt(evaluate(plan), {2028, 4});
        const SiteResult& site = *results->sites.at(0);
        QVERIFY(site.whole);
        const HeatRejection used = setting(*site.site, site.site->heatRejection);

        const std::vector<Datum> cells = plantsChapter(site, false).charts.at(0).data;
        const auto bill = std::ranges::find(cells, keyWithPlant(used, "annual_cost_by/energy"), &Datum::key);
        QVERIFY(bill != cells.end());
        QCOMPARE(bill->value, withPlant(site, used).figures.running.energy.si());
    }
};

RACKATLAS_TEST(PlantsChapterTest)
#include "plants_chapter_test.moc"
