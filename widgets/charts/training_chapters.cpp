#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Best = TableMaker::Best;

/// A bar for each of the job's figures in a group such as "days_by/" that is above zero, in the order of reported().
std::vector<Datum> barsOf(const JobResult& job, std::string_view group, const AnyTerm& whole, Ledger& ledger)
{
    std::vector<Datum> bars;
    for (const Reported& item : reported(job)) {
        if (!item.key.starts_with(group) || item.term.si() <= 1e-9 * whole.si())
            continue;
        const QString share = shareInWords(item.term.si() / whole.si());
        bars.push_back({.label = translated(item.label),
                        .value = item.term.si(),
                        .text = shown(item.term) + " · " + share,
                        .tip = said(TR("%1: %2, which is %3 of %4"), text(item.label), item.term.amount(),
                                    share.toStdString(), whole.amount()),
                        .key = ledger.add("job/" + std::string(item.key), qt(job.job->name), item.term, item.label)});
    }
    return bars;
}

/// Both charts of time use these, so that a colour means the same in each.
std::size_t seriesOf(const std::string& key)
{
    if (key.ends_with("/fabric") || key.ends_with("_traffic"))
        return 1;
    if (key.ends_with("/links"))
        return 2;
    if (key.ends_with("/storage"))
        return 3;
    return key.ends_with("/failures") ? 4 : 0;
}

Chart timeChart(Chart chart, std::vector<Datum> bars)
{
    chart.measure = Measure::Time;
    chart.series = {{{}, Hue::Navy}, {{}, Hue::Blue}, {{}, Hue::Green}, {{}, Hue::Violet}, {{}, Hue::Amber}};
    for (Datum& bar : bars)
        bar.series = seriesOf(bar.key);
    chart.data = std::move(bars);
    return chart;
}

Chart memoryChart(const JobResult& job, Ledger& ledger)
{
    const Term<DataSize>& needs = job.figures.memory;
    const Term<DataSize>& has = job.machine.memory;
    const std::string chip = job.machine.accelerator->listing.title();
    Chart chart{.id = "memory",
                .title = said(TR("Memory of the fullest GPU")),
                .note = has.hasValue() ? said(TR("It needs %1, and the %2 has %3."), needs.amount(), chip, has.amount())
                                       : said(TR("The catalogue does not say how much the %1 has."), chip),
                .measure = Measure::DataSize,
                .series = {{{}, Hue::Blue}, {{}, Hue::Navy}, {{}, Hue::Grey}},
                .data = barsOf(job, "memory_gb_by/", needs, ledger)};
    for (std::size_t index = 1; index < chart.data.size(); ++index)
        chart.data[index].from = chart.data[index - 1].end();
    const auto addWhole = [&](const char* key, const char* label, const AnyTerm& term, std::size_t series) {
        chart.data.push_back({.label = translated(label),
                              .value = term.si(),
                              .text = shown(term),
                              .tip = translated(label) + ": " + shown(term),
                              .series = series,
                              .key = ledger.add(key, qt(job.job->name), term, label)});
    };
    addWhole("job/memory_gb", TR("Memory needed"), needs, 1);
    if (has.hasValue())
        addWhole("job/gpu_memory_gb", TR("Memory of a GPU"), has, 2);
    return chart;
}

template <typename T>
QString choiceInWords(std::optional<T> Job::* member, T value)
{
    static const Job sample;
    return translated(Job::schema().fieldOf(&sample, &(sample.*member)).choice(value).label);
}

Chart layoutsTable(const JobResult& job, Ledger& ledger)
{
    TableMaker table(
        ledger, "layouts", said(TR("The best layouts")),
        said(TR("Of %1 tried; the first is in use. TP splits a layer, CP a sequence, PP the layers, EP the experts, "
                "and DP the batch."),
             countOf(static_cast<double>(job.searched.tried))),
        {said(TR("Step time")), said(TR("Memory")), said(TR("GPUs")), said(TR("Micro-batch")), said(TR("Interleave")),
         said(TR("Recompute")), said(TR("Sharding")), said(TR("Slower by"))});
    for (const Candidate& candidate : job.searched.best) {
        const bool inUse = &candidate == &job.searched.best.front();
        const QString name = shown(layoutInWords(candidate.layout));
        const CandidateTerms terms = termsOf(candidate, job);
        table.startLine(name, qt(job.job->name) + " · " + name, inUse);
        table.addFigure(terms.step, Best::Least);
        table.addFigure(terms.memory, Best::Least);
        table.addFigure(terms.gpus);
        table.addFigure(terms.microbatch);
        table.addFigure(terms.interleave);
        table.addWords(choiceInWords(&Job::recompute, candidate.layout.recompute));
        table.addWords(choiceInWords(&Job::sharding, candidate.layout.sharding));
        if (inUse)
            table.addWords(said(TR("In use")));
        else
            table.addFigure(terms.behind);
    }
    return table.finish();
}

} // namespace

std::vector<Chapter> trainingChapters(const NetworkFocus& focus, Ledger& ledger)
{
    if (!focus.job)
        return {{.words = said(TR("Use “Add a job” and choose a model, to see how long it takes to train here, what "
                                  "that costs, and what the time goes to."))}};
    const JobResult& job = *focus.job;
    const JobFigures& figures = job.figures;
    Chapter chapter{.title = jobInWords(job), .words = findingsOf(job)};
    if (!job.runs())
        return {chapter};
    chapter.words = (chapter.words + ' ' +
                     said(TR("%1 parameters learn from %2 tokens, in the layout %3."), job.terms.parameters.amount(),
                          job.terms.tokens.amount(), layoutInWords(*job.layout())))
                        .trimmed();
    for (const char* key :
         {"days", "mwh", "cost", "step_s", "mfu", "goodput", "interruptions_per_day", "checkpoint_interval_s"})
        chapter.figures.push_back(jobFigure(job, key, ledger));
    if (figures.duration.hasValue())
        chapter.charts.push_back(timeChart({.id = "time_by",
                                            .title = said(TR("What the time goes to")),
                                            .note = said(TR("The whole run of %1."), figures.duration.amount())},
                                           barsOf(job, "days_by/", figures.duration, ledger)));
    chapter.charts.push_back(
        timeChart({.id = "step_by",
                   .title = said(TR("One step")),
                   .note = said(TR("%1, without the traffic that work hides."), figures.step.amount())},
                  barsOf(job, "step_s_by/", figures.step, ledger)));
    chapter.charts.push_back(memoryChart(job, ledger));
    chapter.charts.push_back(layoutsTable(job, ledger));
    return {chapter};
}

} // namespace rackatlas
