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

void addMatches(Comparison& result, const std::string& what, std::ptrdiff_t matching, std::ptrdiff_t designs)
{
    result.addLine({what, std::to_string(designs) + " designs", std::to_string(matching) + " match",
                    matching == designs ? "None" : "Some"});
    result.require(matching == designs, what);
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
    addMatches(result, what, matching, std::ssize(designs));
}

} // namespace

Comparison network()
{
    Comparison result;
    result.addHeading("Network");
    result.addTable({"Reference", "Its figure", "Ours", "Error"});

    const std::vector<Record> designs = referenceTable("superpod");
    addMatches(result, "NVIDIA's SuperPOD designs: switches and cables of each tier, without management links",
               std::ranges::count_if(designs, matchesSuperPod), std::ssize(designs));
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

} // namespace rackatlas::validation
