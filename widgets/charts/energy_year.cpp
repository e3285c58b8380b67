#include "core/evaluation/plant_study.h"
#include "widgets/charts/energy_charts.h"
#include "widgets/charts/lettering.h"

#include <QLocale>

#include <algorithm>

namespace rackatlas {
namespace {

/// A hall's months are its site's, scaled.
std::array<EnergyMonth, 12> monthsOf(const Subject& subject)
{
    std::array<EnergyMonth, 12> months{};
    Energy it;
    for (const SiteResult* site : subject.sites)
        it += *site->figures.itEnergy;
    const double share = *subject.figures.itEnergy / it;
    for (const SiteResult* site : subject.sites) {
        for (std::size_t index = 0; index < months.size(); ++index) {
            months[index].it += site->months[index].it * share;
            months[index].facility += site->months[index].facility * share;
            months[index].water += site->months[index].water * share;
        }
    }
    return months;
}

/// On a line, the highest and the lowest month show their values.
Chart monthly(Chart chart, const Monthly& values)
{
    const auto [lowest, highest] = std::ranges::minmax_element(values);
    for (const double& value : values) {
        const int number = static_cast<int>(chart.data.size()) + 1;
        const QString words =
            chart.measure == Measure::Number ? withDecimals(value, 3) : shown(Amount{value, chart.measure});
        const bool marked = chart.kind == Chart::Kind::Line && (&value == &*lowest || &value == &*highest);
        chart.data.push_back({.label = QLocale().standaloneMonthName(number, QLocale::ShortFormat),
                              .value = value,
                              .text = marked ? words : QString(),
                              .tip = QLocale().standaloneMonthName(number) + ": " + words,
                              .textBelow = &value == &*lowest});
    }
    return chart;
}

} // namespace

Chart pueByMonth(const Subject& subject)
{
    Monthly pue{};
    std::ranges::transform(monthsOf(subject), pue.begin(), [&](const EnergyMonth& part) {
        return part.it > Energy{} ? part.facility / part.it : *subject.figures.pue;
    });
    if (std::ranges::max(pue) - std::ranges::min(pue) < 0.001)
        return {};
    return monthly({"pue_by_month", Chart::Kind::Line, said(TR("PUE by month")),
                    said(TR("Fans and chillers work harder in warm weather."))},
                   pue);
}

Chart waterByMonth(const Subject& subject)
{
    Monthly water{};
    std::ranges::transform(monthsOf(subject), water.begin(), [](const EnergyMonth& part) { return part.water.si; });
    if (std::ranges::max(water) == 0)
        return {};
    return monthly({.id = "water_by_month",
                    .kind = Chart::Kind::Columns,
                    .title = said(TR("Water by month")),
                    .note = said(TR("What cooling uses on site.")),
                    .measure = Measure::Volume,
                    .series = {{{}, Hue::Blue}}},
                   water);
}

Chart pueByHour(const SiteResult& site)
{
    const BinnedWeather& weather = *site.weather;
    const std::vector<double> pue = hourlyPue(site);
    Chart chart{.id = "pue_by_hour",
                .kind = Chart::Kind::HeatMap,
                .title = said(TR("PUE by hour at %1"), site.site->name),
                .note = said(TR("Every hour of the weather year, at the average IT load.")),
                .headings = {said(TR("PUE"))}};
    const std::size_t days = pue.size() / Chart::hoursInDay;
    for (std::size_t index = 0; index < days * Chart::hoursInDay; ++index) {
        const Air& air = weather.bins[weather.binOfHour[index]];
        chart.cells.push_back(
            {static_cast<float>(pue[index]), static_cast<float>(air.dryBulbC), static_cast<float>(air.wetBulbC)});
    }
    for (std::size_t day = 0; day < days; ++day) {
        if (day == 0 || weather.monthOfDay[day] != weather.monthOfDay[day - 1])
            chart.data.push_back(
                {.label = QLocale().standaloneMonthName(weather.monthOfDay[day] + 1, QLocale::ShortFormat),
                 .from = static_cast<double>(day)});
        chart.data.back().value += 1;
    }
    for (Datum& part : chart.data) {
        const auto hours = std::span(pue).subspan(static_cast<std::size_t>(part.from) * Chart::hoursInDay,
                                                  static_cast<std::size_t>(part.value) * Chart::hoursInDay);
        const auto [low, high] = std::ranges::minmax(hours);
        part.tip = said(TR("%1: from %2 to %3"), part.label.toStdString(), withDecimals(low, 3).toStdString(),
                        withDecimals(high, 3).toStdString());
    }
    return chart;
}

Chart temperatureByMonth(const SiteResult& site)
{
    return monthly({.id = "temperature_by_month",
                    .kind = Chart::Kind::Line,
                    .title = said(TR("Outdoor temperature")),
                    .note = said(TR("The mean of each month, day and night.")),
                    .measure = Measure::Temperature,
                    .series = {{{}, Hue::Amber}}},
                   site.weather->monthlyMeanC);
}

Chart freeCoolingByMonth(const SiteResult& site)
{
    if (*site.figures.freeCooling == Duration{})
        return {};
    Monthly hours{};
    std::ranges::transform(site.months, hours.begin(), [](const EnergyMonth& part) { return part.freeCooling.si; });
    return monthly({.id = "free_cooling_by_month",
                    .kind = Chart::Kind::Columns,
                    .title = said(TR("Free cooling by month")),
                    .note = said(TR("Hours in which no chiller runs.")),
                    .measure = Measure::Hours,
                    .series = {{{}, Hue::Green}}},
                   hours);
}

} // namespace rackatlas
