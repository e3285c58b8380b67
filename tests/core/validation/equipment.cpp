#include "core/atlas/psychrometrics.h"
#include "core/facility/coolant.h"
#include "tests/core/validation/comparison.h"
#include "tests/support/plans.h"

#include <algorithm>
#include <cmath>

namespace rackatlas::validation {
namespace {

/// With the defaults. An air-cooled chiller is rated with its fans, which slow with the load.
double copOf(bool airCooled, double leavingC, double enteringC, double load)
{
    if (!airCooled)
        return 1 / Chiller(Chiller::Condenser::Water, 0.65, 10).work(leavingC, enteringC, load);
    const double work = Chiller(Chiller::Condenser::Air, 0.55, 10).work(leavingC, enteringC, load);
    return 1 / (work + 0.025 * (1 + work) * load * load);
}

struct Errors {
    double mean = 0;
    /// With its sign.
    double worst = 0;
    double published = 0;
    double ours = 0;
};

/// Over five by five points of the range of a curve of work against temperatures.
Errors errorsAgainst(const Record& curve, const Record& partLoad, double load)
{
    const auto number = [&](const char* key) { return numberIn(curve, key); };
    const bool airCooled = curve.at("machine").find("air-cooled") != std::string::npos;
    const double workAtLoad =
        load == 1 ? 1 : numberIn(partLoad, "c0") / load + numberIn(partLoad, "c1") + numberIn(partLoad, "c2") * load;
    constexpr std::array steps{0.0, 0.25, 0.5, 0.75, 1.0};
    Errors errors;
    for (const double a : steps) {
        for (const double b : steps) {
            const double x = std::lerp(number("leaving_min_c"), number("leaving_max_c"), a);
            const double y = std::lerp(number("condenser_min_c"), number("condenser_max_c"), b);
            const double published = number("ref_cop") / workAtLoad /
                                     (number("c0") + number("c1") * x + number("c2") * x * x + number("c3") * y +
                                      number("c4") * y * y + number("c5") * x * y);
            const double ours = copOf(airCooled, x, y, load);
            const double error = ours / published - 1;
            errors.mean += std::abs(error) / (steps.size() * steps.size());
            if (std::abs(error) > std::abs(errors.worst))
                errors = {errors.mean, error, published, ours};
        }
    }
    return errors;
}

/// AHRI 550/590's weighted COP at four loads.
double iplvOf(bool airCooled)
{
    constexpr std::array weights{0.01, 0.42, 0.45, 0.12};
    const std::array entering = airCooled ? std::array{35.0, 26.7, 18.3, 12.8} : std::array{29.4, 23.9, 18.3, 18.3};
    double sum = 0;
    for (std::size_t point = 0; point < weights.size(); ++point)
        sum += weights[point] * copOf(airCooled, 6.67, entering[point], 1 - 0.25 * static_cast<double>(point));
    return sum;
}

void addIplv(Comparison& result)
{
    result.addParagraph(
        "The model takes no constant from ASHRAE 90.1-2019's least part-load ratings (IPLV, path A, second-hand). "
        "Their four rating points are AHRI 550/590's, as a language model recalled them.");
    result.addTable({"Machine", "IPLV as COP", "Ours", "Error"});
    for (const Record& row : referenceTable("standards")) {
        if (row.at("quantity") != "min IPLV as COP")
            continue;
        const double ours = iplvOf(row.at("class").starts_with("air"));
        result.addLine({row.at("class"), row.at("value"), decimal(ours, 2), errorOf(ours, numberIn(row, "value"))});
        result.require(std::abs(ours / numberIn(row, "value") - 1) <= 0.15, "IPLV of " + row.at("class"));
    }
}

} // namespace

Comparison wetBulb()
{
    const std::vector<Record> rows = referenceTable("psychrometrics");
    Comparison result;
    result.addHeading("Wet bulb");
    const auto oursFor = [](const Record& row) {
        return rackatlas::wetBulb(numberIn(row, "drybulb_c") * celsius,
                                  numberIn(row, "dewpoint_psychrolib_c") * celsius,
                                  numberIn(row, "pressure_pa") * pascal)
            .si;
    };
    const auto errorAt = [&](const Record& row) {
        return std::abs(oursFor(row) - numberIn(row, "wetbulb_psychrolib_c"));
    };
    const Record& worst = *std::ranges::max_element(rows, {}, errorAt);
    result.addTable({"Reference", "Its worst-matched wet bulb", "Ours", "Error", "Bound"});
    result.addLine({"PsychroLib 2.5, at " + std::to_string(rows.size()) + " states of the air",
                    decimal(numberIn(worst, "wetbulb_psychrolib_c"), 4) + " °C", decimal(oursFor(worst), 4) + " °C",
                    decimal(errorAt(worst), 4) + " K", "0.05 K"});
    result.require(errorAt(worst) <= 0.05, "wet bulb");
    return result;
}

Comparison chillers()
{
    const std::vector<Record> curves = referenceTable("chiller-curves");
    Comparison result;
    result.addHeading("Chillers");
    result.addParagraph(
        "The default COP against four machines' published curves, at five by five points over each curve's range of "
        "leaving and condenser temperatures. The bound is 15% at every full-load point.");
    result.addTable(
        {"Machine", "Mean error", "Its COP at the worst point", "Ours", "Error", "Mean error at 75% load", "At 50%"});
    for (const Record& curve : curves) {
        if (curve.at("curve") != "EIRFT")
            continue;
        const Record& partLoad = *std::ranges::find_if(curves, [&](const Record& row) {
            return row.at("machine") == curve.at("machine") && row.at("curve") == "EIRFPLR";
        });
        const Errors full = errorsAgainst(curve, partLoad, 1);
        std::string name = curve.at("machine");
        if (const std::size_t rating = name.find('_', name.find('_') + 1); rating != std::string::npos)
            name.erase(rating, name.find(' ') - rating).at(name.find('_')) = ' ';
        result.addLine({name, percent(full.mean), decimal(full.published, 2), decimal(full.ours, 2),
                        errorOf(full.ours, full.published), percent(errorsAgainst(curve, partLoad, 0.75).mean),
                        percent(errorsAgainst(curve, partLoad, 0.5).mean)});
        result.require(std::abs(full.worst) <= 0.15, "COP of " + name);
    }
    result.addParagraph(
        "This is no blind test. The two Carnot shares come from the rated points of the 30XA and the York, and the "
        "share that a centrifugal machine throttles away from the slopes of the two water-cooled curves. The form of "
        "the losses was chosen with all these figures in view. The curves end at 13 °C leaving water, below the "
        "default loops, so the COP in use is an extrapolation. At part load the machines disagree: the 19XR has a "
        "variable-speed drive and gains more than the model, the York has vanes and loses, and the two air-cooled "
        "curves are flat.");
    addIplv(result);
    return result;
}

Comparison coolant()
{
    Comparison result;
    result.addHeading("Coolant");
    result.addTable({"Reference, second-hand", "Its figure", "Ours", "Error"});
    const double returning = coolantReturn(575 * kilowatt, 690 * litrePerMinute, 45 * celsius).si;
    result.addLine({"nVent CDU800: return of 690 L/min of 25% propylene glycol from 45 °C, with 575 kW", "57.4 °C",
                    decimal(returning, 2) + " °C", difference(returning - 57.4, 2) + " K"});
    result.require(std::abs(returning - 57.4) <= 0.2, "the CDU's return");
    for (const auto& [supply, published] : {std::pair(25, 59), {45, 177}}) {
        const Figures figures =
            test::resultsOfSite(test::hallJson("gb300-nvl72", 1) + ", 'coolant_supply_c': " + std::to_string(supply))
                ->totals;
        const double ours = *figures.coolantFlow / litrePerMinute;
        result.addLine({"Lenovo LP2357: flow of a GB300 NVL72 at " + std::to_string(supply) + " °C",
                        std::to_string(published) + " L/min", decimal(ours, 1) + " L/min", errorOf(ours, published)});
        result.require(std::abs(ours / published - 1) <= 0.15, "a GB300's flow");
    }
    result.addParagraph("The catalogue's rack takes its 55 °C return from the same Lenovo guide. It is rated at "
                        "NVIDIA's 142 kW, 5% above Lenovo's 135 kW.");
    return result;
}

Comparison ups()
{
    const auto megawatts = [](double size) { return constant("Load", size * megawatt, ""); };
    const ElectricalChain with(Site{.power = {.upsRedundancy = Redundancy::N}}, megawatts(1));
    const ElectricalChain without(Site{.power = {.upsShare = 0}}, megawatts(1));
    Comparison result;
    result.addHeading("UPS");
    result.addTable({"Delta-conversion UPS, second-hand", "Its efficiency", "Ours", "Error"});
    for (const auto& [load, published] : {std::pair(0.5, 0.963), {1.0, 0.970}}) {
        const Power loss = *with.indoorLoss(megawatts(load)) - *without.indoorLoss(megawatts(load));
        const double ours = load / (load + loss / megawatt);
        result.addLine({"At " + percent(load, 0) + " load", percent(published), percent(ours, 2),
                        difference(100 * (ours - published), 2) + " points"});
        result.require(std::abs(ours - published) <= 0.001, "UPS efficiency");
    }
    result.addParagraph("The model's loss curve is this UPS's own, so this checks the arithmetic alone.");
    return result;
}

} // namespace rackatlas::validation
