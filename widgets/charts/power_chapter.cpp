#include "core/model/month_amount.h"
#include "widgets/charts/energy_charts.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool isSizedToFit(const SiteResult* result)
{
    return !result->site->gridCapacity && result->site->gridSteps.empty();
}

const char* supplyLabel(const Subject& subject)
{
    if (std::ranges::none_of(subject.sites, isSizedToFit))
        return TR("Contracted");
    return std::ranges::all_of(subject.sites, isSizedToFit) ? TR("Sized to fit") : TR("Contracted or to fit");
}

Chart powerSteps(const Subject& subject)
{
    Chart chart{
        .id = "power",
        .title = said(TR("From contract to draw")),
        .note = said(TR("Stranded power is there, but another limit keeps racks from using it.")),
        .measure = Measure::Power,
        .series = {{said(TR("Supply")), Hue::Grey}, {said(TR("Load")), Hue::Navy}, {said(TR("Stranded")), Hue::Amber}}};
    const std::array<std::tuple<const char*, const char*, std::size_t>, 6> steps{
        {{"contracted_kw", supplyLabel(subject), 0},
         {"energised_kw", TR("Energised at the start"), 0},
         {"facility_peak_kw", TR("Peak grid load"), 1},
         {"it_design_kw", TR("Installed IT load"), 1},
         {"drawn_kw", TR("Average draw"), 1},
         {"stranded_kw", TR("Stranded"), 2}}};
    for (const auto& [key, label, series] : steps) {
        const Amount value{figure(key).of(subject.figures).si(), Measure::Power};
        chart.data.push_back({.label = said(label),
                              .value = value.si,
                              .text = shown(value),
                              .tip = said(label) + ": " + shown(value),
                              .series = series,
                              .object = subject.id,
                              .key = key});
    }
    return chart;
}

Chart supplyMix(const Subject& subject)
{
    return {.id = "supply_mix",
            .title = said(TR("Supply mix")),
            .note = said(TR("Energy a year. A site's own supplies are drawn on before the grid.")),
            .measure = Measure::Energy,
            .series = {{{}, Hue::Green}},
            .data = barsOf(subject, "supply_mwh_by")};
}

QString supplyInWords(const Subject& subject)
{
    const Figures& figures = subject.figures;
    const QString load = said(TR("The load needs up to %1, and draws %2 on average."), amount(*figures.facilityPeak),
                              amount(*figures.drawn));
    Power contracted;
    std::vector<const SiteResult*> open;
    for (const SiteResult* site : subject.sites) {
        if (!isSizedToFit(site))
            contracted += *site->figures.contracted;
        else if (*site->figures.contracted > Power{})
            open.push_back(site);
    }
    if (std::ranges::all_of(subject.sites, isSizedToFit))
        return load + ' ' + said(TR("No grid connection is given, so it is sized to fit."));
    QStringList words{load, said(TR("%1 is contracted."), amount(contracted))};
    if (!open.empty())
        words << said(TR("No grid connection is given for %1, so another %2 is sized to fit."),
                      open.size() == 1 ? text("%1", open.front()->site->name)
                                       : text(TR("%1 sites"), countOf(open.size())),
                      amount(*figures.contracted - contracted));
    return words.join(' ');
}

/// When the grid connection comes, and on what terms the supplies are bought.
QStringList termsInWords(const Site& site)
{
    QStringList words;
    if (site.gridCapacity && (site.powerReady || !site.supplies.empty() || !site.gridSteps.empty()))
        words << (site.powerReady ? said(TR("The grid connection of %1 is ready in %2."), amount(*site.gridCapacity),
                                         monthAmount(*site.powerReady))
                                  : said(TR("The grid connection is %1 of that."), amount(*site.gridCapacity)));
    if (!site.supplies.empty())
        words << said(TR("The other supplies are drawn on before the grid, in their order. They are bought by the kWh "
                         "that is used, and add no CapEx."));
    return words;
}

template <typename Enum>
Text choiceOf(const Site& site, const std::optional<Enum>& member, const Term<Enum>& term)
{
    return text(Site::schema().fieldOf(&site, &member).choice(*term).label);
}

QString tierInWords(const SiteResult& result)
{
    const Site& site = *result.site;
    const PowerSettings& power = site.power;
    const Redundancies spares(site);
    QString words = said(TR("The Tier is %1: UPS %2, generators %3 and cooling %4."),
                         choiceOf(site, power.tier, spares.tier), choiceOf(site, power.upsRedundancy, spares.ups),
                         choiceOf(site, power.generatorRedundancy, spares.generators),
                         choiceOf(site, power.coolingRedundancy, spares.cooling));
    if (std::ranges::any_of(site.halls, [](const Shared<Hall>& hall) { return hall->existing; }))
        words += ' ' + said(TR("UPS and generators are not counted for existing halls."));
    return words;
}

} // namespace

Chapter powerChapter(const Results& results, const Subject& subject)
{
    const bool hall = results.hall(subject.id) != nullptr;
    const Subject whole = hall ? Subject(results, subject.sites.front()->site->uid) : subject;
    const Swing& swing = whole.figures.swing;
    QStringList words{supplyInWords(whole)};
    if (whole.sites.size() == 1)
        words << termsInWords(*whole.sites.front()->site) << tierInWords(*whole.sites.front());
    if (*swing.size > Power{})
        words << said(TR("Synchronised training swings the draw by %1, which %2 of battery can hide from the grid."),
                      amount(*swing.size), amount(*swing.battery));

    Chapter chapter{
        hall ? said(TR("Power at %1"), whole.name) : said(TR("Power")),
        words.join(' '),
        whole.keyFigures({"ups_units", "ups_kw", "generators", "generator_kw", "swing_kw", "swing_battery_mwh"}),
        {powerSteps(whole)}};
    if (*whole.figures.sources.grid < 0.999999 * *whole.figures.facilityEnergy)
        chapter.charts.push_back(supplyMix(whole));
    return chapter;
}

} // namespace rackatlas
