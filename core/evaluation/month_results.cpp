#include "core/evaluation/month_results.h"

#include "core/evaluation/checks.h"
#include "core/evaluation/coverage.h"
#include "core/evaluation/job_evaluation.h"
#include "core/evaluation/scenario_results.h"
#include "core/evaluation/site_evaluation.h"

#include <algorithm>
#include <unordered_set>

namespace rackatlas {
namespace {

/// In a plan without dates every month is like the last.
int monthOf(YearMonth date, const Calendar& calendar)
{
    return calendar.start() ? calendar.monthOf(date) : never - 1;
}

AnyTerm termOf(YearMonth date)
{
    return {steps::leaf(TR("Month shown"), date.index(), Measure::Date, Origin::Typed, "")};
}

/// What is there before the plan's start counts as it does at the start.
int countedAt(int shown, int since)
{
    return since <= shown ? std::max(shown, 0) : shown;
}

void dropRacks(Site& site, const Rollout& rollout, int shown)
{
    const std::unordered_set<ObjectId> later = rollout.laterThan(shown);
    if (!later.empty())
        site.meteredLoad.reset();
    if (later.contains(site.uid))
        site.undrawn.gpus.reset();
    const auto isLater = [&](const Shared<Row>& row) { return later.contains(row->uid); };
    for (std::size_t index = 0; index < site.halls.size(); ++index) {
        Hall hall = *site.halls[index];
        std::erase_if(hall.rows, isLater);
        if (later.contains(hall.uid))
            hall.undrawn.gpus.reset();
        if (rollout.halls[index] > shown && !hall.existing)
            hall.undrawn.otherLoad.reset();
        if (rollout.halls[index] > shown)
            hall.works.clear();
        if (hall != *site.halls[index])
            site.halls[index] = std::move(hall);
    }
}

void dropPower(Site& site, YearMonth date)
{
    std::optional<YearMonth> last = site.powerReady;
    for (const GridStep& step : site.gridSteps)
        last = std::max(last, step.ready);
    const bool sized = site.gridCapacity || !site.gridSteps.empty();
    std::erase_if(site.gridSteps, [&](const GridStep& step) { return (step.ready ? step.ready : last) > date; });
    std::erase_if(site.supplies, [&](const Shared<Supply>& supply) { return supply->ready > date; });
    if (site.powerReady > date || (sized && !site.gridCapacity && site.gridSteps.empty()))
        site.gridCapacity = Power{};
}

/// The share of their utilisation that the live GPUs have reached.
double rampOf(const Rollout& rollout, int shown)
{
    double live = 0;
    double inUse = 0;
    for (const Batch& batch : rollout.batches) {
        if (const Timing& when = batch.when; when.live <= shown) {
            live += batch.gpus;
            inUse += batch.gpus * rampIn(std::max(shown, 0), std::max(when.live, 0), when.rampMonths);
        }
    }
    return live > 0 ? inUse / live : 1;
}

/// Whether all is paid for and runs as it will from then on.
bool isSteady(const SiteResult& site, int shown)
{
    const Schedule& schedule = site.figures.books->schedule;
    return *site.figures.energised == *site.figures.contracted &&
           std::ranges::all_of(site.rollout->halls, [&](int ready) { return ready <= shown; }) &&
           std::ranges::all_of(schedule.outlays, [&](const Outlay& outlay) { return outlay.since <= shown; }) &&
           std::ranges::all_of(schedule.streams, [&](const Stream& stream) {
               return stream.shareIn(countedAt(shown, stream.since)) == (stream.until == never ? stream.share : 0);
           });
}

/// Halls that do not stand yet have no floor.
void countStandingFloor(SiteResult& result, const Rollout& rollout, int shown)
{
    auto names = std::make_shared<std::vector<std::string>>();
    std::vector<Term<Area>> areas;
    for (std::size_t index = 0; index < result.halls.size(); ++index) {
        if (const HallResult& hall = result.halls[index]; hall.hall->existing || rollout.halls[index] <= shown) {
            names->push_back(hall.hall->name);
            areas.push_back(hall.load.floorArea);
        }
    }
    result.figures.floorArea = total(TR("Floor area"), areas, names);
}

std::shared_ptr<const SiteResult> siteAt(const std::shared_ptr<const SiteResult>& whole, YearMonth date)
{
    const FinanceTerms& terms = whole->assumptions->terms;
    const Rollout& rollout = *whole->rollout;
    const int shown = monthOf(date, terms.calendar);
    Site site = *whole->site;
    dropRacks(site, rollout, shown);
    if (!site.hasProvider())
        dropPower(site, date);
    if (site == *whole->site && isSteady(*whole, shown))
        return whole;

    auto result =
        std::make_shared<SiteResult>(SiteResult{std::move(site), whole->assumptions, whole->links, whole->weather});
    if (const double ramp = rampOf(rollout, shown); ramp < 1) {
        std::vector<AnyTerm> inputs = rollout.inputs;
        inputs.push_back(termOf(date));
        result->ramp = worked(TR("Share of the ramp done"), ramp, TR("The mean over the GPUs that are live."), inputs,
                              Measure::Share);
    }
    evaluateSite(*result);
    result->whole = whole;
    result->month = date;
    std::erase_if(result->findings, isAboutTiming);
    std::ranges::copy_if(whole->findings, std::back_inserter(result->findings), isAboutTiming);

    Figures& figures = result->figures;
    figures.energised = named(TR("Energised"), figures.contracted, TR("The power that is there in the month shown."));
    figures.contracted = whole->figures.contracted;
    countStandingFloor(*result, rollout, shown);
    showMoneyAt(date, whole->figures, terms, figures);
    figures.slipCost = whole->figures.slipCost;
    addRatios(figures);
    return result;
}

/// Scales the lines of the full build-out to one month.
class MoneyAt {
public:
    MoneyAt(YearMonth date, const Schedule& schedule, const Calendar& calendar)
        : m_schedule(schedule), m_shown(monthOf(date, calendar)), m_inputs(schedule.inputs)
    {
        m_inputs.insert(m_inputs.begin(), termOf(date));
    }

    Term<Money> paid(const CapitalLine& line, const Term<Money>& whole) const
    {
        Tally tally;
        for (const Outlay& outlay : m_schedule.outlays)
            if (outlay.line == &line && !outlay.owned)
                tally.add(outlay.amount().si, outlay.amount().si * outlay.paidBy(countedAt(m_shown, outlay.since)));
        return scaled(whole, tally, TR("Share paid so far"), TR("By the first day of the month shown."));
    }

    Term<Money> inService(const CapitalLine& line, const Term<Money>& whole) const
    {
        Tally tally;
        for (const Outlay& outlay : m_schedule.outlays)
            if (outlay.line == &line)
                tally.add(outlay.amount().si, outlay.since <= m_shown ? outlay.amount().si : 0);
        return scaled(whole, tally, TR("Share that is there"), TR("What is built or delivered by the month shown."));
    }

    /// Of a running cost, or with no line of the revenue.
    Term<Money> running(const RunningLine* line, const Term<Money>& whole) const
    {
        Tally tally;
        for (const Stream& stream : m_schedule.streams)
            if (stream.line == line && stream.kind != StreamKind::GpuHours)
                tally.add(stream.until == never ? stream.yearly.si() * stream.share : 0,
                          stream.yearly.si() * stream.shareIn(countedAt(m_shown, stream.since)));
        return scaled(whole, tally, TR("Share that is due"), TR("For what is live in the month shown."));
    }

private:
    struct Tally {
        double all = 0;
        double part = 0;

        void add(double toAll, double toPart)
        {
            all += toAll;
            part += toPart;
        }
    };

    Term<Money> scaled(const Term<Money>& whole, const Tally& tally, const char* label, const char* how) const
    {
        if (tally.all == 0 || tally.part == tally.all)
            return whole;
        return named(whole.step->label, named(TR("At full build-out"), same(whole)) *
                                            worked(label, tally.part / tally.all, how, m_inputs, Measure::Share));
    }

    const Schedule& m_schedule;
    int m_shown;
    std::vector<AnyTerm> m_inputs;
};

} // namespace

void showMoneyAt(YearMonth date, const Figures& whole, const FinanceTerms& terms, Figures& figures)
{
    const MoneyAt then(date, whole.books->schedule, terms.calendar);
    Ownership& ownership = figures.ownership = whole.ownership;
    for (const CapitalLine& line : capitalLines()) {
        figures.capital.*line.member = then.paid(line, whole.capital.*line.member);
        ownership.annualCapital.*line.member = then.inService(line, whole.ownership.annualCapital.*line.member);
    }
    RunningCost& running = figures.running;
    for (const RunningLine& line : runningLines())
        running.*line.member = then.running(&line, whole.running.*line.member);
    addSums(ownership, figures.capital, running);
    figures.revenue = then.running(nullptr, whole.revenue);
    figures.returns = whole.returns;
    figures.books = whole.books;

    const Term<double> live =
        *whole.gpus > 0 ? named(TR("Share of the GPUs that are live"), Measure::Share,
                                figures.gpus / named(TR("GPUs at full build-out"), Measure::Count, same(whole.gpus)))
                        : literal(1);
    figures.bills = named(whole.bills.step->label, running.energy + running.water + running.rent);
    figures.idleBills = named(TR("Those bills when idle, in the month shown"), whole.idleBills * live);
    figures.busyBills = named(TR("Those bills when busy, in the month shown"), whole.busyBills * live);
}

std::shared_ptr<const Results> resultsAt(const std::shared_ptr<const Results>& whole, YearMonth date, WithJobs jobs,
                                         const Results* known)
{
    auto results = std::make_shared<Results>(Results{.plan = whole->plan,
                                                     .assumptions = whole->assumptions,
                                                     .links = whole->links,
                                                     .wan = whole->wan,
                                                     .whole = whole,
                                                     .month = date});
    std::vector<Finding>& findings = results->findings;
    checkFinance(whole->plan, findings);
    for (std::size_t index = 0; index < whole->sites.size(); ++index) {
        const bool same = known && known->whole && known->month == date && index < known->sites.size() &&
                          known->whole->sites[index] == whole->sites[index];
        const auto& site = results->sites.emplace_back(same ? known->sites[index] : siteAt(whole->sites[index], date));
        results->plan.sites[index] = site->site;
        std::ranges::copy(site->findings, std::back_inserter(findings));
    }
    std::ranges::copy_if(whole->findings, std::back_inserter(findings), [](const Finding& finding) {
        return finding.subject.starts_with("links/") || finding.code == lostOverrideCode;
    });
    if (jobs == WithJobs::No)
        results->plan.jobs.clear();
    for (std::size_t index = 0; index < results->plan.jobs.size(); ++index) {
        JobResult job = jobToEvaluate(results->plan.jobs[index], results->sites, results->wan);
        evaluateJob(job, whole->jobs[index].get());
        std::ranges::copy(job.findings, std::back_inserter(findings));
        results->jobs.push_back(std::make_shared<const JobResult>(std::move(job)));
    }
    results->coverage = std::make_shared<const Coverage>(coverageOf(*results, whole->coverage.get()));
    checkCoverage(*results->coverage, findings);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    results->totals = totalsOf(results->sites, whole->assumptions->terms);
    results->totals.returns = whole->totals.returns;
    return results;
}

} // namespace rackatlas
