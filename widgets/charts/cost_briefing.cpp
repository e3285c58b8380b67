#include "core/finance/discounting.h"
#include "widgets/charts/briefing.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Small parts of a GPU-hour would all read "$0.00".
QString perHourInWords(MoneyRate rate)
{
    constexpr MoneyRate finest = 0.001 * dollar / hour;
    if (rate < finest / 2)
        return "<" + qt(format(amount(finest), uiLanguage(), 4));
    return qt(format(amount(rate), uiLanguage(), rate < 9.5 * finest ? 4 : 3));
}

bool isRunningCost(std::string_view part)
{
    return std::ranges::none_of(partsOf("capex_by"), [part](const Figure* asset) {
        return asset->key.substr(asset->key.find('/') + 1) == part;
    });
}

/// By the GPU-hour where any is used, else by the year.
Chart costParts(const Subject& subject)
{
    Chart chart{.id = "cost_parts",
                .title = said(TR("What a year costs")),
                .note = said(TR("Each asset is paid off over its own life, with interest.")),
                .measure = Measure::Money,
                .series = {{said(TR("Capital")), Hue::Navy}, {said(TR("Running costs")), Hue::Amber}},
                .data = barsOf(subject, "annual_cost_by", isRunningCost)};
    if (!subject.figures.costPerGpuHour.hasValue())
        return chart;

    chart.title = said(TR("What a GPU-hour costs"));
    chart.note = said(TR("A year's cost of each part ÷ the GPU-hours used."));
    chart.measure = Measure::HourlyPrice;
    for (Datum& bar : chart.data) {
        const Money yearly{bar.value};
        const MoneyRate rate = yearly / *subject.figures.usedGpuHours;
        bar.value = rate.si;
        bar.text = perHourInWords(rate);
        bar.tip = said(TR("%1: %2 per GPU-hour, or %3 a year"), bar.label.toStdString(), bar.text.toStdString(),
                       amount(yearly));
    }
    return chart;
}

/// The cash flow behind the TCO, and what its lines are worth today.
struct Discounted {
    Discounted(const Figures& figures, const FinanceTerms& terms)
        : flow(figures.books->flow),
          rate(monthlyRate(*terms.discountRate)),
          running(PresentValues(flow, *terms.discountRate).sum.running),
          refreshes(PresentValues(flow, *terms.discountRate).sum.refreshes -
                    PresentValues(flow, *terms.discountRate).sum.resale),
          remaining(PresentValues(flow, *terms.discountRate).remaining)
    {
    }

    CashFlow flow;
    double rate;
    Money running;
    Money refreshes;
    Money remaining;
};

Chart tcoSteps(const Subject& subject, const Discounted& cash)
{
    const Money capex = *subject.figures.ownership.capex;
    const Money tco = *subject.figures.ownership.tco;
    Chart chart{.id = "tco_steps",
                .title = said(TR("From CapEx to TCO")),
                .note = tco < capex ? said(TR("The TCO is below the CapEx because the assets are worth more at the end "
                                              "than it costs to run them. All in today's money."))
                                    : said(TR("What is spent, less what the assets are worth at the end. All in "
                                              "today's money.")),
                .measure = Measure::Money,
                .series = {{{}, Hue::Navy}, {{}, Hue::Amber}, {{}, Hue::Green}}};
    const auto add = [&](const char* label, Money from, Money size, std::size_t series, const char* key) {
        constexpr std::array signs{"", "+", "−"};
        const QString value = signs.at(series) + shown(amount(size));
        if (size > Money{} || series == 0)
            chart.data.push_back({.label = said(label),
                                  .value = size.si,
                                  .text = value,
                                  .tip = said(label) + ": " + value,
                                  .series = series,
                                  .from = from.si,
                                  .object = subject.id,
                                  .key = key});
    };
    add(TR("CapEx"), {}, capex, 0, "capex");
    add(TR("Running costs"), capex, cash.running, 1, "tco");
    add(TR("Refreshes"), capex + cash.running, cash.refreshes, 1, "tco");
    add(TR("Remaining value"), tco, cash.remaining, 2, "tco");
    add(TR("TCO"), {}, tco, 0, "tco");
    return chart;
}

Chart cumulativeCash(const Discounted& cash)
{
    Chart chart{.id = "cumulative_cash",
                .kind = Chart::Kind::Curve,
                .title = said(TR("Cash over the horizon")),
                .note = said(TR("Spent so far, in today's money. The remaining value comes off at the end.")),
                .measure = Measure::Money};
    const CashFlow& flow = cash.flow;
    Money spent;
    for (std::size_t index = 0; index < flow.days.size(); ++index) {
        const auto months = static_cast<double>(index);
        spent += flow.days[index].spent() / std::pow(1 + cash.rate, months + flow.first);
        chart.data.push_back({.value = spent.si,
                              .tip = index == 0 ? said(TR("At the start: %1"), amount(spent))
                                                : said(TR("After month %1: %2"), countOf(months), amount(spent)),
                              .years = months / 12});
    }
    chart.data.back().text = said(TR("Spent %1"), amount(spent));
    const Money tco = spent - cash.remaining;
    chart.data.push_back({.value = tco.si,
                          .text = said(TR("TCO %1"), amount(tco)),
                          .tip = said(TR("At the end: %1 spent, less %2 of remaining value, is a TCO of %3"),
                                      amount(spent), amount(cash.remaining), amount(tco)),
                          .years = chart.data.back().years,
                          .textBelow = true});
    return chart;
}

QString rentInWords(const Figures& figures, const FinanceTerms& terms)
{
    if (*figures.gpus == 0)
        return said(TR("There are no GPUs, so there is no cost per GPU-hour."));
    const Duration gpuHours = *figures.gpus * year;
    const Text rent = text(terms.rent.onDemand.step ? TR("%1 per GPU-hour") : TR("an estimated %1 per GPU-hour"),
                           amount(*figures.fullRent / gpuHours));
    if (!figures.breakEven.hasValue())
        return said(TR("Renting at %1 costs less than owning, even at full use."), rent);
    return said(TR("Owning costs less than renting at %1 once utilisation passes %2; the plan assumes %3."), rent,
                Amount{*figures.breakEven, Measure::Share}, Amount{*figures.usedGpuHours / gpuHours, Measure::Share});
}

QStringList notesOn(const Subject& subject, const FinanceTerms& terms)
{
    QStringList notes{said(TR("US dollars, before tax and debt, discounted at %1 a year. IT equipment lasts %2 and "
                              "then sells for %3 of its price; the facility lasts %4."),
                           Amount{*terms.discountRate, Measure::Share}, Amount{terms.it.life.si(), Measure::Years},
                           Amount{*terms.it.residualShare, Measure::Share},
                           Amount{terms.facility.life.si(), Measure::Years})};
    if (!terms.rent.onDemand.step && *subject.figures.gpus > 0)
        notes << said(TR("The rent is an estimate of an H100's on-demand price, scaled by GPU speed. A GPU rent in the "
                         "plan replaces it."));
    return notes;
}

} // namespace

Briefing costBriefing(const Results& results, ObjectId scope)
{
    const Subject subject(results, scope);
    const Figures& figures = subject.figures;
    const Ownership& ownership = figures.ownership;
    if (*ownership.annualCost <= Money{})
        return subject.nothingYet(said(TR("%1 costs nothing yet."), subject.name));
    const FinanceTerms& terms = results.assumptions->terms;
    const Text horizon =
        *terms.horizonYears == 1 ? text(TR("one year")) : text(TR("%1 years"), countOf(*terms.horizonYears));

    Briefing briefing;
    briefing.answer =
        figures.costPerGpuHour.hasValue()
            ? said(TR("%1 costs %2 for each GPU-hour used: %3 to build, and %4 a year to run."), subject.name,
                   amount(*figures.costPerGpuHour), amount(*ownership.capex), amount(*ownership.opex))
            : said(TR("%1 costs %2 to build, and %3 a year to run."), subject.name, amount(*ownership.capex),
                   amount(*ownership.opex));
    const Discounted cash(figures, terms);
    briefing.detail = said(TR("The TCO over %1 is %2 in today's money, after taking off %3 of remaining value."),
                           horizon, amount(*ownership.tco), amount(cash.remaining)) +
                      ' ' + rentInWords(figures, terms);
    for (const char* key : {"cost_per_gpu_hour", "capex", "annual_running_cost", "tco", "break_even_utilization"})
        briefing.figures.push_back(subject.keyFigure(key));

    briefing.charts = {costParts(subject), tcoSteps(subject, cash)};
    if (*ownership.capex > Money{})
        briefing.charts.push_back({.id = "capex_parts",
                                   .title = said(TR("CapEx by part")),
                                   .note = said(TR("Everything is bought at the start.")),
                                   .measure = Measure::Money,
                                   .data = barsOf(subject, "capex_by")});
    briefing.charts.push_back(cumulativeCash(cash));
    if (Chart sites =
            subject.bySite("cost_per_gpu_hour", said(TR("Cost per GPU-hour by site")),
                           said(TR("Sites may differ in their GPUs, and a faster GPU does more in an hour.")));
        sites.data.size() > 1)
        briefing.charts.push_back(std::move(sites));
    briefing.notes = notesOn(subject, terms);
    return briefing;
}

} // namespace rackatlas
