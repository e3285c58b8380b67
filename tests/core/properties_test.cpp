// What holds of every valid plan. Of the seven properties, undo is tested with the document, and that every input moves
// a result in every_input_test.cpp.

#include "core/database/project_file.h"
#include "core/editing/edits.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/explanation.h"
#include "core/evaluation/job_result.h"
#include "core/exchange/plan_json.h"
#include "core/exchange/results_writer.h"
#include "core/model/validation.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

using namespace rackatlas;
using test::allFields;
using test::forSeeds;
using test::library;
using test::listed;
using test::nameOf;
using test::RandomEdits;

namespace {

/// Of the fleet, its sites and their halls.
std::vector<Figures> figuresIn(const Results& results)
{
    std::vector<Figures> all{results.totals};
    for (const auto& site : results.sites) {
        all.push_back(site->figures);
        for (const HallResult& hall : site->halls)
            all.push_back(hallFigures(*site, hall));
    }
    return all;
}

bool same(double a, double b)
{
    return std::abs(a - b) <= 1e-9 * std::max(std::abs(a), std::abs(b));
}

/// Racks that are owned already can sell for more than the rest of a plan costs.
bool mayBeNegative(std::string_view key, const Plan& plan)
{
    const bool afterSales = key == "tco" || key == "levelized_cost_per_gpu_hour";
    return key.ends_with("_c") || key == "npv" || key.ends_with("irr") || (afterSales && plan.finance.start);
}

void checkFigures(const Figures& figures, const Plan& plan)
{
    for (const Reported& item : reported(figures))
        QVERIFY2(std::isfinite(item.term.si()) && (item.term.si() >= 0 || mayBeNegative(item.key, plan)),
                 std::string(item.key).c_str());
    QCOMPARE(figures.pue.hasValue(), figures.itEnergy.si() > 0);
    QVERIFY(!figures.pue.hasValue() || *figures.pue >= 1 - 1e-12);
    QVERIFY(!figures.peakPue.hasValue() || *figures.peakPue >= 1 - 1e-12);
    QVERIFY(same(figures.airHeat.si() + figures.liquidHeat.si(), figures.computeDesign.si()));
    for (const auto& [group, total] :
         {std::pair{"capex_by", "capex"}, {"annual_cost_by", "annual_cost"}, {"mwh_by", "facility_mwh"}}) {
        double sum = 0;
        for (const Figure* part : partsOf(group))
            sum += part->of(figures).si();
        QVERIFY2(same(sum, figure(total).of(figures).si()), group);
    }
}

void checkLimits(const std::vector<Limit>& limits)
{
    for (const Limit& limit : limits) {
        for (const double number : {limit.used.si(), limit.capacity.si()})
            QVERIFY2(std::isfinite(number) && number >= 0, limit.label());
        QVERIFY2(std::isfinite(limit.spareRacks.value_or(0)), limit.label());
        QVERIFY2(limit.share() >= 0, limit.label()); // of no capacity, it is infinite
        QVERIFY2(limit.state != LimitState::Over || limit.used.si() > limit.capacity.si(), limit.label());
    }
}

/// What is reported of a site beside its figures.
void checkDetails(const SiteResult& site)
{
    checkLimits(site.limits);
    for (const HallResult& hall : site.halls)
        checkLimits(hall.limits);
    for (const Finding& finding : site.findings)
        QVERIFY(!finding.fix || (std::isfinite(finding.fix->cost.si()) && finding.fix->cost.si() >= 0));
    QVERIFY(std::isfinite(site.weather->mean.si + site.weather->highestDryBulb.si + site.weather->highestWetBulb.si));
}

void checkJob(const JobResult& job)
{
    for (const Reported& item : reported(job))
        QVERIFY2(std::isfinite(item.term.si()) && item.term.si() >= 0, std::string(item.key).c_str());
    const JobFigures& figures = job.figures;
    QVERIFY(figures.duration.hasValue() || std::ranges::count(job.findings, Severity::Error, &Finding::severity) > 0);
    QVERIFY(*figures.reliability.goodput <= 1 && *figures.crossSiteEfficiency <= 1);
    const TimeParts& by = figures.timeBy;
    QVERIFY(same((*by.compute + *by.fabric + *by.links + *by.storage + *by.failures).si, figures.duration.si()));
}

void checkMonths(const SiteResult& site)
{
    EnergyMonth sum;
    for (const EnergyMonth& part : site.months)
        sum = {sum.it + part.it, sum.facility + part.facility, sum.chillers + part.chillers, sum.water + part.water};
    QVERIFY(same(sum.it.si, site.figures.itEnergy.si()));
    QVERIFY(same(sum.facility.si, site.figures.facilityEnergy.si()));
    QVERIFY(same(sum.chillers.si, site.figures.energy.chillers.si()));
    QVERIFY(same(sum.water.si, site.figures.water.si()));
}

/// What a step's operands give.
double recomputed(const Step& step)
{
    std::vector<double> values;
    for (const StepPtr& operand : step.operands)
        if (operand->hasValue)
            values.push_back(operand->value);
    switch (step.operation) {
    case Operation::Add:
        return std::accumulate(values.begin(), values.end(), 0.0);
    case Operation::Subtract:
        return values.at(0) - values.at(1);
    case Operation::Multiply:
        return values.at(0) * values.at(1);
    case Operation::Divide:
        return values.at(0) / values.at(1);
    case Operation::Raise:
        return std::pow(values.at(0), values.at(1));
    case Operation::RoundUp:
        return std::ceil(values.at(0) * (1 - 1e-12));
    case Operation::Largest:
        return std::ranges::max(values);
    default:
        return values.at(0);
    }
}

void checkField(const Step& step, const Plan& plan)
{
    const Trail owner = locate(plan, step.object);
    QVERIFY2(owner && owner.last().schema->field(step.field->key) == step.field, step.label);
    const Value held = step.field->get(owner.last().object);
    if (step.field->type == FieldType::Date)
        QVERIFY2(held == Value(YearMonth::at(static_cast<int>(step.value)).spelt()), step.label);
    else if (step.origin == Origin::Typed || step.origin == Origin::Catalogue)
        QVERIFY2(step.field->type == FieldType::Choice ? held == Value(step.field->choice(step.value).key)
                                                       : same(std::get<double>(held) * step.field->unit.si, step.value),
                 step.label);
    else if (!step.field->snapshot)
        QVERIFY2(!isSet(held), step.label);
}

void checkSteps(const StepPtr& step, const Plan& plan, std::set<StepPtr>& seen)
{
    QVERIFY(step);
    if (!seen.insert(step).second || QTest::currentTestFailed())
        return;
    QVERIFY2(std::isfinite(step->value), step->label);
    QCOMPARE(step->operands.empty(), step->operation == Operation::Leaf);
    if (!step->hasValue || step->operation == Operation::Method)
        QVERIFY2(*step->note, step->label);
    else if (step->operation == Operation::Leaf)
        QVERIFY2(!originOf(*step).empty() && (*step->label || step->origin == Origin::Constant), step->label);
    else
        QVERIFY2(same(recomputed(*step), step->value), step->label);
    if (step->field)
        checkField(*step, plan);
    for (const StepPtr& operand : step->operands)
        checkSteps(operand, plan, seen);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void everyKindOfEditIsMadeAndLeavesAValidPlan()
    {
        std::map<std::string, int> tally;
        forSeeds(20, [&](RandomEdits& random) {
            checkPlan(random.plan(50));
            for (const auto& [kind, count] : random.tally())
                tally[kind] += count;
        });
        for (const auto& [kind, count] : tally)
            QVERIFY2(count > 0, kind.c_str());
    }

    void cachedResultsEqualFreshOnes()
    {
        forSeeds(6, [](RandomEdits& random) {
            Evaluator evaluator;
            std::vector<Plan> plans{random.plan(0)};
            for (int step = 0; step < 20; ++step) {
                const bool back = random.below(4) == 0;
                plans.push_back(back ? plans[random.below(plans.size())] : random.edited(plans.back()));
                const auto cached = evaluator.evaluate(plans.back());
                const auto fresh = evaluate(plans.back());
                QVERIFY(resultsAsJson(*cached) == resultsAsJson(*fresh));
                QVERIFY(explanationOf(figureAt(*cached, "tco")) == explanationOf(figureAt(*fresh, "tco")));
            }
        });
    }

    void aRackEditRecomputesOneSite()
    {
        const Plan plan = fromJson(library().resources("examples/european-fleet.json"), library()).base;
        const ObjectId row = test::idAt(plan, "sites/Frankfurt/halls/Hall 1/rows/A");
        Evaluator evaluator;
        const auto sitesFor = [&](const Plan& version) {
            evaluator.evaluate(version);
            return evaluator.sitesComputed();
        };
        QCOMPARE(sitesFor(plan), std::ssize(plan.sites));
        QCOMPARE(sitesFor(setRacks(plan, row, "gb200-nvl72", 3, library())), 1);
        QVERIFY(!findEntry(plan.catalog.rackTypes, "dgx-a100-x4"));
        QCOMPARE(sitesFor(setRacks(plan, row, "dgx-a100-x4", 3, library())), 1);
        QCOMPARE(sitesFor(plan), 0);
    }

    void everyFieldSurvivesJsonAndSqlite()
    {
        std::set<std::string> neverSet = allFields();
        forSeeds(25, [&](RandomEdits& random) {
            for (const Project& project : {random.project(), Project{random.withEveryFieldSet(random.plan(8))}}) {
                const Project saved = project.tidied();
                QVERIFY(fromDatabase(toDatabase(project)) == saved);
                QVERIFY(fromJson(toJson(project), library()) == saved);
                for (const Scenario& scenario : project.scenarios)
                    QVERIFY(saved.plan(scenario.name) == project.plan(scenario.name));
                walk(project.base, [&](const Trail& trail) {
                    const Schema& schema = *trail.last().schema;
                    for (const Field& field : schema.fields)
                        if (field.get(trail.last().object) != field.get(schema.blank.get()))
                            neverSet.erase(nameOf(schema, field));
                });
            }
        });
        QVERIFY2(neverSet.empty(), listed(neverSet).c_str());
    }

    void noValidPlanGivesNonsense()
    {
        forSeeds(60, [](RandomEdits& random) {
            const Plan plain = random.plan(25);
            const Plan extreme = random.withEveryFieldSet(random.plan(3));
            // A fixed PUE would keep the extremes from the cooling model.
            Plan modelled = extreme;
            for (const Shared<Site>& site : extreme.sites)
                modelled = withChanged<Site>(modelled, site->uid, [](Site& own) {
                    own.fixedPue.reset();
                    own.fixedWue.reset();
                });
            for (const Plan& plan : {plain, extreme, modelled}) {
                const auto results = evaluate(plan);
                for (const Figures& figures : figuresIn(*results))
                    checkFigures(figures, plan);
                for (const auto& site : results->sites) {
                    checkMonths(*site);
                    checkDetails(*site);
                }
                for (const auto& job : results->jobs)
                    checkJob(*job);
                QCOMPARE(test::nonsenseIn(resultsAsJson(*results) + resultsAsText(*results)), "");
            }
        });
    }

    void anOverlayResolvesToThePlanThatItWasTakenFrom()
    {
        forSeeds(60, [](RandomEdits& random) {
            const Plan base = random.plan(10);
            QVERIFY(diff(base, base) == Overlay{.lastId = base.lastId});
            Plan plan = base;
            for (int round = 0; round < 5; ++round) {
                plan = random.edited(plan, 4);
                QVERIFY(resolve(base, diff(base, plan)) == plan);
            }
        });
    }

    void everyExplanationReachesItsLeaves()
    {
        forSeeds(12, [](RandomEdits& random) {
            for (const Plan& plan : {Plan(), random.plan(25), random.withEveryFieldSet(random.plan(3))}) {
                const auto results = evaluate(plan);
                std::vector<Reported> items;
                walk(plan, [&](const Trail& trail) {
                    if (trail.last().schema->hasIds())
                        std::ranges::copy(results->explainable(trail.last().id()), std::back_inserter(items));
                });
                std::set<StepPtr> seen;
                for (const Reported& item : items)
                    checkSteps(item.term.step, plan, seen);

                const StepPtr tco = figureAt(*results, "tco");
                const std::string words = explanationOf(tco);
                seen.clear();
                checkSteps(tco, plan, seen);
                for (const StepPtr& step : seen)
                    QVERIFY2(words.find(step->label) != std::string::npos, step->label);
            }
        });
    }
};

RACKATLAS_TEST(PropertiesTest)
#include "properties_test.moc"
