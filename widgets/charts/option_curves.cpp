#include "core/finance/discounting.h"
#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

Series seriesOf(const CostOption& option)
{
    constexpr std::array hues{Hue::Blue, Hue::Navy, Hue::Green, Hue::Amber, Hue::Violet, Hue::Brown};
    return {said(labelOf(option.kind)), hues.at(static_cast<std::size_t>(option.kind)),
            option.kind >= OptionKind::OnDemand, option.planned};
}

/// Null for an option that does not rent.
const char* crossoverLabelOf(OptionKind kind)
{
    constexpr std::array<const char*, 6> labels{
        nullptr, nullptr, nullptr, TR("Beats on demand"), TR("Beats reserved"), TR("Beats spot")};
    return labels.at(static_cast<std::size_t>(kind));
}

} // namespace

Chart spendingCurves(const CostFocus& focus, const OptionStudy& study, Ledger& ledger)
{
    Chart chart{.id = "cumulative_cash",
                .title = said(TR("Cumulative cash of each option")),
                .note = said(TR("Spent so far, in today's money. At the horizon the remaining value comes off, which "
                                "leaves the TCO."))};
    const CostOption& owning = study.options[study.owning];
    std::vector<MonthlyCurve> curves;
    for (const CostOption* option : rivalsIn(study)) {
        const Series series = seriesOf(*option);
        const Money tco = *option->tco;
        curves.push_back({series,
                          option->spent,
                          {.value = tco.si,
                           .text = shown(amount(tco)),
                           .tip = said(tco > option->spent.back()
                                           ? TR("%1: %2 spent, and %3 of value given up with the racks, is a TCO of %4")
                                           : TR("%1: %2 spent, less %3 of remaining value, is a TCO of %4"),
                                       series.name.toStdString(), amount(option->spent.back()),
                                       amount(Money{std::abs((option->spent.back() - tco).si)}), amount(tco)),
                           .key = ledger.add(std::string("cumulative_cash/") + keyOf(option->kind),
                                             qt(focus.studiedName()) + " · " + series.name, option->tco)}});
        if (const char* label = crossoverLabelOf(option->kind); label && option->crossover.hasValue()) {
            const int when = monthsIn(*option->crossover);
            chart.marks.push_back({static_cast<double>(when), said(label), monthInWords(when, focus.terms.calendar),
                                   owning.spent.at(static_cast<std::size_t>(when - study.first)).si});
        }
    }
    if (!chart.marks.empty())
        chart.note += ' ' + said(TR("A ring marks a crossover of “%1” with a rent."), text(labelOf(owning.kind)));
    addMonthlyCurves(chart, curves, study.first, focus.terms.calendar);
    return chart;
}

Chart utilizationCurves(const OptionStudy& study)
{
    Chart chart{.id = "cost_by_utilization",
                .kind = Chart::Kind::Curves,
                .title = said(TR("Cost per GPU-hour against utilisation")),
                .note =
                    said(TR("A steady year at today's prices, with rents that stay level. So its break-even, which is "
                            "against the on-demand rent alone, may differ from the table's.")),
                .measure = Measure::HourlyPrice,
                .series = {},
                .across = said(TR("Utilisation")),
                .acrossMeasure = Measure::Share};
    const auto percent = [](double share) { return shown(Amount{share, Measure::Share}); };
    const auto tipAt = [&](double use) {
        QString tip = said(TR("At %1 utilisation"), Amount{use, Measure::Share});
        for (const CostOption& option : study.options)
            tip += '\n' + said(labelOf(option.kind)) + ": " + shown(amount(costPerGpuHourAt(use, option.figures)));
        return tip;
    };
    double ceiling = 0;
    for (const CostOption& option : study.options) {
        const std::size_t series = chart.series.size();
        chart.series.push_back(seriesOf(option));
        for (int points = 1; points <= 100; ++points) {
            const double use = points / 100.0;
            chart.data.push_back({.value = costPerGpuHourAt(use, option.figures).si,
                                  .tip = series == 0 ? tipAt(use) : QString(),
                                  .series = series,
                                  .at = use});
        }
        Datum end = chart.data.back();
        end.tip = said(TR("%1: %2 at full use"), text(labelOf(option.kind)), Amount{end.value, chart.measure});
        chart.data.push_back(end);
        ceiling = std::max(ceiling, 1.3 * costPerGpuHourAt(0.6, option.figures).si);
    }

    const auto mark = [&](const char* label, double use, MoneyRate cost) {
        chart.marks.push_back({use, said(label), percent(use) + " · " + shown(amount(cost)), cost.si});
        ceiling = std::max(ceiling, 1.1 * cost.si);
    };
    const Figures& planned = study.options[study.planned].figures;
    const Figures& owning = study.options[study.owning].figures;
    if (planned.costPerGpuHour.hasValue())
        mark(TR("Planned"), *planned.usedGpuHours / (*planned.gpus * year), *planned.costPerGpuHour);
    if (*owning.breakEven > 0)
        mark(study.owning == study.planned ? TR("Break-even with rent") : TR("Owning breaks even"), *owning.breakEven,
             costPerGpuHourAt(*owning.breakEven, owning));
    std::ranges::sort(chart.marks, {}, &Mark::at);
    chart.ceiling = ceiling;
    for (int fifths = 0; fifths <= 5; ++fifths)
        chart.ticks.push_back({fifths / 5.0, percent(fifths / 5.0)});
    return chart;
}

} // namespace rackatlas
