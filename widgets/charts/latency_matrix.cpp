#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::size_t mostEnds = 10;

/// Sites in the plan's order, then hubs.
std::vector<ObjectId> endsShown(const NetworkFocus& focus)
{
    const Plan& plan = focus.results.plan;
    const GeoPoint origin = plan.end(focus.from).position;
    std::vector<std::pair<Duration, ObjectId>> others;
    for (const Shared<Site>& site : plan.sites)
        if (site->uid != focus.from && site->uid != focus.to)
            others.emplace_back(*backboneRtt(origin, site->position), site->uid);
    std::ranges::sort(others);
    others.resize(std::min(others.size(), mostEnds - 2));

    std::vector<ObjectId> ends;
    const auto consider = [&](ObjectId id) {
        if (id == focus.from || id == focus.to ||
            std::ranges::any_of(others, [id](const auto& other) { return other.second == id; }))
            ends.push_back(id);
    };
    for (const Shared<Site>& site : plan.sites)
        consider(site->uid);
    for (const Shared<Hub>& hub : plan.hubs)
        consider(hub->uid);
    return ends;
}

Datum cellBetween(ObjectId one, ObjectId other, const NetworkFocus& focus, Ledger& ledger)
{
    // Both halves of the matrix then ask the same, which the Wan remembers.
    const auto [from, to] = std::minmax(one, other);
    const End first = focus.results.plan.end(from);
    const End last = focus.results.plan.end(to);
    Term<Duration> rtt = focus.results.wan->between(from, to).rtt;
    const bool drawn = rtt.hasValue();
    if (!drawn)
        rtt = backboneRtt(first.position, last.position);
    const std::string pair = first.name + " – " + last.name;
    const std::string key = "rtt/" + std::to_string(static_cast<std::uint32_t>(from)) + '/' +
                            std::to_string(static_cast<std::uint32_t>(to));
    return {
        .label = qt(pair),
        .value = rtt.si(),
        .text = (drawn ? "" : "≈") + shown(Amount{rtt.si() / unit::ms.si, Measure::Number}),
        .tip = said(drawn ? TR("%1: %2 over drawn links") : TR("%1: no drawn route; about %2 over carriers' backbones"),
                    pair, rtt.amount()),
        .series = drawn ? 0U : 1U,
        .key = ledger.add(key, qt(pair), rtt),
        .strong = std::minmax(focus.from, focus.to) == std::minmax(one, other)};
}

} // namespace

Chart latencyMatrix(const NetworkFocus& focus, Ledger& ledger)
{
    const Plan& plan = focus.results.plan;
    const std::vector<ObjectId> ends = endsShown(focus);
    Chart chart{.id = "latency",
                .kind = Chart::Kind::Matrix,
                .title = said(TR("Round trips, in ms")),
                .note =
                    said(TR("By the quickest route over drawn links. ≈ marks a pair that has none, with an estimate "
                            "for carriers' backbones.")),
                .measure = Measure::Delay,
                .series = {{{}, Hue::Blue}, {{}, Hue::Grey}}};
    if (std::ranges::count_if(ends, [&plan](ObjectId id) { return plan.site(id) != nullptr; }) < std::ssize(plan.sites))
        chart.note += ' ' + said(TR("Of %1 sites, these are the pair and those nearest to %2."),
                                 countOf(plan.sites.size()), plan.end(focus.from).name);
    for (const ObjectId line : ends) {
        chart.headings << qt(plan.end(line).name);
        for (std::size_t column = 0; column < ends.size(); ++column)
            chart.data.emplace_back(line == ends[column] ? Datum{} : cellBetween(line, ends[column], focus, ledger))
                .column = column;
    }
    return chart;
}

} // namespace rackatlas
