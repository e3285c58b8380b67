#include "core/evaluation/job_evaluation.h"
#include "core/model/input.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr int pointsInDecade = 24;

/// From well under the least of the marks to a little over the most, in whole powers of ten.
std::vector<Datum> curveAround(const std::vector<Datum>& marks, const JobResult& job)
{
    const double least = marks.empty() ? terabitPerSecond.si : std::ranges::min(marks, {}, &Datum::at).at;
    const double most = marks.empty() ? terabitPerSecond.si : std::ranges::max(marks, {}, &Datum::at).at;
    const auto low = static_cast<int>(std::floor(std::log10(least / 8)));
    const auto high = static_cast<int>(std::ceil(std::log10(most * 4)));
    std::vector<Datum> points;
    for (int step = low * pointsInDecade; step <= high * pointsInDecade; ++step) {
        const BitRate rate{std::pow(10.0, 1.0 * step / pointsInDecade)};
        const double share = efficiencyOver(job, rate, *job.figures.linkRtt);
        points.push_back({.value = share,
                          .tip = said(TR("%1 gives %2"), amount(rate), Amount{share, Measure::Share}),
                          .at = rate.si});
    }
    return points;
}

} // namespace

Chart efficiencyCurve(const JobResult& job, Ledger& ledger)
{
    const JobFigures& figures = job.figures;
    const Amount target{setting(*job.job, job.job->targetEfficiency), Measure::Share};
    const JobAfterCut after = afterWorstCut(job);
    const KeyFigure today = jobFigure(job, "cross_site_efficiency", ledger);
    const KeyFigure needed = jobFigure(job, "needed_tbps", ledger);
    const KeyFigure cut = ledger.keyFigure("job/after_cut", qt(job.job->name), after.efficiency);

    std::vector<Datum> marks;
    const auto mark = [&](std::size_t series, const QString& label, const AnyTerm& rate, double share,
                          const KeyFigure& figure) {
        if (!figure.whyNot.isEmpty())
            return;
        const QString words = shown(rate) + " · " + shown(Amount{share, Measure::Share});
        marks.push_back({.label = label,
                         .value = share,
                         .text = words,
                         .tip = label + ": " + words,
                         .series = series,
                         .at = rate.si(),
                         .key = figure.key});
    };
    mark(1, said(TR("Today")), figures.linkBandwidth, *figures.crossSiteEfficiency, today);
    mark(2, said(TR("After the worst cut")), after.cut.flow, *after.efficiency, cut);
    mark(3, said(TR("The target needs")), figures.bandwidthNeeded, target.si, needed);

    Chart chart{.id = "efficiency",
                .kind = Chart::Kind::Sweep,
                .title = said(TR("Efficiency against bandwidth, on a logarithmic axis")),
                .note = said(TR("The job's speed over its speed with ample links, each in its best layout, with a "
                                "round trip of %1. The dashes mark the target."),
                             figures.linkRtt.amount()),
                .measure = Measure::Share,
                .origin = target.si,
                .series = {{{}, Hue::Navy}, {{}, Hue::Blue}, {{}, Hue::Amber}, {{}, Hue::Green}},
                .data = curveAround(marks, job),
                .across = said(TR("Bandwidth")),
                .acrossMeasure = Measure::BitRate};
    chart.data.insert(chart.data.end(), marks.begin(), marks.end());
    return chart;
}

} // namespace rackatlas
