#include "core/evaluation/plant_study.h"
#include "core/model/input.h"
#include "widgets/charts/energy_charts.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

struct Column {
    const char* key;
    const char* heading;
    bool moreIsBetter = false;
};

constexpr std::array<Column, 7> columns{{{"pue", TR("PUE")},
                                         {"peak_pue", TR("Peak PUE")},
                                         {"facility_peak_kw", TR("Peak grid load")},
                                         {"wue_l_per_kwh", TR("WUE")},
                                         {"free_cooling_h", TR("Hours without chillers"), true},
                                         {"annual_cost_by/energy", TR("Energy cost a year")},
                                         {"annual_cost_by/water", TR("Water cost a year")}}};

struct Option {
    HeatRejection plant;
    Choice choice;
    bool inUse;
    /// Its figures are those of the site's result, and not of withPlant().
    bool isOwn;
    Figures figures;

    Money bills() const { return *figures.running.energy + *figures.running.water; }
    bool overloads() const { return *figures.facilityPeak > *figures.contracted * (1 + 1e-9); }
    Amount valueIn(const Column& column) const
    {
        return {figure(column.key).of(figures).si(), figure(column.key).unit.measure};
    }
};

std::vector<Option> optionsAt(const SiteResult& site)
{
    std::vector<Option> options;
    for (const Choice& choice : heatRejectionField().choices) {
        const auto plant = static_cast<HeatRejection>(options.size());
        const bool inUse = plant == setting(*site.site, site.site->heatRejection);
        // In a month, the site's own bills are shares of the full build-out's, and its contract is the final one.
        const bool isOwn = inUse && !site.whole;
        options.push_back({plant, choice, inUse, isOwn, isOwn ? site.figures : withPlant(site, plant).figures});
    }
    return options;
}

/// As it is shown, so that equal figures look alike; and none where all are the best.
bool isBest(const Option& option, const Column& column, const std::vector<Option>& options)
{
    const auto [least, most] =
        std::ranges::minmax_element(options, {}, [&](const Option& each) { return each.valueIn(column).si; });
    const auto words = [&](const Option& each) { return shown(each.valueIn(column)); };
    return words(*least) != words(*most) && words(option) == words(column.moreIsBetter ? *most : *least);
}

Chart tableOf(const std::vector<Option>& options, const Site& site)
{
    Chart chart{.id = "plants",
                .kind = Chart::Kind::Table,
                .title = said(TR("The same load and weather on each plant")),
                .note = said(TR("The best of each column is bold. The price of the plant itself is not compared.")),
                .series = {{}, {}}};
    for (const Column& column : columns)
        chart.headings << said(column.heading);
    chart.headings << QString();
    for (const Option& option : options) {
        Datum cell{.label = translated(option.choice.label), .series = option.inUse ? 1U : 0U, .object = site.uid};
        for (const Column& column : columns) {
            const Amount value = option.valueIn(column);
            cell.value = value.si;
            cell.measure = value.measure;
            cell.text = shown(value);
            cell.tip =
                said(TR("%1, %2: %3"), text(option.choice.label), text(column.heading), format(value, uiLanguage(), 4));
            cell.key = option.isOwn ? column.key : keyWithPlant(option.plant, column.key);
            cell.strong = isBest(option, column, options);
            chart.data.push_back(cell);
            ++cell.column;
        }
        chart.data.push_back({.label = cell.label,
                              .text = said(option.inUse ? TR("In use") : TR("Use")),
                              .tip = said(option.inUse ? TR("%1: in use at %2") : TR("%1: use at %2"),
                                          text(option.choice.label), site.name),
                              .series = cell.series,
                              .object = site.uid,
                              .key = option.inUse ? "" : std::string(heatRejectionField().key),
                              .column = cell.column,
                              .choice = option.inUse ? "" : option.choice.key});
    }
    return chart;
}

/// A plant that the site has no power for is not proposed.
QString billsVerdict(const Option& used, const std::vector<Option>& options)
{
    const Option* cheapest = &used;
    for (const Option& option : options)
        if (!option.overloads() && option.bills() < cheapest->bills())
            cheapest = &option;
    const bool passedOver = std::ranges::min_element(options, {}, &Option::bills)->bills() < cheapest->bills();
    const Money saved = used.bills() - cheapest->bills();
    if (saved > 1e-6 * used.bills())
        return said(passedOver
                        ? TR("%1 would cut the bills for energy and water most within the contract, by %2 a year.")
                        : TR("%1 would cut the bills for energy and water most, by %2 a year."),
                    text(cheapest->choice.label), amount(saved));
    return said(passedOver ? TR("No other plant within the contract has lower bills for energy and water.")
                           : TR("No other plant has lower bills for energy and water."));
}

QString verdictOn(const std::vector<Option>& options)
{
    const Option& used = *std::ranges::find_if(options, &Option::inUse);
    const Option& leanest =
        *std::ranges::min_element(options, {}, [](const Option& each) { return *each.figures.facilityPeak; });
    const Power freed = *used.figures.facilityPeak - *leanest.figures.facilityPeak;
    return billsVerdict(used, options) + ' ' +
           (freed > 1e-6 * *used.figures.facilityPeak
                ? said(TR("%1 would cut the peak grid load most, by %2."), text(leanest.choice.label), amount(freed))
                : said(TR("The plant in use has the lowest peak grid load.")));
}

/// Names the plants whose peak the site has no power for.
QString overloadsIn(const std::vector<Option>& options)
{
    QStringList names;
    for (const Option& option : options)
        if (option.overloads())
            names << translated(option.choice.label);
    return names.isEmpty() ? QString()
                           : ' ' + said(TR("Over the contracted %1: %2."), amount(*options.front().figures.contracted),
                                        listInWords(names));
}

} // namespace

Chapter plantsChapter(const SiteResult& site, bool amongOthers)
{
    const std::vector<Option> options = optionsAt(site);
    Chapter chapter{.title = said(TR("Six plants for %1"), site.site->name),
                    .words = verdictOn(options) + overloadsIn(options),
                    .charts = {tableOf(options, *site.site)}};
    if (amongOthers)
        chapter.words.prepend(said(TR("It is the largest site whose cooling is modelled.")) + ' ');
    if (const PlantSettings& typed = site.site->plant;
        typed.coolerApproach || typed.coolerFanShare || typed.carnotShare || typed.padEffectiveness)
        chapter.words += ' ' + said(TR("The plant details that are typed for this site hold for all six."));
    return chapter;
}

} // namespace rackatlas
