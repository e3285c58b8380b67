#include "core/studies/comparison.h"

#include "core/evaluation/coverage.h"
#include "core/evaluation/job_result.h"
#include "core/evaluation/month_results.h"
#include "core/model/format.h"
#include "core/model/sources.h"
#include "core/model/tree.h"

#include <algorithm>

namespace rackatlas {
namespace {

enum class Better : std::uint8_t { Neither, Less, More, LessForTheSameGpus };

struct Yardstick {
    std::string_view key;
    Better better;
};

constexpr std::array<Yardstick, 19> ofFleets{{{"gpus", Better::Neither},
                                              {"h100_equivalents", Better::Neither},
                                              {"coverage/served_share", Better::More},
                                              {"coverage/unserved_gpus", Better::Less},
                                              {"it_design_kw", Better::Neither},
                                              {"facility_peak_kw", Better::LessForTheSameGpus},
                                              {"pue", Better::Less},
                                              {"water_m3", Better::LessForTheSameGpus},
                                              {"co2_t", Better::LessForTheSameGpus},
                                              {"fabric/bisection_tbps", Better::Neither},
                                              {"capex", Better::LessForTheSameGpus},
                                              {"annual_running_cost", Better::LessForTheSameGpus},
                                              {"tco", Better::LessForTheSameGpus},
                                              {"cost_per_gpu_hour", Better::Less},
                                              {decidingKey, Better::Less},
                                              {"peak_cash", Better::LessForTheSameGpus},
                                              {"npv", Better::More},
                                              {"irr", Better::More},
                                              {"payback_months", Better::Less}}};

constexpr std::array<Yardstick, 2> ofJobs{{{"days", Better::Less}, {"cost", Better::Less}}};
constexpr std::size_t mostJobs = 4;

/// A plan that has fewer GPUs, or has them later, spends less without being better.
bool doAsMuch(const ComparedPlan& a, const ComparedPlan& b)
{
    return *a.results->totals.gpus == *b.results->totals.gpus &&
           std::abs((a.gpuHours() - b.gpuHours()).si) <= 1e-6 * a.gpuHours().si;
}

std::vector<std::size_t> leadersOf(const ComparedFigure& figure, Better better, const std::vector<ComparedPlan>& plans)
{
    std::vector<std::pair<double, std::size_t>> rivals;
    for (std::size_t index = 0; index < plans.size(); ++index)
        if (const std::optional<double>& value = figure.values[index]; value && plans[index].errors == 0)
            rivals.emplace_back(better == Better::More ? -*value : *value, index);
    if (better == Better::Neither || rivals.empty() || plans.size() < 2)
        return {};
    std::ranges::sort(rivals);
    const auto isLikeFirst = [&](const auto& rival) {
        return doAsMuch(plans[rival.second], plans[rivals.front().second]);
    };
    if (better == Better::LessForTheSameGpus && !std::ranges::all_of(rivals, isLikeFirst))
        return {};
    const auto shown = [&](std::size_t place) { return format({rivals[place].first, figure.measure}); };
    std::vector<std::size_t> leaders;
    for (std::size_t place = 0; place < rivals.size() && shown(place) == shown(0); ++place)
        leaders.push_back(rivals[place].second);
    return leaders.size() > 1 && leaders.size() == rivals.size() ? std::vector<std::size_t>() : leaders;
}

std::optional<std::size_t> soleOf(const std::vector<std::size_t>& leaders)
{
    return leaders.size() == 1 ? std::optional(leaders.front()) : std::nullopt;
}

/// Without a field that one plan leaves at its default and the other sets to the same. With the catalogue entries that
/// only the plan holds, if figures were typed into them.
std::vector<Difference> differencesToList(const Plan& base, const Plan& plan)
{
    std::vector<Difference> all = differences(base, plan);
    std::erase_if(all, [&](const Difference& difference) {
        const auto valueIn = [&](const Plan& side) {
            const Value value = difference.field->get(locate(side, difference.object).last().object);
            return isSet(value) ? value : difference.field->fallback;
        };
        return difference.field && valueIn(base) == valueIn(plan);
    });
    for (const ChildList& list : Plan::schema().lists)
        for (std::size_t index = 0; list.isCatalogue() && index < list.size(&plan); ++index)
            if (const Crumb entry{list.schema, list.at(&plan, index)};
                !typedFieldsOf(*list.schema, entry.object).empty() && !locate(base, entry.id()))
                all.push_back({Difference::Kind::Added, entry.id()});
    return all;
}

/// `owner` is empty for the fleet.
void addFigures(Comparison& comparison, ObjectId object, const std::string& owner, std::span<const Yardstick> sticks)
{
    std::vector<std::vector<Reported>> all;
    for (const ComparedPlan& plan : comparison.plans) {
        const JobResult* job = plan.results->job(object);
        if (object == planId)
            std::ranges::copy(reportedCoverage(*plan.results),
                              std::back_inserter(all.emplace_back(reported(plan.results->totals))));
        else
            all.push_back(job ? reported(*job) : std::vector<Reported>());
    }
    for (const Yardstick& stick : sticks) {
        ComparedFigure figure{.object = object, .key = stick.key};
        for (std::size_t index = 0; index < all.size(); ++index) {
            const auto found = std::ranges::find(all[index], stick.key, &Reported::key);
            const AnyTerm& term = figure.terms.emplace_back(found == all[index].end() ? AnyTerm() : found->term);
            std::optional<double>& value = figure.values.emplace_back();
            if (!term.hasValue())
                continue;
            figure.label = owner.empty() ? text(found->label) : text("%1: %2", owner, text(found->label));
            figure.measure = term.amount().measure;
            value = term.si() * (isPrice(figure.measure) ? comparison.plans[index].toCommon : 1);
        }
        figure.leaders = leadersOf(figure, stick.better, comparison.plans);
        figure.best = soleOf(figure.leaders);
        if (std::ranges::any_of(figure.terms, &AnyTerm::hasValue))
            comparison.figures.push_back(std::move(figure));
    }
}

} // namespace

Duration ComparedPlan::gpuHours() const
{
    const auto& books = whole().totals.books;
    return books ? PresentValues(books->flow, 0).sum.gpuHours : Duration{};
}

const ComparedFigure* Comparison::figure(std::string_view key, ObjectId object) const
{
    const auto found = std::ranges::find_if(
        figures, [&](const ComparedFigure& candidate) { return candidate.key == key && candidate.object == object; });
    return found == figures.end() ? nullptr : &*found;
}

std::optional<std::size_t> Comparison::winner() const
{
    const ComparedFigure* deciding = figure(decidingKey);
    return deciding ? deciding->best : std::nullopt;
}

std::vector<std::string> comparedIn(const Project& project, const std::string& wanted)
{
    std::vector<std::string> names{""};
    std::size_t room = mostCompared - (project.find(wanted) ? 2 : 1);
    for (const Scenario& scenario : project.scenarios) {
        if (scenario.name != wanted && (!scenario.compared || room == 0))
            continue;
        room -= scenario.name == wanted ? 0 : 1;
        names.push_back(scenario.name);
    }
    return names;
}

std::optional<Comparison> compare(const Project& project, const std::vector<std::string>& scenarios,
                                  ScenarioResults& cache, std::optional<YearMonth> date, const std::stop_token& stop)
{
    std::vector<ComparedPlan> plans;
    for (const std::string& name : scenarios) {
        if (stop.stop_requested())
            return std::nullopt;
        ComparedPlan& plan = plans.emplace_back(ComparedPlan{.scenario = name, .results = cache.of(project, name)});
        if (date)
            plan.results = resultsAt(plan.results, *date);
        if (const Scenario* scenario = project.find(name)) {
            plan.notes = scenario->notes;
            plan.frozenOn = scenario->frozen ? scenario->frozen->date : std::string();
        }
    }
    return compare(std::move(plans));
}

Comparison compare(std::vector<ComparedPlan> plans)
{
    Comparison comparison{std::move(plans)};
    std::vector<const Job*> jobs;
    for (ComparedPlan& plan : comparison.plans) {
        const Plan& first = comparison.plans.front().whole().plan;
        const Results& own = plan.whole();
        plan.differences = differencesToList(first, own.plan);
        plan.errors = static_cast<int>(std::ranges::count(own.findings, Severity::Error, &Finding::severity));
        plan.unknowns = static_cast<int>(std::ranges::count(own.findings, Severity::Unknown, &Finding::severity));
        const bool alike = &currencyOf(first) == &currencyOf(own.plan);
        plan.toCommon = alike ? 1 : Exchange(first).perDollar() / Exchange(own.plan).perDollar();
        for (const Shared<Job>& job : own.plan.jobs)
            if (jobs.size() < mostJobs && std::ranges::count(jobs, job->uid, &Job::uid) == 0)
                jobs.push_back(job.get());
    }
    addFigures(comparison, planId, {}, ofFleets);
    // Without revenue the NPV is the TCO again.
    if (std::ranges::none_of(comparison.plans,
                             [](const ComparedPlan& plan) { return plan.whole().totals.revenue.si() > 0; }))
        std::erase_if(comparison.figures, [](const ComparedFigure& figure) { return figure.key == "npv"; });
    for (const Job* job : jobs)
        addFigures(comparison, job->uid, job->name, ofJobs);
    return comparison;
}

} // namespace rackatlas
