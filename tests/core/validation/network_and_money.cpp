#include "core/editing/edits.h"
#include "core/evaluation/evaluator.h"
#include "tests/core/validation/comparison.h"
#include "tests/support/plans.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackatlas::validation {
namespace {

using Counts = std::vector<std::int64_t>;

bool matchesSuperPod(const Record& design)
{
    const auto count = [&](const char* key) { return std::llround(numberIn(design, key)); };
    Counts switches{count("leaf"), count("spine"), count("core")};
    Counts links{count("gpus"), count("leaf_spine_cables"), count("spine_core_cables")};
    std::erase(switches, 0);
    std::erase(links, 0);
    const Clos clos = test::resultsOfSite("'undrawn_gpus': " + design.at("gpus"))->sites[0]->network.largest().clos;
    return clos.switches == switches && clos.links == links;
}

/// NVIDIA's two reference architectures for SuperPODs of DGX B300 systems, table 3 of each, read in December 2026.
void addB300SuperPods(Comparison& result, const std::string& what, const std::string& fabric,
                      const std::vector<std::pair<int, Counts>>& designs)
{
    const auto matching = std::ranges::count_if(designs, [&](const auto& design) {
        const std::string site =
            "'undrawn_rack_type': 'dgx-b300-x3', 'undrawn_gpus': " + std::to_string(8 * design.first) +
            ", 'fabric': {" + fabric + "}";
        return test::resultsOfSite(site)->sites[0]->network.largest().clos.switches == design.second;
    });
    result.addLine({what, std::to_string(designs.size()) + " designs", std::to_string(matching) + " match",
                    matching == std::ssize(designs) ? "None" : "Some"});
    result.require(matching == std::ssize(designs), what);
}

/// James Hamilton's model of 2010.
Figures eightMegawatts()
{
    const Plan plan = test::planOfSite(
        test::hallJson("air", 400) +
            ", 'fabric': {'topology': 'none'}, 'storage': {'gb_per_s_per_gpu': 0, 'tb_per_gpu': 0},"
            "'utilization': 0.8, 'fixed_pue': 1.45, 'electricity_per_kwh': 0.07, 'facility_cost_per_mw': 11e6",
        "'finance': {'discount_rate': 0.05, 'it_life_years': 3, 'facility_life_years': 10, 'residual_share': 0}");
    return evaluate(withChanged<RackType>(plan, test::idAt(plan, "catalog/rack_types/air"),
                                          [](RackType& type) {
                                              type.draw.idleShare = 0;
                                              type.draw.busyShare = 1;
                                              type.price = 66.7e6 * dollar / 400;
                                          }))
        ->totals;
}

} // namespace

Comparison network()
{
    Comparison result;
    result.addHeading("Network");
    result.addTable({"Reference", "Its figure", "Ours", "Error"});

    const std::vector<Record> designs = referenceTable("superpod");
    const auto matching = std::ranges::count_if(designs, matchesSuperPod);
    result.addLine({"NVIDIA's SuperPOD designs: switches and cables of each tier, without management links",
                    std::to_string(designs.size()) + " designs", std::to_string(matching) + " match",
                    matching == std::ssize(designs) ? "None" : "Some"});
    result.require(matching == std::ssize(designs), "SuperPODs");

    addB300SuperPods(result, "Its B300 designs on Quantum-X800: leaves and spines", "'switch': 'q3400'",
                     {{72, {8, 4}}, {144, {16, 8}}, {288, {32, 18}}, {576, {64, 36}}, {1296, {144, 72}}});
    addB300SuperPods(result, "Its B300 designs on two planes of Spectrum-X: leaves and spines",
                     "'switch': 'sn5600', 'planes': 2",
                     {{64, {16, 8}}, {128, {32, 16}}, {256, {64, 32}}, {512, {128, 64}}, {1024, {256, 128}}});

    const Counts tiers = sizeClos({27'648, 48}).switches;
    const std::int64_t switches = std::accumulate(tiers.begin(), tiers.end(), std::int64_t{0});
    result.addLine({"Al-Fares, Loukissas and Vahdat, 2008: 48-port switches for 27,648 hosts", "2880",
                    std::to_string(switches), errorOf(static_cast<double>(switches), 2880)});
    result.require(switches == 2880, "the fat tree");

    std::vector<std::array<double, 3>> pairs;
    for (const Record& row : referenceTable("rtt-azure")) {
        const double ours = *figuresOf({.kind = LinkKind::Backbone}, {numberIn(row, "a_lat"), numberIn(row, "a_lon")},
                                       {numberIn(row, "b_lat"), numberIn(row, "b_lon")}, {})
                                 .rtt /
                            millisecond;
        pairs.push_back({std::abs(ours / numberIn(row, "rtt_ms") - 1), numberIn(row, "rtt_ms"), ours});
    }
    std::ranges::sort(pairs);
    const auto [error, published, ours] = pairs.at(pairs.size() / 2);
    result.addLine({"Microsoft's round trips between Azure regions: the median error of " +
                        std::to_string(pairs.size()) + " pairs",
                    decimal(published, 0) + " ms", decimal(ours, 1) + " ms", percent(error)});
    result.require(error < 0.15, "backbone round trips");
    result.addParagraph("The sizing rules were drawn from the first SuperPOD designs, and not from the B300 ones. The "
                        "backbone's line was fitted to those same pairs.");
    return result;
}

Comparison money()
{
    Comparison result;
    result.addHeading("Money");
    result.addTable({"Reference", "Its figure", "Ours", "Error", "Bound"});
    const auto add = [&](const std::string& what, double published, double ours, const char* unit, int decimals,
                         double bound) {
        result.addLine({what, '$' + decimal(published, decimals) + unit, '$' + decimal(ours, decimals) + unit,
                        errorOf(ours, published), percent(bound, 0)});
        result.require(std::abs(ours / published - 1) <= bound, what);
    };
    const Figures hamilton = eightMegawatts();
    add("James Hamilton's 8 MW model of 2010: servers a month", 2000,
        hamilton.ownership.annualCapital.compute.si() / 12e3, "k", 0, 0.01);
    add("The same: facility a month", 935, hamilton.ownership.annualCapital.facility.si() / 12e3, "k", 0, 0.01);
    add("The same: energy a month", 475, hamilton.running.energy.si() / 12e3, "k", 0, 0.01);

    const Figures epoch = test::resultsOfSite("'undrawn_gpus': 482400, 'undrawn_rack_type': 'gb200-nvl72'",
                                              "'finance': {'discount_rate': 0.065, 'facility_life_years': 14}")
                              ->totals;
    const double gigawatts = *epoch.itDesign / (1000 * megawatt);
    add("Epoch AI: CapEx for 1 GW of GB200 IT load", 38, epoch.ownership.capex.si() / gigawatts / 1e9, "B", 1, 0.15);
    add("The same: annual cost", 8.5, epoch.ownership.annualCost.si() / gigawatts / 1e9, "B", 1, 0.2);
    result.addParagraph("Hamilton's case has his prices, lives and PUE typed in, so it checks the arithmetic. The "
                        "gigawatt has the catalogue's and the atlas's prices, at 6.5% with a 14-year facility.");
    addFunctions(result);
    addOwnersCosts(result);
    return result;
}

} // namespace rackatlas::validation
