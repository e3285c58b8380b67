#include "core/evaluation/weather_source.h"
#include "widgets/charts/briefing.h"
#include "widgets/charts/energy_charts.h"
#include "widgets/charts/lettering.h"

#include <algorithm>
#include <map>

namespace rackatlas {
namespace {

QString chillersInWords(const Subject& subject)
{
    std::vector<const SiteResult*> modelled = subject.sites;
    std::erase_if(modelled, [](const SiteResult* site) { return !site->figures.freeCooling.hasValue(); });
    if (modelled.empty())
        return said(TR("The PUE is fixed, so cooling is not modelled."));
    const auto shareOf = [](const SiteResult* site) { return *site->figures.freeCooling / year; };
    const auto inWords = [&](const SiteResult* site) {
        return Amount{std::round(100 * shareOf(site)) / 100, Measure::Share};
    };
    const auto [least, most] = std::ranges::minmax(modelled, {}, shareOf);
    if (subject.sites.size() == 1)
        return said(TR("The chillers are off for %1 of the year."), inWords(most));
    if (inWords(least) == inWords(most))
        return said(TR("Where cooling is modelled, the chillers are off for %1 of the year."), inWords(most));
    return said(TR("The chillers are off for between %1 of the year (%2) and %3 (%4)."), inWords(least),
                least->site->name, inWords(most), most->site->name);
}

const char* levelOf(const Site& site)
{
    const Climate& climate = site.place.climate;
    if (site.weatherFile)
        return TR("a weather file");
    if (climate.level == ClimateLevel::Estimate)
        return TR("a global climate model");
    return climate.source.starts_with("Estimate") ? TR("estimated monthly normals") : TR("published monthly normals");
}

QString weatherInWords(const Subject& subject)
{
    if (subject.sites.size() == 1) {
        const Site& site = *subject.sites.front()->site;
        const Climate& climate = site.place.climate;
        if (site.weatherFile)
            return said(TR("Weather: the hours of the weather file %1."),
                        weatherSourceOf(site, subject.sites.front()->assumptions->catalog).name);
        return said(climate.source.empty() ? TR("Weather: 8,760 hours made from %1.")
                                           : TR("Weather: 8,760 hours made from %1 (%2)."),
                    text(levelOf(site)), climate.source);
    }
    std::map<std::string, int> sitesByLevel;
    for (const SiteResult* site : subject.sites)
        ++sitesByLevel[uiLanguage().translate(levelOf(*site->site))];
    QStringList levels;
    for (const auto& [level, sites] : sitesByLevel)
        levels << (sitesByLevel.size() == 1 ? qt(level)
                                            : said(TR("%1 (%2 of %3 sites)"), level, countOf(sites),
                                                   countOf(static_cast<double>(subject.sites.size()))));
    return said(TR("Weather: a year of hours for each site, from %1."), listInWords(levels));
}

QStringList notesOn(const Subject& subject)
{
    const auto count = [&](const auto& matches) {
        return countOf(static_cast<double>(std::ranges::count_if(subject.sites, matches)));
    };
    QStringList notes;
    if (count([](const SiteResult* site) { return isRented(site->site->heldAs()); }).si > 0)
        notes << said(
            TR("A rented site's energy is what its provider would use with this design. The rent pays for it."));
    if (subject.sites.size() == 1) {
        const Site& site = *subject.sites.front()->site;
        notes << (site.gridCarbon ? said(TR("Grid carbon is as typed."))
                                  : said(TR("Grid carbon: %1."), site.place.market.carbon.source));
        if (subject.id != planId && subject.id != site.uid)
            notes << said(TR("A hall takes its share of the site's energy and water, by IT load."));
        return notes;
    }
    const Amount all = count([](const SiteResult*) { return true; });
    if (const Amount fixed = count([](const SiteResult* site) { return fixedPueOf(*site->site).hasValue(); });
        fixed.si > 0)
        notes << said(TR("A fixed PUE replaces the cooling model at %1 of the %2 sites."), fixed, all);
    if (const Amount unknown = count([](const SiteResult* site) { return !site->figures.water.hasValue(); });
        unknown.si > 0)
        notes << said(TR("Water is unknown at %1 of the %2 sites, and is left out there."), unknown, all);
    return notes;
}

Chart yardsticks(const Subject& subject)
{
    const double pue = *subject.figures.pue;
    Chart chart{.id = "yardsticks",
                .title = said(TR("PUE beside the industry's")),
                .note = said(TR("Facility energy ÷ IT energy; 1.0 would be no overhead.")),
                .origin = 1,
                .series = {{said(TR("This plan")), Hue::Navy}, {said(TR("Reported by operators")), Hue::Grey}}};
    const auto add = [&](const QString& label, double low, double high) -> Datum& {
        const QString value = (low > 1 ? shown(amount(low)) + "–" : QString()) + shown(amount(high));
        return chart.data.emplace_back(Datum{label, high - low, value, label + ": " + value, 1, low});
    };
    Datum& own = add(qt(subject.name), 1, pue);
    own.series = 0;
    own.object = subject.id;
    own.key = "pue";
    add(said(TR("Google's fleet")), 1, 1.09);
    add(said(TR("Purpose-built AI sites")), 1.12, 1.18);
    add(said(TR("2026 survey, weighted by capacity")), 1, 1.36);
    add(said(TR("2026 survey, mean")), 1, 1.52);
    std::ranges::sort(chart.data, {}, &Datum::end);
    return chart;
}

/// Null if no site's cooling is modelled.
const SiteResult* largestModelled(const Subject& subject)
{
    const auto found = std::ranges::find_if(
        subject.sites, [](const SiteResult* site) { return site->plant && !isRented(site->site->heldAs()); });
    return found == subject.sites.end() ? nullptr : *found;
}

/// One without data has nothing to say.
void addChart(Chapter& chapter, Chart chart)
{
    if (!chart.data.empty())
        chapter.charts.push_back(std::move(chart));
}

Chapter pueChapter(const Subject& subject)
{
    Chapter chapter{said(TR("PUE and weather"))};
    const SiteResult* modelled = largestModelled(subject);
    if (!modelled) {
        chapter.words = said(
            TR("A fixed PUE is the same in any weather. Reset it in the inspector to model the plant, hour by hour."));
    } else {
        chapter.words = weatherInWords(subject);
        addChart(chapter, pueByHour(*modelled));
        addChart(chapter, pueByMonth(subject));
    }
    if (modelled && subject.sites.size() == 1) {
        chapter.figures = subject.keyFigures(
            {"design_dry_bulb_c", "design_wet_bulb_c", "chiller_kw", "cdus", "air_handlers", "cooling_mwh"});
        addChart(chapter, temperatureByMonth(*modelled));
        addChart(chapter, freeCoolingByMonth(*modelled));
    }
    addChart(chapter, yardsticks(subject));
    if (Chart bySite = subject.bySite("pue", said(TR("PUE by site")), said(TR("Over the year, the best first.")), 1);
        bySite.data.size() > 1)
        addChart(chapter, std::move(bySite));
    return chapter;
}

Chapter waterAndCarbonChapter(const Subject& subject)
{
    const Figures& figures = subject.figures;
    QStringList words;
    if (figures.water.hasValue())
        words << (*figures.water > Volume{} ? said(TR("Cooling uses %1 of water a year."), amount(*figures.water))
                                            : said(TR("Cooling uses no water.")));
    words << said(TR("The energy emits %1 of CO₂e a year, at %2 as drawn; CUE is per kWh of IT energy."),
                  amount(*figures.co2), amount(*figures.co2 / *figures.facilityEnergy))
          << said(TR("The EU classes, from A to G, are indicative: the real ones rest on a site's metered year."));
    Chapter chapter{said(TR("Water and carbon")), words.join(' '),
                    subject.keyFigures({"wue_l_per_kwh", "cue_g_per_kwh", "eu_class/pue", "eu_class/wue"})};
    if (figures.peakWater.si() > 0)
        chapter.figures.insert(chapter.figures.begin() + 1, subject.keyFigure("peak_water_m3_per_day"));
    addChart(chapter, waterByMonth(subject));
    if (Chart carbon = subject.bySite("co2_t", said(TR("Carbon by site")), said(TR("CO₂e a year.")));
        carbon.data.size() > 1 && *figures.co2 > Mass{}) {
        carbon.series = {{{}, Hue::Green}};
        addChart(chapter, std::move(carbon));
    }
    return chapter;
}

Chapter heatChapter(const Subject& subject)
{
    const Figures& figures = subject.figures;
    const bool reused = *figures.reusedHeat > Energy{};
    Chapter chapter{
        said(TR("Heat reuse")),
        said(TR("The liquid loop offers %1 of heat in the heating season."), amount(*figures.reusableHeat)) + ' '};
    chapter.words += reused ? said(TR("Neighbours take %1 of it. Their heat pumps count outside PUE and the bills."),
                                   shareInWords(*figures.reusedHeat / *figures.reusableHeat).toStdString())
                            : said(TR("None is reused, as no heat demand is given."));
    chapter.figures = subject.keyFigures({"heat_reusable_mwh", "heat_reused_mwh", "heat_pump_mwh", "erf"});
    if (subject.sites.size() == 1)
        chapter.figures.insert(chapter.figures.begin(), subject.keyFigure("coolant_return_c"));
    return chapter;
}

} // namespace

QString energyAnswer(const Subject& subject)
{
    const Figures& figures = subject.figures;
    if (!figures.pue.hasValue())
        return said(TR("%1 draws no power yet."), subject.name);
    return said(TR("%1 draws %2 a year at a PUE of %3: %4 of it reaches the IT equipment."), subject.name,
                amount(*figures.facilityEnergy), amount(*figures.pue),
                Amount{std::round(100 / *figures.pue) / 100, Measure::Share});
}

Briefing energyBriefing(const Results& results, ObjectId scope)
{
    const Subject subject(results, scope);
    const Figures& figures = subject.figures;
    if (!figures.pue.hasValue())
        return subject.nothingYet(energyAnswer(subject));

    Briefing briefing{.answer = energyAnswer(subject), .notes = notesOn(subject)};
    briefing.detail =
        said(TR("Cooling and electrical losses take %1."), amount(*figures.facilityEnergy - *figures.itEnergy)) + ' ' +
        chillersInWords(subject);
    briefing.figures =
        subject.keyFigures({"facility_mwh", "pue", "peak_pue",
                            subject.sites.size() == 1 ? "free_cooling_h" : "wue_l_per_kwh", "water_m3", "co2_t"});
    briefing.charts = {energyFlows(subject)};

    briefing.chapters.push_back(pueChapter(subject));
    if (const SiteResult* modelled = largestModelled(subject))
        briefing.chapters.push_back(plantsChapter(*modelled, subject.sites.size() > 1));
    briefing.chapters.push_back(waterAndCarbonChapter(subject));
    if (*figures.reusableHeat > Energy{})
        briefing.chapters.push_back(heatChapter(subject));
    briefing.chapters.push_back(powerChapter(results, subject));
    return briefing;
}

} // namespace rackatlas
