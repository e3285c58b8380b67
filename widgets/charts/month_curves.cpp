#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

std::vector<Mark> monthTicks(int first, const FinanceTerms& terms)
{
    const int step = terms.horizonMonths() - first <= 24 ? 3 : 12;
    const bool dated = terms.calendar.start().has_value();
    std::vector<Mark> ticks;
    for (int when = dated ? first / step * step : 0; when <= terms.horizonMonths(); when += step)
        ticks.push_back({static_cast<double>(when), dated || when == 0 || step < 12
                                                        ? monthInWords(when, terms.calendar)
                                                        : said(TR("Year %1"), countOf(when / 12.0))});
    return ticks;
}

} // namespace

QString monthInWords(int monthOfPlan, const Calendar& calendar)
{
    if (calendar.start())
        return shown(calendar.inWords(monthOfPlan));
    return monthOfPlan == 0 ? said(TR("Start")) : said(TR("Month %1"), countOf(monthOfPlan));
}

void addMonthlyCurves(Chart& chart, const std::vector<MonthlyCurve>& curves, int first, const FinanceTerms& terms)
{
    const auto tipOn = [&](std::size_t index) {
        QString tip = monthInWords(first + static_cast<int>(index), terms.calendar);
        for (const MonthlyCurve& curve : curves)
            tip += '\n' + curve.series.name + ": " + shown(amount(curve.amounts[index]));
        return tip;
    };
    chart.kind = Chart::Kind::Curves;
    chart.measure = Measure::Money;
    chart.ticks = monthTicks(first, terms);
    chart.series.clear();
    for (const MonthlyCurve& curve : curves) {
        const std::size_t series = chart.series.size();
        chart.series.push_back(curve.series);
        chart.data.push_back({.series = series, .at = static_cast<double>(first)});
        for (std::size_t index = 0; index < curve.amounts.size(); ++index)
            chart.data.push_back({.value = curve.amounts[index].si,
                                  .tip = series == 0 ? tipOn(index) : QString(),
                                  .series = series,
                                  .at = first + static_cast<double>(index)});
        Datum& end = chart.data.emplace_back(curve.end);
        end.series = series;
        end.at = terms.horizonMonths();
    }
    std::ranges::stable_sort(chart.marks, {}, &Mark::at);
}

} // namespace rackatlas
