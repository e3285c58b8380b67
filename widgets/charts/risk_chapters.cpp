#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/scale.h"

#include <algorithm>

namespace rackatlas {
namespace {

struct Percentile {
    double share;
    const char* label;
    const char* how;
};

constexpr std::array<Percentile, 3> percentiles{
    {{0.1, TR("P10"), TR("One sample in ten lies below it. Each draws every input from its range.")},
     {0.5, TR("P50"), TR("Half the samples lie below it. Each draws every input from its range.")},
     {0.9, TR("P90"), TR("Nine samples in ten lie below it. Each draws every input from its range.")}}};

/// One figure under risk.
struct Spread {
    const char* key;
    const char* label;
    const Samples& samples;
    AnyTerm planned;

    Amount at(double share) const { return {samples.percentile(share), planned.step->measure}; }
};

std::vector<AnyTerm> inputsOf(const Spread& spread, const Plan& plan)
{
    std::vector<AnyTerm> inputs{spread.planned};
    for (const RiskRange& range : plan.finance.ranges)
        inputs.insert(inputs.end(), {input(plan, range.low), input(plan, range.high)});
    return inputs;
}

void addPercentiles(Chapter& chapter, const Spread& spread, const CostFocus& focus, Ledger& ledger)
{
    for (const Percentile& item : percentiles) {
        const Amount value = spread.at(item.share);
        KeyFigure& figure = chapter.figures.emplace_back(ledger.keyFigure(
            std::string("risk/") + spread.key + '/' + item.label, qt(focus.studiedName()) + " · " + said(spread.label),
            worked(item.label, value.si, item.how, inputsOf(spread, focus.results.plan), value.measure)));
        figure.label = said(TR("%1, %2"), text(spread.label), text(item.label));
    }
}

/// Of all but the farthest two samples in a thousand at each end, so that a long tail does not squeeze the rest.
Chart histogramOf(const Spread& spread, const Risk& risk, const QString& title)
{
    const Amount planned = spread.planned.amount();
    const Scale scale(std::min(spread.at(0.002).si, planned.si), std::max(spread.at(0.998).si, planned.si),
                      planned.measure, 8);
    const double unit = 1 / scale.inUnit(1);
    Chart chart{.id = QString("histogram:") + spread.key,
                .kind = Chart::Kind::Histogram,
                .title = title,
                .note = said(TR("The share of %1 samples, with seed %2. Each draws every input from its range."),
                             withDecimals(risk.samples, 0).toStdString(), std::to_string(risk.seed)),
                .measure = Measure::Share,
                .series = {{{}, Hue::Blue}, {{}, Hue::Amber}},
                .across = said(spread.label),
                .acrossMeasure = planned.measure};
    for (int index = 0; index <= scale.steps(); ++index)
        chart.ticks.push_back({scale.tick(index) * unit, scale.label(index)});
    const int bins = scale.steps() * (scale.steps() > 5 ? 5 : 10);
    const std::vector<double>& values = spread.samples.values;
    const auto edge = [&](int bin) {
        return std::lerp(chart.ticks.front().at, chart.ticks.back().at, 1.0 * bin / bins);
    };
    for (int bin = 0; bin < bins; ++bin) {
        const auto end = bin + 1 < bins ? std::ranges::lower_bound(values, edge(bin + 1))
                                        : std::ranges::upper_bound(values, edge(bins));
        const double share = static_cast<double>(end - std::ranges::lower_bound(values, edge(bin))) / risk.samples;
        const double middle = (edge(bin) + edge(bin + 1)) / 2;
        chart.data.push_back({.value = share,
                              .tip = said(TR("%1 to %2: %3 of the samples"), Amount{edge(bin), planned.measure},
                                          Amount{edge(bin + 1), planned.measure}, Amount{share, Measure::Share}),
                              .series = middle < 0 ? 1U : 0U,
                              .at = middle});
    }
    for (const Percentile& item : percentiles)
        chart.marks.push_back({spread.at(item.share).si, said(item.label), shown(spread.at(item.share))});
    chart.marks.push_back({planned.si, said(TR("Planned")), shown(planned)});
    std::ranges::stable_sort(chart.marks, {}, &Mark::at);
    return chart;
}

template <typename T>
Chart tornadoOf(const Spread& spread, std::span<const Swinging> bars, T Outcome::* member, const QString& title,
                Reader reader)
{
    const Amount planned = spread.planned.amount();
    Chart chart{
        .id = QString("tornado:") + spread.key,
        .kind = Chart::Kind::Tornado,
        .title = title,
        .note = said(TR(
            "One input at each end of its range, with the others as planned. Those that move nothing are left out.")),
        .measure = planned.measure,
        .origin = planned.si,
        .series = {{said(TR("Input at its low end")), Hue::Navy}, {said(TR("At its high end")), Hue::Amber}},
        .marks = {{.label = said(TR("Planned %1"), planned)}}};
    if (reader == Reader::AtTheWindow)
        chart.note += ' ' + said(TR("Click a bar to change its range."));
    for (const Swinging& bar : bars) {
        if (bar.low.*member == bar.high.*member && !chart.data.empty())
            continue;
        const UncertainInfo& info = infoOf(bar.input);
        const std::string range = rangeInWords(bar.input, bar.lowEnd, bar.highEnd, uiLanguage());
        chart.headings << qt(range);
        for (const bool high : {false, true}) {
            const Amount value = amount((high ? bar.high : bar.low).*member);
            chart.data.push_back(
                {.label = said(info.label),
                 .value = value.si,
                 .text = shown(value),
                 .tip = said(high ? TR("%1 at the high end of %2: %3") : TR("%1 at the low end of %2: %3"),
                             text(info.label), range, value),
                 .series = high ? 1U : 0U,
                 .key = std::string(cost_action::editRange).append((high ? info.high : info.low)->key)});
        }
    }
    return chart;
}

Chapter costRisk(const CostFocus& focus, const Risk& risk, Ledger& ledger)
{
    const Figures& figures = focus.studied();
    const Spread cost{"cost_per_gpu_hour", TR("GPU-hour"), risk.costPerGpuHour, figures.costPerGpuHour};
    const Spread tco{"tco", TR("TCO"), risk.tco, figures.ownership.tco};
    Chapter chapter{.title = said(TR("Risk")), .words = focus.studiedInWords()};
    if (risk.usesGpus) {
        chapter.words += said(TR("In eight cases of ten a GPU-hour costs between %1 (P10) and %2 (P90), with a median "
                                 "of %3 (P50) against the planned %4."),
                              cost.at(0.1), cost.at(0.9), cost.at(0.5), cost.planned.amount());
        if (const Swinging& widest = risk.tornado.front(); widest.low.costPerGpuHour != widest.high.costPerGpuHour)
            chapter.words += ' ' + said(TR("The input that moves it most is “%1”."), text(infoOf(widest.input).label));
        addPercentiles(chapter, cost, focus, ledger);
        chapter.charts = {histogramOf(cost, risk, said(TR("How the cost per GPU-hour spreads"))),
                          tornadoOf(cost, risk.tornado, &Outcome::costPerGpuHour,
                                    said(TR("What moves the cost per GPU-hour")), focus.reader)};
    } else {
        chapter.words += said(TR("No GPU-hour is used, so none has a cost. In eight cases of ten the TCO lies between "
                                 "%1 (P10) and %2 (P90), with a median of %3 (P50)."),
                              tco.at(0.1), tco.at(0.9), tco.at(0.5));
        chapter.charts = {histogramOf(tco, risk, said(TR("How the TCO spreads")))};
    }
    addPercentiles(chapter, tco, focus, ledger);
    return chapter;
}

Text lossInWords(double chance)
{
    if (chance == 0 || chance == 1)
        return text(chance == 0 ? TR("No sample makes a loss") : TR("Every sample makes a loss"));
    return text(TR("The chance of a loss is %1"), Amount{chance, Measure::Share});
}

Chapter npvRisk(const CostFocus& focus, const Risk& risk, Ledger& ledger)
{
    const Spread npv{"npv", TR("NPV"), risk.npv, focus.studied().returns.npv};
    Chapter chapter{
        .title = said(TR("Risk to the NPV")),
        .words = said(TR("%1. In eight cases of ten the NPV lies between %2 (P10) and %3 (P90), with a "
                         "median of %4 (P50) against the planned %5."),
                      lossInWords(risk.chanceOfLoss()), npv.at(0.1), npv.at(0.9), npv.at(0.5), npv.planned.amount()),
        .charts = {histogramOf(npv, risk, said(TR("How the NPV spreads"))),
                   tornadoOf(npv, risk.npvTornado, &Outcome::npv, said(TR("What moves the NPV")), focus.reader)}};
    addPercentiles(chapter, npv, focus, ledger);
    chapter.figures.push_back(ledger.keyFigure("risk/loss", qt(focus.studiedName()),
                                               worked(TR("Chance of a loss"), risk.chanceOfLoss(),
                                                      TR("The share of the samples whose NPV is below zero."),
                                                      inputsOf(npv, focus.results.plan), Measure::Share)));
    return chapter;
}

} // namespace

std::vector<Chapter> riskChapters(const CostFocus& focus, const Risk& risk, Ledger& ledger)
{
    std::vector<Chapter> chapters{costRisk(focus, risk, ledger)};
    if (risk.hasRevenue)
        chapters.push_back(npvRisk(focus, risk, ledger));
    return chapters;
}

} // namespace rackatlas
