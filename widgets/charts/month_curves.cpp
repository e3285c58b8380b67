#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

std::vector<Mark> monthTicks(int first, int last, const Calendar& calendar)
{
    const int step = last - first <= 24 ? 3 : 12;
    const bool dated = calendar.start().has_value();
    std::vector<Mark> ticks;
    for (int when = dated ? first / step * step : 0; when <= last; when += step)
        ticks.push_back({static_cast<double>(when), dated || when == 0 || step < 12
                                                        ? monthInWords(when, calendar)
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

void addMonthlyCurves(Chart& chart, const std::vector<MonthlyCurve>& curves, int first, const Calendar& calendar)
{
    const Language language = languageIn(chart.currency);
    const auto tipOn = [&](std::size_t index) {
        QString tip = monthInWords(first + static_cast<int>(index), calendar);
        for (const MonthlyCurve& curve : curves)
            if (index < curve.amounts.size())
                tip += '\n' + curve.series.name + ": " + qt(format(amount(curve.amounts[index]), language));
        return tip;
    };
    chart.kind = Chart::Kind::Curves;
    chart.measure = Measure::Money;
    const MonthlyCurve& longest =
        *std::ranges::max_element(curves, {}, [](const MonthlyCurve& curve) { return curve.amounts.size(); });
    chart.across = said(TR("Month"));
    chart.ticks = monthTicks(first, first + static_cast<int>(longest.amounts.size()) - 1, calendar);
    chart.series.clear();
    for (const MonthlyCurve& curve : curves) {
        const std::size_t series = chart.series.size();
        chart.series.push_back(curve.series);
        chart.data.push_back(
            {.label = monthInWords(first, calendar), .series = series, .at = static_cast<double>(first)});
        for (std::size_t index = 0; index < curve.amounts.size(); ++index)
            chart.data.push_back({.label = monthInWords(first + static_cast<int>(index), calendar),
                                  .value = curve.amounts[index].si,
                                  .tip = &curve == &longest ? tipOn(index) : QString(),
                                  .series = series,
                                  .at = first + static_cast<double>(index)});
        Datum& end = chart.data.emplace_back(curve.end);
        end.series = series;
        end.label = said(TR("With the books closed"));
        end.at = first + static_cast<double>(curve.amounts.size()) - 1;
    }
    std::ranges::stable_sort(chart.marks, {}, &Mark::at);
}

} // namespace rackatlas
