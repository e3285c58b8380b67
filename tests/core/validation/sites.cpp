#include "core/atlas/recorded_weather.h"
#include "core/editing/edits.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/plant_study.h"
#include "core/exchange/epw.h"
#include "tests/core/validation/comparison.h"
#include "tests/support/plans.h"

#include <algorithm>
#include <cmath>

namespace rackatlas::validation {
namespace {

using enum HeatRejection;

constexpr std::array allPlants{DryCooler, Tower, Adiabatic, OutsideAir, ChillerAir, ChillerWater};

std::string nameOf(HeatRejection plant)
{
    return heatRejectionField().choice(plant).label;
}

const City& cityNamed(std::string_view name)
{
    return *std::ranges::find(cities(), name, &City::name);
}

struct Weather {
    WeatherYear year;
    std::shared_ptr<const BinnedWeather> bins;
};

const Weather& weatherOf(const City& city)
{
    static std::map<std::string, Weather> read;
    if (!read.contains(city.file)) {
        const WeatherYear year = recordedYear(openEpw(referencePath(std::string("weather/") + city.file + ".epw")));
        read[city.file] = {year, std::make_shared<BinnedWeather>(binned(year))};
    }
    return read.at(city.file);
}

SiteResult inCity(SiteResult site, const City& city, HeatRejection plant)
{
    site.weather = weatherOf(city).bins;
    return withPlant(site, plant);
}

/// 20 MW of racks, with 27 °C air and 40 °C coolant, at 95% use.
const SiteResult& largeSite(bool liquid)
{
    const auto siteOf = [](const char* rackType, int racks) {
        return test::resultsOfSite(test::hallJson(rackType, racks) +
                                   ", 'utilization': 0.95, 'air_supply_c': 27, 'coolant_supply_c': 40")
            ->sites[0];
    };
    static const std::array sites{siteOf("air", 1000), siteOf("liquid", 200)};
    return *sites.at(liquid ? 1 : 0);
}

struct Range {
    double low = 0;
    double high = 0;

    double outside(double value) const { return value - std::clamp(value, low, high); }

    /// The range, the value, and how far that lies outside.
    void addTo(std::vector<std::string>& cells, double value, int decimals) const
    {
        cells.insert(cells.end(), {decimal(low, decimals) + "–" + decimal(high, decimals), decimal(value, decimals),
                                   outside(value) == 0 ? "Inside" : difference(outside(value), decimals)});
    }
};

/// Their designs differ from ours in supply temperatures and losses.
constexpr double pueMargin = 0.07;

void addBandsOf2025(Comparison& result)
{
    struct Bands {
        bool liquid;
        HeatRejection plant;
        std::array<Range, 3> pue;
    };
    constexpr std::array places{"Singapore", "Phoenix", "Dulles"};
    constexpr std::array<Bands, 4> all{{{false, Tower, {{{1.162, 1.258}, {1.077, 1.170}, {1.072, 1.170}}}},
                                        {false, Adiabatic, {{{1.294, 1.474}, {1.159, 1.280}, {1.155, 1.261}}}},
                                        {false, OutsideAir, {{{1.197, 1.491}, {1.103, 1.275}, {1.088, 1.236}}}},
                                        {true, Tower, {{{1.109, 1.313}, {1.067, 1.195}, {1.065, 1.199}}}}}};
    result.addTable({"Racks", "Plant", "Weather", "PUE, Lei and Masanet 2025, second-hand", "Ours", "Error"});
    for (const Bands& bands : all) {
        for (std::size_t place = 0; place < places.size(); ++place) {
            const double pue = *inCity(largeSite(bands.liquid), cityNamed(places[place]), bands.plant).figures.pue;
            std::vector<std::string> cells{bands.liquid ? "Liquid" : "Air", nameOf(bands.plant), places[place]};
            bands.pue[place].addTo(cells, pue, 3);
            result.addLine(cells);
            result.require(std::abs(bands.pue[place].outside(pue)) <= pueMargin,
                           "PUE of " + cells[1] + " in " + cells[2]);
        }
    }
}

void addBandsOf2022(Comparison& result)
{
    struct Bands {
        HeatRejection plant;
        const char* city;
        Range pue;
        Range wue;
    };
    constexpr std::array<Bands, 10> all{{{Tower, "Phoenix", {1.084, 1.201}, {1.75, 2.62}},
                                         {Tower, "San Francisco", {1.074, 1.183}, {1.75, 2.61}},
                                         {Tower, "Dulles", {1.084, 1.202}, {1.74, 2.61}},
                                         {Tower, "Chicago", {1.083, 1.196}, {1.74, 2.61}},
                                         {Tower, "Golden", {1.080, 1.192}, {1.74, 2.60}},
                                         {OutsideAir, "Phoenix", {1.125, 1.253}, {0.47, 1.12}},
                                         {OutsideAir, "San Francisco", {1.090, 1.234}, {0.00, 1.14}},
                                         {OutsideAir, "Dulles", {1.109, 1.223}, {0.27, 0.83}},
                                         {OutsideAir, "Chicago", {1.100, 1.213}, {0.20, 0.71}},
                                         {OutsideAir, "Golden", {1.089, 1.195}, {0.04, 0.30}}}};
    result.addParagraph("Their 2022 study has air-cooled racks alone. Its bands are from `UE.csv` in the repository "
                        "nuoaleon/UEcalculator_dash_app.");
    result.addTable({"Plant", "Weather", "PUE, 2022", "Ours", "Error", "WUE in L/kWh, 2022", "Ours", "Error"});
    for (const Bands& bands : all) {
        const Figures figures = inCity(largeSite(false), cityNamed(bands.city), bands.plant).figures;
        std::vector<std::string> cells{nameOf(bands.plant), bands.city};
        bands.pue.addTo(cells, *figures.pue, 3);
        bands.wue.addTo(cells, *figures.wue / (litre / kilowattHour), 2);
        result.addLine(cells);
        result.require(std::abs(bands.pue.outside(*figures.pue)) <= pueMargin,
                       "PUE of " + cells[0] + " in " + cells[1]);
    }
}

/// At a quarter, a half, three quarters and all of the design load.
std::vector<std::shared_ptr<const SiteResult>> siteAtFourLoads()
{
    std::vector<std::shared_ptr<const SiteResult>> sites;
    for (const char* load : {"0.25", "0.5", "0.75", "1"}) {
        const Plan plan =
            test::planOfSite(test::hallJson("air", 100) + test::computeAlone + ", 'utilization': " + load);
        sites.push_back(
            evaluate(withChanged<RackType>(plan, test::idAt(plan, "catalog/rack_types/air"), [](RackType& type) {
                type.draw.idleShare = 0;
                type.draw.busyShare = 1;
            }))->sites[0]);
    }
    return sites;
}

} // namespace

Comparison pueAndWue()
{
    Comparison result;
    result.addHeading("PUE and WUE");
    result.addParagraph("Lei and Masanet simulate large sites over ranges of designs, and give the 5th and 95th "
                        "percentile for each climate zone. Ours is 20 MW of racks at 95% use, with 27 °C air, 40 °C "
                        "coolant and otherwise the defaults, in the city's weather file. The error is the distance to "
                        "the band. The bound on PUE is 0.07, since their designs have warmer air and other losses.");
    addBandsOf2025(result);
    addBandsOf2022(result);
    const double wue = *inCity(largeSite(true), cityNamed("Dulles"), Tower).figures.wue / (litre / kilowattHour);
    result.addParagraph(
        "Our towers shed a part of their heat by warming cold air, which saves water. Our outside-air plant has "
        "air-cooled chillers, so it uses none in muggy hours. Liquid-cooled racks on towers at Dulles have a WUE of " +
        decimal(wue, 2) + " L/kWh; NREL measured 1.42, and Lei and Masanet reach 2.56 (both second-hand).");
    result.require(wue > 1.42 && wue < 2.56, "WUE of towers");
    return result;
}

Comparison mechanicalLoad()
{
    const std::vector<Record> limits = referenceTable("standards");
    const auto sites = siteAtFourLoads();
    Comparison result;
    result.addHeading("ASHRAE 90.4");
    result.addParagraph(
        "The annual mechanical load component (MLC) is cooling energy over IT energy, here summed over 25, 50, 75 and "
        "100% load, for 2 MW of air-cooled racks with the defaults. The standard's figure (2025, above 300 kW, "
        "second-hand) is a limit, which towers should meet everywhere. Those above it are bold.");
    std::vector<std::string> headings{"Weather", "Zone", "Limit"};
    std::ranges::transform(allPlants, std::back_inserter(headings), nameOf);
    result.addTable(headings);
    for (const City& city : cities()) {
        const Record& limit = *std::ranges::find_if(limits, [&](const Record& row) {
            return row.at("scheme").ends_with("2025") && row.at("class") == city.zone &&
                   row.at("quantity").ends_with("above 300 kW");
        });
        std::vector<std::string> cells{city.name, city.zone, decimal(numberIn(limit, "value"), 2)};
        for (const HeatRejection plant : allPlants) {
            Energy cooling;
            Energy it;
            for (const auto& site : sites) {
                const Figures figures = inCity(*site, city, plant).figures;
                cooling += *figures.energy.cooling;
                it += *figures.itEnergy;
            }
            const bool meets = cooling / it <= numberIn(limit, "value");
            cells.push_back(meets ? decimal(cooling / it, 3) : "**" + decimal(cooling / it, 3) + "**");
            result.require(meets || plant != Tower, std::string("MLC of towers in ") + city.name);
        }
        result.addLine(cells);
    }
    return result;
}

Comparison binning()
{
    Comparison result;
    result.addHeading("Binned hours");
    result.addParagraph("Hours within 0.3 K of each other are simulated once. These are the largest differences from "
                        "simulating every hour, over the seven weather files and both kinds of rack. The bound on "
                        "energy and water is 0.1%; a WUE under 0.05 L/kWh counts as that much.");
    result.addTable({"Plant", "Energy of chillers and outdoor fans", "Water", "Hours without chillers"});
    for (const HeatRejection plant : allPlants) {
        double worstEnergy = 0;
        double worstWater = 0;
        double worstHours = 0;
        for (const City& city : cities()) {
            const WeatherYear& weather = weatherOf(city).year;
            const Duration each = year / static_cast<double>(weather.hours.size());
            for (const bool liquid : {false, true}) {
                const SiteResult site = inCity(largeSite(liquid), city, plant);
                const Figures& figures = site.figures;
                PlantYear exact;
                for (const WeatherHour& now : weather.hours) {
                    const PlantDraw draw =
                        site.plant->drawIn(airAt(now.dryBulbC * celsius, now.wetBulbC * celsius, weather.pressure));
                    exact.chillers += draw.power() * each;
                    exact.water += draw.water * each.si * cubicMetre;
                    exact.freeCooling += draw.chilled > Power{} ? Duration{} : each;
                }
                const Volume least = *figures.itEnergy * (0.05 * litre / kilowattHour);
                worstEnergy =
                    std::max(worstEnergy,
                             std::abs((*figures.energy.chillers + *figures.energy.coolerFans) / exact.chillers - 1));
                worstWater =
                    std::max(worstWater, std::abs((*figures.water - exact.water) / std::max(exact.water, least)));
                worstHours = std::max(worstHours, std::abs((*figures.freeCooling - exact.freeCooling) / hour));
            }
        }
        result.addLine({nameOf(plant), percent(worstEnergy, 3), percent(worstWater, 3), decimal(worstHours, 0) + " h"});
        result.require(worstEnergy <= 0.001 && worstWater <= 0.001, "binning for " + nameOf(plant));
    }
    return result;
}

} // namespace rackatlas::validation
