#include "core/studies/bridge.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// What the outlays and streams that `belongs` picks add to the TCO.
template <typename Belongs>
Money presentCost(const ComparedPlan& plan, const Belongs& belongs)
{
    const FinanceTerms& terms = plan.whole().assumptions->terms;
    CashFlow flow(terms.horizonMonths());
    for (const auto& site : plan.whole().sites) {
        const Schedule& all = site->figures.books->schedule;
        Schedule own{.utilization = all.utilization};
        std::ranges::copy_if(all.outlays, std::back_inserter(own.outlays),
                             [&](const Outlay& outlay) { return belongs(outlay.line); });
        std::ranges::copy_if(all.streams, std::back_inserter(own.streams),
                             [&](const Stream& stream) { return belongs(stream.line); });
        addTo(flow, own, terms.tax);
    }
    return PresentValues(flow, *terms.discountRate).tco() * plan.toCommon;
}

bool comesFirst(const Bridge::Part& a, const Bridge::Part& b)
{
    const auto rank = [](const Bridge::Part& part) {
        return std::pair(part.change().si > 0, -std::abs(part.change().si));
    };
    return rank(a) < rank(b);
}

Bridge bridgeOf(const ComparedPlan& from, const ComparedPlan& to, std::vector<Bridge::Part> parts)
{
    Bridge bridge{*from.whole().totals.ownership.tco * from.toCommon, *to.whole().totals.ownership.tco * to.toCommon,
                  std::move(parts)};
    const double noise = 1e-12 * std::max(std::abs(bridge.from.si), std::abs(bridge.to.si));
    std::erase_if(bridge.parts, [noise](const Bridge::Part& part) { return std::abs(part.change().si) <= noise; });
    std::ranges::stable_sort(bridge.parts, comesFirst);
    return bridge;
}

} // namespace

Bridge bridgeByLine(const ComparedPlan& from, const ComparedPlan& to)
{
    std::vector<Bridge::Part> parts;
    const auto add = [&](const auto& line) {
        const auto belongs = [&line](const void* candidate) { return candidate == &line; };
        parts.push_back({line.key, text(line.label), presentCost(from, belongs), presentCost(to, belongs)});
    };
    std::ranges::for_each(capitalLines(), add);
    std::ranges::for_each(runningLines(), add);
    return bridgeOf(from, to, std::move(parts));
}

Bridge bridgeBySite(const ComparedPlan& from, const ComparedPlan& to)
{
    const auto costIn = [](const ComparedPlan& plan, ObjectId id) {
        const SiteResult* site = plan.whole().site(id);
        return site ? *site->figures.ownership.tco * plan.toCommon : Money{};
    };
    std::vector<Bridge::Part> parts;
    const auto add = [&](const Site& site) {
        parts.push_back({{}, text("%1", site.name), costIn(from, site.uid), costIn(to, site.uid)});
    };
    for (const Shared<Site>& site : to.whole().plan.sites)
        add(*site);
    for (const Shared<Site>& site : from.whole().plan.sites)
        if (!to.whole().plan.site(site->uid))
            add(*site);
    return bridgeOf(from, to, std::move(parts));
}

Bridge shortened(Bridge bridge, std::size_t mostParts)
{
    std::vector<Bridge::Part>& parts = bridge.parts;
    if (parts.size() <= mostParts)
        return bridge;
    std::ranges::stable_sort(parts, std::greater(),
                             [](const Bridge::Part& part) { return std::abs(part.change().si); });
    Bridge::Part rest{.label = text(TR("%1 others"), countOf(static_cast<double>(parts.size() - mostParts + 1)))};
    for (; parts.size() >= mostParts; parts.pop_back()) {
        rest.from += parts.back().from;
        rest.to += parts.back().to;
    }
    std::ranges::stable_sort(parts, comesFirst);
    parts.push_back(std::move(rest));
    return bridge;
}

} // namespace rackatlas
